import { readBacklog } from "./backlog/read-backlog.js";
import { readCsv } from "./csv/read-csv.js";
import { detectFormat } from "./detect-format.js";
import type { DocumentOptions, ReadDocument } from "./document.js";
import { readJson } from "./json/read-json.js";
import { hasChecklist, readMarkdown } from "./markdown/read-markdown.js";
import { refusal } from "./records/reading.js";

/** Data that was pasted from a chat or a page, with its code fence. */
const ONE_FENCE = /^\s*```\w*(\n.*)\n```$/s;

export function readDocument(written: string, name: string, options: DocumentOptions): ReadDocument {
  if (!/\S/.test(written)) throw refusal("it is empty.");
  const [, fenced] = ONE_FENCE.exec(written.trimEnd()) ?? [];
  const text = fenced && !fenced.includes("\n```") && !hasChecklist(fenced) ? fenced : written;
  const format = options.format ?? detectFormat(text, name, options.columns);
  if (format === "csv") return { format, ...readCsv(text, options) };
  if (format === "markdown" || format === "kiro" || format === "spec-kit")
    return readMarkdown(text.split("\n"), options.format && format);
  if (format === "backlog") return { format, ...readBacklog([{ path: name, text }], options.dateOrder) };
  return readJson(text, name, options);
}
