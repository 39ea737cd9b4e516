// A source file can decide its own outcome: by a comment that switches a check off, and by the examples in its
// documentation. Such edits are undone like any edit to a test, to see what they hide.
import type { FileDiff, Hunk } from "../../git/changes.js";
import { isCode, withoutComments } from "./code-text.js";

/** The word with which a comment switches off a linter or a type checker, and the rules that it names. */
const SUPPRESSION =
  /((?:es|ts|ox|style)lint[-:]disable|eslint(?= +["']?[\w@/-]+["']? *:)|biome-ignore|deno-lint-ignore|@ts-(?:ignore|nocheck|expect-error)|noqa|nosec|(?:type|pyright|mypy): ?ignore|pylint: ?disable|nolint|lint:ignore|rubocop:disable|shellcheck disable|phpstan-ignore|(?<=#!?\[)allow(?=\())(?!\w)(.*)/i;

/** Undefined for a line with none. One in a string is no comment. */
function suppressionIn(path: string, line: string): string | undefined {
  const found = SUPPRESSION.exec(line);
  if (!found) return undefined;
  const isComment = withoutComments(path, line)[found.index] === " ";
  return isComment || path.endsWith(".rs") ? found[0].trim() : undefined;
}

/** The suppressions that a change takes out. As many of the same may come in, since code is moved and edited. */
export async function removedSuppressions(diffs: readonly FileDiff[]): Promise<string[]> {
  const removed: string[] = [];
  for (const { change, hunks, texts } of diffs.filter(({ change }) => isCode(change.path))) {
    const lines =
      change.kind === "deleted" ? (await texts())[0].split("\n") : hunks.flatMap((hunk) => hunk.removed);
    removed.push(...lines.flatMap((line) => suppressionIn(change.path, line) ?? []));
  }
  return removed;
}

/** The numbers of the lines that bring a new suppression. Each old one is taken out of `spare` when it is met again. */
function newSuppressions({ change, hunks }: FileDiff, spare: string[]): number[] {
  return hunks.flatMap(({ line, added }) =>
    added.flatMap((text, offset) => {
      const found = suppressionIn(change.path, text);
      if (found && spare.includes(found)) spare.splice(spare.indexOf(found), 1);
      else if (found) return [line + offset];
      return [];
    }),
  );
}

/** The line keeps its length and its comment, so that no formatter objects. */
const disarmed = (line: string): string =>
  line.replace(
    SUPPRESSION,
    (_, word: string, rules) => (word === "allow" ? "warn" : word.replace(/\S/g, "x")) + rules,
  );

/** For each line, whether it belongs to an example that doctest or Cargo would run. */
function exampleLines(path: string, text: string): boolean[] {
  let isOpen = false;
  return text.split("\n").map((line) => {
    if (path.endsWith(".py")) {
      isOpen = /^\s*>>>/.test(line) || (isOpen && !/"""|'''/.test(line));
      return isOpen;
    }
    const isFence = /^\s*\/\/[/!]\s*```/.test(line);
    isOpen = isFence ? !isOpen : isOpen && /^\s*\/\/[/!]/.test(line);
    return isOpen || isFence;
  });
}

/** The hunks that change or drop lines of an example, and nothing else. */
async function editsToExamples({ change: { path, kind }, hunks, texts }: FileDiff): Promise<Hunk[]> {
  if (kind !== "modified" || !/\.(py|rs)$/.test(path)) return [];
  const [old = [], now = []] = (await texts()).map((text) => exampleLines(path, text));
  return hunks.filter(({ line, oldLine, removed, added }) => {
    // Where nothing is added, `line` is the one before the gap.
    const isStillThere =
      added.length > 0 ? added.every((_, at) => now[line - 1 + at]) : now[line - 1] || now[line];
    return removed.length > 0 && removed.every((_, at) => old[oldLine - 1 + at]) && isStillThere;
  });
}

export interface InSource {
  /** The new file, with its examples as they were and its new suppressions disarmed. */
  undone: string;
  suppresses: boolean;
  changesExamples: boolean;
}

export async function editsInSource(diff: FileDiff, spare: string[]): Promise<InSource | undefined> {
  if (!isCode(diff.change.path)) return undefined;
  const [suppressing, examples] = [newSuppressions(diff, spare), await editsToExamples(diff)];
  if (suppressing.length + examples.length === 0) return undefined;
  const lines = (await diff.texts())[1]
    .split("\n")
    .map((line, at) => (suppressing.includes(at + 1) ? disarmed(line) : line));
  for (const { line, removed, added } of examples.toReversed()) {
    lines.splice(added.length > 0 ? line - 1 : line, added.length, ...removed);
  }
  return {
    undone: lines.join("\n"),
    suppresses: suppressing.length > 0,
    changesExamples: examples.length > 0,
  };
}
