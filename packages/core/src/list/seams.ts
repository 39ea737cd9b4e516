import type { Task, Verification, Workplace } from "../model/task.js";
import type { Work } from "../model/work.js";
import type { ProofOptions, RequestInput } from "./task-input.js";

/** Tells core where its caller works. Core does no I/O, so the app that knows the machine gives it this. */
export interface WorkplaceProbe {
  /**
   * The caller's machine, worktree, branch, commit and process, as they are now. Undefined if they are not known. A
   * `worktree` that the caller has named takes the place of its own, and is refused unless it is of the same repository.
   */
  here(worktree?: string): Promise<Workplace | undefined>;
  /** Whether the process that made a claim is certainly gone. When in doubt, it is not. */
  hasEnded(other: Workplace): Promise<boolean>;
}

/** As much of another task as tells what its code is, and where. */
export type RelatedTask = Pick<Task, "id" | "title" | "createdAt" | "status" | "work" | "workplace"> & {
  testedTree?: string;
};

/** What core tells a prover beside the task itself. It is plain data, since a hosted list sends it to its caller. */
export interface Surroundings {
  /** Who calls. */
  actor?: string | undefined;
  /** The worktree that the caller named, if it did. */
  worktree?: string | undefined;
  ancestors?: string[] | undefined;
  /** The completed tasks with work that it builds on, in the order of their completion. */
  prerequisites?: RelatedTask[] | undefined;
  /** The other tasks that are held or have unfinished work. */
  others?: RelatedTask[] | undefined;
  /** The verdict is only asked for, and completes nothing. */
  dryRun?: boolean | undefined;
  /** The call completes the task, and does not just let go of it. */
  completes?: boolean | undefined;
  /** Other tasks are completed by the same call. */
  inBatch?: boolean | undefined;
  /** The claim continues a hold in the same place, so the work has begun already. */
  goesOn?: boolean | undefined;
}

/** Work that a task builds on, or that was saved for it, which the claimer's files lack. */
export interface MissingWork {
  taskId: string;
  /** The shell command that brings it. Those of one claim are to be run in their order. */
  command: string;
  /** The files in which the command leaves conflict markers. */
  conflicts?: string[] | undefined;
  /** What has to happen before the command can work. */
  problem?: string | undefined;
}

/** What became of a task's code. */
export interface Saved {
  /** Null where the task turned out to have no work any more. */
  work?: Work | null | undefined;
  /** What could not be done with it. */
  warning?: string | undefined;
}

/** What testing a task's work came to. */
export type Judgement = Saved & Verdict;

type Verdict =
  /** The task may be completed. `unverified` means that no test speaks for the work or against it. */
  | { outcome: "proven" | "unverified"; verification: Omit<Verification, "at"> }
  /** The first line of `message` sums the failure up. */
  | {
      outcome: "failed";
      message: string;
      failing: string[];
      details?: Record<string, unknown>;
      /** Set where the tests could not run, such as to `cannot_test`. The call is refused with it, and no attempt counts. */
      reason?: string | undefined;
      /** What a person would have to allow, where that would lift the refusal. */
      request?: RequestInput | undefined;
    }
  /** The tests are still running. Judging the task again waits for the same job. */
  | { outcome: "running"; message: string };

/** Tests the caller's work. Core asks it before any task is completed, outside any transaction. */
export interface Prover {
  /** Proof is on for the whole project, so this caller's first write makes the list need it from everyone. */
  forList?: boolean | undefined;
  /** Saves and tests the task's own work. The tests of `task.mustPass` have to be green. */
  judge(task: Task, options: ProofOptions & Surroundings): Promise<Judgement>;
  /** The task has just been claimed: notes where its work begins, and says what the caller's files lack. */
  begin?(
    task: Task,
    options: Surroundings,
  ): Promise<{ missingWork?: MissingWork[]; warning?: string | undefined }>;
  /** Saves the task's work without testing it, as when it is about to be released. */
  putAside?(task: Task, options: Surroundings): Promise<Saved>;
  /** The ids of those tasks, among this one and its prerequisites, whose work cannot be had here. */
  lacks?(task: Task, options: Surroundings): Promise<string[]>;
}
