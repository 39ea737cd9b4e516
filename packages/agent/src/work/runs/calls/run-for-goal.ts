import { locateProject } from "../../../project/locate-project.js";
import { invalid } from "../../../refusals.js";
import { findTask, holdTasks } from "../list/hold-tasks.js";
import { isOpen, readPlan } from "../list/read-plan.js";
import { goalAsTask, type PlannedStep, stepsAsTasks } from "../list/save-plan.js";
import { isOver } from "../state/lifecycle.js";
import type { Run } from "../state/run.js";
import { type Call, startJob } from "./call.js";
import { type Found, findRuns, newRun } from "./find-runs.js";

const GOAL_REF = "the goal of the run";

/** The run that is open for this goal, so that a repeated call makes no second one; else a new task and run. */
export async function runForGoal(
  call: Call,
  { goal, path, steps }: { goal: string; path?: string; steps?: readonly PlannedStep[] },
): Promise<Found> {
  const { options, tasks } = call;
  const task = goalAsTask(goal);
  if (!task.title)
    throw invalid("goal is blank. Say what should be done.", "invalid_input", {
      field: "goal",
      problem: "is blank",
    });
  const project = await locateProject(options, path);
  const titles = (list: readonly { title: string }[]): string =>
    list
      .map(({ title }) => title.trim())
      .sort()
      .join("\n");
  const isSame = (run: Run): boolean =>
    !isOver(run) &&
    run.root === project.root &&
    run.title === task.title &&
    run.description === task.description &&
    (!steps || titles(steps) === titles(run.steps));
  for (const open of await findRuns(options, tasks, isSame)) {
    const itsTask = await findTask(tasks, open.run.taskId);
    if (itsTask && isOpen(itsTask)) return open;
  }
  const { ids } = await tasks.addMany([{ ...task, ref: GOAL_REF }, ...stepsAsTasks(steps ?? [], GOAL_REF)]);
  const saved = await tasks.get(ids[0] ?? "");
  const found = newRun(options, tasks, saved.task, project);
  // Saved at once, so that a call that is refused after this finds the same goal when it is repeated.
  // The run holds its steps from now on, or another agent could claim a step before `execute_task`.
  await startJob(call, found, async (run, runsTasks) => {
    run.needsPlan = !steps;
    if (steps) await holdTasks(runsTasks, await readPlan(tasks, run, tasks.actor));
    return undefined;
  });
  return found;
}
