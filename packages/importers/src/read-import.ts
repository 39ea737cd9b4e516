import { statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { type ImportOptions, LIMITS } from "@taskloom/core";
import type { ReadDocument, ReadOptions } from "./document.js";
import { readLargeExport } from "./files/large-export.js";
import { namingFile } from "./files/naming-file.js";
import { placeOf } from "./files/origin.js";
import { readBytes, readStream } from "./files/read-bytes.js";
import { readText } from "./files/read-text.js";
import { readDocument } from "./read-document.js";
import { listIn, readFolder } from "./read-folder.js";
import { refusal } from "./records/reading.js";

/** What was read, with the options that `tasks.import` needs to know the same list next time. */
export type ImportSource = ReadDocument & {
  options: Pick<ImportOptions, "origin" | "unstated" | "idsShift">;
};

/** These formats' keys are fixed, so `--column` has nothing to name in them. */
const FIXED_KEYS =
  /^(?:taskloom|task-master|beads|backlog|markdown|kiro|spec-kit|github|taskwarrior|trello)$/;

function sourceOf(document: ReadDocument, place: string, { columns = {} }: ReadOptions): ImportSource {
  const { format } = document;
  if (Object.keys(columns).length > 0 && FIXED_KEYS.test(format)) {
    throw refusal(
      `it is in the format ${format}, which --column does not apply to. To read JSON as a plain list, add --format json.`,
    );
  }
  if ("snapshot" in document) return { ...document, options: {} };
  const idsShift = format === "kiro" || format === "spec-kit";
  // Every plan is called tasks.md and numbers its tasks from 1, so its folder's name tells them apart.
  if (idsShift && /(?:^|[\\/])specs[\\/][^\\/]+[\\/]tasks\.md$/.test(place))
    for (const record of document.records) record.project ??= basename(dirname(place));
  const origin = document.address ?? [place, document.edition].filter(Boolean).join(" ");
  return { ...document, options: { origin, unstated: document.unstated, idsShift } };
}

const readContent = (bytes: Buffer, name: string, options: ReadOptions): ReadDocument =>
  bytes.length > LIMITS.importBytes
    ? readLargeExport(bytes, options)
    : readDocument(readText(bytes, options.encoding), name, options);

/**
 * Reads a file, a folder or a stream such as the standard input, and changes nothing.
 *
 * @throws A `VALIDATION_ERROR` that names what was to be read, and the cause.
 */
export function readImport(
  input: string | AsyncIterable<Uint8Array>,
  options: ReadOptions,
): Promise<ImportSource> {
  if (typeof input !== "string") {
    return namingFile("the standard input", async () => {
      const document = readContent(await readStream(input), "", options);
      return sourceOf(document, `a stream of ${document.format}`, options);
    });
  }
  return namingFile(input, async () => {
    if (!statSync(input).isDirectory())
      return sourceOf(readContent(await readBytes(input), basename(input), options), placeOf(input), options);
    const list = await listIn(input, options);
    return list
      ? readImport(list, options)
      : sourceOf(await readFolder(input, options), placeOf(input), options);
  });
}
