// A test or check that was red before the change can still show that the change broke something.
import { cutText } from "@taskloom/core";
import { endOfOutput } from "./failure-text.js";
import { failuresIn, type SuiteResult, type TestResult } from "./test-results.js";

const MOST_LINES = 2000;

/** A message's lines, without what differs from run to run or moves with any edit: times, addresses and positions. */
const shapeOf = (message = ""): string[] =>
  message
    .replace(
      /\S*[\\/]te?mp[\\/]\S*|[\d/]{10}|\d\d?:\d\d:[\d.]+|0x[\da-f]+|(?=[a-f-]*\d)[\da-f-]{8,}|\d[\d.]* ?[mµn]?s\b|:\d+|\(\d+,\d+\)|line \d+/gi,
      "#",
    )
    .split("\n")
    .map((line) => line.trim().replace(/\s+/g, " "))
    .filter(Boolean);

/** A whole command's failure, as that of one test. Its numbers are mostly positions and totals. */
export function outputAsFailure(id: string, output: string, worktree: string): TestResult {
  const lines = shapeOf(output.replaceAll(worktree, ".")).slice(-MOST_LINES);
  const faults = lines.map((line) => cutText(line.replace(/\d+/g, "#"), 200));
  return { id, status: "failed", isFile: true, message: endOfOutput(output, worktree).slice(-500), faults };
}

const faultsOf = ({ faults, message }: TestResult): string[] => faults ?? shapeOf(message);

/** The lines of `now` that `before` does not have as often. */
function surplus(now: readonly string[], before: readonly string[]): string[] {
  const left = new Map<string, number>();
  for (const line of before) left.set(line, (left.get(line) ?? 0) + 1);
  return now.filter((line) => {
    left.set(line, (left.get(line) ?? 0) - 1);
    return (left.get(line) ?? 0) < 0;
  });
}

/**
 * `worse` is a failure that comes at an earlier line of its test, or has more to complain of. `different` has another
 * message at the same line, which may be progress or harm.
 */
export function howItChanged(before: TestResult, now: TestResult): "worse" | "different" | undefined {
  const [old, current] = [faultsOf(before), faultsOf(now)];
  const [added, gone] = [surplus(current, old), surplus(old, current)];
  if (before.varies || now.varies) return undefined;
  // Any edit above a test moves its lines, so they count only where the message has changed too.
  if (added.length === 0) return undefined;
  if (now.isFile) return now.faults && added.length > gone.length ? "worse" : undefined;
  if (!now.line || !before.line || gone.length === 0) return "worse";
  return now.line < before.line ? "worse" : now.line === before.line ? "different" : undefined;
}

export function howFailuresChanged(
  baseline: SuiteResult,
  now: SuiteResult,
): Record<"worse" | "different", TestResult[]> {
  const before = new Map(failuresIn(baseline).map((test) => [test.id, test]));
  const changed: Record<"worse" | "different", TestResult[]> = { worse: [], different: [] };
  for (const test of failuresIn(now)) {
    const old = before.get(test.id);
    const how = old && howItChanged(old, test);
    if (how) changed[how].push(test);
  }
  return changed;
}

/** Marks the failures that had another message in an earlier run of the same tree. */
export function withVarying(result: SuiteResult, earlier: SuiteResult): SuiteResult {
  const before = new Map(failuresIn(earlier).map((test) => [test.id, faultsOf(test).join("\n")]));
  const marked = (test: TestResult): TestResult =>
    test.status === "failed" && before.has(test.id) && before.get(test.id) !== faultsOf(test).join("\n")
      ? { ...test, varies: true }
      : test;
  return { ...result, tests: result.tests?.map(marked) };
}
