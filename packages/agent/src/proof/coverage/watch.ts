// What a run of a command is seen to do with the changed files: which it reads, and which of their lines it runs.
import { lstatSync, readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ReportPlaces } from "../runners/report-places.js";
import { readWithoutWaiting } from "../sandbox/places.js";
import { GO_PROFILE, readGoLines } from "./go-lines.js";
import { ISTANBUL_COUNTS, readIstanbulLines } from "./istanbul-lines.js";
import { FILE_REWRITTEN, type LineState, NOT_RUN, type NoteLine } from "./line-states.js";
import { readNodeLines } from "./node-lines.js";
import { PYTHON_LOG, readPythonLines } from "./python-lines.js";

/** Paths are relative to the repository's top. */
export interface Watch {
  files: string[];
  /** The changed lines of code, for the files whose language has coverage. */
  lines: Record<string, number[]>;
}

export interface Seen {
  watch: Watch;
  /** The watched files that no program opened. */
  unread: string[];
  /** For each file that was loaded, its watched lines. One that cannot run, such as a type, is left out. */
  lines: Record<string, Record<number, LineState>>;
}

export const hasCoverage = (path: string): boolean => /(?<!\.d)\.(py|go|[cm]?[jt]sx?|vue|svelte)$/.test(path);

/** File systems that save on writes still note the first read after a file has changed. */
const LONG_AGO = new Date("2000-01-01T00:00:00Z");

const statsOf = (file: string): ReturnType<typeof lstatSync> => {
  try {
    return lstatSync(file);
  } catch {
    return undefined;
  }
};

/** Starts to watch for reads. The function that it gives names the files that no program has opened since. */
export function watchReads(worktree: string, paths: readonly string[]): () => string[] {
  for (const file of paths.map((path) => join(worktree, path))) {
    const stats = statsOf(file);
    if (stats?.isFile()) utimesSync(file, LONG_AGO, stats.mtime);
  }
  const seemsUnread = (file: string): boolean => {
    const stats = statsOf(file);
    return stats?.isFile() === true && stats.atimeMs === LONG_AGO.getTime();
  };
  return () =>
    paths.filter((path) => {
      const file = join(worktree, path);
      if (!seemsUnread(file)) return false;
      // On a disk that does not note reads, every file has to count as read.
      readFileSync(file);
      return !seemsUnread(file);
    });
}

/** Gathers what the processes of a run wrote down about the watched lines. */
export function linesSeen(places: ReportPlaces, watch: Watch, goFiles: Map<string, string>): Seen["lines"] {
  const seen: Seen["lines"] = {};
  const byFile = new Map(
    Object.entries(watch.lines).map(([path, lines]) => [
      join(places.worktree, path),
      { path, lines: new Set(lines) },
    ]),
  );
  const note: NoteLine = (file, line, state) => {
    const watched = byFile.get(file);
    if (!watched) return;
    const states = seen[watched.path] ?? {};
    seen[watched.path] = states;
    if (line === FILE_REWRITTEN || watched.lines.has(line))
      states[line] = Math.max(states[line] ?? NOT_RUN, state) as LineState;
  };
  const names = readdirSync(places.coverage);
  for (const name of names) {
    const text = (): string => readWithoutWaiting(join(places.coverage, name));
    try {
      if (name.endsWith(".script")) readNodeLines(name, names, places, note);
      else if (name.endsWith(ISTANBUL_COUNTS)) readIstanbulLines(text(), places, note);
      else if (name.endsWith(PYTHON_LOG)) readPythonLines(text(), note);
      else if (name.startsWith(GO_PROFILE)) readGoLines(text(), goFiles, places, note);
    } catch {
      // A process that was killed while it wrote shows nothing, and its lines count as not run.
    }
  }
  return seen;
}

/**
 * While the tests run, tells the processes that start later which files need no more watching. The function that it
 * gives stops that.
 */
export function announceSettled(places: ReportPlaces, watch: Watch): () => void {
  let [count, nextLook] = [0, 0];
  function look(): void {
    const [started, now] = [performance.now(), readdirSync(places.coverage).length];
    if (now === count || started < nextLook) return;
    count = now;
    const settled = Object.entries(linesSeen(places, watch, new Map()))
      .filter(([, states]) => Object.keys(states).length > 0 && !Object.values(states).includes(NOT_RUN))
      .map(([path]) => `${join(places.worktree, path)}\0`);
    writeFileSync(places.settled, settled.join(""));
    // Each look reads all that was recorded, so looking may take only a tenth of the time.
    nextLook = started + 10 * (performance.now() - started);
  }
  const looking = setInterval(() => {
    try {
      look();
    } catch {
      // Where a test has made the folder unreadable, every process goes on counting.
    }
  }, 20);
  return () => clearInterval(looking);
}
