import { isRefusal, type Task, type TaskDetail, type TaskList } from "@taskloom/core";
import { conflict } from "../../../refusals.js";
import { refusePaused } from "./paused.js";

export const holderOf = ({ state, assignee }: Task): string | undefined =>
  state === "in_progress" ? assignee : undefined;

/** Undefined for a task that has been deleted. */
export const findDetail = (tasks: TaskList, id: string): Promise<TaskDetail | undefined> =>
  tasks.get(id).catch((error) => (isRefusal(error, "task_not_found") ? undefined : Promise.reject(error)));

export const findTask = async (tasks: TaskList, id: string): Promise<Task | undefined> =>
  (await findDetail(tasks, id))?.task;

/**
 * Takes all these tasks for the run, or none. Those in `handing` may hand over their own tasks; anyone else's are refused.
 * Work that waits only for other work of the run counts as blocked, which takes `force`. The version makes sure that
 * the force falls on the task as it was read, and never on a claim made or a question asked since.
 */
export async function holdTasks(
  tasks: TaskList,
  wanted: readonly Task[],
  ...handing: string[]
): Promise<void> {
  const toTake = wanted.filter((task) => holderOf(task) !== tasks.actor);
  const held = toTake.find((task) => ![undefined, ...handing].includes(holderOf(task)));
  if (held)
    throw conflict(
      `${held.id} is claimed by ${held.assignee}. Leave it to them, or ask them to let it go.`,
      "task_held",
      { task_id: held.id, holder: held.assignee },
    );
  for (const task of toTake) refusePaused(task);
  const taken: string[] = [];
  try {
    for (const task of toTake) {
      const isFree = task.blockedBy.length === 0 && task.openSubtasks === 0 && !holderOf(task);
      if (isFree) await tasks.claim({ taskId: task.id, lease: false });
      else
        await tasks.update(task.id, {
          status: "in_progress",
          lease: false,
          force: true,
          ifVersion: task.version,
        });
      taken.push(task.id);
    }
  } catch (error) {
    for (const id of taken) await tasks.update(id, { status: "pending" });
    throw error;
  }
}
