import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { backlogFiles, byNumber, markdownFilesIn } from "./backlog/backlog-files.js";
import { readBacklog } from "./backlog/read-backlog.js";
import type { ReadDocument, ReadOptions } from "./document.js";
import { namingFile } from "./files/naming-file.js";
import { readBytes, refuseOverLimit } from "./files/read-bytes.js";
import { readText } from "./files/read-text.js";
import { findImportable } from "./find-importable.js";
import { EXPORT_FIRST } from "./json/beads.js";
import { parseJson } from "./json/parse-json.js";
import { readPlainList } from "./json/plain-list.js";
import { refusal } from "./records/reading.js";

async function readEach<T>(
  root: string,
  paths: readonly string[],
  { encoding }: ReadOptions,
  read: (text: string, path: string) => T,
): Promise<T[]> {
  refuseOverLimit(paths.reduce((bytes, path) => bytes + statSync(join(root, path)).size, 0));
  const results: T[] = [];
  for (const path of paths) {
    const file = join(root, path);
    results.push(await namingFile(file, async () => read(readText(await readBytes(file), encoding), path)));
  }
  return results;
}

/** The one list that a project, or a tool's folder in it, holds. Undefined where it holds none. */
export async function listIn(folder: string, { format: wanted }: ReadOptions): Promise<string | undefined> {
  const project = /^\.(beads|taskmaster|kiro|ralph|shrimp)$/.test(basename(folder))
    ? dirname(folder)
    : folder;
  const found = (await findImportable(project)).filter(
    ({ path, format }) => path.startsWith(folder) && format === (wanted ?? format),
  );
  if (found.length > 1) {
    const names = found.map(({ path }) => relative(folder, path)).join(", ");
    throw refusal(`it holds several lists: ${names}. Name one of them.`);
  }
  const plan = join(folder, "tasks.md");
  return found[0]?.path ?? (statSync(plan, { throwIfNoEntry: false })?.isFile() ? plan : undefined);
}

/** A folder that has a file for each task: Claude Code's, or Backlog.md's. */
export async function readFolder(folder: string, options: ReadOptions): Promise<ReadDocument> {
  const numbered = readdirSync(folder)
    .filter((name) => /^\d+\.json$/.test(name))
    .sort(byNumber);
  if (numbered.length > 0 && options.format !== "backlog") {
    const items = await readEach(folder, numbered, options, (text) => parseJson(text));
    const format = "claude-code";
    return {
      format,
      ...readPlainList({ items, beside: {} }, format, options, (index) => numbered[index] ?? ""),
    };
  }
  const nested = backlogFiles(folder);
  const paths = nested.length > 0 ? nested : markdownFilesIn(folder, basename(folder) === "tasks");
  const reading = readBacklog(
    await readEach(folder, paths, options, (text, path) => ({ path, text })),
    options.dateOrder,
  );
  if (reading.records.length > 0) return { format: "backlog", ...reading };
  const beads = basename(folder) === ".beads" ? folder : join(folder, ".beads");
  if (statSync(beads, { throwIfNoEntry: false })?.isDirectory())
    throw refusal(`it has no issues.jsonl with issues in it. ${EXPORT_FIRST}`);
  throw refusal(
    "it is a folder with no Backlog.md tasks, and no other tool's list. Name the file to import.",
  );
}
