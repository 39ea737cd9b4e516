import type { ChangeRecord } from "../model/change.js";
import type { Note } from "../model/task.js";
import type { TaskFacts } from "../model/task-record.js";
import type { ProofNeed } from "../model/work.js";

export interface SavedTask extends TaskFacts {
  notes: Note[];
}

/** All of one owner's list, without anything that can be worked out again. */
export interface ListSnapshot {
  lastId: number;
  lastChange: number;
  proof?: ProofNeed;
  /** By id, deleted ones too. */
  tasks: SavedTask[];
  /** Oldest first. It may lack the earliest changes. */
  history: ChangeRecord[];
}

/** Where a task is in the tree of subtasks. */
export interface TaskPlace {
  id: number;
  parentId?: number;
}

/** One consistent state of a list, which is read a few tasks at a time. */
export interface ListStream {
  lastId: number;
  lastChange: number;
  proof?: ProofNeed;
  /** Gives these tasks in this order, or without `ids` all tasks by id, deleted ones too. */
  tasks(ids?: readonly number[]): AsyncIterable<SavedTask>;
  /** Gives the changes, oldest first. */
  history(): AsyncIterable<ChangeRecord>;
  /** Gives the place of each task that is not deleted, by id. */
  outline(): Promise<TaskPlace[]>;
}
