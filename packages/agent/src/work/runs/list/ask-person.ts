import { quoted, type TaskList } from "@taskloom/core";
import { conflict } from "../../../refusals.js";
import type { Run } from "../state/run.js";
import { findTask, holderOf } from "./hold-tasks.js";
import { briefOf, isOpen } from "./read-plan.js";

// A question releases its task. So that nobody else claims it once it is answered, it is reserved for the run meanwhile.

/** Puts a question on one of the run's tasks. False if the task is finished, gone or someone else's. */
export async function askPerson(tasks: TaskList, run: Run, id: string, question: string): Promise<boolean> {
  const task = await findTask(tasks, id);
  if (!task || !isOpen(task) || ![undefined, run.actor].includes(holderOf(task))) return false;
  await tasks.update(id, { waitingOn: question, assignedTo: run.actor, ifVersion: task.version });
  run.asked = { id, assignedTo: task.assignedTo === run.actor ? undefined : task.assignedTo };
  return true;
}

/** Holds again the task that the run asked on. While it has no answer this is refused, unless told to `withdraw`. */
export async function endQuestion(tasks: TaskList, run: Run, { withdraw = false } = {}): Promise<void> {
  const { asked } = run;
  const task = asked && (await findTask(tasks, asked.id));
  if (task?.waitingOn !== undefined && !withdraw) {
    throw conflict(
      `${task.id} is waiting on ${quoted(task.waitingOn)}. Tell the user, and call again once a person has ${task.request ? `run taskloom allow ${task.id} or taskloom deny ${task.id}` : "answered it"}.`,
      "awaiting_answer",
      { task_id: task.id },
    );
  }
  if (asked && task?.assignedTo === run.actor) {
    const { assignedTo } = asked;
    await tasks.update(task.id, {
      ...(assignedTo ? { assignedTo } : { clear: ["assignedTo"] }),
      ...(task.status === "pending" && { status: "in_progress", lease: false, force: true }),
      ifVersion: task.version,
    });
  }
  if (withdraw && task?.request?.kind === "merge") await tasks.recordWork(task.id, { request: null });
  for (const step of run.steps) if (step.id === task?.id) step.description = briefOf(task);
  run.asked = undefined;
}

/** How the run's question stands, as a reply shows it. */
export interface Question {
  task_id: string;
  waiting_on?: string;
  answer?: string;
}

export async function questionOf(tasks: TaskList, { asked }: Run): Promise<Question | undefined> {
  const task = asked && (await findTask(tasks, asked.id));
  if (!task) return undefined;
  const { id: task_id, waitingOn, answered } = task;
  return waitingOn === undefined ? { task_id, answer: answered?.answer } : { task_id, waiting_on: waitingOn };
}
