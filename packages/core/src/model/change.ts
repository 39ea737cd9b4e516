import type { Note, TaskFields } from "./task.js";

export const ACTIONS = [
  "add",
  "update",
  "complete",
  "delete",
  "claim",
  "verify",
  "undo",
  "import",
  "purge",
  "answer",
  "sync",
  "work",
] as const;
export type Action = (typeof ACTIONS)[number];

/** The values of the fields that an edit touched. Null stands for an empty field. */
export type FieldValues<Id = string> = { [Field in keyof TaskFields]?: TaskFields<Id>[Field] | null };

/** What one change did to one task. */
export interface TaskEdit<Id = string> {
  taskId: Id;
  /** The task's title once the change was made. */
  title: string;
  created?: true;
  before?: FieldValues<Id>;
  after?: FieldValues<Id>;
  notesAdded?: Note[];
  /** Only an undo withdraws a note. */
  notesWithdrawn?: Note[];
}

/** One entry of an owner's history. Numbers start at 1 and have no gaps. */
export interface Change<Id = string> {
  number: number;
  at: string;
  actor: string;
  action: Action;
  forced?: true;
  /** The change that this undo reversed. */
  undoes?: number;
  /** The undo that has reversed this change. */
  undoneBy?: number;
  /** How many tasks the change touched; `edits` may hold only some of them. */
  taskCount: number;
  /** The task that the caller named comes first. */
  edits: TaskEdit<Id>[];
}

/** A change as a store keeps it, with tasks named by number. */
export type ChangeRecord = Change<number>;
