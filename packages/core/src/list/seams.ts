import type { Task, Verification, Workplace } from "../model/task.js";
import type { ProofOptions, RequestInput } from "./task-input.js";

/** Tells core where its caller works. Core does no I/O, so the app that knows the machine gives it this. */
export interface WorkplaceProbe {
  /** The caller's machine, worktree, branch, commit and process, as they are now. Undefined if they are not known. */
  here(): Promise<Workplace | undefined>;
  /** Whether the process that made a claim is certainly gone. When in doubt, it is not. */
  hasEnded(other: Workplace): Promise<boolean>;
}

/** What testing a task's work came to. */
export type Judgement =
  /** The task may be completed. `unverified` means that no test speaks for the work or against it. */
  | { outcome: "proven" | "unverified"; verification: Omit<Verification, "at"> }
  /** The first line of `message` sums the failure up. */
  | {
      outcome: "failed";
      message: string;
      failing: string[];
      details?: Record<string, unknown>;
      /** What a person would have to allow, where that would lift the refusal. */
      request?: RequestInput | undefined;
    }
  /** The tests are still running. Judging the task again waits for the same job. */
  | { outcome: "running"; message: string };

/** Tests the caller's work. Core asks it before any task is completed, outside any transaction. */
export interface Prover {
  /** Proof is on for the whole project, so this caller's first write makes the list need it from everyone. */
  forList?: boolean | undefined;
  /** The work began at `task.workplace.commit`, and the tests of `task.mustPass` have to be green. */
  judge(task: Task, options: ProofOptions): Promise<Judgement>;
}
