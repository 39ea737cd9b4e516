export interface TestResult {
  id: string;
  status: "passed" | "failed" | "skipped";
  /** Stands for a whole file, as when it cannot be loaded. It goes once the file's own tests run. */
  isFile?: boolean;
  message?: string;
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
  /** Which of the watched source files a process was seen to load. */
  loaded?: string[];
  /** Which of them no process even opened. */
  unread?: string[];
  /** Tests that failed in one of two runs. They are listed as passed. */
  flaky?: string[];
}

/** The result for a project that has no test command. */
export const NO_SUITE: SuiteResult = { ok: true, exitCode: 0, timedOut: false, tests: [], output: "" };

export const idsOf = (tests: readonly TestResult[]): string[] => tests.map((test) => test.id);

export const failuresIn = ({ tests }: SuiteResult): TestResult[] =>
  (tests ?? []).filter((test) => test.status === "failed");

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
