import { TaskloomError } from "@taskloom/core";
import { holdTasks } from "../list/hold-tasks.js";
import { readPlan } from "../list/read-plan.js";
import { merge } from "../ship/merge.js";
import { shipPullRequest } from "../ship/pull-request.js";
import { rollBack } from "../ship/rollback.js";
import type { JobKind, Run } from "../state/run.js";
import { workerLogIn } from "../state/run-folder.js";
import { type Job, Pause } from "../steps/job.js";
import { workSteps } from "../steps/work-steps.js";
import { recover } from "../steps/worktree.js";

async function plan(job: Job): Promise<void> {
  const { run, tasks } = job;
  if (!run.needsPlan) return;
  job.save("Planning");
  // A worker may have been killed between saving the plan and saying so.
  if ((await tasks.get(run.taskId)).task.subtaskCount === 0) {
    await (await import("../../model/model-planner.js")).planWithModel(job);
  }
  const wanted = await readPlan(tasks, run, run.actor);
  await holdTasks(tasks, wanted);
  run.needsPlan = false;
}

const JOBS: Record<JobKind, (job: Job) => Promise<void>> = {
  plan,
  work: (job) => plan(job).then(() => workSteps(job)),
  merge,
  pull_request: shipPullRequest,
  rollback: rollBack,
};

function problemFrom(error: unknown, folder: string): NonNullable<Run["problem"]> {
  if (error instanceof Pause) return { message: error.message };
  if (error instanceof TaskloomError) {
    const { message, reason, details } = error;
    const code = error.code === "VALIDATION_ERROR" || error.code === "SERVER_ERROR" ? error.code : "CONFLICT";
    return { code, message, reason, details };
  }
  console.error(error);
  const message = `The run met an unexpected error. Call again; if it stays, ${workerLogIn(folder)} has the cause.`;
  return { code: "SERVER_ERROR", message };
}

export async function doJob(job: Job): Promise<void> {
  const { run } = job;
  const kind = run.job;
  if (!kind) return;
  try {
    await recover(job);
    await JOBS[kind](job);
    run.job = undefined;
  } catch (error) {
    run.problem = problemFrom(error, job.folder);
    // Shipping or a rollback that is refused leaves the run as it was. Anything else is still to be finished.
    if (kind !== "plan" && kind !== "work" && run.problem.code === "CONFLICT") run.job = undefined;
  }
  run.activity = undefined;
  job.save();
}
