// A test may stop running only if it was renamed, or if it went with a file that a person allowed to change.
import type { TestEdit } from "../guards/test-edits.js";
import type { TestSite } from "../test-site.js";
import { lostTests } from "./compare-results.js";
import { runNewTestsOnOldCode, type Tested } from "./evidence.js";
import { idsOf, newTestsIn, ranIn, type SuiteResult, type TestResult } from "./test-results.js";

/** What a person's consent covers in a change. */
export interface Allowed {
  paths: readonly string[];
  edits: readonly TestEdit[];
}

export const allLost = (baseline: SuiteResult, now: SuiteResult): TestResult[] =>
  Object.values(lostTests(baseline, now)).flat();

/** Whether this Rust or Python source holds the test, as it does an example in its documentation. */
export function isWrittenIn(path: string, { id }: TestResult): boolean {
  const module = path.replace(/\.py$/, "").replaceAll("/", ".");
  return id.startsWith(`${module} > `) || id.includes(`/doc > ${path} - `);
}

/** Whether the tests that went could have been renamed or moved: as many came, and nothing was switched off. */
export function couldBeRenames(edits: readonly TestEdit[], baseline: SuiteResult, now: SuiteResult): boolean {
  const { vanished, skipped } = lostTests(baseline, now);
  return (
    edits.some((edit) => edit.alters) &&
    !edits.some((edit) => edit.silences) &&
    skipped.length === 0 &&
    vanished.length <= newTestsIn(now, baseline).length
  );
}

/** The baseline without the tests that the allowed edits take away by themselves, as a run on the old code shows. */
export async function withoutAllowedLosses(
  site: TestSite,
  allowed: Allowed,
  tested: Tested,
): Promise<SuiteResult> {
  const { baseline, now } = tested;
  const lost = allLost(baseline, now);
  if (lost.length === 0) return baseline;
  const onOld = await runNewTestsOnOldCode(site, allowed.edits, tested);
  const stillRun = new Set(idsOf(ranIn(onOld)));
  const excused = new Set(
    lost.filter((test) => !stillRun.has(test.id) || allowed.paths.some((path) => isWrittenIn(path, test))),
  );
  return { ...baseline, tests: baseline.tests?.filter((test) => !excused.has(test)) };
}
