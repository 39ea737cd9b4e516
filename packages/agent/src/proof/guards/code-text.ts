// Tells code from comments, well enough to say that an edit changed none. When in doubt, text counts as code.
import type { Hunk } from "../../git/changes.js";

const WITH_SLASHES =
  /\.([cm]?[jt]sx?|vue|svelte|go|rs|c|cc|cpp|cxx|h|hh|hpp|m|java|kts?|scala|groovy|cs|php|swift|dart|zig)$/;
const WITH_HASHES = /\.(py|rb|pl|pm|exs?|jl|r|(ba|z)?sh|bats)$/i;
const SETTINGS_WITH_HASHES = /\.(ya?ml|toml|ini|cfg|mk|cmake)$|(^|\/)((GNU)?[mM]akefile|CMakeLists\.txt)$/;

// Strings come first in both, so that a comment sign inside one is passed over.
const SLASH_TOKEN =
  /\\.|"(?:[^"\\\n]|\\[\s\S])*"|'(?:[^'\\\n]|\\.)*'|`(?:[^`\\]|\\[\s\S])*`|(\/\/.*|\/\*[\s\S]*?\*\/)/g;
const HASH_TOKEN =
  /\\.|(?=r?""")(?<=(?:^|:[ \t\r]*\n)\s*)(r?"""(?:(?!>>>)[\s\S])*?""")|"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|(?<!\S)(#(?!!).*)/g;
/** Comments that a compiler, a linter or a test runner acts on. */
const DIRECTIVE =
  /^(\/\/go:|\/\/ ?\+build|\/\/\/? ?(Output|Unordered output|<reference))|@(ts-|jest-|vitest-|test\b|dataProvider|group)|\$Expect|\b(type: ignore|noqa|nolint|eslint-)/;

export const isCode = (path: string): boolean => WITH_SLASHES.test(path) || WITH_HASHES.test(path);

/** The text with spaces for its comments and docstrings, so that all else stays where it was. */
export function withoutComments(path: string, text: string, kept?: RegExp): string {
  const isHashed = WITH_HASHES.test(path) || SETTINGS_WITH_HASHES.test(path);
  if (!isHashed && !WITH_SLASHES.test(path)) return text;
  return text.replace(isHashed ? HASH_TOKEN : SLASH_TOKEN, (token, ...groups) => {
    const isComment = groups.slice(0, -2).some(Boolean) && !kept?.test(token);
    return isComment ? token.replace(/[^\n]/g, " ") : token;
  });
}

/** Whether two versions of a file differ only in blank lines, and in comments that no tool acts on. */
export function differsOnlyInComments(path: string, before: string, after: string): boolean {
  if (!isCode(path) && !SETTINGS_WITH_HASHES.test(path)) return false;
  const codeOf = (text: string): string =>
    withoutComments(path, text, DIRECTIVE)
      .split("\n")
      .map((line) => line.trimEnd())
      .filter(Boolean)
      .join("\n");
  // The lines after `// Output:` in a Go example are what it expects.
  return codeOf(before) === codeOf(after) && !/^\s*\/\/ (Unordered o|O)utput:/m.test(before);
}

/** A line with nothing on it that could run by itself. */
const isBare = (line: string): boolean => /^(\W|else|try|finally|do|end|fi|done)*$/.test(line);

/** The lines of the new text that hold new code. One that only got or lost a comment does not. */
export function changedCodeLines(
  path: string,
  before: string,
  after: string,
  hunks: readonly Hunk[],
): number[] {
  const [old = [], now = []] = [before, after].map((text) => withoutComments(path, text).split("\n"));
  // In Python, indentation is code.
  const shapeOf = (line = ""): string => (path.endsWith(".py") ? line.trimEnd() : line.trim());
  return hunks.flatMap(({ line, oldLine, removed, added }) => {
    const was = old.slice(oldLine - 1, oldLine - 1 + removed.length).map(shapeOf);
    const unchanged = new Set(was);
    const numbers = added.map((_, offset) => line + offset);
    return numbers.filter((each) => !isBare(now[each - 1] ?? "") && !unchanged.has(shapeOf(now[each - 1])));
  });
}
