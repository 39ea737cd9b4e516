import { isObject } from "../file/added-keys.js";
import { fileSchemas } from "../file/file-schemas.js";
import { formatTask } from "../file/format-list-file.js";
import { block } from "../file/layout.js";
import { FORMAT_VERSION } from "../file/list-file.js";
import { readTask } from "../file/read-entries.js";
import { parseInput } from "../input/parse-input.js";
import { withoutUndefined } from "../model/field-values.js";
import { formatTaskId } from "../model/task-id.js";
import type { SavedTask } from "../transfer/list-snapshot.js";

/** Whether the task was published without its text; see `standInFor`. */
export const isStandIn = (task: SavedTask): boolean => task.extra?.stand_in === true;

/** The mark that is left of a task that was erased for good, so that other clones erase it too. */
export interface PurgedTask {
  id: number;
  purged: true;
  createdAt?: string;
}

/** A task as clones exchange it. */
export type SharedTask = SavedTask | PurgedTask;

/** The notes and the history of a merge are by this actor. */
export const SYNC_ACTOR = "sync";

/** For a time that someone left out of a file. Every clone has to fill in the same one. */
const NO_TIME = new Date(0).toISOString();

/** Whether only the mark of a purge is left of the task. */
export const isPurged = (task: SharedTask): task is PurgedTask => "purged" in task;

/** Whether two tasks under one id are versions of one task, and not two that were each given that id. */
export function isSameTask(a: SharedTask, b: SharedTask): boolean {
  if (a.createdAt !== b.createdAt) return false;
  // Imported tasks may know only the day of their creation.
  if (isPurged(a) || isPurged(b) || a.title === b.title) return true;
  return [a, b].some((task) => task.version > 1 || isStandIn(task));
}

/** The text of one task's file. It is the same from every store. */
export function formatSharedTask(task: SharedTask): string {
  if (!isPurged(task)) return `${formatTask({ ...task, delivery: undefined }, "", new Map(), 0)}\n`;
  return `${block({ id: formatTaskId(task.id), purged: true, created_at: task.createdAt }, 0)}\n`;
}

/**
 * Reads the parsed JSON of one task's file, under the same schemas and limits as a list file.
 *
 * @throws A `VALIDATION_ERROR` that names the field and the cause.
 */
export function readSharedTask(json: unknown): SharedTask {
  if (isObject(json) && json.purged === true && json.title === undefined) {
    const mark = parseInput(fileSchemas().task, { ...json, title: "Purged" });
    return withoutUndefined({ id: mark.id, purged: true, createdAt: mark.created_at ?? undefined });
  }
  const reading = { savedAt: NO_TIME, formatVersion: FORMAT_VERSION, addedKeys: new Map(), salvage: false };
  const { delivery: _local, ...task } = readTask(json, "", { ...reading, owner: SYNC_ACTOR });
  return task;
}
