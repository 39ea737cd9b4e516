// The other tasks whose code bears on one task: those that it builds on, those beside it, and those built on it.
import type { Draft } from "../draft/draft.js";
import type { RelatedTask, Surroundings } from "../list/seams.js";
import type { Group, Overlap } from "../list/task-results.js";
import { withoutUndefined } from "../model/field-values.js";
import { INDEX_KEY } from "../model/index-keys.js";
import type { Task } from "../model/task.js";
import { formatTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import { HELD_STATES, isLive, isUnfinished, UNFINISHED_STATES } from "../model/task-state.js";
import { MAX_RELATED } from "./task-detail.js";

const MOST_VISITED = 500;
const OVERLAPS_LISTED = 10;

export function toRelated(task: TaskRecord): RelatedTask {
  const { title, createdAt, status, work, workplace } = task;
  const testedTree = task.verification?.tree;
  return withoutUndefined({
    id: formatTaskId(task.id),
    title,
    createdAt,
    status,
    work,
    workplace,
    testedTree,
  });
}

/** The live tasks that links lead to from `start`, nearest first. `next` gives the links of a whole level. */
async function reachable(
  draft: Draft,
  start: TaskRecord,
  next: (level: TaskRecord[]) => Promise<number[]>,
): Promise<TaskRecord[]> {
  const found = new Map([[start.id, start]]);
  for (let level = [start]; level.length > 0 && found.size < MOST_VISITED; ) {
    const ids = [...new Set(await next(level))].filter((id) => !found.has(id)).slice(0, MOST_VISITED);
    await draft.load(ids);
    level = ids.map((id) => draft.task(id)).filter(isLive);
    for (const task of level) found.set(task.id, task);
  }
  return [...found.values()].slice(1);
}

/** The completed tasks with work that this one builds on, directly or not, in the order of their completion. */
export async function prerequisiteWork(draft: Draft, task: TaskRecord): Promise<TaskRecord[]> {
  const before = await reachable(draft, task, async (level) => {
    await draft.load(level.flatMap((each) => each.ancestors));
    await draft.loadLinks({ subtasksOf: level.map((each) => each.id) });
    return level.flatMap(({ id, ancestors }) => [
      ...[id, ...ancestors].flatMap((each) => draft.task(each).dependsOn),
      ...draft.subtasksOf(id),
    ]);
  });
  // The cap is on each kind, so that a long landed history cannot crowd out work that is on no branch yet.
  const withWork = before.filter((each) => each.status === "completed" && each.work);
  const nearest = (landed: boolean): TaskRecord[] =>
    withWork.filter((each) => Boolean(each.work?.landed) === landed).slice(0, MAX_RELATED);
  return [...nearest(false), ...nearest(true)]
    .reverse()
    .sort((a, b) => Date.parse(a.completedAt ?? "") - Date.parse(b.completedAt ?? ""));
}

/** The finished or held tasks that were built on this one, directly or not. */
async function builtOn(draft: Draft, task: TaskRecord): Promise<TaskRecord[]> {
  const after = await reachable(draft, task, async (level) => {
    await draft.loadLinks({ dependentsOf: level.map((each) => each.id) });
    const dependants = await draft.withDescendants(level.flatMap(({ id }) => draft.dependentsOf(id)));
    return [...dependants, ...level.flatMap((each) => each.parentId ?? [])];
  });
  const isAbove = ({ id }: TaskRecord): boolean => task.ancestors.includes(id);
  return after.filter(
    (each) => each.status === "completed" || (each.status === "in_progress" && !isAbove(each)),
  );
}

/** What was built on those of these tasks that the draft has reopened. */
export async function builtOnReopened(
  draft: Draft,
  changed: readonly number[],
): Promise<Group<string> | undefined> {
  const ids = new Set<number>();
  for (const task of changed.flatMap((id) => draft.stored(id) ?? [])) {
    if (task.status !== "completed" || !isUnfinished(draft.task(task.id))) continue;
    for (const { id } of await builtOn(draft, task)) ids.add(id);
  }
  const items = [...ids]
    .sort((a, b) => a - b)
    .slice(0, MAX_RELATED)
    .map(formatTaskId);
  return ids.size > 0 ? { items, total: ids.size } : undefined;
}

/** The other tasks that are held or have unfinished work, the latest first. */
export async function tasksBeside(draft: Draft, id: number): Promise<TaskRecord[]> {
  const find = async (states: typeof HELD_STATES, labels: string[]): Promise<TaskRecord[]> =>
    draft.tx.find({ states, labels, sort: "updated", limit: MAX_RELATED });
  const { started, unfinishedWork, claimedIn } = INDEX_KEY;
  const found = [
    ...(draft.here ? await find(HELD_STATES, [claimedIn(draft.here), started]) : []),
    ...(await find(HELD_STATES, [started])),
    ...(await find(UNFINISHED_STATES, [unfinishedWork])),
  ];
  return [...new Map(found.map((task) => [task.id, task])).values()].filter((task) => task.id !== id);
}

/** What a prover has to know of the list to tell a task's own work from the rest. */
export async function surroundingsOf(draft: Draft, task: TaskRecord): Promise<Surroundings> {
  return {
    actor: draft.actor,
    ancestors: task.ancestors.map(formatTaskId),
    prerequisites: (await prerequisiteWork(draft, task)).map(toRelated),
    others: (await tasksBeside(draft, task.id)).map(toRelated),
  };
}

/** The held tasks whose saved work touches a file that this task has changed, or names in its text. */
export function overlapsOf(task: Task, others: readonly RelatedTask[]): Overlap[] {
  const text = [task.title, task.description, ...(task.links ?? []), ...(task.mustPass ?? [])].join("\n");
  const words = text.split(/[^\p{L}\p{N}_./@-]+/u).map((word) => word.replace(/^\.\/|\.+$/g, ""));
  const named = new Set([...words, ...(task.work?.files ?? [])]);
  return others
    .filter(({ status }) => status === "in_progress")
    .map(({ id, work }) => ({ taskId: id, files: (work?.files ?? []).filter((path) => named.has(path)) }))
    .filter(({ files }) => files.length > 0)
    .slice(0, OVERLAPS_LISTED)
    .map(({ taskId, files }) => ({ taskId, files: files.slice(0, OVERLAPS_LISTED) }));
}
