import type { DocumentOptions, ReadDocument } from "../document.js";
import type { ImportFormat } from "../formats.js";
import { isFields } from "../records/loose-values.js";
import { listed, type Reading, refusal } from "../records/reading.js";
import { isBeadsLine, readBeads } from "./beads.js";
import { findList, listKeyOf } from "./find-list.js";
import { readGitHub } from "./github.js";
import { formatOfItems, formatOfJson } from "./json-format.js";
import { type JsonLine, jsonItems, jsonLines } from "./json-lines.js";
import { isOwnExport, readOwnExport } from "./own-export.js";
import { parseJson } from "./parse-json.js";
import { readPlainList } from "./plain-list.js";
import { readTaskMaster } from "./task-master.js";
import { readTaskwarrior } from "./taskwarrior.js";
import { readTrello } from "./trello.js";

const FIRST_LINES = 20;

/** The formats whose tasks stand alone, in an array or one to a line. */
const ITEM_READERS: Partial<Record<ImportFormat, (items: JsonLine[]) => Reading>> = {
  beads: readBeads,
  github: readGitHub,
  taskwarrior: readTaskwarrior,
};

/** One object a line. A file of one line is more often a whole document, unless that line is a task. */
function isJsonLines(text: string): boolean {
  const lines = text.trimStart().split("\n", FIRST_LINES);
  // Taskwarrior's array has an object on each line too.
  if (lines[0]?.startsWith("[")) return false;
  if (lines.filter((line) => line.startsWith("{") && line.trimEnd().endsWith("}")).length > 1) return true;
  const line = lines[0] ?? "";
  // A long line is a whole document, which is not worth parsing twice.
  const first = (line.length < 1_000_000 && jsonLines(line)[0]?.fields) || {};
  return (
    "_schema" in first ||
    ("title" in first && ("issue_type" in first || !listKeyOf({ ...first, subtasks: undefined })))
  );
}

function readJsonLines(text: string, options: DocumentOptions): ReadDocument {
  const lines = jsonLines(text);
  const items = lines.flatMap(({ fields }) => (fields ? [fields] : []));
  const format = options.format ?? formatOfItems(items) ?? (lines.some(isBeadsLine) ? "beads" : "json");
  const readItems = ITEM_READERS[format];
  if (readItems) return { format, ...readItems(lines) };
  const reading = readPlainList({ items, beside: {} }, format, options);
  const unread = lines.flatMap(({ where, fields }) =>
    fields ? [] : `${where}: left out, as it is not a JSON object.`,
  );
  return { format, ...reading, warnings: [...unread, ...reading.warnings] };
}

export function readJson(text: string, name: string, options: DocumentOptions): ReadDocument {
  const mayBeLines = !["taskloom", "task-master", "trello"].includes(options.format ?? "");
  if (mayBeLines && isJsonLines(text)) return readJsonLines(text, options);
  const json = parseJson(text);
  const format = options.format ?? formatOfJson(json, name);
  if (isOwnExport(json) || format === "taskloom")
    return { format: "taskloom", ...readOwnExport(json, options.owner) };
  if (format === "task-master") return { format, ...readTaskMaster(json, options.dateOrder) };
  if (format === "trello") return { format, ...readTrello(json) };
  // Claude Code keeps each task in a file of its own, and `gh issue view` prints one.
  const isOneTask = isFields(json) && formatOfItems([json]) === format;
  const list = isOneTask ? { items: [json], beside: {} } : findList(json);
  const readItems = ITEM_READERS[format];
  if (readItems) return { format, ...readItems(jsonItems(list?.items ?? [json])) };
  if (list) return { format, ...readPlainList(list, format, options) };
  const keys =
    isFields(json) && Object.keys(json).length > 0 ? ` Its keys are ${listed(Object.keys(json))}.` : "";
  throw refusal(
    `it is not a task list, which is an array of tasks or an object with a "tasks" array.${keys}`,
  );
}
