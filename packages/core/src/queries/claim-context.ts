import type { Draft } from "../draft/draft.js";
import type { TaskCache } from "../draft/task-cache.js";
import type { Claimed, Handover } from "../list/task-results.js";
import { withoutUndefined } from "../model/field-values.js";
import { INDEX_KEY } from "../model/index-keys.js";
import { formatTaskId } from "../model/task-id.js";
import { TASK_STATES, type TaskRecord } from "../model/task-record.js";
import { HELD_STATES, isLive, isUnfinished } from "../model/task-state.js";
import { isCallers, isElsewhere } from "../rules/resume.js";
import { closingNote } from "./notes.js";
import { MAX_RELATED } from "./task-detail.js";
import { totalIn } from "./totals.js";
import { viewTasks } from "./views.js";

const SUBTASKS_READ = 200;
const CHANGES_SEARCHED = 20;
const ALSO_HOLDING = 5;

/** The finished dependencies of the task, then of its ancestors, and after them the subtasks of those. */
async function prerequisitesOf(cache: TaskCache, lineage: readonly TaskRecord[]): Promise<TaskRecord[]> {
  const ids = new Set(lineage.flatMap((task) => task.dependsOn));
  await cache.load(ids);
  const direct = [...ids].map((id) => cache.task(id)).filter((task) => isLive(task) && !isUnfinished(task));
  const below: TaskRecord[] = [];
  for (const { id, subtaskCount } of direct) {
    if (subtaskCount === 0 || below.length >= SUBTASKS_READ) continue;
    const labels = [INDEX_KEY.descendantOf(id)];
    const found = await cache.tx.find({
      states: ["completed", "cancelled"],
      labels,
      sort: "oldest",
      limit: SUBTASKS_READ,
    });
    below.push(...found.filter((task) => !ids.has(task.id) && ids.add(task.id)));
  }
  return [...direct, ...below];
}

async function handoverOf(cache: TaskCache, task: TaskRecord): Promise<Handover> {
  const note = (await closingNote(cache, task)) ?? { at: task.updatedAt, by: "", text: "" };
  const cancelled = task.status === "cancelled" && { cancelled: true as const };
  const { work, completedIn } = task;
  const place = work && !cancelled ? (work.landed ?? { commit: work.commit }) : completedIn;
  return { taskId: formatTaskId(task.id), title: task.title, ...note, ...cancelled, ...place };
}

/** One with no note is still worth its tokens if it was cancelled, or if its code may not be in the caller's files. */
function hasNews({ here }: Draft, { noteCount, status, completedIn, work }: TaskRecord): boolean {
  const wasElsewhere =
    completedIn && (completedIn.commit !== here?.commit || completedIn.branch !== here?.branch);
  return noteCount > 0 || status === "cancelled" || Boolean(wasElsewhere && !work);
}

async function alsoHolding(
  draft: Draft,
  id: number,
): Promise<Pick<Claimed, "alsoHolding" | "alsoHoldingTotal">> {
  const held = totalIn(draft, HELD_STATES);
  const key = INDEX_KEY.heldBy(draft.actor);
  const found = held > 0 ? await draft.idsWith(key, ALSO_HOLDING + 1) : [];
  await draft.load(found);
  const others = found.filter((each) => each !== id && isCallers(draft, draft.task(each)));
  const alsoHolding = others.slice(0, ALSO_HOLDING).map(formatTaskId);
  if (found.length <= ALSO_HOLDING) return { alsoHolding, alsoHoldingTotal: others.length };
  // Only tasks in progress have the key, so naming their states would only make the store look each one up.
  const total = await draft.tx.count({ states: TASK_STATES, labels: [key] }, Math.min(held, 1000));
  return { alsoHolding, alsoHoldingTotal: total - (draft.stored(id)?.assignee === draft.actor ? 1 : 0) };
}

/** What an agent needs, beside the task itself, to start on it. */
export async function claimContext(
  draft: Draft,
  id: number,
): Promise<Pick<Claimed, "handover" | "handoverTotal" | "context" | "alsoHolding" | "alsoHoldingTotal">> {
  const task = draft.task(id);
  await draft.load(task.ancestors);
  const ancestors = task.ancestors.map((each) => draft.task(each));
  const prerequisites = await prerequisitesOf(draft, [task, ...ancestors.toReversed()]);
  const telling = prerequisites.filter((each) => hasNews(draft, each));
  const handover: Handover[] = [];
  for (const each of telling.slice(0, MAX_RELATED)) handover.push(await handoverOf(draft, each));
  return {
    handover,
    handoverTotal: telling.length,
    context: await viewTasks(draft, ancestors),
    ...(await alsoHolding(draft, id)),
  };
}

/** Who held the task before this claim, if it was another actor. */
export async function previousHolderOf(draft: Draft, task: TaskRecord): Promise<Claimed["previousHolder"]> {
  let actor = task.assignee;
  if (actor === undefined && task.version > 1) {
    const recent = await draft.tx.history({ taskId: task.id, order: "newest", limit: CHANGES_SEARCHED });
    actor = recent.map(({ edits }) => edits[0]?.before?.assignee ?? undefined).find(Boolean);
  }
  if (actor === undefined || (actor === draft.actor && !isElsewhere(draft, task))) return undefined;
  const { machine, worktree, branch } = task.workplace ?? {};
  return withoutUndefined({ actor, machine, worktree, branch });
}
