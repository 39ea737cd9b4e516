import { useLayoutEffect } from "preact/hooks";

const FIELDS = "input:not([type=checkbox]), textarea, select, dialog";

/** Acts on a key pressed anywhere but in a field or a dialog. */
export function useHotkey(key: string, act: (() => void) | undefined): void {
  useLayoutEffect(() => {
    if (!act) return;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (event.key !== key || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey)
        return;
      if (event.target instanceof Element && event.target.closest(FIELDS)) return;
      event.preventDefault();
      // A key that is held down must not land one task after another.
      if (!event.repeat) act();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}
