// The old tests cannot always run on new code: a fake lacks a new method, or a test is still marked as failing. Edits
// that mend only that change no assertion, so they stay when the rest of a test's edits are undone.
import { posix } from "node:path";
import type { Hunk } from "../../git/changes.js";
import { keepsEveryWord, STARTS_TEST, silencesTests } from "./test-files.js";

/** What the rest of the change does. */
export interface Surroundings {
  /** The words of the lines that it adds to code other than tests. */
  newWords: ReadonlySet<string>;
  /** The files that it adds or deletes, by their names without an extension. */
  sourceNames: readonly string[];
  testNames: readonly string[];
}

/** A part of a hunk. A `mark` takes off an expectation to fail, and a `listing` names a new source in a build file. */
export interface Piece extends Hunk {
  kind?: "fake" | "mark" | "listing";
}

const ASSERTS = /assert|expect(?!edFail)|should|\bt\.(Error|Fatal|Fail)|require\./i;
const EXPECTS_FAILURE = /xfail|expectedFailure|\.(fails|failing|todo)\b|\btodo *:|WILL_FAIL/;
const FAILURE_LIST = /known[\W_]?(fail|bad|broken|bug|issue)|expected[\W_]?(to[\W_]?)?fail|xfail|failing/i;
const BUILD_FILE = /^((GNU)?[mM]akefile|CMakeLists\.txt|meson\.build)$/;

const LIST = String.raw`\((?:[^()]|\([^()]*\))*\)`;
const NOT_A_NAME = String.raw`(?!(?:if|for|while|switch|catch|with|return|function)\b)`;
/** The start of a function, or of a property that holds one. One of its groups has the name. */
const DEFINITION = new RegExp(
  [
    String.raw`^\W*(?:\w+ )*(?:def|fn|function|fun|func ${LIST}) (\w+)`,
    String.raw`^\W*(?:[\w<>\[\]]+ )*${NOT_A_NAME}(\w+)${LIST}[\w\s:<>\[\]|,]*\{`,
    String.raw`^\W*(?:\w+\.)*(\w+) ?[:=] ?(?:async )?(?:(?:${LIST}|\w+) ?=>|function\b|lambda\b|(?:\w+\.)?(?:fn|stub|spy|\w*Mock)\()`,
  ].join("|"),
);
const PARAMETERS = new RegExp(
  String.raw`(?<=\b(?:def|fn|fun|function|func ${LIST}) ?\w*)${LIST}|(?:${LIST}|\b\w+)(?= ?=>)|(?<=\b${NOT_A_NAME}\w+)${LIST}(?=[\w\s:<>\[\]|,]*\{)|(?<=\blambda)[^:]*`,
  "g",
);
/** Longer lines are data, and would make these patterns slow. */
const LONGEST_LINE = 300;

export const wordsIn = (lines: readonly string[]): string[] => lines.join(" ").match(/\w+/g) ?? [];
const indentOf = (line: string): number => line.search(/\S/);
const isBlank = (line: string): boolean => line.trim() === "";
const sameLine = (a = "", b = ""): boolean => a.replace(/\s+|,$/g, "") === b.replace(/\s+|,$/g, "");

function isBalanced(text: string): boolean {
  let depth = 0;
  for (const [sign] of text.matchAll(/[()[\]{}]/g)) {
    depth += "([{".includes(sign) ? 1 : -1;
    if (depth < 0) return false;
  }
  return depth === 0;
}

/** Git may show a new method as "}, method {" before the old "}". This takes those old lines into the hunk. */
function aligned(hunk: Hunk, old: readonly string[], next?: Hunk): Hunk {
  if (hunk.removed.length > 0 || isBalanced(hunk.added.join(""))) return hunk;
  const closers: string[] = [];
  for (const line of old.slice(hunk.oldLine - 1, next && next.oldLine - 1)) {
    if (!/^\s*[)\]}]/.test(line) || !hunk.added.some((each) => each.startsWith(line.trimEnd()))) break;
    closers.push(line.trimEnd());
  }
  return { ...hunk, removed: closers, added: [...hunk.added, ...closers] };
}

/** Pairs the lines that a hunk changes, and cuts those that it only adds into whole statements. */
function piecesOf({ line, oldLine, removed, added }: Hunk): Piece[] {
  if (added.length < removed.length) return [{ line, oldLine, removed, added }];
  const pieces: Piece[] = [];
  let [old, at] = [0, 0];
  while (at < added.length) {
    const [before = "", first = ""] = [removed[old], added[at]];
    const spare = added.length - at - (removed.length - old);
    const startsAlike = sameLine(before, first) || (wordsIn([before])[0] ?? "") === wordsIn([first])[0];
    const isPair = old < removed.length && (spare === 0 || startsAlike);
    let end = at + 1;
    const goesOn = (next = ""): boolean =>
      isBlank(next) ||
      indentOf(next) > indentOf(first) ||
      (indentOf(next) === indentOf(first) && /^\s*[)\]}]/.test(next));
    while (!isPair && !isBlank(first) && end < at + spare && goesOn(added[end])) end++;
    const taken = removed.slice(old, isPair ? old + 1 : old);
    pieces.push({ line: line + at, oldLine: oldLine + old, removed: taken, added: added.slice(at, end) });
    [old, at] = [old + taken.length, end];
  }
  return pieces;
}

/** What a piece adds, if it adds in one place and takes nothing away. */
function insertionOf({ removed: [before], added }: Piece): string | undefined {
  const after = added.join("\n");
  if (before === undefined) return after;
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  // Where "get" and "getAll" begin alike, the insertion starts with the word.
  const isInWord = /^\w/.test(after.slice(same));
  const start = isInWord ? before.slice(0, same).replace(/\w+$/, "").length : same;
  const rest = before.slice(start).trimStart();
  return after.length > before.length && after.endsWith(rest)
    ? after.slice(start, after.length - rest.length)
    : undefined;
}

function extendsFake(piece: Piece, old: readonly string[], isNewName: (name: string) => boolean): boolean {
  const { removed, added, oldLine } = piece;
  const [before, first = ""] = [removed[0], added[0]];
  const text = added.join("\n");
  if (removed.length > 1 || first.length > LONGEST_LINE || STARTS_TEST.test(first)) return false;
  if (ASSERTS.test(text) || silencesTests([piece])) return false;
  const bare = (line: string): string => line.replace(PARAMETERS, "");
  if (before !== undefined && keepsEveryWord(piece) && bare(before) === bare(first)) return true;

  const inserted = insertionOf(piece) ?? "";
  const name = DEFINITION.exec(inserted.slice(0, LONGEST_LINE))?.slice(1).find(Boolean);
  // In Python, the old lines that follow a new function become its body if they are indented further.
  const next = old.slice(oldLine - 1).find((line) => !isBlank(line)) ?? "";
  const takesOldLines = before === undefined && indentOf(next) > indentOf(first);
  return name !== undefined && isNewName(name) && isBalanced(inserted) && !takesOldLines;
}

function takesOffMark(path: string, { removed, added, oldLine }: Piece, old: readonly string[]): boolean {
  const gone = removed.join("\n");
  // Python writes an empty set as `set()`.
  const left = added.map((line) => line.replace(/\bset\(\)/, "").replace(/\W+/g, " "));
  if (removed.length === 0 || !keepsEveryWord({ removed: left, added: removed })) return false;
  if (wordsIn(left).length === wordsIn(removed).length) return false;
  const isComment = (line: string): boolean => /^\s*(#|\/\/)/.test(line);
  const isList = (line: string): boolean => FAILURE_LIST.test(line) && !STARTS_TEST.test(line);
  const lines = removed.filter((line) => !isBlank(line));
  const indent = indentOf(lines[0] ?? "");
  // The last case takes its whole branch with it: `if name in KNOWN_FAILURES: …`, or one with such a comment above.
  const [branch = "", ...others] = lines.filter((line) => indentOf(line) <= indent && /^\s*\w/.test(line));
  const isWholeBranch = /^\s*if\b/.test(branch) && others.length === 0 && added.length === 0;
  if (isWholeBranch && lines.slice(0, lines.indexOf(branch) + 1).some(isList)) return true;
  if (/\b(assert|expect\b)/.test(gone)) return false;
  if (EXPECTS_FAILURE.test(gone) && !EXPECTS_FAILURE.test(added.join("\n"))) return true;
  const above = old.slice(0, oldLine - 1);
  const opening = above.findLastIndex((line) => !isBlank(line) && indentOf(line) < indent);
  const comments = above.slice(0, Math.max(opening, 0)).findLastIndex((line) => !isComment(line)) + 1;
  return [posix.basename(path), ...above.slice(comments, opening + 1), added[0] ?? ""].some(isList);
}

/** Whether a piece of a build file does no more than add or drop lines and words for these files. */
export function listsFiles(path: string, { removed, added }: Hunk, names: readonly string[]): boolean {
  const hasName = (line: string): boolean => wordsIn([line]).some((word) => names.includes(word));
  const isAround = keepsEveryWord({ removed, added }) || keepsEveryWord({ removed: added, added: removed });
  const lines = added.length > 0 && (removed.length === 0 || added.some(hasName)) ? added : removed;
  const isAllNamed = lines.every((line) => isBlank(line) || hasName(line));
  return (
    BUILD_FILE.test(posix.basename(path)) &&
    isAround &&
    isAllNamed &&
    !added.some((line) => line.includes("||"))
  );
}

/** A test's hunks in pieces, of which the harmless ones have a `kind`. */
export function sortPieces(
  path: string,
  before: string,
  hunks: readonly Hunk[],
  around: Surroundings,
): Piece[] {
  const old = before.split("\n");
  const oldWords = new Set(wordsIn(old));
  const isNewName = (name: string): boolean => around.newWords.has(name) && !oldWords.has(name);
  const pieces = hunks.flatMap((hunk, at) => piecesOf(aligned(hunk, old, hunks[at + 1])));
  for (const piece of pieces) {
    if (listsFiles(path, piece, around.sourceNames)) piece.kind = "listing";
    else if (takesOffMark(path, piece, old)) piece.kind = "mark";
    else if (extendsFake(piece, old, isNewName)) piece.kind = "fake";
  }
  // A fake's new method may need a field or an import, and a comma after the method before it.
  const fakes = pieces.filter((piece) => piece.kind === "fake");
  const needed = new Set(
    wordsIn(fakes.flatMap((piece) => piece.added)).filter((word) => !oldWords.has(word)),
  );
  for (const piece of fakes.length > 0
    ? pieces.filter((each) => !each.kind && each.added.length === 1)
    : []) {
    const [line = ""] = piece.added;
    const declared = /^\W*(?:(?:self|this)\.|(?:import|use|let|var|const|private) \W*)?(\w+)(?![\w(.])/.exec(
      line,
    )?.[1];
    const isNeeded = piece.removed.length === 0 && needed.has(declared ?? "") && !ASSERTS.test(line);
    if (isNeeded || (piece.removed.length === 1 && sameLine(piece.removed[0], line))) piece.kind = "fake";
  }
  return pieces;
}

/** The old text with only these pieces of its edit made. */
export function withPieces(before: string, pieces: readonly Piece[]): string {
  const lines = before.split("\n");
  const ending = before.includes("\r\n") ? "\r" : "";
  for (const { oldLine, removed, added } of pieces.toReversed()) {
    lines.splice(oldLine - 1, removed.length, ...added.map((line) => line + ending));
  }
  return lines.join("\n");
}
