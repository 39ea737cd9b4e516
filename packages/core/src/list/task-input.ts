import type { ClearableField, EditableField } from "../model/field-table.js";
import type { Priority, Status, TaskFields, Verification } from "../model/task.js";
import type { ConsentRequest, Failure, Spend, Work } from "../model/work.js";
import { SORTS } from "../store/task-query.js";

/** Every key may be left out, or be undefined, also under `exactOptionalPropertyTypes`. */
export type Optional<T> = { [Key in keyof T]?: T[Key] | undefined };

/** Names a task: `T-007`, `t-7`, `#7`, `"7"`, `7`, or the id that it had where it was imported from. */
export type TaskRef = string | number;

/** The fields that a caller may set. */
export type TaskValues = Optional<Pick<TaskFields<TaskRef>, EditableField>>;

/** A task to add. */
export interface NewTask extends TaskValues {
  title: string;
  /** Tasks that are to depend on this one. */
  blocks?: TaskRef[] | undefined;
}

/** A task to add as part of a plan. */
export interface PlannedTask extends NewTask {
  /** A name that `parentId`, `dependsOn` and `blocks` of the plan's other tasks may use. */
  ref?: string | undefined;
}

/** What every call that can be refused for an obstacle accepts. */
export interface ForceOptions {
  /** Passes other actors' claims, blockers and waits. Only a person's `force` skips proof. */
  force?: boolean | undefined;
  /** The `fingerprint` of an earlier refusal. The call is refused if it would now do anything else. */
  ifObstacles?: string | undefined;
  /** The call is refused unless the task is still at this version. */
  ifVersion?: number | undefined;
}

export interface PlaceOptions {
  /** The worktree of this repository in which the caller works, where that is not the list's own folder. */
  worktree?: string | undefined;
}

/** Changes to a task. Only what is given changes. */
export interface TaskPatch extends TaskValues, ForceOptions, PlaceOptions, ProofOptions {
  status?: Status | undefined;
  note?: string | undefined;
  clear?: ClearableField[] | undefined;
  addTags?: string[] | undefined;
  removeTags?: string[] | undefined;
  addDependsOn?: TaskRef[] | undefined;
  removeDependsOn?: TaskRef[] | undefined;
  /** With the status `in_progress`, false holds the task until it is let go. */
  lease?: boolean | undefined;
}

export interface CompleteOptions extends ForceOptions, PlaceOptions, ProofOptions {
  /** It is handed to whoever claims the tasks that depend on this one. */
  note?: string | undefined;
  /** The verdict of a caller that has tested the work itself, as a run has. No tool reaches this. */
  verification?: Omit<Verification, "at"> | undefined;
  /** The work that `verification` is about. Without it, the task keeps the work that was last recorded. */
  work?: Work | undefined;
}

/** What a person is to be asked. The list adds who asks, and when. */
export type RequestInput = Omit<ConsentRequest, "by" | "at">;

/** What an attempt or a landing came to. Null clears a field, and what is not given stays. */
export interface WorkReport {
  work?: Work | null | undefined;
  /** It counts as one more of the task's `attempts`. */
  failure?: Pick<Failure, "verdict" | "why" | "failing" | "final"> | null | undefined;
  /** It is added to what the task has used so far. */
  spend?: Spend | null | undefined;
  /** What a person would have to allow for the work to be accepted. The task does not wait for it. */
  request?: RequestInput | null | undefined;
  /** Sets a finished task back to pending, in the same change. */
  reopen?: boolean | undefined;
  note?: string | undefined;
  /** The call is refused with `work_changed` unless the task's work is still this commit. */
  ifCommit?: string | undefined;
}

/** The views that models are shown. */
export const VIEWS = [
  "all",
  "pending",
  "ready",
  "blocked",
  "in_progress",
  "completed",
  "cancelled",
  "waiting",
  "deferred",
] as const;
/** The views that only people need. */
export const MORE_VIEWS = ["abandoned", "unproven", "unlanded"] as const;
/** A part of the list. `pending` is everything unfinished, and `blocked` includes `waiting` and `deferred`. */
export type View = (typeof VIEWS)[number] | (typeof MORE_VIEWS)[number];

/** The orders that a store sorts by, and `relevance`, which core ranks a query's matches by. */
export const LIST_SORTS = [...SORTS, "relevance"] as const;
export type ListSort = (typeof LIST_SORTS)[number];

/** Narrows a listing or a claim. For ready work, an ancestor's tags and project count too. */
export interface Scope {
  tag?: string | undefined;
  /** The task must have all of these. */
  tags?: string[] | undefined;
  project?: string | undefined;
  /** Matches all of that task's descendants. */
  parentId?: TaskRef | undefined;
}

export interface ListOptions extends Scope {
  status?: View | undefined;
  includeCompleted?: boolean | undefined;
  /** False keeps `ready` and `blocked` from overlapping `in_progress`. */
  includeInProgress?: boolean | undefined;
  /** False leaves waiting and deferred tasks out of `blocked`. */
  includePaused?: boolean | undefined;
  priority?: Priority | undefined;
  query?: string | undefined;
  assignedTo?: string | undefined;
  dueBy?: string | undefined;
  sort?: ListSort | undefined;
  limit?: number | undefined;
  cursor?: string | undefined;
}

export interface GetOptions {
  /** Gives every note, subtask and dependent task, and the history. */
  full?: boolean | undefined;
  /** With `full`, stops after about this much text, and gives a `nextCursor` for the rest. */
  maxCharacters?: number | undefined;
  cursor?: string | undefined;
}

export interface ClaimOptions extends Scope, ForceOptions, PlaceOptions {
  /** Without it, the claim takes what a dead agent left in this worktree, or else the most urgent ready task. */
  taskId?: TaskRef | undefined;
  /** False holds the task until it is let go. */
  lease?: boolean | undefined;
}

export interface HistoryOptions {
  /** Deleted tasks have a history too. */
  taskId?: TaskRef | undefined;
  /** Only the changes of exactly this actor. */
  actor?: string | undefined;
  /** Only the changes of actors who answer to this name: `codex` matches `codex-v8m0ux`. */
  by?: string | undefined;
  after?: number | undefined;
  before?: number | undefined;
  /** Only the change with this number. */
  change?: number | undefined;
  /** Skips so many of each change's edits. With it, a change comes with up to 200 edits rather than 20. */
  editsFrom?: number | undefined;
  /** The order is `newest` unless given. */
  order?: "newest" | "oldest" | undefined;
  limit?: number | undefined;
  /** Stops early, after about this much text. At least one edit is always given. */
  maxCharacters?: number | undefined;
}

export interface ProofOptions {
  signal?: AbortSignal | undefined;
  onProgress?: ((message: string) => void) | undefined;
}
