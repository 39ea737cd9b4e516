import type { Seen } from "../coverage/watch.js";

export interface TestResult {
  id: string;
  status: "passed" | "failed" | "skipped";
  /** The name of its file, where that is kept out of the id. */
  file?: string;
  /** Stands for a whole file, as when it cannot be loaded. It goes once the file's own tests run. */
  isFile?: boolean;
  message?: string;
  /** The line of the test's own file at which it failed. */
  line?: number;
  /** For a whole command: all that it complained of, where `message` has only the end. */
  faults?: string[];
  /** It failed with another message in each of two runs. */
  varies?: boolean;
}

/** Finds the test's own file in a stack trace, by the name with which the test's id starts. */
export function lineOfFailure(id: string, trace = ""): Pick<TestResult, "line"> {
  const names = id.split(" > ")[0]?.split(/[./\\]/) ?? [];
  for (const [, file = "", line] of trace.matchAll(/(?<![\w.-])([\w-]+)(?:\.\w+)+:(\d+)/g)) {
    if (file !== "test" && names.includes(file)) return { line: Number(line) };
  }
  return {};
}

/** One run of the verify command. */
export interface SuiteResult {
  ok: boolean;
  exitCode: number | null;
  timedOut: boolean;
  /** Absent where the runner gave only an exit code. */
  tests?: TestResult[];
  output: string;
  durationMs?: number;
  /** Present where the command's steps were run apart: those that failed with no test to blame, such as a linter. */
  redSteps?: TestResult[];
  /** Of steps that were run apart, the one that runs the tests succeeded. */
  isTestStepGreen?: boolean;
  seen?: Seen;
  /** Tests that failed in one of two runs. They are listed as passed. */
  flaky?: string[];
}

/** The result for a project that has no test command. */
export const NO_SUITE: SuiteResult = { ok: true, exitCode: 0, timedOut: false, tests: [], output: "" };

export const idsOf = (tests: readonly TestResult[]): string[] => tests.map((test) => test.id);

export const failuresIn = ({ tests = [], redSteps = [] }: SuiteResult): TestResult[] => [
  ...tests.filter((test) => test.status === "failed"),
  ...redSteps,
];

/** The tests that passed or failed, without the entries that stand for files. */
export const ranIn = ({ tests }: SuiteResult): TestResult[] =>
  (tests ?? []).filter((test) => test.status !== "skipped" && !test.isFile);

export const statusesIn = ({ tests }: SuiteResult): Map<string, TestResult["status"]> =>
  new Map(tests?.map((test) => [test.id, test.status]));

/** The tests that ran in `now` and had not run in `before`. */
export function newTestsIn(now: SuiteResult, before: SuiteResult): TestResult[] {
  const known = new Set(idsOf(ranIn(before)));
  return ranIn(now).filter((test) => !known.has(test.id));
}

export function newFailuresIn(now: SuiteResult, before: SuiteResult): TestResult[] {
  const known = new Set(idsOf(failuresIn(before)));
  return failuresIn(now).filter((test) => !known.has(test.id));
}
