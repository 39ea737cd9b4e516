import type { TestResult } from "../tests/test-results.js";

/** Reads the results of a runner that only prints them. */
export interface LineReader {
  read(line: string): void;
  /** Undefined where the output was not this runner's. */
  results(): TestResult[] | undefined;
}

/** Enough of a test's own output to say why it failed. */
export const MESSAGE_LINES = 8;
