import type { Hunk } from "../../git/changes.js";
import { isCode } from "./code-text.js";

/** Names that mark a test before any has run. What else the tests depend on is found by watching them. */
const TEST_FILE = /(^|\/)(tests?|__(tests|snapshots|mocks|fixtures)__|testdata|spec)\/|\.snap$/;
const TEST_CODE =
  /(^|\/)(test[_-][^/]*|tests?|conftest|setup[-_.]?[tT]ests?|tests?\.setup)\.(?!\w*sh$)\w+$|[._-](test|spec)\.(?!\w*sh$)\w+$|[a-z]Tests?\.(java|kt|cs|php)$/;
const ABOUT_TESTS = /(^|\/)readme[^/]*$|^spec\/.*\.md$/i;

export const STARTS_TEST =
  /^\s*((async )?def test|class Test|(await )?(t\.)?(it|test|describe|suite)\b[.(]|func (Test|Benchmark|Fuzz)|#\[(\w+::)?test\]|@Test\b)/;
/** A check that a type checker makes, so that no test has to run for it. */
export const TYPE_ASSERTION =
  /\b(expect(Not)?(Type(Of)?|Error|Assignable)|assertType|assert_type|Expect(Type)?)\b *[<(]|@ts-expect-error|\$Expect/;
const IMPORT = /^\s*(import\b|from \S+ import\b|use \S+|(const|let|var) .*= require\()/;
const HARMLESS = /^\s*($|\/\/|\/\*.*\*\/\s*$|#(?!\[)|[\w$]+,\s*$|[\])}]+[;,]?\s*$)/;
const DECORATOR = /^\s*(@|#\[)/;
const SILENCES =
  /\.(skip|skipIf|skipif|only|todo|xfail|Skip|SkipNow|skipTest)\b|\b(skip|only|todo): *true|\b(xit|xdescribe|pytestmark|__test__)\b|#\[ignore|\b(process|sys|os)\._?exit\(|^\s*("""|'''|\/\*)\s*$/;
const LEAVES_OUT =
  /^\/\/ ?(go:build|\+build) |^func TestMain\(|#!?\[cfg\((?!test\))|\b(fit|fdescribe|xtest)\(/;

export const isTestFile = (path: string): boolean =>
  (TEST_FILE.test(path) && !ABOUT_TESTS.test(path)) || (TEST_CODE.test(path) && isCode(path));

export const isProse = (path: string): boolean =>
  /\.(md|markdown|rst|adoc)$|(^|\/)[A-Z]+(\.txt)?$/.test(path);

/** Whether the added lines hold a way to switch tests off. */
export function silencesTests(hunks: readonly Pick<Hunk, "removed" | "added">[]): boolean {
  const moved = new Set(hunks.flatMap((hunk) => hunk.removed.map((line) => line.trim())));
  const added = hunks.flatMap((hunk) => hunk.added).filter((line) => !moved.has(line.trim()));
  return added.some(
    (line) => !/^\s*("""|'''|\/\*)\s*$/.test(line) && (SILENCES.test(line) || LEAVES_OUT.test(line)),
  );
}

const wordsOf = (lines: readonly string[]): string[] => lines.join(" ").match(/[\w$./@-]+/g) ?? [];

/** Whether the new lines have all that the old ones had, in order, as when a row is added to a table. */
export function keepsEveryWord({ removed, added }: Pick<Hunk, "removed" | "added">): boolean {
  const tokensOf = (lines: readonly string[]): string[] => lines.join(" ").match(/\w+|[^\w\s,]/g) ?? [];
  const kept = tokensOf(removed);
  let next = 0;
  for (const token of tokensOf(added)) if (token === kept[next]) next++;
  return next === kept.length;
}

/** A new test mostly needs one more name in an import. */
function widensImports({ removed, added }: Hunk): boolean {
  const words = new Set(wordsOf(added));
  return removed.every((line) => IMPORT.test(line)) && wordsOf(removed).every((word) => words.has(word));
}

function onlyAdds(hunk: Hunk, oldLines: ReadonlySet<string>): boolean {
  const removed = hunk.removed.filter((line) => line.trim() !== "");
  // Adding to a file that had no last line break shows its last line as changed.
  const keepsLine = removed.length === 1 && removed[0] === hunk.added[0];
  if (!keepsLine && !widensImports({ ...hunk, removed })) return false;
  const code = hunk.added
    .slice(keepsLine ? 1 : 0)
    .filter((line) => !HARMLESS.test(line) && !IMPORT.test(line));
  const [first, last] = [code[0], code.at(-1)];
  if (first === undefined || last === undefined) return true;
  // In Python, a second function of the same name takes the place of the first.
  const redefines = code.some((line) => /^(async def|def|class) /.test(line) && oldLines.has(line));
  if (redefines || DECORATOR.test(last) || SILENCES.test(first)) return false;
  if (code.some((line) => /\.only\b/.test(line) || (/^\S/.test(line) && SILENCES.test(line)))) return false;
  // Any other indented line lands inside a test that was there.
  return /^\S/.test(first) || STARTS_TEST.test(first) || DECORATOR.test(first);
}

/** Whether the changes to a test file add tests, helpers or imports, and leave its tests as they were. */
export function onlyAddsTests(path: string, hunks: readonly Hunk[], oldText: string): boolean {
  // In expected output or sample data, an added line changes what a test asserts.
  if (!isCode(path)) return false;
  if (hunks.some((hunk) => hunk.added.some((line) => LEAVES_OUT.test(line)))) return false;
  const oldLines = new Set(oldText.split(/\r?\n/));
  return hunks.every((hunk) => onlyAdds(hunk, oldLines));
}
