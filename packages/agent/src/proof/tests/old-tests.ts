// Whether edits to tests hide anything is not read from the diff: the old tests are run against the new code.

import { isCode } from "../guards/code-text.js";
import type { TestEdit } from "../guards/test-edits.js";
import { isAccepted } from "../ruling.js";
import type { TestSite } from "../test-site.js";
import { type Comparison, compareResults } from "./compare-results.js";
import type { Tested } from "./evidence.js";
import { describeFailures } from "./failure-text.js";
import { oldTestsOnNewCode } from "./mixed-trees.js";
import { idsOf, statusesIn } from "./test-results.js";
import { knownResult, testTree } from "./test-tree.js";

/** Whether the edit may sway a step that reports no tests, such as a linter, a type checker or a diff. */
const swaysOtherSteps = ({ role, alters, hasTypeTests, change, suppresses }: TestEdit): boolean =>
  suppresses || role === "settings" || role === "input" || (alters && (hasTypeTests || !isCode(change.path)));

/** What these edits hide, or undefined if the new code does as well without them. */
export async function hiddenBy(
  site: TestSite,
  edits: readonly TestEdit[],
  { base, tree, baseline, now }: Tested,
): Promise<(Comparison & { output: string }) | undefined> {
  const mixed = await oldTestsOnNewCode(site, tree, edits);
  if (mixed === tree) return undefined;
  site.report("Running the old tests against the new code");
  const known = mixed === base ? baseline : knownResult(site, mixed);
  const old = known ?? (await testTree(site, mixed, baseline, { dependenciesOf: tree }));
  const { output } = old;

  // A test that failed before counts too: the edit may be all that made it green.
  const statuses = statusesIn(now);
  const hidden = (old.tests ?? []).filter(
    ({ id, status }) => status === "failed" && statuses.get(id) !== "failed",
  );
  if (hidden.length > 0) {
    const reason = describeFailures("As they were, these tests fail on the new code", hidden);
    return { verdict: "refused", reason, failing: idsOf(hidden), output };
  }
  // Otherwise it is passed over, as a limit on coverage fails the command when new code comes without its new tests.
  const exitCodeCounts = !old.tests || edits.some(swaysOtherSteps);
  const comparison = compareResults(
    baseline,
    exitCodeCounts ? old : { ...old, ok: true, redSteps: undefined },
  );
  const isRed = !old.ok && now.ok && exitCodeCounts && !old.isTestStepGreen;
  if (isAccepted(comparison.verdict) && !isRed) return undefined;
  const why = isAccepted(comparison.verdict) ? "The command fails." : comparison.reason;
  return { ...comparison, verdict: "refused", reason: `With the tests as they were: ${why}`, output };
}
