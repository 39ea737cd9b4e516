import type { Note } from "../model/task.js";
import { TASK_STATES, type TaskRecord } from "../model/task-record.js";
import { HELD_STATES } from "../model/task-state.js";
import type { ChangeSet } from "../store/change-set.js";
import type { ReadTx } from "../store/task-store.js";
import { pagesIn, toShared } from "../transfer/export-snapshot.js";
import type { SavedTask } from "../transfer/list-snapshot.js";

const END_OF_TIME = "9999-12-31T23:59:59.999Z";

const storedNotes = async (tx: ReadTx, { id, noteCount }: TaskRecord): Promise<Note[]> =>
  noteCount > 0 ? tx.notes(id, 0) : [];

/** Those of these tasks that the store has, with their notes. */
export async function loadShared(tx: ReadTx, ids: readonly number[]): Promise<Map<number, SavedTask>> {
  const tasks = new Map<number, SavedTask>();
  for (const record of ids.length > 0 ? await tx.get(ids) : [])
    tasks.set(record.id, toShared(record, await storedNotes(tx, record)));
  return tasks;
}

/** The next tasks by id, deleted ones too, with their notes. */
export async function sharedPage(tx: ReadTx, afterId: number, limit: number): Promise<SavedTask[]> {
  const tasks: SavedTask[] = [];
  for (const record of await tx.find({
    states: TASK_STATES,
    sort: "oldest",
    after: { key: "", id: afterId },
    limit,
  }))
    tasks.push(toShared(record, await storedNotes(tx, record)));
  return tasks;
}

/** The id of every task, deleted ones too. */
export async function allIds(tx: ReadTx): Promise<number[]> {
  const ids: number[] = [];
  for await (const page of pagesIn(tx, TASK_STATES)) ids.push(...page.map((task) => task.id));
  return ids;
}

/** The tasks that are held under a lease. Renewing one leaves no history. */
export async function leasedIds(tx: ReadTx): Promise<number[]> {
  const filter = { states: HELD_STATES, leaseEndsBy: END_OF_TIME };
  const limit = await tx.count(filter, (await tx.counters()).lastId);
  return limit > 0 ? (await tx.find({ ...filter, sort: "oldest", limit })).map((task) => task.id) : [];
}

/** The tasks of a change set that is not applied yet, as they will be once it is. */
export async function tasksWritten(tx: ReadTx, changeSet: ChangeSet): Promise<SavedTask[]> {
  const tasks: SavedTask[] = [];
  for (const { record, isNew, notes } of changeSet.tasks) {
    const stored = isNew ? [] : await storedNotes(tx, record);
    tasks.push(toShared(record, notes ? [...stored.slice(0, notes.keep), ...notes.append] : stored));
  }
  return tasks;
}
