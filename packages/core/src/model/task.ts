import type { Allowed, ConsentRequest, Failure, LineCoverage, Spend, Work } from "./work.js";

export const STATUSES = ["pending", "in_progress", "completed", "cancelled"] as const;
export type Status = (typeof STATUSES)[number];

/** The priorities, most urgent first. */
export const PRIORITIES = ["high", "medium", "low"] as const;
export type Priority = (typeof PRIORITIES)[number];

/**
 * Where a task stands at this moment, by the store's clock. Each task is in exactly one of these.
 * An `abandoned` task is in progress, but its lease or its holder's process has ended.
 */
export const STANDINGS = [
  "ready",
  "blocked",
  "waiting",
  "deferred",
  "in_progress",
  "abandoned",
  "completed",
  "cancelled",
  "deleted",
] as const;
export type Standing = (typeof STANDINGS)[number];

/** A remark on a task. Notes are only ever appended, and only an undo withdraws one. */
export interface Note {
  at: string;
  by: string;
  text: string;
}

/** What the project's tests said about a task's work. */
export interface Verification {
  verdict: string;
  command: string;
  commit: string;
  at: string;
  /** The hash of the git tree that was tested, which includes uncommitted work. */
  tree?: string;
  /** The evidence in a sentence, such as "2 new tests, red before, green now". */
  summary?: string;
  /** How many tests ran, and how many had run on the old code. It is absent where only an exit code was read. */
  counts?: { ran: number; before?: number };
  /** Tests that failed once and then passed. */
  flaky?: string[];
  lines?: LineCoverage;
  /** False where the tests ran without a sandbox. */
  sandbox?: boolean;
  /** The person who completed the task without proof. */
  overriddenBy?: string;
}

/** Where a task was claimed. */
export interface Workplace {
  machine: string;
  worktree?: string;
  branch?: string;
  /** The commit that the work started from, which proof compares it with. */
  commit?: string;
  /** Identifies the holder's server process. Only a `WorkplaceProbe` reads it. */
  process?: string;
  /** The clone of a shared list in which it was claimed. Core sets this. */
  clone?: string;
  /** When the work began. Core sets this. */
  at?: string;
}

/** The question that a task last waited on, with its answer. */
export interface Answered {
  question: string;
  answer: string;
  by: string;
  at: string;
}

/**
 * A task's own fields. Stores name other tasks by number, and callers by id, such as "T-007".
 * Each field also has an entry in `FIELD_TABLE`.
 */
export interface TaskFields<Id = string> {
  title: string;
  description?: string;
  status: Status;
  priority: Priority;
  /** The day that it is due, as YYYY-MM-DD. */
  due?: string;
  tags: string[];
  project?: string;
  parentId?: Id;
  dependsOn: Id[];
  /** The question, or whatever else it waits for. Neither it nor its subtasks are ready meanwhile. */
  waitingOn?: string;
  /** Neither it nor its subtasks are ready before this day, given as YYYY-MM-DD. */
  notBefore?: string;
  /** Who it is reserved for. `codex` also matches the actor `codex-v8m0ux`. */
  assignedTo?: string;
  /** URLs, commits and paths that belong to it. */
  links?: string[];
  /** The tests that have to be green before proof lets it complete. */
  mustPass?: string[];
  /** The actor who holds it. */
  assignee?: string;
  /** When others may take it. It is absent for a holder who keeps the task until they let it go. */
  leaseExpiresAt?: string;
  /** Where it was last claimed. This stays after the claim ends, so the next holder can find the work. */
  workplace?: Workplace;
  answered?: Answered;
  verification?: Verification;
  /** Its saved change. That of an unfinished task is where its attempts have got to. */
  work?: Work;
  /** How many verdicts have gone against it. */
  attempts?: number;
  lastFailure?: Failure;
  spend?: Spend;
  request?: ConsentRequest;
  allowed?: Allowed;
  /** The id that it had where it was imported from. */
  source?: string;
  completedAt?: string;
  completedBy?: string;
  /** The branch and commit of the worktree in which it was completed. */
  completedIn?: { branch?: string; commit?: string };
  deletedAt?: string;
}

/** A task as callers see it. */
export interface Task extends TaskFields {
  id: string;
  state: Standing;
  /** Its unfinished dependencies, and those of its ancestors. */
  blockedBy: string[];
  /** The ancestor that holds it back by waiting or by being deferred. */
  pausedBy?: string;
  subtaskCount: number;
  openSubtasks: number;
  /** Only `get` and `list` give this, and only where some are. */
  cancelledSubtasks?: number;
  noteCount: number;
  createdAt: string;
  updatedAt: string;
  version: number;
}
