import { STATUSES } from "@taskloom/core";
import { type ListSnapshot, toSavedTask } from "@taskloom/core/format";
import {
  type ChangeRecord,
  type Counters,
  type Note,
  PRIORITIES,
  type TaskRecord,
} from "@taskloom/core/store";
import { type ChangeRow, splitKey, toChange, unescapeName } from "@taskloom/store-sql";
import type { SqliteConnection } from "../connection.js";
import { readableRows } from "./readable-rows.js";

function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

const isWhole = (task: TaskRecord): boolean =>
  [task.title, task.createdAt, task.updatedAt].every((text) => typeof text === "string") &&
  [task.tags, task.dependsOn].every(Array.isArray) &&
  STATUSES.includes(task.status) &&
  PRIORITIES.includes(task.priority);

function notesByTask(db: SqliteConnection): Map<number, Note[]> {
  const notes = new Map<number, Note[]>();
  for (const row of readableRows<{ task: number; note: string }>(db, "notes", "task, note")) {
    const note = attempt<Note>(() => JSON.parse(row.note));
    // Rows come in the order in which they were added, which is a task's order of notes too.
    if (typeof note?.text === "string") notes.set(row.task, [...(notes.get(row.task) ?? []), note]);
  }
  return notes;
}

function wholeChange(db: SqliteConnection, row: ChangeRow): ChangeRecord {
  const edits = db.rows<{ edit: string }>("SELECT edit FROM edits WHERE change = ? ORDER BY place", row.key);
  return { ...toChange(row), edits: edits.map(({ edit }) => JSON.parse(edit)) };
}

/** By owner's name, or as "owner-1" where that is lost. */
export function readSnapshots(db: SqliteConnection): Map<string, ListSnapshot> {
  const lists = new Map<number, ListSnapshot>();
  const listOf = (owner: number): ListSnapshot => {
    const list = lists.get(owner) ?? { lastId: 0, lastChange: 0, tasks: [], history: [] };
    lists.set(owner, list);
    return list;
  };

  const notes = notesByTask(db);
  for (const { key, record } of readableRows<{ record: string }>(db, "tasks", "record")) {
    const { owner, number } = splitKey(key);
    const task = attempt<TaskRecord>(() => JSON.parse(record));
    if (task?.id !== number || !isWhole(task) || number <= listOf(owner).lastId) continue;
    listOf(owner).tasks.push(toSavedTask(task, notes.get(key) ?? []));
    listOf(owner).lastId = number;
  }
  for (const row of readableRows<ChangeRow>(db, "changes", "head, undone_by")) {
    const { owner, number } = splitKey(row.key);
    const change = attempt(() => wholeChange(db, row));
    if (change?.number !== number || number <= listOf(owner).lastChange) continue;
    listOf(owner).history.push(change);
    listOf(owner).lastChange = number;
  }

  const names = new Map<number, string | undefined>();
  for (const { key, name, counters } of readableRows<{ name: string; counters: string }>(
    db,
    "owners",
    "name, counters",
  )) {
    names.set(
      key,
      attempt(() => unescapeName(name)),
    );
    const counted = attempt<Counters | null>(() => JSON.parse(counters));
    if (!counted) continue;
    // So that the id of a task that is lost is not given to another.
    listOf(key).lastId = Math.max(listOf(key).lastId, counted.lastId || 0);
    listOf(key).lastChange = Math.max(listOf(key).lastChange, counted.lastChange || 0);
    if (counted.proof) listOf(key).proof = counted.proof;
  }
  return new Map([...lists].map(([owner, list]) => [names.get(owner) ?? `owner-${owner}`, list]));
}
