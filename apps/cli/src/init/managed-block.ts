import { TaskloomError } from "@taskloom/core";

const BEGIN = "<!-- taskloom:begin -->";
const END = "<!-- taskloom:end -->";
const MARKER = /(?<=^|^\ufeff|^\xef\xbb\xbf)<!-- taskloom:(begin|end) -->(?=[ \t]*\r?$)/gm;

/** Where the block starts and ends, markers included. */
function findBlock(text: string, file: string): [start: number, end: number] | undefined {
  const [begin, end, ...more] = text.matchAll(MARKER);
  if (!begin) return undefined;
  if (begin[0] === BEGIN && end?.[0] === END && more.length === 0)
    return [begin.index, end.index + END.length];
  throw new TaskloomError(
    "VALIDATION_ERROR",
    `${file} must have one line ${BEGIN}, and after it one line ${END}. It was left as it is: mend it, and try again.`,
  );
}

/** The text with these lines between Taskloom's markers: where they stood, or else at the end. */
export function withBlock(text: string, lines: readonly string[], file: string): string {
  const eol = /\r?\n/.exec(text)?.[0] ?? "\n";
  // Prettier wants the blank lines, and many projects' test commands run it on every file.
  const block = [BEGIN, "", ...lines, "", END].join(eol);
  const found = findBlock(text, file);
  if (found) return text.slice(0, found[0]) + block + text.slice(found[1]);
  const gap = text === "" ? "" : text.endsWith("\n") ? eol : eol + eol;
  return text + gap + block + eol;
}

/** The text without the block, or the blank line that was put before it. */
export function withoutBlock(text: string, file: string): string {
  const found = findBlock(text, file);
  if (!found) return text;
  return (
    text.slice(0, found[0]).replace(/(?<=\n)\r?\n$/, "") + text.slice(found[1]).replace(/^[ \t]*\r?\n/, "")
  );
}
