// What `taskloom-http` replies about its own folder. Only the types are here, for it and the board to share.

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

/** Landing and reverting run the tests. While they do, the reply is `working`, and the same call waits again. */
export type WireLanding =
  | { status: "working"; activity?: string }
  | { status: "done"; branch: string }
  | { status: "failed"; why: string }
  /** Nothing was done: these would land too, and the call has to name them in `along`. */
  | { status: "needs"; tasks: { id: string; title: string }[] };

/** The arguments and replies of the tools that reach the code in the server's folder. */
export interface FolderToolMap {
  get_folder: { input: object; output: { branch?: string; dispatcher?: WireDispatcher } };
  get_diff: { input: { task_id: string }; output: { commit?: string; files: WirePatch[]; cut?: true } };
  list_attempts: { input: { task_id: string }; output: { attempts: WireAttempt[]; total: number } };
  get_log: { input: { task_id: string; attempt: number }; output: { log: string; cut?: true } };
  land_task: {
    input: { task_id: string; if_commit: string; into: string; along?: string[] };
    output: WireLanding;
  };
  revert_task: { input: { task_id: string; if_commit: string; note: string }; output: WireLanding };
}
