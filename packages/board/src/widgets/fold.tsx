import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

// Well over the folded height in prose.css, so that unfolding always shows more than a line or two.
const TALLEST_UNFOLDED_PX = 400;

/** Shows only the start of tall content, until the reader asks for the rest. */
export function Fold({ children }: { children: ComponentChildren }): JSX.Element {
  const content = useRef<HTMLDivElement>(null);
  const [isTall, setIsTall] = useState(false);
  const [unfolded, setUnfolded] = useState(false);
  useLayoutEffect(() => setIsTall((content.current?.scrollHeight ?? 0) > TALLEST_UNFOLDED_PX));
  return (
    <div class="fold" data-folded={isTall && !unfolded}>
      <div ref={content}>{children}</div>
      {isTall && (
        <button
          type="button"
          class="button quiet"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          {unfolded ? "Show less" : "Show all"}
        </button>
      )}
    </div>
  );
}

/** Shows three lines of a text. If there is more, the reader can open it, and then sees `whole`. */
export function FewLines({
  children,
  whole = children,
}: {
  children: ComponentChildren;
  whole?: ComponentChildren;
}): JSX.Element {
  const lines = useRef<HTMLDivElement>(null);
  const [isCut, setIsCut] = useState(false);
  const [isOpen, setIsOpen] = useState(false);
  useLayoutEffect(() => {
    if (lines.current) setIsCut(lines.current.scrollHeight > lines.current.clientHeight);
  });
  return (
    <div class="fold" dir="auto">
      {isOpen ? (
        <div class="prose">{whole}</div>
      ) : (
        <div key="cut" ref={lines} class="few-lines">
          {children}
        </div>
      )}
      {isCut && (
        <button type="button" class="button quiet" aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)}>
          {isOpen ? "Show less" : "Show all"}
        </button>
      )}
    </div>
  );
}
