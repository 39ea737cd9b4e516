import type { Status } from "./task.js";

/** A task as a refusal names it. */
export interface NamedTask {
  id: string;
  title: string;
  /** The other actor who holds it, and would lose it. */
  holder?: string;
}

/** Something that stops a call, and that `force` would pass. */
export type Obstacle = { task: string; title: string } & (
  | { kind: "held"; holder: string; until?: string }
  | { kind: "blocked"; blockers: NamedTask[]; total: number }
  | { kind: "open_subtasks"; subtasks: NamedTask[]; total: number }
  /** `at` is the task that asks, or is deferred: this one or an ancestor. */
  | { kind: "waiting"; at: string; question: string }
  | { kind: "deferred"; at: string; until: string }
  | { kind: "finished"; status: Status }
);

/** All that stands in a call's way, and all that `force` would do. Each list stops at 50; `totals` counts on. */
export interface Obstacles {
  obstacles: Obstacle[];
  /** The unfinished descendants, at any depth, that would be cancelled. */
  cancels: NamedTask[];
  /** The descendants that would be deleted. */
  deletes: NamedTask[];
  totals: { obstacles: number; cancels: number; deletes: number };
  /** Send this as `ifObstacles` beside `force`, and the call is refused if any of the above has changed. */
  fingerprint: string;
}

/** One thing that is wrong with the input. */
export interface InputProblem {
  /** The whole way to the value, such as `["tasks", 2, "title"]`. */
  path: (string | number)[];
  /** The rest of a sentence that starts with the value's name: "is blank. Send some text." */
  problem: string;
}

/** Where a batch is refused for one of its items, `details` also has that item's position, from 0, and its `ref`. */
export interface BatchItem {
  item?: number;
  ref?: string;
}

/** The `details` that go with each `reason` of core's. Other packages add reasons of their own. */
export interface Refusals {
  /** `field` and `problem` repeat the first of `problems`. */
  invalid_input: { field?: string; problem: string; problems: InputProblem[] } & BatchItem;
  task_not_found: { task: string } & BatchItem;
  ambiguous_id: { source: string; tasks: string[] } & BatchItem;
  duplicate_ref: BatchItem;
  /**
   * `path` names each task of the cycle, by id or, for a new one, by its title in quotes, and ends with the first again.
   * Past 50 entries, one such as "… 120 more …" stands for the middle.
   */
  cycle: { path: string[] };
  too_deep: { task: string; limit: number };
  too_many_notes: { task: string; limit: number };
  bad_cursor: Record<string, never>;
  /** An import was to update tasks from a file that now holds other tasks under their ids. */
  another_list: Record<string, never>;

  // A call that needs `force` takes its reason from the first obstacle.
  held: Obstacles;
  blocked: Obstacles;
  open_subtasks: Obstacles;
  waiting: Obstacles;
  deferred: Obstacles;
  finished: Obstacles;
  /** `tasks` says how the named tasks stand now. */
  obstacles_changed: Obstacles & { tasks: (NamedTask & { status: Status })[] };

  version_changed: { task: string; expected: number; version: number };
  not_waiting: { task: string };
  /** `why` is the prover's own account, and `total` counts the failing tests. */
  not_proven: { task: string; why: string; failing: string[]; total: number; [evidence: string]: unknown };
  must_pass_kept: { task: string; tests: string[] };
  /** The task has other work than the caller read. */
  work_changed: { task: string };
  /** Somebody rewrote the task while the caller held it. This is its new text, and the next call is accepted. */
  task_changed: { task: string; by: string; title: string; description?: string };
  /** The list needs proof, and the caller has not turned it on. */
  proof_required: { task?: string };
  /** `act` is what was refused, such as "approve a plan". */
  person_only: { act: string };
  no_request: { task: string };
  proof_off: Record<string, never>;
  idempotency_key_reused: Record<string, never>;

  nothing_to_undo: { actor?: string; task?: string; change?: number };
  no_such_change: { change: number; latest: number };
  already_undone: { change: number; by: number };
  undo_other_task: { change: number; task: string };
  undo_field_changed: { change: number; task: string; field: string };
  undo_worked_on: { change: number; task: string; actor: string };
  undo_held: { change: number; task: string; holder: string };
  undo_task_deleted: { change: number; task: string };
  undo_has_subtasks: { change: number; task: string; subtasks: string[] };
  undo_parent_deleted: { change: number; task: string; parent: string };
  undo_newer_format: { change: number; field: string };
  /** The result would break the rule that `rule` names, such as `cycle`. That rule's details are here too. */
  undo_breaks_rule: { change: number; rule: string; [detail: string]: unknown };
}

export type Reason = keyof Refusals;

/** A refusal of core's as a union, so that checking `reason` narrows `details`. */
export type Refusal = { [Name in Reason]: { reason: Name; details: Refusals[Name] } }[Reason];
