// What `taskloom-http` replies about its own folder. Only the types are here, for it and the board to share.
import type { Verification } from "@taskloom/core";

interface Usage {
  tokens?: number;
  /** In US dollars. */
  cost?: number;
}

export interface WireAttempt extends Usage {
  number: number;
  agent: string;
  started_at: string;
  ended_at?: string;
  outcome: string;
  failure?: { verdict: string; why: string; failing?: string[] };
  /** The agent's last words. */
  said?: string;
}

export interface WireAgent extends Usage {
  agent: string;
  task: string;
  title: string;
  attempt: number;
  step: string;
  activity?: string;
  since: string;
}

/** What `taskloom work` is doing. */
export interface WireDispatcher {
  target: string;
  jobs: number;
  agents: WireAgent[];
  queue: { task: string; title: string }[];
  queue_total: number;
  paused: { agent: string; why: string; until?: string }[];
  landed: number;
  waiting: number;
  left: number;
  spend: Usage & { budget?: number; max_tokens?: number };
}

/** One file's part of a unified diff. */
export interface WirePatch {
  patch: string;
  cut?: true;
}

export interface WireDiff {
  commit: string;
  files: WirePatch[];
  cut?: true;
  /** A diff that is cut has at least this many files after `files`. */
  files_left_out?: number;
  /** The changed lines that no test ran, by their numbers in this diff. */
  not_run: NonNullable<Verification["lines"]>["notRun"];
}

/** Landing and reverting run the tests. While they do, the reply is `working`, and the same call waits again. */
export type WireLanding =
  | { status: "working"; activity?: string }
  /** After a revert, `built_on_it` names the finished or held tasks that were built on the work. */
  | { status: "done"; branch: string; built_on_it?: string[] }
  | { status: "failed"; why: string }
  /** Nothing was done: these would land too, and the call has to name them in `along`. */
  | { status: "needs"; tasks: { id: string; title: string }[] };

/** The arguments and replies of the tools that reach the code in the server's folder. */
export interface FolderToolMap {
  get_folder: { input: object; output: { branch?: string; dispatcher?: WireDispatcher } };
  get_diff: { input: { task_id: string }; output: WireDiff };
  list_attempts: { input: { task_id: string }; output: { attempts: WireAttempt[]; total: number } };
  get_log: { input: { task_id: string; attempt: number }; output: { log: string; cut?: true } };
  land_task: {
    input: { task_id: string; if_commit: string; into: string; along?: string[] };
    output: WireLanding;
  };
  revert_task: { input: { task_id: string; if_commit: string; note: string }; output: WireLanding };
}
