import { invalid } from "../../refusals.js";

// Over a file read as Latin-1: a CRLF, a UTF-8 character of several bytes or the start of one, or a byte that is part of none.
const NOT_ONE_TO_ONE =
  /\r\n|[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{1,2}|[\xf0-\xf4][\x80-\xbf]{1,3}|[\x80-\xff]/g;
const UNREADABLE = "\ufffd";

const read = (piece: string): string => (piece === "\r\n" ? "\n" : Buffer.from(piece, "latin1").toString());

/** The text that a model is shown, in pieces that can be traced back to their bytes. */
const textOf = (bytes: Buffer): string => bytes.toString("latin1").replace(NOT_ONE_TO_ONE, read);

/** The offset in the file of a place in its `textOf`. */
function byteOffset(bytes: Buffer, place: number): number {
  let extra = 0;
  for (const { 0: piece, index } of bytes.toString("latin1").matchAll(NOT_ONE_TO_ONE)) {
    if (index - extra >= place) break;
    extra += piece.length - read(piece).length;
  }
  return place + extra;
}

function sharedLength(a: readonly string[], b: readonly string[]): number {
  let count = 0;
  while (count < a.length && a[count] === b[count]) count++;
  return a.slice(0, count).join("").length;
}

/** The line end of the line that holds this offset, or else of the line before it. */
function lineEndAt(bytes: Buffer, offset: number): string {
  const next = bytes.indexOf(10, offset);
  return bytes[(next >= 0 ? next : bytes.lastIndexOf(10)) - 1] === 13 ? "\r\n" : "\n";
}

/** Rewrites only the stretch in which the two texts differ, so every other byte stays, whatever its encoding. */
export function replaceOnce(path: string, bytes: Buffer, oldText: string, newText: string): Buffer {
  const [from = "", to = ""] = [oldText, newText].map((each) => each.replaceAll("\r\n", "\n"));
  const text = textOf(bytes);
  const at = text.indexOf(from);
  if (at < 0)
    throw invalid(
      `old_text is not in ${path}. Read the file, and copy the text exactly.`,
      "edit_text_missing",
      { path },
    );
  if (text.includes(from, at + 1)) {
    throw invalid(
      `old_text is in ${path} more than once. Include more of the lines around it.`,
      "edit_text_ambiguous",
      { path },
    );
  }
  const head = sharedLength([...from], [...to]);
  const tail = sharedLength([...from.slice(head)].reverse(), [...to.slice(head)].reverse());
  const inserted = to.slice(head, to.length - tail);
  const [start, end] = [byteOffset(bytes, at + head), byteOffset(bytes, at + from.length - tail)];
  if (inserted.includes(UNREADABLE) && text.slice(at + head, at + from.length - tail).includes(UNREADABLE)) {
    throw invalid(
      `${path} has a byte there that is not UTF-8. Edit the text on each side of it separately.`,
      "edit_not_text",
      { path },
    );
  }
  const replacement = Buffer.from(inserted.replaceAll("\n", lineEndAt(bytes, start)));
  return Buffer.concat([bytes.subarray(0, start), replacement, bytes.subarray(end)]);
}
