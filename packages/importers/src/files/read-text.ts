import { normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { decodeText, EncodingError } from "@taskloom/system";
import { refusal } from "../records/reading.js";

const notText = (): Error =>
  refusal(
    "it is not a text file. Save a workbook as CSV and unpack an archive. " +
      "For UTF-16 with no byte order mark, pass --encoding utf-16le or utf-16be.",
  );

/** One stray NUL is only its record's flaw. */
const startsWithNuls = (text: string): boolean => text.slice(0, 100).split("\0").length > 2;

/** A file's text, with LF line ends. A byte order mark wins over `encoding`. */
export function readText(bytes: Buffer, encoding = "utf-8"): string {
  if (!normalizeEncoding(encoding) || normalizeEncoding(encoding) === "replacement")
    throw refusal(`there is no encoding "${encoding}". Give one such as windows-1252 or shift_jis.`);
  let text: string;
  try {
    text = decodeText(bytes, encoding, TextDecoder);
  } catch (error) {
    if (!(error instanceof EncodingError)) throw error;
    if (error.encoding === "utf-8" && startsWithNuls(bytes.toString("latin1", 0, 100))) throw notText();
    throw refusal(
      `${error.message}. Save the file as UTF-8, or name its encoding, as in --encoding windows-1252.`,
    );
  }
  if (startsWithNuls(text)) throw notText();
  return text.replace(/\r\n?/g, "\n");
}
