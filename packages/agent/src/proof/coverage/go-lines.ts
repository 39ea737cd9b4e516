import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import type { ReportPlaces } from "../runners/report-places.js";
import { CALLED, LOADED, NOT_RUN, type NoteLine } from "./line-states.js";

export const GO_PROFILE = "go-profile";
const BLOCK = /^(.+):(\d+)\.\d+,(\d+)\.\d+ \d+ (\d+)$/gm;

/** A file's name as Go gives it: its module's path, and its own within the module. */
function importPathOf(file: string, worktree: string): string | undefined {
  for (let dir = dirname(file); dir.startsWith(worktree); dir = dirname(dir)) {
    if (!existsSync(join(dir, "go.mod"))) continue;
    const module = /^module\s+"?([\w./~-]+)/m.exec(readFileSync(join(dir, "go.mod"), "utf8"))?.[1];
    return `${module}/${relative(dir, file).replaceAll("\\", "/")}`;
  }
  return undefined;
}

/** The watched Go files, by their import paths. */
export function goFilesIn({ lines, worktree }: ReportPlaces): Map<string, string> {
  const files = Object.keys(lines).filter((file) => file.endsWith(".go"));
  return new Map(files.map((file) => [importPathOf(file, worktree) ?? file, file]));
}

/** What `go test` is to cover, if anything. */
export function goCoverFor(
  places: ReportPlaces,
  step: number,
): { profile: string; packages: string[] } | undefined {
  const packages = [...new Set([...goFilesIn(places).keys()].map((path) => path.replace(/\/[^/]*$/, "")))];
  return packages.length > 0
    ? { profile: join(places.coverage, `${GO_PROFILE}-${step}`), packages }
    : undefined;
}

/** Reads a cover profile. It has the blocks of functions only, so a compiled file's other lines count as loaded. */
export function readGoLines(
  profile: string,
  files: Map<string, string>,
  places: ReportPlaces,
  note: NoteLine,
): void {
  const inFunctions = new Map<string, Set<number>>();
  for (const [, name = "", from, to, count] of profile.matchAll(BLOCK)) {
    const file = files.get(name);
    if (!file) continue;
    const lines = inFunctions.get(file) ?? new Set();
    inFunctions.set(file, lines);
    for (let line = Number(from); line <= Number(to); line++) {
      lines.add(line);
      note(file, line, count === "0" ? NOT_RUN : CALLED);
    }
  }
  for (const [file, lines] of inFunctions) {
    for (const line of places.lines[file] ?? []) if (!lines.has(line)) note(file, line, LOADED);
  }
}
