/** The encoding that a byte order mark names, if the bytes start with one. */
export function markedEncoding(bytes: Buffer): "utf-8" | "utf-16le" | "utf-16be" | null {
  const start = bytes.toString("hex", 0, 3);
  if (start === "efbbbf") return "utf-8";
  if (start.startsWith("fffe")) return "utf-16le";
  return start.startsWith("feff") ? "utf-16be" : null;
}

/** Puts U+FFFD for each bad byte. Only for text that is merely shown or salvaged, or is checked afterwards. */
export const decodeLoosely = (bytes: Buffer): string =>
  new TextDecoder(markedEncoding(bytes) ?? "utf-8").decode(bytes);

/** Bytes that are not text. Its message is a clause, such as "line 3 is not valid UTF-8 text". */
export class EncodingError extends Error {
  constructor(
    readonly line: number,
    readonly encoding: string,
  ) {
    super(`line ${line} is not valid ${encoding.toUpperCase()} text`);
  }
}

interface Decoder {
  decode(bytes?: Uint8Array, options?: { stream?: boolean }): string;
}

function firstBadLine(bytes: Buffer, decoder: Decoder): number {
  // In UTF-16LE a line feed's second byte follows the 10, so a piece takes one byte more.
  const extra = bytes[0] === 0xff ? 2 : 1;
  let line = 1;
  try {
    for (let start = 0, end = 0; start < bytes.length; start = end) {
      const found = bytes.indexOf(10, start);
      end = found < 0 ? bytes.length : found + extra;
      line += decoder.decode(bytes.subarray(start, end), { stream: true }).split("\n").length - 1;
    }
  } catch {
    // The count has stopped at the bad line.
  }
  return line;
}

/**
 * Turns bytes into text, and never replaces a byte that it cannot read. A byte order mark wins over `encoding`, since
 * Windows PowerShell saves UTF-16, and is left out of the text.
 *
 * @param Decoder A `TextDecoder` to use in place of Node's, which gets some legacy encodings wrong.
 * @throws EncodingError, which names the line.
 */
export function decodeText(
  bytes: Buffer,
  encoding = "utf-8",
  Decoder: new (encoding: string, options: { fatal: true }) => Decoder = TextDecoder,
): string {
  const used = markedEncoding(bytes) ?? encoding;
  const decoder = new Decoder(used, { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new EncodingError(firstBadLine(bytes, new Decoder(used, { fatal: true })), used);
  }
}
