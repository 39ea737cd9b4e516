import { tailOf } from "../../process/run-command.js";
import { conflict } from "../../refusals.js";
import type { TestSite } from "../test-site.js";
import { findSetupFault, type SetupFault } from "./setup-faults.js";
import { NO_SUITE, type SuiteResult } from "./test-results.js";
import { keepResult, knownResult, testTree } from "./test-tree.js";

export const cannotTest = ({ advice, missing }: SetupFault, { output }: SuiteResult): Error =>
  conflict(`The tests cannot run. ${advice}\n${tailOf(output, 800)}`, "cannot_test", { missing });

/** The results before any change. Those of a broken setup are not kept, so that mending it is enough. */
export async function baselineOf(
  site: TestSite,
  tree: string,
): Promise<{ baseline: SuiteResult; fault?: SetupFault }> {
  if (!site.recipe.command) return { baseline: NO_SUITE };
  const known = knownResult(site, tree);
  if (known) return { baseline: known };
  site.report("Running the tests for a baseline");
  const baseline = await testTree(site, tree);
  if (baseline.timedOut) {
    throw conflict(
      `The tests did not end in time even before any change. Raise --verify-timeout, and call again.\n${tailOf(baseline.output)}`,
      "cannot_test",
    );
  }
  const fault = await findSetupFault(site, tree, baseline);
  if (!fault) keepResult(site, tree, baseline);
  return { baseline, fault };
}

/** As `baselineOf`, but refuses a setup in which the tests cannot run. */
export async function requireBaseline(site: TestSite, tree: string): ReturnType<typeof baselineOf> {
  const found = await baselineOf(site, tree);
  if (found.fault?.isCertain) throw cannotTest(found.fault, found.baseline);
  return found;
}
