import type { TaskStore } from "@taskloom/core";

/** The user's choices. No tool argument and no model can change them. */
export interface RunSettings {
  /** The shell command that runs the tests; detected where absent. */
  verify?: string;
  verifyTimeoutMs: number;
  /** A shell command that is run in each new worktree. */
  prepare?: string;
  model: string;
  /** A run's budget. */
  maxTokens: number;
  commitPrefix: string;
  canary: boolean;
  /** Whether changing tests and merging unverified steps need a person's consent, and not a tool's argument. */
  proof?: boolean;
  /** Takes the place of the origin of GitHub's or Azure's API. */
  pullRequestApi?: string;
  /** The longest that a call waits for the worker. */
  waitMs: number;
}

export const DEFAULT_RUN_SETTINGS: RunSettings = {
  verifyTimeoutMs: 10 * 60_000,
  model: "claude-sonnet-5-6",
  maxTokens: 3_000_000,
  commitPrefix: "[TaskAgent]",
  canary: true,
  waitMs: 22_000,
};

export interface RunOptions {
  store: TaskStore;
  /** What the worker's `openStore` is given. It may hold a password, so it travels through a pipe. */
  storeLocation: string;
  /** A folder outside any repository, for this store's run states and worktrees. */
  stateFolder: string;
  /** Holds private clones and test results. Give a prover's `stateFolder` to share them. By default it is in `stateFolder`. */
  proofFolder?: string;
  /** The folder that the server was started for. */
  dir: string;
  /** Further folders in which runs may work. */
  allowedDirs: readonly string[];
  /** Starts a process that calls `runWorker`. */
  worker: { command: string; args: readonly string[] };
  settings: RunSettings;
  /** Aborted when the client has gone: calls stop waiting, and workers carry on. */
  signal?: AbortSignal;
}
