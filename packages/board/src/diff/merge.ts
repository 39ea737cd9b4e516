import { diff3Merge, type MergeRegion } from "node-diff3";
import { BOX_MARK } from "../markdown/boxes.js";
import { compare, linesOf, wordsOf } from "./compare.js";

// Merging words takes the square of their number. A longer line that both sides edited is kept twice.
const MOST_WORDS = 1000;

/** A line of the original by its number, or the text of a line that one side wrote. */
type Line = number | string;

const boxOf = (line: string): string | undefined => BOX_MARK.exec(line)?.[0];

/** An item's indent with its bullet or number, its box, and its words. A line with no box is only words. */
function partsOf(line: string): [lead: string, box: string, words: string] {
  const at = line.search(BOX_MARK);
  return at < 0 ? ["", "", line] : [line.slice(0, at), line.slice(at, at + 3), line.slice(at + 3)];
}

function withoutTickOrNumber(line: string): string {
  const [lead, box, words] = partsOf(line);
  return lead.replace(/\d+/g, "0") + (box && "[ ]") + words;
}

/**
 * For each edited line, its number in the original. An item that was only ticked, renumbered, indented or moved is still
 * that line.
 */
function originsOf(original: string[], edited: string[]): (number | undefined)[] {
  const [before, after] = [original.map(withoutTickOrNumber), edited.map(withoutTickOrNumber)];
  const origins = after.map((): number | undefined => undefined);
  const unmatched = new Set(before.keys());
  let [from, to] = [0, 0];
  for (const { kind, tokens } of compare(before, after) ?? []) {
    for (const _ of tokens) {
      if (kind === "same" && unmatched.delete(from)) origins[to] = from;
      if (kind !== "added") from++;
      if (kind !== "removed") to++;
    }
  }
  const withoutLead = (line = ""): string => partsOf(line).slice(1).join("");
  const moved = new Map<string, number[]>();
  for (const number of unmatched) {
    const text = withoutLead(before[number]);
    if (text.trim()) moved.set(text, [...(moved.get(text) ?? []), number]);
  }
  return origins.map((origin, index) => origin ?? moved.get(withoutLead(after[index]))?.shift());
}

/** One line that both sides reworded, or undefined if they changed the same words, or either changed its box too. */
function mergeWords(original: string, theirs: string, mine: string): string | undefined {
  if ([theirs, mine].some((line) => boxOf(line) !== boxOf(original))) return undefined;
  const [a, o, b] = [wordsOf(theirs), wordsOf(original), wordsOf(mine)];
  if (Math.max(a.length, o.length, b.length) > MOST_WORDS) return undefined;
  const regions = diff3Merge(a, o, b);
  return regions.some(({ conflict }) => conflict) ? undefined : regions.flatMap(({ ok }) => ok).join("");
}

/** Lines that both sides changed, or changed next to each other: all that either wrote, in order, theirs first. */
function settle({ a, o, b }: NonNullable<MergeRegion<Line>["conflict"]>, original: string[]): Line[] {
  const isInPlace = (line: Line, index: number): boolean => typeof line === "string" || line === o[index];
  if ([a, b].every((side) => side.length === o.length && side.every(isInPlace))) {
    return o.flatMap((line, index) => {
      const [theirs = "", mine = ""] = [a[index], b[index]];
      if (typeof theirs === "number" || theirs === mine) return mine;
      if (typeof mine === "number") return theirs;
      return mergeWords(original[Number(line)] ?? "", theirs, mine) ?? [theirs, mine];
    });
  }
  const placed = (side: Line[]): { line: Line; place: number }[] => {
    let last = -1;
    return side.map((line) => {
      const isInOrder = o.indexOf(line) > last;
      if (isInOrder) last = o.indexOf(line);
      return { line, place: isInOrder ? last : last + 0.5 };
    });
  };
  // Two new sections can share a line, such as a code fence, and each needs its own. So new lines are left out only
  // where the other side wrote every one of them too.
  const isWithin = (side: Line[], other: Line[]): boolean =>
    side.every((line) => typeof line === "number" || other.includes(line));
  const repeating = isWithin(b, a) ? b : isWithin(a, b) ? a : undefined;
  return [a, b]
    .flatMap((side) => placed(side).filter(({ line }) => side !== repeating || typeof line === "number"))
    .sort((x, y) => x.place - y.place)
    .map(({ line }) => line);
}

/**
 * Both edits of a text, line by line. Words are merged only inside one line, and a tick stays with the words that it was
 * put beside. A line that both rewrote is kept twice, joined by `separator`.
 */
export function mergeText(original: string, theirs: string, mine: string, separator = "\n"): string {
  const base = linesOf(original);
  const sides = [linesOf(theirs), linesOf(mine)].map((lines) => ({ lines, origins: originsOf(base, lines) }));
  // The lines that both sides still have, each part as whichever side changed it has it.
  const kept = new Map<Line, string>();
  for (const [number, line] of base.entries()) {
    const versions = sides.map(({ lines, origins }) => lines[origins.indexOf(number)]);
    if (versions.includes(undefined)) continue;
    const changed = (part: string, index: number): string =>
      versions.map((each = "") => partsOf(each)[index]).find((each) => each !== part) ?? part;
    kept.set(number, partsOf(line).map(changed).join(""));
  }
  // A line that one side ticked and the other reworded or removed counts as newly written, so the tick is not lost.
  const [a = [], b = []] = sides.map(({ lines, origins }) =>
    lines.map((line, index): Line => {
      const origin = origins[index];
      return origin !== undefined && (kept.has(origin) || boxOf(line) === boxOf(base[origin] ?? ""))
        ? origin
        : line;
    }),
  );
  return diff3Merge<Line>(a, [...base.keys()], b)
    .flatMap(({ ok = [], conflict }) => (conflict ? settle(conflict, base) : ok))
    .flatMap((line) => {
      const text = typeof line === "string" ? line : kept.get(line);
      // Both sides may have moved a line, each to another place.
      kept.delete(line);
      return text ?? [];
    })
    .join(separator);
}

/** Both edits of a list: what either side added, without what either side removed. */
export function mergeLists(original: string[], theirs: string[], mine: string[]): string[] {
  const isKept = (item: string): boolean =>
    !original.includes(item) || (theirs.includes(item) && mine.includes(item));
  return [...new Set([...theirs, ...mine])].filter(isKept);
}
