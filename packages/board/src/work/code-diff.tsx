import type { WireDiff, WirePatch } from "@taskloom/tools";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { counted } from "../text/phrases.js";
import { type FilePatch, type PatchLine, readPatch } from "./read-patch.js";

// Files are open until they come to this many lines, so that a large change is quick to show.
const LINES_OPEN = 600;
const SIGNS: Partial<Record<PatchLine["kind"], string>> = { added: "+", removed: "−" };

type NotRun = WireDiff["not_run"];

/** Control characters, and those that reorder or hide text, could make code read as other code. */
const visible = (text: string): string =>
  text.replace(
    /[^\P{Cc}\t]|[\p{Bidi_Control}\u200b\u2028\u2029]/gu,
    (character) => `‹U+${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}›`,
  );

interface FileProps {
  file: FilePatch;
  notRun: NotRun;
  startsOpen: boolean;
}

function FileDiff({ file, notRun, startsOpen }: FileProps): JSX.Element {
  const [isOpen, setIsOpen] = useState(startsOpen);
  const ranges = notRun.find(({ path }) => path === file.path)?.lines ?? [];
  const isUntested = ({ kind, after = 0 }: PatchLine): boolean =>
    kind === "added" && ranges.some(([from = 0, to = 0]) => after >= from && after <= to);
  const untested = file.lines.filter(isUntested).length;
  return (
    <details class="file" open={isOpen} onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
      <summary>
        <span class="path">{visible(file.path)}</span>
        {file.remarks.map((remark) => (
          <span key={remark} class="hint">
            {visible(remark)}
          </span>
        ))}
        {file.isCut && <span class="chip">Too long, so cut</span>}
        {untested > 0 && (
          <span class="chip" data-tone="warn">
            {counted(untested, "line")} not run
          </span>
        )}
        {file.lines.length > 0 && !file.isCut && (
          <span class="line-counts">
            <span data-tone="good">+{file.added}</span> <span data-tone="bad">−{file.removed}</span>
          </span>
        )}
      </summary>
      {isOpen && (
        <div class="code">
          {file.lines.map((line, index) => (
            <div key={index} data-kind={line.kind} data-untested={isUntested(line) || undefined}>
              <span class="number">{line.after ?? line.before}</span>
              <span class="sign">{SIGNS[line.kind]}</span>
              <span class="text">{visible(line.text)}</span>
              {isUntested(line) && <span class="untested">not run</span>}
            </div>
          ))}
        </div>
      )}
    </details>
  );
}

/** A change, file by file. `notRun` marks the added lines that no test ran. */
export function CodeDiff({ patches, notRun = [] }: { patches: WirePatch[]; notRun?: NotRun }): JSX.Element {
  const files = useMemo(
    () => patches.map(({ patch, cut }) => ({ ...readPatch(patch), ...(cut && { isCut: true }) })),
    [patches],
  );
  let room = LINES_OPEN;
  return (
    <div class="files">
      {files.map((file, index) => {
        const fits = file.lines.length <= room;
        if (fits) room -= file.lines.length;
        return <FileDiff key={`${index} ${file.path}`} file={file} notRun={notRun} startsOpen={fits} />;
      })}
    </div>
  );
}
