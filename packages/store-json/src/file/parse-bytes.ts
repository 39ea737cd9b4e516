import { TaskloomError } from "@taskloom/core/store";
import { decodeLoosely, decodeText, type EncodingError } from "@taskloom/system";

export const CONFLICT_MARKER = /^(?:<{7}|={7}|>{7}|\|{7})(?: .*)?$/m;

const lineAt = (text: string, position: number): number => text.slice(0, position).split("\n").length;

// The parser's own message is not repeated: it quotes the file, which may hold other owners' tasks.
function whyNotJson(text: string, { message }: Error): string {
  if (!text.trim()) return "It is empty; if it is meant to be a new list, delete it.";
  const marker = text.search(CONFLICT_MARKER);
  if (marker >= 0) return `It has git conflict markers, from line ${lineAt(text, marker)}.`;
  const position = Number(/at position (\d+)/.exec(message)?.[1]);
  if (message.includes("end of JSON") || position >= text.trimEnd().length) return "It is cut short.";
  if (position >= 0) return `It is not valid JSON, at line ${lineAt(text, position)}.`;
  // For a stray character the parser gives no position, only the text around it.
  const [, cut, around = ""] = /, (\.{3})?"(.*)"(?:\.{3})? is not valid JSON$/s.exec(message) ?? [];
  const middle = cut ? text.indexOf(around) + Math.floor(around.length / 2) : 0;
  return `It is not valid JSON, near line ${lineAt(text, middle)}.`;
}

/** Refuses with the cause, in words that follow the file's name. */
export function parseBytes(bytes: Buffer): unknown {
  // Loosely at first, since a file that is cut short may end in half a character.
  const text = decodeLoosely(bytes);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new TaskloomError("VALIDATION_ERROR", whyNotJson(text, error as Error));
  }
  try {
    // The next write would make the loss of a bad byte final.
    if (text.includes("\ufffd")) decodeText(bytes);
    return json;
  } catch (error) {
    const cause = `Line ${(error as EncodingError).line} is not UTF-8; if the file has another encoding, save it as UTF-8.`;
    throw new TaskloomError("VALIDATION_ERROR", cause);
  }
}
