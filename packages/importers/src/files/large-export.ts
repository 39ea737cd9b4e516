// Taskloom's own exports may be longer than a string can be, so a large one is read line by line.
import { isUtf8 } from "node:buffer";
import { parseByEntry } from "@taskloom/core/format";
import { linesOf } from "@taskloom/system/large";
import { readCsv } from "../csv/read-csv.js";
import type { DocumentOptions, ReadDocument } from "../document.js";
import type { ExportFormat } from "../formats.js";
import { readOwnExport } from "../json/own-export.js";
import { parseJson } from "../json/parse-json.js";
import { readMarkdown } from "../markdown/read-markdown.js";
import { refusal } from "../records/reading.js";

const STARTS: [ExportFormat, RegExp][] = [
  ["json", /^\{\r?\n {2}"format": "taskloom",/],
  ["csv", /^id,title,description,status,priority,due,tags,project,parent_id,/],
  ["markdown", /^# Tasks\r?\n\r?\n- \[[ x]\] .* \(T-\d{3,}[,)]/],
];

const startOf = (bytes: Buffer): string => bytes.toString("utf8", 0, 4096).replace(/^\uFEFF/, "");

/** Which of Taskloom's exports starts with these bytes, if any does. */
export const ownExportKind = (bytes: Buffer): ExportFormat | undefined =>
  STARTS.find(([, start]) => start.test(startOf(bytes)))?.[0];

export function readLargeExport(bytes: Buffer, options: DocumentOptions): ReadDocument {
  if (!isUtf8(bytes)) throw refusal("it is not valid UTF-8 text, as it was when it was exported.");
  const kind = ownExportKind(bytes);
  if (kind === "json")
    return { format: "taskloom", ...readOwnExport(parseByEntry(linesOf(bytes), parseJson), options.owner) };
  if (kind === "markdown") return readMarkdown([...linesOf(bytes)], "markdown");
  const [header = ""] = linesOf(bytes);
  return { format: "csv", ...readCsv(header, options, bytes) };
}
