import { someOf } from "../../refusals.js";
import type { Verdict } from "../ruling.js";
import { describeFailures } from "./failure-text.js";
import { howFailuresChanged } from "./old-failures.js";
import {
  failuresIn,
  idsOf,
  newFailuresIn,
  newTestsIn,
  ranIn,
  type SuiteResult,
  statusesIn,
  type TestResult,
} from "./test-results.js";

export interface Comparison {
  verdict: Verdict;
  reason?: string;
  /** The tests that a failing verdict rests on. */
  failing?: string[];
}

const names = (tests: readonly TestResult[]): string => someOf(idsOf(tests), 5);

/** A name without the long numbers that differ from run to run, such as a time, a port or a random id. */
const shapeOf = ({ id }: TestResult): string => id.replace(/(?=[a-f:.-]*\d)[\da-f:.-]{4,}/gi, "#");

/** The tests of the baseline that no longer run. */
export function lostTests(
  baseline: SuiteResult,
  now: SuiteResult,
): { vanished: TestResult[]; skipped: TestResult[] } {
  const statuses = statusesIn(now);
  const spare = new Map<string, number>();
  for (const shape of newTestsIn(now, baseline).map(shapeOf)) spare.set(shape, (spare.get(shape) ?? 0) + 1);
  const runsUnderNewNumber = (test: TestResult): boolean => {
    const left = spare.get(shapeOf(test)) ?? 0;
    spare.set(shapeOf(test), left - 1);
    return left > 0;
  };
  return {
    vanished: ranIn(baseline).filter((test) => !statuses.has(test.id) && !runsUnderNewNumber(test)),
    skipped: ranIn(baseline).filter((test) => statuses.get(test.id) === "skipped"),
  };
}

/** `mayLoseTests` is for work that was allowed to change the tests, and did. It may not lose them all. */
export function compareResults(baseline: SuiteResult, now: SuiteResult, mayLoseTests = false): Comparison {
  if (now.timedOut) return { verdict: "timeout", reason: "The tests did not end within the time limit." };
  const failures = failuresIn(now);
  const fresh = newFailuresIn(now, baseline);
  const isBlind = !baseline.ok && baseline.tests === undefined && !baseline.isTestStepGreen;
  const { vanished, skipped } = lostTests(baseline, now);
  if (fresh.length > 0 && !isBlind) {
    // A file or program that crashes does not say which tests went with it.
    const isCrash = vanished.length > 0 && fresh.every((test) => test.isFile);
    const lost = isCrash ? `\nTests that no longer run: ${names(vanished)}.` : "";
    return {
      verdict: "failed",
      reason: describeFailures("New failures", fresh) + lost,
      failing: idsOf(fresh),
    };
  }

  const { worse, different } = howFailuresChanged(baseline, now);
  if (worse.length > 0) {
    const reason = describeFailures("Failing before, and now in a new way", worse);
    return { verdict: "failed", reason, failing: idsOf(worse) };
  }

  const hasNoTests =
    now.tests !== undefined && failures.length === 0 && now.tests.every((test) => test.status === "skipped");
  // With nothing to run, pytest exits with 5.
  const isGreen = now.ok || (hasNoTests && now.exitCode === 5);
  const broke = { verdict: "failed", reason: `The command failed (exit code ${now.exitCode}).` } as const;
  if (!isGreen && (baseline.ok || (baseline.tests && !now.tests))) return broke;

  const gone = vanished.length > 0 ? vanished : skipped;
  const lost =
    gone.length > 0
      ? `Tests that ${gone === vanished ? "no longer run" : "are now skipped"}: ${names(gone)}.`
      : undefined;
  if (lost && (!mayLoseTests || ranIn(now).length === 0)) {
    return { verdict: "failed", reason: lost, failing: idsOf(gone) };
  }

  if (hasNoTests && isGreen) return { verdict: "unverified", reason: "No tests ran." };
  if (isGreen && failures.length === 0) return { verdict: "passed", reason: lost };
  if (isBlind || failures.length === 0) {
    const reason = "The command failed before the change too, and its exit code cannot show a new failure.";
    return { verdict: "unverified", reason };
  }
  if (different.length > 0) {
    return {
      verdict: "unverified",
      reason: `Failing before, and now with another message: ${names(different)}.`,
    };
  }
  if (now.tests && !ranIn(now).some((test) => test.status === "passed")) {
    return { verdict: "unverified", reason: `No test passes. Failing as before: ${names(failures)}.` };
  }
  return { verdict: "no_new_failures", reason: `Failing as before: ${names(failures)}.` };
}
