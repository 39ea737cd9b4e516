import type { Draft } from "../draft/draft.js";
import type { NamedTask, Obstacle } from "../model/refusals.js";
import { formatTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import { holderOf, isDeferredOn, isUnfinished } from "../model/task-state.js";
import { mayRunElsewhere } from "../sharing/other-clocks.js";
import { cutText } from "../text/cut-text.js";
import { isElsewhere, wasLeftHere } from "./resume.js";

const TITLE_LENGTH = 80;
const QUESTION_LENGTH = 200;
const TASKS_NAMED = 10;

/** Who else holds the task, under a lease that still runs. One who has the caller's own name is told apart by place. */
export function otherHolder(draft: Draft, task: TaskRecord): string | undefined {
  const holder = mayRunElsewhere(draft, task) ? task.assignee : holderOf(task, draft.now);
  if (holder !== draft.actor) return holder;
  if (!isElsewhere(draft, task)) return undefined;
  return `${holder} ${draft.tx.clone ? "in another clone " : ""}on ${task.workplace?.machine}`;
}

export function nameTask(draft: Draft, task: TaskRecord): NamedTask {
  const holder = otherHolder(draft, task);
  return { id: formatTaskId(task.id), title: cutText(task.title, TITLE_LENGTH), ...(holder && { holder }) };
}

const subjectOf = (task: TaskRecord): Pick<Obstacle, "task" | "title"> => ({
  task: formatTaskId(task.id),
  title: cutText(task.title, TITLE_LENGTH),
});

async function nameSome(draft: Draft, ids: readonly number[]): Promise<NamedTask[]> {
  const named = ids.slice(0, TASKS_NAMED);
  await draft.load(named);
  return named.map((id) => nameTask(draft, draft.task(id)));
}

export async function heldByAnother(draft: Draft, task: TaskRecord): Promise<Obstacle[]> {
  const holder = otherHolder(draft, task);
  if (holder === undefined || (await wasLeftHere(draft, task))) return [];
  const until = task.leaseExpiresAt;
  return [{ kind: "held", ...subjectOf(task), holder, ...(until && { until }) }];
}

/** Why the task cannot be started, or completed, as it stands. A deferral does not stop anyone from finishing early. */
export async function notWorkable(
  draft: Draft,
  task: TaskRecord,
  step: "start" | "complete",
): Promise<Obstacle[]> {
  if (!isUnfinished(task)) return [{ kind: "finished", ...subjectOf(task), status: task.status }];
  const obstacles: Obstacle[] = [];
  const { blockedBy, inherited } = task;
  if (blockedBy.length > 0)
    obstacles.push({
      kind: "blocked",
      ...subjectOf(task),
      blockers: await nameSome(draft, blockedBy),
      total: blockedBy.length,
    });
  if (task.openSubtasks > 0) {
    await draft.loadLinks({ subtasksOf: [task.id] });
    const open = draft.subtasksOf(task.id).filter((id) => isUnfinished(draft.task(id)));
    obstacles.push({
      kind: "open_subtasks",
      ...subjectOf(task),
      subtasks: await nameSome(draft, open),
      total: open.length,
    });
  }
  const asking = task.waitingOn === undefined ? inherited?.waitingAt : task.id;
  if (asking !== undefined) {
    await draft.load([asking]);
    // Completing a task drops its question from the draft.
    const asked = draft.task(asking).waitingOn ?? draft.stored(asking)?.waitingOn ?? "";
    const question = cutText(asked, QUESTION_LENGTH);
    obstacles.push({ kind: "waiting", ...subjectOf(task), at: formatTaskId(asking), question });
  }
  const deferral =
    task.notBefore && isDeferredOn(task, draft.today)
      ? { id: task.id, until: task.notBefore }
      : inherited?.deferredAt;
  if (step === "start" && deferral && deferral.until > draft.today)
    obstacles.push({
      kind: "deferred",
      ...subjectOf(task),
      at: formatTaskId(deferral.id),
      until: deferral.until,
    });
  return obstacles;
}
