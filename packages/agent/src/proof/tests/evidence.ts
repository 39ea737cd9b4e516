// What shows that a change works: tests that were red without it.
import type { TestEdit } from "../guards/test-edits.js";
import type { Evidence } from "../ruling.js";
import type { TestSite } from "../test-site.js";
import { newTestsOnOldCode } from "./mixed-trees.js";
import { failuresIn, newTestsIn, ranIn, type SuiteResult, statusesIn } from "./test-results.js";
import { knownResult, likeBaseline, testOnce } from "./test-tree.js";

/** A change, with the results before and after it. */
export interface Tested {
  base: string;
  tree: string;
  baseline: SuiteResult;
  now: SuiteResult;
  /** The results of the mixed trees that have been tested for this change. */
  mixed: Map<string, SuiteResult>;
}

export const counted = (count: number, what: string): string => `${count} ${what}${count === 1 ? "" : "s"}`;

/** What every verdict says: "44 ran, 44 before", or "exit code only". */
export function countsOf(baseline: SuiteResult, now: SuiteResult): Evidence & { summary: string } {
  const { flaky } = now;
  if (!now.tests && !baseline.tests) return { summary: "exit code only", flaky };
  const [ran, before] = [ranIn(now).length, baseline.tests && ranIn(baseline).length];
  const summary = before === undefined ? `${ran} ran, exit code only before` : `${ran} ran, ${before} before`;
  return { summary, counts: { ran, before }, flaky };
}

/** The results of the old code, with only these edits made to its tests. */
export async function runNewTestsOnOldCode(
  site: TestSite,
  edits: readonly TestEdit[],
  { base, tree, baseline, now, mixed }: Tested,
): Promise<SuiteResult> {
  const wanted = await newTestsOnOldCode(site, base, edits);
  const known =
    wanted === base ? baseline : wanted === tree ? now : (mixed.get(wanted) ?? knownResult(site, wanted));
  if (known) return known;
  site.report("Running the new tests against the old code");
  // A test for a hang hangs on the old code.
  const timeoutMs = Math.min(site.timeoutMs, 60_000 + 3 * (now.durationMs ?? 0));
  const result = await testOnce(site, wanted, { ...likeBaseline(baseline), dependenciesOf: tree, timeoutMs });
  mixed.set(wanted, result);
  return result;
}

/** Says which tests tell the new code from the old, such as "2 new tests, red before, green now." */
export function redBefore(
  { baseline, now }: Tested,
  onOld: SuiteResult,
): { isShown: boolean; sentences: string[] } {
  if (!now.tests) {
    const wasRed = (result: SuiteResult): boolean => !result.ok && !result.isTestStepGreen;
    const what = wasRed(baseline)
      ? "The command was red before, and is"
      : "The new tests were red before, and are";
    const isShown = wasRed(baseline) || wasRed(onOld);
    return { isShown, sentences: isShown ? [`${what} green now.`] : [] };
  }
  const [before, then, statuses] = [statusesIn(baseline), statusesIn(onOld), statusesIn(now)];
  // A test whose file cannot be loaded or compiled with the old code is in no report.
  const didNotLoad =
    onOld.timedOut ||
    (onOld.tests ?? []).some(
      (test) => test.isFile && test.status === "failed" && statuses.get(test.id) !== "failed",
    ) ||
    (!onOld.ok && onOld.exitCode !== 5 && (ranIn(onOld).length === 0 || failuresIn(onOld).length === 0));
  const wasRed = (id: string): boolean => then.get(id) === "failed" || (!then.has(id) && didNotLoad);
  const fresh = newTestsIn(now, baseline).filter((test) => test.status === "passed");
  const red = fresh.filter((test) => wasRed(test.id)).length;
  const isSteady = (id: string): boolean => statuses.get(id) === "passed" && !now.flaky?.includes(id);
  const mended = failuresIn(baseline).filter(({ id }) => isSteady(id)).length;
  const changed = ranIn(now).filter(
    ({ id }) => isSteady(id) && before.get(id) === "passed" && then.get(id) === "failed",
  ).length;
  const green = fresh.filter((test) => then.get(test.id) === "passed").length;
  const skipped = now.tests.filter(({ id, status }) => status === "skipped" && !before.has(id)).length;
  const sentences = [
    red > 0 && `${counted(red, "new test")}, red before, green now.`,
    changed > 0 && `${counted(changed, "changed test")}, red before, green now.`,
    mended > 0 && `${counted(mended, "failing test")} mended.`,
    green > 0 && `${counted(green, "new test")}, green on the old code too.`,
    skipped > 0 && `${counted(skipped, "new test")}, skipped.`,
  ].filter((sentence) => sentence !== false);
  return { isShown: red + changed + mended > 0, sentences };
}
