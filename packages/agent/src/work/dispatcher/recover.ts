import { hostname } from "node:os";
import type { WireTask } from "@taskloom/tools";
import type { Project } from "../../proof/project.js";
import { attemptedTaskOf } from "../landing/land-tasks.js";
import { saveWork } from "../saved-work.js";
import { endKilledAttempts } from "./attempt-log.js";
import { savedHere } from "./held-task.js";
import { Place } from "./place.js";
import { refusalIs, type WorkList } from "./work-list.js";

const MOST_HELD = 2000;

/** Whether it was last claimed by a dispatcher with this folder. Only one of those lives at a time. */
export const wasClaimedIn = (folder: string, { workplace }: WireTask): boolean =>
  workplace?.machine === hostname() && workplace.worktree === folder;

/** Saves the edits that a killed dispatcher left in its workspaces, removes those, and releases its tasks. */
export async function recover(project: Project, folder: string, list: WorkList): Promise<void> {
  for (const place of Place.leftIn(project, folder)) {
    const { occupation } = place;
    const tree = occupation?.task && (await place.snapshot(occupation));
    if (occupation?.task && tree && tree !== occupation.start) {
      const work = await saveWork(project, occupation.task, { base: occupation.base, tree });
      const task = await list.find(occupation.task.id);
      if (
        work &&
        task?.created_at === occupation.task.createdAt &&
        wasClaimedIn(folder, task) &&
        task.status !== "completed"
      )
        await list.call("record_work", { task_id: task.id, work: savedHere(work) });
    }
    place.vacate();
    await place.remove();
  }
  const { tasks } = await list.read({ status: "in_progress" }, MOST_HELD);
  for (const task of tasks.filter((each) => wasClaimedIn(folder, each))) {
    await endKilledAttempts(project, attemptedTaskOf(task));
    const args = { task_id: task.id, status: "pending", force: true, if_version: task.version } as const;
    await list
      .call("update_task", args)
      .catch((error) => refusalIs(error, "CONFLICT") || Promise.reject(error));
  }
}
