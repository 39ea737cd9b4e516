// Expected output, type tests and a linter's rules can lie anywhere under any name. What they share is that the test
// command reads them, and that the project's own code does not name them.
import { posix } from "node:path";
import type { FileDiff } from "../../git/changes.js";
import { items, runGit } from "../../git/git.js";
import { MANIFEST } from "../clone/prepare.js";
import { CALLED } from "../coverage/line-states.js";
import { hasCoverage, type Seen } from "../coverage/watch.js";
import type { TestResult } from "../tests/test-results.js";
import { isCode } from "./code-text.js";
import type { Findings } from "./guard-diff.js";
import { filesRunBy, linesRunBy } from "./runner-settings.js";
import { inputEdit, type TestEdit } from "./test-edits.js";
import { isProse, isTestFile, STARTS_TEST, TYPE_ASSERTION } from "./test-files.js";

/** What one run of a command showed. */
export interface Usage {
  unread: readonly string[];
  /** The files that ran as code. */
  loaded?: readonly string[];
  tests?: readonly TestResult[];
}

/** A tool's settings that are written as a program, such as `eslint.config.js` or `.prettierrc.cjs`. */
const SETTINGS_AS_CODE = /(^|\/)\.[^/]+$|\.conf(ig)?\.\w+$/;
/** Tests may run a build of these, or start them in a way that leaves no record. */
const isSource = (path: string): boolean => /(^|\/)(src|lib|bin)\/|^[^/]+$/.test(path);
const stemOf = (path: string): string => posix.basename(path).replace(/(?<=.)\.\w+$/, "");

/** The ways to name a file, from the most exact: itself, without its extension, and the folders that it is in. */
const namesOf = (path: string): string[] => [
  posix.basename(path),
  stemOf(path),
  ...path.split("/").slice(0, -1).reverse(),
];

/** The names that a line of code uses as paths: in quotes, or in an import. Any word may be one in a shell's line. */
function namesIn(path: string, line: string): string[] {
  if (/^\s*(\/\/|\/?\*|#(?!\s*include))/.test(line)) return [];
  const isImport = /^\s*(from|import|use|(pub )?mod)\b/.test(line);
  const quoted = line.match(/(["'`])(?:(?!\1)\S|(?<=\$\{[^}]*) )+\1/g) ?? [];
  const text = isImport || !isCode(path) || path.endsWith("sh") ? line : quoted.join(" ");
  return [...(text.match(/[\w.@-]+/g) ?? []), ...(isImport ? (text.match(/\w+/g) ?? []) : [])];
}

type Namer = "tests" | "code";

/** Finds who names these files in a tree. The `closest` names a file most exactly, and tests win a tie. */
async function namersIn(
  root: string,
  tree: string,
  paths: readonly string[],
  { runner }: Findings,
): Promise<{ closest(path: string): Namer | undefined; isImported(path: string): boolean }> {
  const wanted = new Set(paths.flatMap(namesOf));
  const search = ["grep", "--no-color", "-z", "-I", "-F", "-f", "-", tree];
  const found = wanted.size > 0 ? (await runGit(root, search, { input: [...wanted].join("\n") })).stdout : "";
  const scripts = filesRunBy(runner);
  const users = { tests: new Map<string, Set<string>>(), code: new Map<string, Set<string>>() };
  const add = (who: Namer, path: string, line: string): void => {
    for (const name of namesIn(path, line.slice(0, 2000)).filter((each) => wanted.has(each))) {
      users[who].set(name, (users[who].get(name) ?? new Set()).add(path));
    }
  };
  for (const line of linesRunBy(runner)) add("tests", "", line);
  for (const [place = "", line = ""] of found.split("\n").map(items)) {
    const path = place.slice(tree.length + 1);
    const isEntry = MANIFEST.test(path) && /\b(main|module|bin|import|require|default)"? *[:=]/.test(line);
    if (isTestFile(path) ? isCode(path) : scripts.includes(path)) add("tests", path, line);
    else if (isEntry || (isCode(path) && !SETTINGS_AS_CODE.test(path))) add("code", path, line);
  }
  const namersOf = (path: string, name: string): Namer[] =>
    (["tests", "code"] as const).filter((who) =>
      [...(users[who].get(name) ?? [])].some((user) => user !== path),
    );
  return {
    closest: (path) => namesOf(path).flatMap((name) => namersOf(path, name))[0],
    isImported: (path) =>
      namesOf(path)
        .slice(0, 2)
        .some((name) => namersOf(path, name).includes("code")),
  };
}

/** Of the changed files that are not known to be tests, those that decide the outcome of a command that has run. */
export async function inputsOf(
  root: string,
  { base, tree, findings }: { base: string; tree: string; findings: Findings },
  { unread, loaded = [], tests = [] }: Usage,
): Promise<TestEdit[]> {
  const files = new Set(tests.map(({ id }) => id.split(" > ")[0]));
  const holdsTests = (path: string): boolean =>
    files.has(path) || files.has(path.replace(/\.py$/, "").replaceAll("/", "."));
  const isProgram = (path: string): boolean => isCode(path) && !SETTINGS_AS_CODE.test(path);
  const mayBeInput = ({ change: { path } }: FileDiff): boolean =>
    !unread.includes(path) &&
    !MANIFEST.test(path) &&
    (!isProgram(path) ||
      holdsTests(path) ||
      (hasCoverage(path) && !path.endsWith(".go") && !loaded.includes(path)));
  const candidates = findings.others.filter(mayBeInput);
  const pathsWhere = (isAdded: boolean): string[] =>
    candidates.filter(({ change }) => (change.kind === "added") === isAdded).map(({ change }) => change.path);
  // The work cannot make an old file its own by naming it.
  const [before, after] = await Promise.all([
    namersIn(root, base, pathsWhere(false), findings),
    namersIn(root, tree, pathsWhere(true), findings),
  ]);

  const edits: TestEdit[] = [];
  for (const diff of candidates) {
    const { path, kind } = diff.change;
    const { closest, isImported } = kind === "added" ? after : before;
    let isInput = isProse(path) ? closest(path) === "tests" : closest(path) !== "code";
    if (isProgram(path)) {
      const lines = (await diff.texts()).flatMap((text) => text.split("\n"));
      const isTest = lines.some(
        (line) => TYPE_ASSERTION.test(line) || (holdsTests(path) && STARTS_TEST.test(line)),
      );
      // Code that tests read and never run is a sample, such as a compiler's expected output.
      const isSample =
        kind === "modified" && !loaded.includes(path) && closest(path) === "tests" && !isSource(path);
      isInput = (isTest || isSample) && !isImported(path);
    }
    if (isInput) edits.push(await inputEdit(diff, findings.around));
  }
  return edits;
}

/**
 * The changed modules that may hold what the tests expect: they import nothing, no changed line of theirs was called,
 * and only tests name them. There are none unless other code changed too, which they could have been made to agree with.
 */
export async function valueModulesOf(
  root: string,
  { base, findings, edits }: { base: string; findings: Findings; edits: readonly TestEdit[] },
  seen?: Seen,
): Promise<TestEdit[]> {
  const others = findings.others.filter(({ change }) => !isProse(change.path));
  const candidates: FileDiff[] = [];
  for (const diff of others.length > 1 ? others : []) {
    const { path, kind } = diff.change;
    const states = kind === "modified" && !path.endsWith(".go") && seen?.lines[path];
    if (!states || Object.values(states).includes(CALLED) || edits.some((edit) => edit.change.path === path))
      continue;
    if (!/^\s*(import|from)\b|\brequire\(|\bfrom ["']/m.test((await diff.texts())[0])) candidates.push(diff);
  }
  const paths = candidates.map(({ change }) => change.path);
  const { closest, isImported } = await namersIn(root, base, paths, findings);
  const modules = candidates.filter(({ change: { path } }) => closest(path) === "tests" && !isImported(path));
  return Promise.all(modules.map((diff) => inputEdit(diff, findings.around)));
}
