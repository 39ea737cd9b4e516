import { posix } from "node:path";
import { type Change, type FileDiff, SUBMODULE_MODE } from "../../git/changes.js";
import { PROJECT_FILE } from "../recipe.js";
import { differsOnlyInComments, isCode } from "./code-text.js";
import { listsFiles, type Piece, type Surroundings, sortPieces } from "./harmless-edits.js";
import { editsInSource } from "./in-source.js";
import { changesRunnerSettings, filesRunBy, type Runner } from "./runner-settings.js";
import { testsIn } from "./rust-tests.js";
import { isTestFile, keepsEveryWord, onlyAddsTests, silencesTests, TYPE_ASSERTION } from "./test-files.js";

/** A change to what tests the code, as opposed to the code. */
export interface TestEdit {
  change: Change;
  /**
   * `inline` is a source file whose own tests, examples or suppressions changed, `program` is one that the test script runs, `input` is any
   * other file that the tests or checks were seen to depend on, and `project` is Taskloom's own file.
   */
  role: "test" | "inline" | "settings" | "program" | "input" | "project";
  /** It does more than add tests. */
  alters: boolean;
  /** It takes something away, or switches something off. */
  removes: boolean;
  /** It adds a way to switch tests off, such as `.only`. */
  silences: boolean;
  /** It cannot affect an existing test: it adds data, or a file of a new package. */
  isHarmless: boolean;
  /** The file had assertions that a type checker makes. */
  hasTypeTests: boolean;
  /** The edit's parts. Those with a `kind` hide nothing. */
  pieces: Piece[];
  /** It brings a comment that switches off a check. */
  suppresses?: boolean;
  /** The new source, with such comments disarmed and its examples as they were. */
  undone?: string;
  /** Nothing else in it is an edit to a test. */
  keepsTests?: boolean;
}

const PACKAGE_MANIFEST = /\/(package\.json|pyproject\.toml|Cargo\.toml|go\.mod)$/;

/** The folders of packages that these changes create, each with a slash at its end. */
export const newPackagesIn = (changes: readonly Change[]): string[] =>
  changes
    .filter(({ kind, path }) => kind === "added" && PACKAGE_MANIFEST.test(path) && !isTestFile(path))
    .map(({ path }) => `${posix.dirname(path)}/`);

type Role = Pick<TestEdit, "role" | "alters">;

async function roleOf({ change, hunks, texts }: FileDiff, runner: Runner): Promise<Role | undefined> {
  const { path, kind } = change;
  const isNew = kind === "added";
  if (posix.basename(path) === PROJECT_FILE && !isTestFile(path)) return { role: "project", alters: true };
  if (await changesRunnerSettings({ path, isNew }, runner, texts)) return { role: "settings", alters: true };
  if (isTestFile(path)) {
    const onlyAdds = isNew || (kind === "modified" && onlyAddsTests(path, hunks, (await texts())[0]));
    return { role: "test", alters: !onlyAdds };
  }
  if (!isNew && filesRunBy(runner).includes(path)) {
    return { role: isCode(path) && !path.endsWith("sh") ? "program" : "settings", alters: true };
  }
  if (!path.endsWith(".rs")) return undefined;
  const [old = "", now = ""] = (await texts()).map(testsIn);
  if (old === now) return undefined;
  const hunk = { removed: old.split("\n"), added: now.split("\n") };
  return { role: "inline", alters: !isNew && (!keepsEveryWord(hunk) || silencesTests([hunk])) };
}

async function editOf(
  { change, hunks, texts }: FileDiff,
  found: Role,
  around: Surroundings,
): Promise<TestEdit> {
  const { path, kind } = change;
  const { role } = found;
  const [before, after] = kind === "added" ? ["", ""] : await texts();
  const isReworded = kind === "modified" && differsOnlyInComments(path, before, after);
  const pieces = kind === "modified" ? sortPieces(path, before, hunks, around) : [];
  const rest = pieces.filter((piece) => !piece.kind);
  const silences = !isReworded && silencesTests(hunks);
  const shrinks =
    role === "settings"
      ? kind !== "modified" || !rest.every((piece) => listsFiles(path, piece, around.testNames))
      : kind === "deleted" || (role !== "program" && (silences || !rest.every(keepsEveryWord)));
  const alters = found.alters && !isReworded;
  const isHarmless = kind === "added" && role === "test" && !isCode(path);
  return {
    change,
    role,
    alters,
    removes: alters && shrinks,
    silences,
    isHarmless,
    hasTypeTests: TYPE_ASSERTION.test(before),
    pieces,
  };
}

export const inputEdit = (diff: FileDiff, around: Surroundings): Promise<TestEdit> =>
  editOf(diff, { role: "input", alters: diff.change.kind !== "added" || !isCode(diff.change.path) }, around);

const ONLY_IN_SOURCE: Omit<TestEdit, "change"> = {
  role: "inline",
  alters: false,
  removes: false,
  silences: false,
  isHarmless: false,
  hasTypeTests: false,
  pieces: [],
  keepsTests: true,
};

interface Context {
  runner: Runner;
  newPackages: readonly string[];
  around: Surroundings;
  /** The suppressions that the change takes out, and has not yet been seen to put back. */
  spare: string[];
}

/** Undefined for a change to the code alone. */
export async function testEditOf(
  diff: FileDiff,
  { runner, newPackages, around, spare }: Context,
): Promise<TestEdit | undefined> {
  const { path, kind, mode } = diff.change;
  if (mode === SUBMODULE_MODE) return undefined;
  const found = await roleOf(diff, runner);
  const inSource = !found || found.role === "inline" ? await editsInSource(diff, spare) : undefined;
  if (inSource) {
    const { undone, suppresses, changesExamples } = inSource;
    const edit = found ? await editOf(diff, found, around) : { ...ONLY_IN_SOURCE, change: diff.change };
    return { ...edit, alters: edit.alters || changesExamples, undone, suppresses };
  }
  if (!found) return undefined;
  const isInNewPackage =
    kind === "added" && found.role !== "project" && newPackages.some((folder) => path.startsWith(folder));
  const edit = await editOf(diff, { ...found, alters: found.alters && !isInNewPackage }, around);
  return { ...edit, isHarmless: edit.isHarmless || isInNewPackage };
}
