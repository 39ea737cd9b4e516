// Turns V8's counts, which are for ranges of the text that it ran, into lines of the project's sources.
import { lstatSync } from "node:fs";
import type { Profiler } from "node:inspector";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { decode } from "@jridgewell/sourcemap-codec";
import { withoutComments } from "../guards/code-text.js";
import type { ReportPlaces } from "../runners/report-places.js";
import { readWithoutWaiting } from "../sandbox/places.js";
import { CALLED, FILE_LOADED, FILE_REWRITTEN, LOADED, NOT_RUN, type NoteLine } from "./line-states.js";

interface Script {
  file: string;
  text: string;
  map?: string;
  mapFolder: string;
  /** A runner compiled it, perhaps inside a function of its own. */
  isWrapped: boolean;
}

/** A place in the text that ran, and the source line that it came from. */
interface Point {
  offset: number;
  file: string;
  line: number;
}

/** What became of a character, from least to most. */
const [UNCALLED, PASSED_OVER, RAN_ON_LOAD, RAN_IN_CALL] = [1, 2, 3, 4];
/** The function that Jest or Vitest puts around a module, on its first line. */
const WRAPPER = /^(?:'use strict';async |\(\{"Object\.<anonymous>":function)\([^)\n]*\) ?(?:=>)?\{\{?/;

const lineStartsIn = (text: string): number[] => [
  0,
  ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1),
];

function mappedPoints(
  { file, text, map = "", mapFolder }: Script,
  start: number,
  { lines }: ReportPlaces,
): Point[] {
  const { sources, sourceRoot, mappings } = JSON.parse(map);
  const files = (sources as string[]).map((source) => {
    // A loader may name the one source of a file in any way.
    if (sources.length === 1 && lines[file]) return file;
    return source.startsWith("file:") ? fileURLToPath(source) : resolve(mapFolder, sourceRoot ?? "", source);
  });
  const wanted = files.map((each) => new Set(lines[each]));
  const starts = lineStartsIn(text);
  return decode(mappings).flatMap((segments, row) =>
    segments.flatMap(([column, source, line]) => {
      if (source === undefined || line === undefined || !wanted[source]?.has(line + 1)) return [];
      const offset = (row === 0 ? start : (starts[row] ?? text.length)) + column;
      return /\w/.test(text[offset] ?? "") ? [{ offset, file: files[source] ?? "", line: line + 1 }] : [];
    }),
  );
}

/** For a script that is the source itself: each word of the watched lines. */
function plainPoints({ file, text }: Script, start: number, { lines }: ReportPlaces): Point[] {
  const code = withoutComments(file, text.slice(start));
  const starts = lineStartsIn(code);
  return (lines[file] ?? []).flatMap((line) => {
    const from = starts[line - 1] ?? code.length;
    const words = [...code.slice(from, starts[line]).matchAll(/\w+/g)];
    return words.map(({ index }) => ({ offset: start + from + index, file, line }));
  });
}

/** Undefined where a tool has rewritten the source, and left no map. */
function pointsOf(script: Script, start: number, places: ReportPlaces): Point[] | undefined {
  const { file, text, map } = script;
  const afterFirstLine = (whole: string): string => whole.slice(whole.indexOf("\n") + 1).trimEnd();
  const source = places.lines[file] && lstatSync(file).isFile() && readWithoutWaiting(file);
  const isTheSource = (own: string): boolean => afterFirstLine(text).startsWith(afterFirstLine(own));
  if (map && source !== text) return mappedPoints(script, start, places);
  return source && isTheSource(source) ? plainPoints(script, start, places) : undefined;
}

function statesOf(
  functions: readonly Profiler.FunctionCoverage[],
  length: number,
  start: number,
): Uint8Array {
  const states = new Uint8Array(length);
  // V8 lists a function before those inside it, and a range before those inside it.
  for (const { ranges, functionName } of functions) {
    const { startOffset: from = 0, endOffset: to = 0, count: calls = 0 } = ranges[0] ?? {};
    const isModule = from < start || (from === 0 && to >= length - 1 && !functionName);
    const ran = isModule || functionName === "<static_initializer>" ? RAN_ON_LOAD : RAN_IN_CALL;
    for (const { startOffset, endOffset, count } of ranges) {
      states.fill(count > 0 ? ran : calls > 0 ? PASSED_OVER : UNCALLED, startOffset, endOffset);
    }
  }
  return states;
}

/** Reads one script that the recorder left. `names` are the files in its folder. */
export function readNodeLines(
  name: string,
  names: readonly string[],
  places: ReportPlaces,
  note: NoteLine,
): void {
  const read = <Value>(each: string): Value => JSON.parse(readWithoutWaiting(join(places.coverage, each)));
  const script = read<Script>(name);
  const start = (script.isWrapped && WRAPPER.exec(script.text)?.[0].length) || 0;
  const points = pointsOf(script, start, places)?.map((point) => ({ ...point, state: 0 }));
  note(script.file, points ? FILE_LOADED : FILE_REWRITTEN, NOT_RUN);
  if (!points) return;
  for (const counts of names.filter((each) => each.startsWith(name.replace(".script", "-")))) {
    const states = statesOf(read(counts), script.text.length, start);
    for (const point of points) point.state = Math.max(point.state, states[point.offset] ?? 0);
  }
  // `exports.stub = () => 0` runs on load, but a line with a function that nothing called has not run.
  const stubs = new Set(
    points.filter(({ state }) => state === UNCALLED).map(({ file, line }) => `${line}${file}`),
  );
  for (const { file, line, state } of points) {
    const hasRun = state >= RAN_ON_LOAD && !stubs.has(`${line}${file}`);
    note(file, line, !hasRun ? NOT_RUN : state === RAN_IN_CALL ? CALLED : LOADED);
  }
}
