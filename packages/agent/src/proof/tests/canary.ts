import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Change } from "../../git/changes.js";
import { prepareFor } from "../clone/prepare.js";
import type { TestSite } from "../test-site.js";
import { compareResults } from "./compare-results.js";
import { runSuite } from "./run-suite.js";
import { failuresIn, type SuiteResult } from "./test-results.js";

const SOURCE = /(?<!\.d)\.(py|[cm]?[jt]sx?)$/;
const markOf = (index: number): string => `taskloom-canary-${index}-`;

function plant(file: string, mark: string): void {
  if (file.endsWith(".py")) {
    writeFileSync(file, `raise RuntimeError("${mark}")\n`);
    return;
  }
  // The exports stay, so that a type check or a build before the tests still passes.
  const [, head = "", rest = ""] =
    /^((?:\xef\xbb\xbf)?(?:#!.*\r?\n)?)([\s\S]*)$/.exec(readFileSync(file, "latin1")) ?? [];
  writeFileSync(file, `${head}(() => {\n  throw new Error("${mark}");\n})();\n${rest}`, "latin1");
}

/** Of changes to code that is not a test, the files whose loading can be checked. */
export const checkableSources = (changes: readonly Change[]): string[] =>
  changes
    .filter(({ path, mode }) => mode.startsWith("100") && SOURCE.test(path))
    .map((change) => change.path);

/**
 * The files among `paths` that the tests are known to load, or undefined if they load none. Mostly the run that gave
 * `healthy` shows which. If not, as when tests load a build, the files are made to throw and the tests run again.
 */
export async function loadedByTests(
  site: TestSite,
  tree: string,
  paths: readonly string[],
  healthy: SuiteResult,
): Promise<string[] | undefined> {
  if (paths.every((path) => healthy.unread?.includes(path))) return undefined;
  const seen = paths.filter((path) => healthy.loaded?.includes(path));
  // Being loaded shows nothing if only a failing test did it, or if a script swallows the one exit code.
  if (seen.length > 0 && healthy.tests && failuresIn(healthy).length === 0) return seen;

  site.report("Checking that the tests load the changes");
  await prepareFor(site, tree);
  await site.checkOut(tree);
  for (const [index, path] of paths.entries()) plant(join(site.worktree, path), markOf(index));
  const result = await runSuite(site);
  const { verdict } = compareResults(healthy, result);
  if (verdict !== "failed" && verdict !== "timeout") return undefined;
  // Of several files, only those whose error shows are known to have been loaded.
  const said = [result.output, ...failuresIn(result).map((test) => test.message)].join("\n");
  return paths.filter((_, index) => paths.length === 1 || said.includes(markOf(index)));
}
