import {
  type Change,
  cutText,
  FIELD_TABLE,
  FIELDS,
  type Field,
  type FieldValues,
  type Standing,
  snakeCase,
  specOf,
  type Task,
  type TaskDetail,
} from "@taskloom/core";
import type { OnWire, WireChange, WireDetail, WireRow, WireTask } from "./reply-schemas.js";

const SHORT_TEXT = 200;
const ROW_TAGS = 20;
const [ROW_BLOCKERS, TASK_BLOCKERS] = [10, 50];
const STATES_IN_ROWS: readonly Standing[] = ["waiting", "deferred", "abandoned"];

// A row starts with the fields that every task has.
const ROW_FIELDS = FIELDS.filter((field) => specOf(field).inRows && !specOf(field).required);
// Each reply decides for itself how much of a description to give.
const OTHER_FIELDS = FIELDS.filter((field) => !specOf(field).inRows && field !== "description");

const isEmpty = (value: unknown): boolean =>
  value === undefined || (Array.isArray(value) && value.length === 0);

/** Leaves out empty fields, which would only cost tokens. */
export function compact<T extends object>(fields: T): T {
  const kept: Partial<T> = {};
  for (const key in fields) if (!isEmpty(fields[key])) kept[key] = fields[key];
  return kept as T;
}

/** A total is worth its tokens only where the list beside it is not whole. */
export const totalIfCut = (shown: readonly unknown[] = [], total = 0): number | undefined =>
  total > shown.length ? total : undefined;

export const wireNameOf = (name: string): string =>
  Object.hasOwn(FIELD_TABLE, name) ? specOf(name as Field).wire : snakeCase(name);

export function onWire<Value>(value: Value): OnWire<Value> {
  if (typeof value !== "object" || value === null) return value as OnWire<Value>;
  if (Array.isArray(value)) return value.map(onWire) as OnWire<Value>;
  const entries = Object.entries(value).filter(([, each]) => each !== undefined);
  return Object.fromEntries(entries.map(([key, each]) => [snakeCase(key), onWire(each)])) as OnWire<Value>;
}

function addFields(wire: object, task: Task, fields: readonly Field[]): void {
  // This runs for each row of a page, mostly before V8 has compiled it, where an iterator costs more than the copying.
  for (let index = 0; index < fields.length; index++) {
    const field = fields[index] as Field;
    const value = task[field];
    if (value === undefined || (Array.isArray(value) && value.length === 0)) continue;
    (wire as Record<string, unknown>)[FIELD_TABLE[field].wire] =
      typeof value === "object" ? onWire(value) : value;
  }
}

function startRow(task: Task, blockers: number): WireRow {
  const { id, title, status, priority, blockedBy } = task;
  const row: WireRow = { id, title, status, completed: status === "completed", priority };
  addFields(row, task, ROW_FIELDS);
  if (blockedBy.length > 0) row.blocked_by = blockedBy.slice(0, blockers);
  if (blockedBy.length > blockers) row.blocked_by_total = blockedBy.length;
  if (task.pausedBy) row.paused_by = task.pausedBy;
  if (task.openSubtasks) row.open_subtasks = task.openSubtasks;
  if (task.deletedAt) row.deleted = true;
  return row;
}

export function toRow(task: Task): WireRow {
  const row = startRow(task, ROW_BLOCKERS);
  if (task.tags.length > ROW_TAGS) {
    row.tags = task.tags.slice(0, ROW_TAGS);
    row.tags_total = task.tags.length;
  }
  if (task.waitingOn) row.waiting_on = cutText(task.waitingOn, SHORT_TEXT);
  if (STATES_IN_ROWS.includes(task.state)) row.state = task.state;
  return row;
}

/** Without `whole`, it leaves out what only a program needs: the holder's process, and blockers past the first 50. */
export function toTask(task: Task, more: Partial<WireTask> = {}, whole = false): WireTask {
  // Assigned rather than spread: on Node 20, spreading took a tenth of a get_task's own time.
  const wire = startRow(task, whole ? task.blockedBy.length : TASK_BLOCKERS) as WireTask;
  wire.state = task.state;
  Object.assign(wire, compact(more));
  addFields(wire, task, OTHER_FIELDS);
  if (!whole) for (const part of ["process", "clone"] as const) delete wire.workplace?.[part];
  if (task.cancelledSubtasks) wire.cancelled_subtasks = task.cancelledSubtasks;
  wire.created_at = task.createdAt;
  wire.updated_at = task.updatedAt;
  wire.version = task.version;
  return wire;
}

export function toDetailedRow(task: Task): WireTask {
  const counts = { subtasks_total: task.subtaskCount || undefined, notes_total: task.noteCount || undefined };
  return toTask(task, counts, true);
}

/** A write does not echo a long description back to the model that just sent it. */
export function toWrittenTask(task: Task): WireTask {
  const { description = "" } = task;
  const length = description.length > SHORT_TEXT ? [...description].length : description.length;
  // Nor does it need the diff of its own change, which a request holds for a person.
  const request = task.request && { ...task.request, diff: undefined };
  // Nor the failure that it has just overcome.
  const lastFailure = task.status === "completed" ? undefined : task.lastFailure;
  return toTask(
    request || task.lastFailure ? { ...task, request, lastFailure } : task,
    length > SHORT_TEXT ? { description_length: length } : { description: task.description },
  );
}

export function toDetail(detail: TaskDetail): WireDetail {
  const { task, notes, history, nextCursor } = detail;
  const more = { description: task.description, notes, notes_total: totalIfCut(notes, task.noteCount) };
  return {
    task: toTask(task, more, history !== undefined),
    subtasks: detail.subtasks.map(toRow),
    subtasks_total: task.subtaskCount,
    blocks: detail.blocks.map(toRow),
    blocks_total: detail.blocksTotal,
    ...(history && { history: history.map(toChange) }),
    ...(nextCursor && { next_cursor: nextCursor }),
  };
}

const toValues = (values: FieldValues): Record<string, unknown> =>
  Object.fromEntries(Object.entries(values).map(([field, value]) => [wireNameOf(field), onWire(value)]));

export function toChange(change: Change): WireChange {
  const { number, at, actor, action, forced, undoes, undoneBy, taskCount } = change;
  const edits = change.edits.map((edit) =>
    compact({
      task_id: edit.taskId,
      title: edit.title,
      created: edit.created,
      before: edit.before && toValues(edit.before),
      after: edit.after && toValues(edit.after),
      notes_added: edit.notesAdded,
      notes_withdrawn: edit.notesWithdrawn,
    }),
  );
  const header = compact({ change: number, at, actor, action, forced, undoes, undone_by: undoneBy });
  return { ...header, task_count: taskCount, edits };
}
