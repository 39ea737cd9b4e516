// nyc rewrites each file and leaves no source map, so V8's counts say nothing of its lines. Its own counts do.
import type { ReportPlaces } from "../runners/report-places.js";
import { CALLED, FILE_LOADED, LOADED, NOT_RUN, type NoteLine } from "./line-states.js";

export const ISTANBUL_COUNTS = ".istanbul";

type Location = Record<"start" | "end", { line: number }>;

interface FileCounts {
  path: string;
  statementMap: Record<string, Location>;
  fnMap: Record<string, { loc: Location }>;
  branchMap: Record<string, { type: string; locations: Location[] }>;
  s: Record<string, number>;
  f: Record<string, number>;
  b: Record<string, number[]>;
}

interface Span {
  from: number;
  to: number;
  ran: boolean;
  isFunction: boolean;
}

function spansOf({ statementMap, fnMap, branchMap, s, f, b }: FileCounts): Span[] {
  const span = ({ start, end }: Location, count = 0, isFunction = false): Span => ({
    from: start.line,
    to: end.line,
    ran: count > 0,
    isFunction,
  });
  return [
    ...Object.entries(statementMap).map(([id, location]) => span(location, s[id])),
    ...Object.entries(fnMap).map(([id, { loc }]) => span(loc, f[id], true)),
    // The first branch of an `if` is given the place of the whole statement.
    ...Object.entries(branchMap).flatMap(([id, { type, locations }]) =>
      type === "if" ? [] : locations.map((location, index) => span(location, b[id]?.[index])),
    ),
  ];
}

export function readIstanbulLines(text: string, { lines }: ReportPlaces, note: NoteLine): void {
  const counts: FileCounts = JSON.parse(text);
  const spans = spansOf(counts);
  note(counts.path, FILE_LOADED, NOT_RUN);
  for (const line of lines[counts.path] ?? []) {
    const around = spans.filter(({ from, to }) => from <= line && line <= to);
    if (around.length === 0) continue;
    const latestStart = Math.max(...around.map(({ from }) => from));
    const inmost = around.filter(({ from }) => from === latestStart);
    const hasRun = inmost.some(({ ran }) => ran) && inmost.every(({ ran, isFunction }) => ran || !isFunction);
    note(
      counts.path,
      line,
      !hasRun ? NOT_RUN : around.some(({ isFunction }) => isFunction) ? CALLED : LOADED,
    );
  }
}
