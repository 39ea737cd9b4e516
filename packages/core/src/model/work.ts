// What a task keeps of its code: the saved change, how attempts at it went, and what a person was asked to allow.

/** The change that was made for one task and nothing else, saved as a commit. */
export interface Work {
  commit: string;
  /** The commit's only parent. The work is the difference between the two. */
  base: string;
  /** The first 50 paths that it changes. */
  files: string[];
  /** How many paths it changes, where `files` does not have them all. */
  filesTotal?: number;
  /** The machine that saved it. */
  machine?: string;
  /** The project's remote has it too. */
  pushed?: boolean;
  /** The branch with which it conflicted or failed at a landing, and which it has to fit before it is completed again. */
  behind?: string;
  /** Where this very work landed. Newer work of the same task starts without it. */
  landed?: { branch: string; commit: string };
}

/** The latest verdict that went against a task. */
export interface Failure {
  at: string;
  by: string;
  verdict: string;
  why: string;
  /** The first 20 tests that failed. */
  failing?: string[];
  /** How many holders have failed at the task so far. */
  holders?: number;
  /** The task waits for a person because of this failure. */
  final?: boolean;
}

/** What agent programs have used on a task, over all its attempts. */
export interface Spend {
  /** The program of the latest attempt. */
  agent: string;
  seconds: number;
  tokens?: number;
  /** In US dollars. */
  cost?: number;
}

export const REQUEST_KINDS = ["tests", "merge", "plan"] as const;

/** What a person is asked to allow. */
export interface ConsentRequest {
  kind: (typeof REQUEST_KINDS)[number];
  by: string;
  at: string;
  text: string;
  /** Each side is a git blob's id, and is absent where the file does not exist. */
  files?: { path: string; before?: string; after?: string }[];
  commit?: string;
  /** The start of the change, to show to the person. */
  diff?: string;
}

/** What a person has allowed: exactly these edits of files, or one commit. */
export interface Allowed {
  by: string;
  at: string;
  files?: ConsentRequest["files"];
  commit?: string;
}

/** How many of the changed lines the tests ran. */
export interface LineCoverage {
  changed: number;
  ran: number;
  /** For the first 50 files, the first 50 ranges that no test ran, each as its first and last line. */
  notRun: { path: string; lines: [from: number, to: number][] }[];
}

/** Whether a list's tasks may be completed only with proof, and when that was decided. */
export interface ProofNeed {
  needed: boolean;
  at: string;
}

/** Of two clones' decisions, the one that stands. */
export function laterNeed(a: ProofNeed | undefined, b: ProofNeed | undefined): ProofNeed | undefined {
  if (!a || !b) return a ?? b;
  return a.at > b.at || (a.at === b.at && a.needed) ? a : b;
}
