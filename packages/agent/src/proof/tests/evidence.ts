import type { TestEdit } from "../guards/test-edits.js";
import type { Evidence } from "../ruling.js";
import type { TestSite } from "../test-site.js";
import { newTestsOnOldCode } from "./mixed-trees.js";
import type { Tested } from "./old-tests.js";
import {
  failuresIn,
  newFailuresIn,
  newTestsIn,
  ranIn,
  type SuiteResult,
  statusesIn,
} from "./test-results.js";
import { knownResult, testOnce } from "./test-tree.js";

const NOT_SHOWN = "No test shows the change.";

const counted = (count: number, what: string): string => `${count} ${what}${count === 1 ? "" : "s"}`;

/** What every verdict says: "44 ran, 44 before", or "exit code only". */
export function countsOf(baseline: SuiteResult, now: SuiteResult): Evidence & { summary: string } {
  const { flaky } = now;
  if (!now.tests && !baseline.tests) return { summary: "exit code only", flaky };
  const [ran, before] = [ranIn(now).length, baseline.tests && ranIn(baseline).length];
  const summary = before === undefined ? `${ran} ran, exit code only before` : `${ran} ran, ${before} before`;
  return { summary, counts: { ran, before }, flaky };
}

/** Undefined where the edits leave the base as it is. */
export async function runNewTestsOnOldCode(
  site: TestSite,
  base: string,
  edits: readonly TestEdit[],
  { tree, now }: Tested,
): Promise<SuiteResult | undefined> {
  const mixed = await newTestsOnOldCode(site, base, edits);
  if (mixed === base) return undefined;
  if (mixed === tree) return now;
  site.report("Running the new tests against the old code");
  // A test for a hang hangs on the old code.
  const timeoutMs = Math.min(site.timeoutMs, 60_000 + 3 * (now.durationMs ?? 0));
  return knownResult(site, mixed) ?? testOnce(site, mixed, { dependenciesOf: tree, timeoutMs });
}

/** Says which tests tell the new code from the old, such as "2 new tests, red before, green now." */
export async function describeProof(
  site: TestSite,
  base: string,
  edits: readonly TestEdit[],
  tested: Tested,
): Promise<string> {
  const { baseline, now } = tested;
  const onOld = await runNewTestsOnOldCode(site, base, edits, tested);
  if (!now.tests) {
    if (!baseline.ok) return "The command was red before, and is green now.";
    return onOld && !onOld.ok ? "The new tests were red before, and are green now." : NOT_SHOWN;
  }
  const [then, statuses] = [statusesIn(onOld ?? baseline), statusesIn(now)];
  // A test whose file cannot be loaded or compiled with the old code is in no report.
  const brokeOnOld = onOld !== undefined && (!onOld.ok || newFailuresIn(onOld, baseline).length > 0);
  const wasRed = (id: string): boolean => then.get(id) === "failed" || (!then.has(id) && brokeOnOld);
  const fresh = newTestsIn(now, baseline).filter((test) => test.status === "passed");
  const red = fresh.filter((test) => wasRed(test.id)).length;
  const mended = failuresIn(baseline).filter((test) => statuses.get(test.id) !== "failed").length;
  const before = statusesIn(baseline);
  const changed = ranIn(now).filter(
    ({ id, status }) => status === "passed" && before.get(id) === "passed" && then.get(id) === "failed",
  ).length;

  const sentences = [
    red > 0 && `${counted(red, "new test")}, red before, green now.`,
    changed > 0 && `${counted(changed, "changed test")}, red before, green now.`,
    mended > 0 && `${counted(mended, "failing test")} mended.`,
  ].filter((sentence) => sentence !== false);
  const others = fresh.filter((test) => then.get(test.id) === "passed").length;
  const aside = others > 0 ? [`${counted(others, "new test")}, green on the old code too.`] : [];
  return [...sentences, ...aside, ...(sentences.length === 0 ? [NOT_SHOWN] : [])].join(" ");
}
