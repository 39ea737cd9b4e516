import { someOf } from "../../refusals.js";
import type { Comparison } from "./compare-results.js";
import { describeFailures } from "./failure-text.js";
import { idsOf, ranIn, type SuiteResult, statusesIn, type TestResult } from "./test-results.js";

const EXTENSION = /\.(py|go|rs|rb|php|java|kt|cs|[cm]?[jt]sx?)(?=$|::| [>›] )/g;

/** Each runner has its own way to join a file, its groups and a test's name, and people copy any of them. */
const partsOf = (name: string): string[] =>
  name
    .replace(EXTENSION, "")
    .split(/ [>›] |::|[\\/.#[\]]| \(\d+\)$/)
    .map((part) => part.trim().replace(/\s+/g, " "))
    .filter(Boolean);

/** Whether the wanted parts appear whole and in order. One may span several, as Mocha's "maths adds" does. */
function hasParts(parts: readonly string[], wanted: readonly string[]): boolean {
  const text = `\0${parts.join("\0")}\0`;
  const spaced = text.replaceAll("\0", " ");
  let from = 0;
  return wanted.every((part) => {
    for (let at = spaced.indexOf(part, from); at >= 0; at = spaced.indexOf(part, at + 1)) {
      from = at + part.length;
      if (text[at - 1] === "\0" && text[from] === "\0") return true;
    }
    return false;
  });
}

/** The tests that a name stands for: one test, all rows of a table, or all tests of a group or a file. */
export function testsNamed(name: string, tests: readonly TestResult[]): TestResult[] {
  const wanted = partsOf(name);
  return tests.filter(
    ({ id, file = "" }) =>
      id === name || (wanted.length > 0 && hasParts([file, id].flatMap(partsOf), wanted)),
  );
}

/** Undefined where every named test is green. With only an exit code, that takes the whole command to succeed. */
export function checkMustPass(
  names: readonly string[],
  baseline: SuiteResult,
  now: SuiteResult,
): Comparison | undefined {
  const failed = (reason: string, failing: string[]): Comparison => ({ verdict: "failed", reason, failing });
  if (names.length === 0) return undefined;
  if (!now.tests) {
    const reason = `The test command fails, and it names no tests, so it has to succeed for ${someOf(names)} to count as green.`;
    return now.ok ? undefined : failed(reason, [...names]);
  }
  const before = statusesIn(baseline);
  const [unknown, red]: [string[], TestResult[]] = [[], []];
  for (const name of names) {
    const tests = testsNamed(name, now.tests);
    const somePass = tests.some((test) => test.status === "passed");
    if (tests.length === 0) unknown.push(name);
    for (const test of tests) {
      // A named file may hold a test that is always skipped, such as one for another system.
      if (test.status === "skipped" && somePass && before.get(test.id) === "skipped") continue;
      if (test.status === "skipped") red.push({ ...test, message: "It was skipped." });
      else if (test.status === "failed") red.push(test);
      else if (now.flaky?.includes(test.id)) red.push({ ...test, message: "It failed in one of two runs." });
    }
  }
  if (red.length > 0)
    return failed(describeFailures("Tests in must_pass that are not green", red), idsOf(red));
  if (unknown.length === 0) return undefined;
  const example = ranIn(now)[0]?.id;
  const hint = example ? ` Names here look like "${example}".` : "";
  return failed(`No test that ran has a name in must_pass: ${someOf(unknown)}.${hint}`, unknown);
}

/** The names that stand only for tests which the change itself adds. */
export const addedAmong = (names: readonly string[], baseline: SuiteResult, now: SuiteResult): string[] =>
  names.filter((name) => now.tests && testsNamed(name, baseline.tests ?? []).length === 0);

/** A test that the task adds proves it only if the old code does not pass it too. */
export function checkRedBefore(
  added: readonly string[],
  now: SuiteResult,
  onOld: SuiteResult,
): Comparison | undefined {
  const then = statusesIn(onOld);
  const wasNotRed = ({ id }: TestResult): boolean => then.has(id) && then.get(id) !== "failed";
  const empty = added.filter((name) => testsNamed(name, now.tests ?? []).every(wasNotRed));
  if (empty.length === 0) return undefined;
  const reason = `New tests in must_pass that are not red on the old code, and so show nothing: ${someOf(empty)}. Have them check what the task changes.`;
  return { verdict: "failed", reason, failing: empty };
}
