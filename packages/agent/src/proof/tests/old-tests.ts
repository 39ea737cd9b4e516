// Whether edits to tests hide anything is not read from the diff: the old tests are run against the new code.

import type { TestEdit } from "../guards/test-edits.js";
import { isAccepted } from "../ruling.js";
import type { TestSite } from "../test-site.js";
import { type Comparison, compareResults } from "./compare-results.js";
import { describeFailures } from "./failure-text.js";
import { oldTestsOnNewCode } from "./mixed-trees.js";
import { failuresIn, idsOf, type SuiteResult, statusesIn } from "./test-results.js";
import { knownResult, testTree } from "./test-tree.js";

export interface Tested {
  tree: string;
  baseline: SuiteResult;
  now: SuiteResult;
}

/** What these edits hide, or undefined if the new code does as well without them. */
export async function hiddenBy(
  site: TestSite,
  edits: readonly TestEdit[],
  { tree, baseline, now }: Tested,
): Promise<(Comparison & { output: string }) | undefined> {
  const mixed = await oldTestsOnNewCode(site, tree, edits);
  if (mixed === tree) return undefined;
  site.report("Running the old tests against the new code");
  const old = knownResult(site, mixed) ?? (await testTree(site, mixed, baseline, { dependenciesOf: tree }));
  const { output } = old;

  // A test that failed before counts too: the edit may be all that made it green.
  const statuses = statusesIn(now);
  const hidden = failuresIn(old).filter((test) => statuses.get(test.id) !== "failed");
  if (hidden.length > 0) {
    const reason = describeFailures("As they were, these tests fail on the new code", hidden);
    return { verdict: "refused", reason, failing: idsOf(hidden), output };
  }
  // A limit on coverage fails the command when new code comes without its new tests.
  const exitCodeCounts = !old.tests || edits.some((edit) => edit.role === "settings");
  const comparison = compareResults(baseline, exitCodeCounts ? old : { ...old, ok: true });
  if (isAccepted(comparison.verdict) && (old.ok || !now.ok || !exitCodeCounts)) return undefined;
  const why = isAccepted(comparison.verdict) ? "The command fails." : comparison.reason;
  return { ...comparison, verdict: "refused", reason: `With the tests as they were: ${why}`, output };
}
