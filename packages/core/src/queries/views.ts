import type { TaskCache } from "../draft/task-cache.js";
import type { Change, ChangeRecord, FieldValues } from "../model/change.js";
import { FIELDS, type Field } from "../model/field-table.js";
import { withoutUndefined } from "../model/field-values.js";
import { INDEX_KEY } from "../model/index-keys.js";
import type { Task, TaskFields } from "../model/task.js";
import { formatTaskId, parseTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import { isLive, pausedBy, standingOf } from "../model/task-state.js";
import { totalIn } from "./totals.js";

const FIELD_NAMES = new Set<string>(FIELDS);

// A link to a deleted task is kept for undo, and hidden until then. A blocker is known to be live.
const maybeDeleted = (task: TaskRecord): number[] =>
  task.dependsOn.filter((id) => !task.blockedBy.includes(id));

// Node 20's structuredClone is several times slower, and loads the worker bindings on first use.
const copyOf = (value: object): object => JSON.parse(JSON.stringify(value));

function viewOf(cache: TaskCache, task: TaskRecord): Task {
  const view: Record<string, unknown> = { id: formatTaskId(task.id) };
  // A task has few of the fields, so going through its own keys is quicker than going through the table's.
  for (const field in task) {
    const value = task[field as Field];
    if (value === undefined || !FIELD_NAMES.has(field)) continue;
    view[field] = typeof value !== "object" ? value : Array.isArray(value) ? [...value] : copyOf(value);
  }
  const hidden = maybeDeleted(task).filter((id) => !isLive(cache.task(id)));
  view.dependsOn = task.dependsOn.filter((id) => !hidden.includes(id)).map(formatTaskId);
  if (task.parentId !== undefined) view.parentId = formatTaskId(task.parentId);
  const paused = pausedBy(task, cache);
  if (paused !== undefined) view.pausedBy = formatTaskId(paused);
  return Object.assign(view as unknown as TaskFields & { id: string }, {
    state: standingOf(task, cache),
    blockedBy: task.blockedBy.map(formatTaskId),
    subtaskCount: task.subtaskCount,
    openSubtasks: task.openSubtasks,
    noteCount: task.noteCount,
    createdAt: task.createdAt,
    updatedAt: task.updatedAt,
    version: task.version,
  });
}

/** Tasks as callers see them, sharing nothing with the store's records. */
export async function viewTasks(cache: TaskCache, tasks: readonly TaskRecord[]): Promise<Task[]> {
  await cache.load(tasks.flatMap(maybeDeleted));
  const views: Task[] = [];
  for (const task of tasks) {
    const view = viewOf(cache, task);
    if (view.state === "in_progress" && (await cache.holderIsGone(task))) view.state = "abandoned";
    views.push(view);
  }
  return views;
}

export async function viewTask(cache: TaskCache, id: number): Promise<Task> {
  await cache.load([id]);
  const [view] = await viewTasks(cache, [cache.task(id)]);
  return view as Task;
}

/** Adds `cancelledSubtasks` to views of stored tasks. It costs a query for each, so only some reads ask for it. */
export async function countCancelledSubtasks(cache: TaskCache, tasks: readonly Task[]): Promise<void> {
  if (totalIn(cache, ["cancelled"]) === 0) return;
  for (const task of tasks) {
    const finished = task.subtaskCount - task.openSubtasks;
    if (finished === 0) continue;
    const labels = [INDEX_KEY.subtaskOf(parseTaskId(task.id) ?? 0)];
    const cancelled = await cache.tx.count({ states: ["cancelled"], labels }, finished);
    if (cancelled > 0) task.cancelledSubtasks = cancelled;
  }
}

function viewValues({ parentId, dependsOn, ...values }: FieldValues<number>): FieldValues {
  return withoutUndefined({
    ...values,
    parentId: typeof parentId === "number" ? formatTaskId(parentId) : parentId,
    dependsOn: dependsOn?.map(formatTaskId),
  });
}

export function viewChange(record: ChangeRecord): Change {
  const change = structuredClone(record);
  const edits = change.edits.map(({ taskId, before, after, ...edit }) =>
    withoutUndefined({
      taskId: formatTaskId(taskId),
      ...edit,
      before: before && viewValues(before),
      after: after && viewValues(after),
    }),
  );
  return { ...change, edits };
}
