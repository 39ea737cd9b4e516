// Which of a change's lines are code, and what the tests were seen to do with them.
import type { LineCoverage } from "@taskloom/core";
import type { FileDiff } from "../../git/changes.js";
import { someOf } from "../../refusals.js";
import { MANIFEST } from "../clone/prepare.js";
import { changedCodeLines, differsOnlyInComments, isCode } from "../guards/code-text.js";
import { linesRunBy, type Runner } from "../guards/runner-settings.js";
import { isProse } from "../guards/test-files.js";
import { CALLED, FILE_REWRITTEN, LOADED, NOT_RUN } from "./line-states.js";
import { hasCoverage, type Seen, type Watch } from "./watch.js";

const MOST_LISTED = 50;

/** A changed file that is more than prose or comments. */
export interface ChangedSource {
  path: string;
  /** Its new lines of code. There are none if it only loses some, and they are unknown if it is data. */
  lines?: number[];
}

export async function sourcesAmong(diffs: readonly FileDiff[]): Promise<ChangedSource[]> {
  const sources: ChangedSource[] = [];
  for (const { change, hunks, texts } of diffs) {
    const { path, kind } = change;
    if (!isCode(path)) {
      if (!isProse(path) && !MANIFEST.test(path) && kind !== "deleted") sources.push({ path });
      continue;
    }
    const [before, after] = kind === "added" ? ["", hunks[0]?.added.join("\n") ?? ""] : await texts();
    if (differsOnlyInComments(path, before, after)) continue;
    sources.push({ path, lines: changedCodeLines(path, before, after, hunks) });
  }
  return sources;
}

/** Whether the command's tests would show which lines of this file run. Deno and Bun do not load Node's recorder. */
export const isFollowed = (path: string, runner: Runner): boolean =>
  hasCoverage(path) && !linesRunBy(runner).some((line) => /\b(deno|bun) (task )?test\b/.test(line));

export const linesToWatch = (sources: readonly ChangedSource[], runner: Runner): Watch["lines"] =>
  Object.fromEntries(
    sources.flatMap(({ path, lines }) => (lines?.length && isFollowed(path, runner) ? [[path, lines]] : [])),
  );

function rangesOf(lines: readonly number[]): [number, number][] {
  const ranges: [number, number][] = [];
  for (const line of lines) {
    const last = ranges.at(-1);
    if (last?.[1] === line - 1) last[1] = line;
    else ranges.push([line, line]);
  }
  return ranges;
}

const placeOf = ({ path, lines }: LineCoverage["notRun"][number]): string =>
  `${path}:${someOf(
    lines.map(([from, to]) => (from === to ? `${from}` : `${from}-${to}`)),
    4,
  ).replaceAll(", ", ",")}`;

export interface LineEvidence {
  lines?: LineCoverage;
  /** Such as "14 of 17 changed lines ran. Not run: a.js:3-5." */
  sentences: string[];
  /** Why this does not show that the tests ran the change, if it does not. */
  doubt?: string;
}

export function lineEvidence(sources: readonly ChangedSource[], seen: Seen): LineEvidence {
  const counts = { [NOT_RUN]: 0, [LOADED]: 0, [CALLED]: 0 };
  const notRun: LineCoverage["notRun"] = [];
  const [unloaded, unknown]: [string[], string[]] = [[], []];
  for (const { path, lines } of sources) {
    const isRead = !seen.unread.includes(path);
    const states = seen.lines[path];
    const isHidden = !seen.watch.lines[path] || (states && FILE_REWRITTEN in states);
    if (!lines?.length || (isRead && isHidden)) {
      if (isRead && lines?.length !== 0) unknown.push(path);
      continue;
    }
    if (!states) unloaded.push(path);
    const known = lines.flatMap((line) =>
      !states || line in states ? [{ line, state: states?.[line] ?? NOT_RUN }] : [],
    );
    for (const { state } of known) counts[state]++;
    const missed = known.filter(({ state }) => state === NOT_RUN).map(({ line }) => line);
    if (missed.length > 0) notRun.push({ path, lines: rangesOf(missed).slice(0, MOST_LISTED) });
  }
  const ran = counts[LOADED] + counts[CALLED];
  const changed = ran + counts[NOT_RUN];
  const sentences = [
    changed > 0 && `${ran} of ${changed} changed line${changed === 1 ? "" : "s"} ran.`,
    notRun.length > 0 && `Not run: ${someOf(notRun.map(placeOf), 5)}.`,
    unknown.length > 0 &&
      `The tests read ${someOf(unknown, 5)}, but which of ${unknown.length === 1 ? "its" : "their"} lines ran is not known.`,
  ].filter((sentence) => sentence !== false);
  const lines = changed > 0 ? { changed, ran, notRun: notRun.slice(0, MOST_LISTED) } : undefined;

  // The export of a function that nothing calls runs too, so lines that run on import count only if all did.
  if (counts[CALLED] > 0 || (ran > 0 && ran === changed)) return { lines, sentences };
  const mayBeBuilt = unloaded.some((path) => !seen.unread.includes(path) && /\.[cm]?[jt]sx?$/.test(path));
  const doubts: [boolean, string][] = [
    [
      unloaded.length > 0 && ran === 0,
      `The tests do not load ${someOf(unloaded, 5)}, so they say nothing of it.${mayBeBuilt ? " If they run a build of it, turn on source maps." : ""}`,
    ],
    [changed > 0, `No test calls the changed code${ran > 0 ? ": what ran does so on import" : ""}.`],
    [unknown.length > 0, "Only a test that is red without the change could show that it works."],
    [sources.some((source) => source.lines), "The change adds no line that could run."],
  ];
  const doubt = doubts.find(([holds]) => holds)?.[1] ?? "The change has no code in it for the tests to run.";
  return { lines, sentences, doubt };
}
