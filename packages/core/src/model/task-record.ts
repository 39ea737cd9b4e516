import type { TaskFields } from "./task.js";

/**
 * The part of a store's index that a task is in, so that a store finds any view by comparing one field.
 * - `ready`: pending, and anyone may start it.
 * - `blocked`: pending, but it waits for a task, an answer or a day.
 * - `held`: in progress, or ready but reserved for someone. Either way, other agents' claims pass over it.
 * - `held_blocked`: in progress, but it waits for something.
 */
export const TASK_STATES = [
  "ready",
  "blocked",
  "held",
  "held_blocked",
  "completed",
  "cancelled",
  "deleted",
] as const;
export type TaskState = (typeof TASK_STATES)[number];

/** Proof that a call with an idempotency key has been carried out, with what its reply is made from. */
export interface Receipt {
  key: string;
  /** A fingerprint of the call's arguments. */
  request: string;
  at: string;
  outcome: Record<string, unknown>;
}

/** What this store still owes its callers. It is never exported or synced. */
export interface Delivery {
  /** Each of these actors has yet to be shown the notes from position `from` on. */
  unread?: { actor: string; from: number }[];
  receipts?: Receipt[];
  /** Another clone's lease that is timed by this clock: its end as that clone `stated` it, and as it is stored `here`. */
  lease?: { stated: string; here: string };
  /** The holder has yet to be given the text as it was rewritten. `told` means that it has heard of the change. */
  rewritten?: { by: string; at: string; told?: boolean };
}

/** The end of a task's lease by its holder's own clock, which is what every clone exports and sends. */
export const statedLease = ({ leaseExpiresAt, delivery }: TaskFacts): string | undefined =>
  delivery?.lease && delivery.lease.here === leaseExpiresAt ? delivery.lease.stated : leaseExpiresAt;

/** What is true of a task by itself: all that a list file has to keep, besides its notes. */
export interface TaskFacts extends TaskFields<number> {
  id: number;
  createdAt: string;
  updatedAt: string;
  version: number;
  /** Recognises the task when its list is imported again. */
  importKey?: string;
  /** What its source last said, so that a later import can tell the source's edits from those made here. */
  importedValues?: Record<string, unknown>;
  /** Keys of a JSON file that this version of Taskloom does not know. */
  extra?: Record<string, unknown>;
  delivery?: Delivery;
}

/** What a task takes over from its ancestors, where that differs from its own. Once finished, only tags and project. */
export interface Inherited {
  /** The sort key of its most urgent ancestor. */
  urgency?: string;
  project?: string;
  tags?: string[];
  assignedTo?: string;
  /** The nearest ancestor that waits for an answer. */
  waitingAt?: number;
  /** The ancestor that is deferred the longest. */
  deferredAt?: { id: number; until: string };
}

/**
 * A task as a store keeps it: plain JSON data, never changed in place. A store keeps every key, also those that it
 * does not know. Core maintains the fields below.
 */
export interface TaskRecord extends TaskFacts {
  state: TaskState;
  /** Its ancestors, from the root down to the parent. */
  ancestors: number[];
  blockedBy: number[];
  subtaskCount: number;
  openSubtasks: number;
  noteCount: number;
  /** Every task that is not deleted has this, unless an earlier release stored it. */
  inherited?: Inherited;
  /** Finds its look-alikes. Every unfinished task has this, unless an earlier release stored it. */
  titleKey?: string;
  /** Set while it is indexed as deferred, which ends with the first call on or after its `notBefore`. */
  deferred?: true;
}

/** The keys of a record that core works out from the facts. */
export const DERIVED_KEYS = [
  "state",
  "ancestors",
  "blockedBy",
  "subtaskCount",
  "openSubtasks",
  "noteCount",
  "inherited",
  "titleKey",
  "deferred",
] as const satisfies readonly Exclude<keyof TaskRecord, keyof TaskFacts>[];
