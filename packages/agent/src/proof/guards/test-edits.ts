import { posix } from "node:path";
import { blobText, type Change, type Hunk, SUBMODULE_MODE } from "../../git/changes.js";
import { PROJECT_FILE } from "../recipe.js";
import { changesRunnerSettings, filesRunBy, type Runner } from "./runner-settings.js";
import { testsIn } from "./rust-tests.js";
import { isCode, isTestFile, keepsEveryWord, onlyAddsTests, silencesTests } from "./test-files.js";

/** A change to what tests the code, as opposed to the code. */
export interface TestEdit {
  change: Change;
  /**
   * `inline` is a source file whose own tests changed, `program` is one that the test script runs, and `project` is
   * Taskloom's own file.
   */
  role: "test" | "inline" | "settings" | "program" | "project";
  /** It does more than add tests. */
  alters: boolean;
  /** It takes something away, or switches something off. */
  removes: boolean;
  /** It adds a way to switch tests off, such as `.only`. */
  silences: boolean;
  /** It cannot affect an existing test: it adds data, or a file of a new package. */
  isHarmless: boolean;
}

const PACKAGE_MANIFEST = /\/(package\.json|pyproject\.toml|Cargo\.toml|go\.mod)$/;

/** The folders of packages that these changes create, each with a slash at its end. */
export const newPackagesIn = (changes: readonly Change[]): string[] =>
  changes
    .filter(({ kind, path }) => kind === "added" && PACKAGE_MANIFEST.test(path) && !isTestFile(path))
    .map(({ path }) => `${posix.dirname(path)}/`);

async function roleOf(
  root: string,
  change: Change,
  hunks: Hunk[],
  runner: Runner,
): Promise<Pick<TestEdit, "role" | "alters"> | undefined> {
  const { path, kind, before, after } = change;
  const isNew = kind === "added";
  const texts = (): Promise<[string, string]> => Promise.all([blobText(root, before), blobText(root, after)]);
  if (posix.basename(path) === PROJECT_FILE && !isTestFile(path)) return { role: "project", alters: true };
  if (await changesRunnerSettings({ path, isNew }, runner, texts)) return { role: "settings", alters: true };
  if (isTestFile(path)) {
    const onlyAdds =
      isNew || (kind === "modified" && onlyAddsTests(path, hunks, await blobText(root, before)));
    return { role: "test", alters: !onlyAdds };
  }
  if (!isNew && filesRunBy(runner).includes(path))
    return { role: isCode(path) ? "program" : "settings", alters: true };
  if (!path.endsWith(".rs")) return undefined;
  const [old = "", now = ""] = (await texts()).map(testsIn);
  if (old === now) return undefined;
  const hunk = { line: 1, removed: old.split("\n"), added: now.split("\n") };
  return { role: "inline", alters: !keepsEveryWord(hunk) || silencesTests([hunk]) };
}

/** Undefined for a change to the code alone. */
export async function testEditOf(
  root: string,
  change: Change,
  hunks: Hunk[],
  { runner, newPackages }: { runner: Runner; newPackages: readonly string[] },
): Promise<TestEdit | undefined> {
  const found = change.mode === SUBMODULE_MODE ? undefined : await roleOf(root, change, hunks, runner);
  if (!found) return undefined;
  const { path, kind } = change;
  const { role } = found;
  const isInNewPackage =
    kind === "added" && role !== "project" && newPackages.some((folder) => path.startsWith(folder));
  const alters = found.alters && !isInNewPackage;
  const silences = silencesTests(hunks);
  const shrinks = kind === "deleted" || (role !== "program" && (silences || !hunks.every(keepsEveryWord)));
  return {
    change,
    role,
    alters,
    removes: alters && (role === "settings" || shrinks),
    silences,
    isHarmless: isInNewPackage || (kind === "added" && role === "test" && !isCode(path)),
  };
}
