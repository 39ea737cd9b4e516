import { cutText, type Note, type Task, type TaskList } from "@taskloom/core";
import { digestOf } from "../../../proof/result-cache.js";
import { conflict, invalid, someOf } from "../../../refusals.js";
import type { Run, Step } from "../state/run.js";
import { findDetail } from "./hold-tasks.js";
import { type Family, stepsLeftOut, stepsUnder } from "./left-out.js";

export const MOST_STEPS = 50;
const NOTES_SHOWN = 5;

export const isOpen = (task: Task): boolean => task.status === "pending" || task.status === "in_progress";

/** In the order they were added, except that a step comes after those it depends on. */
function inOrder(steps: readonly Step[]): Step[] {
  const ordered = new Set<Step>();
  const place = (step: Step): void => {
    if (ordered.has(step)) return;
    for (const earlier of steps) if (step.dependsOn.includes(earlier.id)) place(earlier);
    ordered.add(step);
  };
  steps.forEach(place);
  return [...ordered];
}

/** What the editor is told of a task. An answer that it waited for is part of that, as are others' notes. */
export function briefOf({ description, answered }: Task, notes: readonly Note[] = []): string | undefined {
  const answer = answered && `Asked: ${answered.question}\n${answered.by} answered: ${answered.answer}`;
  const remarks = notes.slice(-NOTES_SHOWN).map(({ by, text }) => `Note by ${by}: ${cutText(text, 1000)}`);
  return [description, answer, ...remarks].filter(Boolean).join("\n\n") || undefined;
}

/** Whether the task's description is another than the one that the step's editor was shown. */
export const isRewritten = ({ seen }: Step, { description }: Task): boolean =>
  seen !== undefined && seen.description !== digestOf(description ?? "");

/** Brings a step up to date with its task, and says whether its editor has yet to see what changed. */
export async function readStep(tasks: TaskList, run: Run, step: Step): Promise<"changed" | "same"> {
  const detail = await findDetail(tasks, step.id);
  if (!detail) return "same";
  const { task } = detail;
  const notes = detail.notes.filter(({ by }) => by !== run.actor);
  // The caller knows its own notes.
  const news = notes.filter(({ by }) => by !== run.caller).map(({ at }) => Date.parse(at));
  const seen = { description: digestOf(task.description ?? ""), notes: Math.max(0, ...news) };
  // An allowance moves the answer before it into a note, which is no reason to hold up what was allowed.
  const isNews = (at: number): boolean =>
    at > (step.seen?.notes ?? at) && at !== Date.parse(task.allowed?.at ?? "");
  const isChanged = isRewritten(step, task) || news.some(isNews);
  Object.assign(step, {
    title: task.title,
    description: briefOf(task, notes),
    mustPass: task.mustPass,
    seen,
  });
  return isChanged ? "changed" : "same";
}

function toStep(family: Family, task: Task): Step {
  const outside = task.blockedBy.filter((id) => !family.some((member) => member.id === id));
  if (outside.length > 0)
    throw conflict(`${task.id} is blocked by ${someOf(outside)}. Finish that first.`, "task_blocked", {
      task_id: task.id,
      blocked_by: outside.slice(0, 50),
    });
  return {
    id: task.id,
    title: task.title,
    description: briefOf(task),
    dependsOn: task.blockedBy.flatMap((id) => stepsUnder(family, id)),
    mustPass: task.mustPass,
    state: "pending",
    attempts: 0,
  };
}

/**
 * Brings the run's steps up to date with the list, and gives the tasks that it has yet to take. The steps are the goal's
 * unfinished subtasks that have none of their own, or the goal itself if it has none. `caller` is who asks for the run.
 */
export async function readPlan(tasks: TaskList, run: Run, caller: string): Promise<Task[]> {
  const { task: goal } = await tasks.get(run.taskId);
  if (!isOpen(goal))
    throw conflict(
      `${goal.id} is ${goal.status}. Reopen it by setting its status to pending.`,
      "task_finished",
      { task_id: goal.id, status: goal.status },
    );
  const page = await tasks.list({ parentId: goal.id, status: "pending", sort: "oldest", limit: 200 });
  const family: Family = [goal, ...page.tasks];
  const begun = run.steps.filter((step) => step.state !== "pending");
  const isBegun = (task: Task): boolean => begun.some((step) => step.id === task.id);
  // A goal whose subtasks were all finished or dropped during the run is not a further step.
  const isStep = (task: Task): boolean => task.openSubtasks === 0 && (task !== goal || begun.length === 0);
  const fresh = family.filter((task) => isStep(task) && !isBegun(task));
  if (page.nextCursor || begun.filter((step) => !step.resolves).length + fresh.length > MOST_STEPS) {
    throw invalid(
      `${goal.id} is over the limit of ${MOST_STEPS} steps in a run. Run its subtasks one by one.`,
      "too_many_steps",
      { task_id: goal.id, limit: MOST_STEPS },
    );
  }

  // A step that the run has claimed once is never claimed again: if it is free now, someone released it on purpose.
  const taken = run.git ? run.steps.map((step) => step.id) : [];
  const untaken = fresh.filter((task) => !taken.includes(task.id));
  const leftOut = stepsLeftOut(family, untaken, caller);
  const isKept = ({ id }: Task): boolean => stepsUnder(family, id).some((step) => !leftOut.has(step));
  const steps = fresh.filter(isKept).map((task) => toStep(family, task));
  const reasons = someOf([...leftOut].map(([id, why]) => `${id} ${why}`));
  if (begun.length + steps.length === 0)
    throw conflict(`No step can start: ${reasons}. Call again once one is ready.`, "task_paused", {
      task_id: goal.id,
      left_out: [...leftOut.keys()],
    });

  const isParent = (task: Task): boolean => task === goal || (!isBegun(task) && isKept(task));
  const parents = family.filter((task) => !isStep(task) && isParent(task));
  const depthOf = (task?: Task): number =>
    task && task !== goal ? 1 + depthOf(family.find(({ id }) => id === task.parentId)) : 0;
  run.title = goal.title;
  run.description = goal.description;
  run.steps = [...begun, ...inOrder(steps)];
  run.parents = parents.toSorted((a, b) => depthOf(b) - depthOf(a)).map((task) => task.id);
  run.leftOutNotice =
    leftOut.size > 0 ? `Left out: ${reasons}. Call execute_task again to take up what is ready.` : undefined;
  const added = untaken.filter(isKept);
  return added.length > 0 ? [...parents, ...added] : [];
}
