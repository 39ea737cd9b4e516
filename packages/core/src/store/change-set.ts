import type { ChangeRecord } from "../model/change.js";
import type { Note, Priority } from "../model/task.js";
import type { TaskRecord, TaskState } from "../model/task-record.js";
import type { ProofNeed } from "../model/work.js";

/** An owner's running figures. A store keeps them as they are given. */
export interface Counters {
  lastId: number;
  lastChange: number;
  /** The number of tasks in each state, by priority; zero where absent. */
  totals: Partial<Record<`${TaskState}:${Priority}`, number>>;
  proof?: ProofNeed;
}

export const NO_COUNTERS: Counters = { lastId: 0, lastChange: 0, totals: {} };

/** A task to insert or replace, with what changes beside it. */
export interface TaskWrite {
  record: TaskRecord;
  isNew: boolean;
  /**
   * Labels are opaque, exact strings that core finds tasks by: tags, the project, links to other tasks.
   * None is empty, holds NUL, or is over 1,000 bytes.
   */
  labelsAdded: string[];
  labelsRemoved: string[];
  /** Keep the first `keep` notes, drop any others, then append. Absent where the notes stay. */
  notes?: { keep: number; append: Note[] };
  /**
   * Search terms, which replace the old ones or join them. Absent where they stay. A term holds only
   * a–z, 0–9 and characters outside ASCII, and is at most 40 characters long.
   */
  terms?: { replace: boolean; values: string[] };
}

/** All that one write does. A store applies it whole or not at all. */
export interface ChangeSet {
  tasks: TaskWrite[];
  /** Tasks that go for good, with their labels, notes and terms, and their edits in history. */
  erased: { id: number; labels: string[] }[];
  /** History to append, in order. */
  changes: ChangeRecord[];
  /** Earlier changes whose `undoneBy` is set, or removed where it is absent. */
  marks: { number: number; undoneBy?: number }[];
  counters: Counters;
}
