import { git, items } from "../../git/git.js";
import { tailOf } from "../../process/run-command.js";
import { conflict, someOf } from "../../refusals.js";
import { readJson, writeJson } from "../../state/json-file.js";
import { manifestsOf } from "../clone/prepare.js";
import { isCode } from "../guards/code-text.js";
import { isTestFile } from "../guards/test-files.js";
import { digestOf } from "../result-cache.js";
import { cachesFilledIn } from "../sandbox/stand-ins.js";
import type { TestSite } from "../test-site.js";
import { endOfOutput } from "./failure-text.js";
import { findSetupFault, type SetupFault } from "./setup-faults.js";
import { failuresIn, NO_SUITE, ranIn, type SuiteResult } from "./test-results.js";
import { keepResult, knownResult, testBase } from "./test-tree.js";

export const cannotTest = ({ advice, missing }: SetupFault, { output }: SuiteResult): Error =>
  conflict(`The tests cannot run. ${advice}\n${tailOf(output, 800)}`, "cannot_test", { missing });

/** Whether the command failed with nothing to show that any test ran. pytest exits with 5 where there are none. */
export function couldNotRun(result: SuiteResult): boolean {
  const hasNoTests = result.exitCode === 5 && result.tests !== undefined && failuresIn(result).length === 0;
  return !result.ok && !hasNoTests && ranIn(result).length === 0 && !result.isTestStepGreen;
}

/** For a command that `couldNotRun`, before the change and after it. */
export function stillCannotRun(site: TestSite, now: SuiteResult, fault?: SetupFault): Error {
  const failing = failuresIn(now).map((test) => test.id);
  const obstacle = someOf(failing.length > 0 ? failing : [site.recipe.command ?? ""], 3);
  const advice = fault?.advice ?? "Mend that first, or set verify in .taskloom.json to a command that works.";
  const why = `${obstacle} fails before any change, and reports no test that ran. ${advice}`;
  const message = `The tests cannot run. ${why}\n${endOfOutput(now.output, site.worktree)}`;
  return conflict(message, "cannot_test", { missing: fault?.missing ?? [], failing: failing.slice(0, 20) });
}

/** The manifests of the projects whose tests take minutes with empty caches. */
const COMPILED = /[\t/](go\.mod|Cargo\.toml|build\.gradle(\.kts)?)$/;

/**
 * Compilers' caches are filled by a run of the base, and never by a task's work. Gives a digest of the base's manifests,
 * if this site's caches have yet to be filled for them.
 */
async function unfilledCaches(site: TestSite, base: string): Promise<string | undefined> {
  const manifests = await manifestsOf(site.repository, base);
  const digest = digestOf([site.recipe.command, site.sandbox.settings.isOn, manifests]);
  const isCompiled = manifests.some((entry) => COMPILED.test(entry));
  return isCompiled && readJson(cachesFilledIn(site.home)) !== digest ? digest : undefined;
}

/** The results before any change. Those of a broken setup are not kept, so that mending it is enough. */
export async function baselineOf(
  site: TestSite,
  tree: string,
): Promise<{ baseline: SuiteResult; fault?: SetupFault }> {
  if (!site.recipe.command) return { baseline: NO_SUITE };
  const known = knownResult(site, tree);
  const unfilled = await unfilledCaches(site, tree);
  if (known && !unfilled) return { baseline: known };
  site.report("Running the tests for a baseline");
  const baseline = await testBase(site, tree, unfilled !== undefined);
  if (baseline.timedOut) {
    throw conflict(
      `The tests did not end in time even before any change. Raise --verify-timeout, and call again.\n${tailOf(baseline.output)}`,
      "cannot_test",
    );
  }
  const fault = await findSetupFault(site, tree, baseline);
  if (!fault) keepResult(site, tree, baseline);
  if (unfilled && !fault?.isCertain) writeJson(cachesFilledIn(site.home), unfilled);
  return { baseline, fault };
}

/** As `baselineOf`, but refuses a setup in which the tests cannot run. */
export async function requireBaseline(site: TestSite, tree: string): ReturnType<typeof baselineOf> {
  const found = await baselineOf(site, tree);
  if (found.fault?.isCertain) throw cannotTest(found.fault, found.baseline);
  return found;
}

/** For a project with no test command. It refuses one that has tests all the same. */
export async function requireNoTests({ repository, recipe }: TestSite, tree: string): Promise<void> {
  const listing = ["ls-tree", "-r", "-z", "--name-only", tree, "--", `:(literal)${recipe.folder || "."}`];
  const tests = items(await git(repository, listing)).filter((path) => isTestFile(path) && isCode(path));
  if (tests.length === 0) return;
  throw conflict(
    `The tests cannot run. The project has some, such as ${someOf(tests, 1)}, but no command for them was found. Set verify in .taskloom.json.`,
    "cannot_test",
  );
}
