import { cutText } from "@taskloom/core";
import { isAncestor } from "../../../git/git.js";
import { mergeTrees } from "../../../git/merge.js";
import { conflict, someOf } from "../../../refusals.js";
import { hasWorkspace } from "../../workspace.js";
import { causeForNote } from "../list/cause-for-note.js";
import { findTask, holdTasks } from "../list/hold-tasks.js";
import { isOpen } from "../list/read-plan.js";
import { releaseStep } from "../list/record-steps.js";
import { advance, endExecution } from "../state/lifecycle.js";
import { activeStep, type Resolution, type Run, type Step } from "../state/run.js";
import { gitOf, type Job } from "../steps/job.js";
import { readEdits, setFiles, setUp } from "../steps/worktree.js";

export interface MovedTarget {
  name: string;
  tip: string;
}

/** Merges all the run's work with the target at once, so that there is one conflict to resolve and not one a step. */
async function mergeWith(run: Run, onto: string): Promise<Resolution> {
  const { base, tip } = gitOf(run);
  const { tree, conflicts } = await mergeTrees(run.root, { base, ours: onto, theirs: tip });
  // If the target was rewritten, the run's commits as a parent would bring back the history that it dropped.
  const parents = (await isAncestor(run.root, base, onto)) ? [onto, tip] : [onto];
  return { onto, parents, paths: conflicts, tree };
}

/** Adds the step's task under the goal, unless a worker that was killed has done so, and takes it for the run. */
async function holdSubtask({ run, tasks }: Job, title: string, description: string): Promise<string> {
  const open = await tasks.list({ parentId: run.taskId, status: "pending", limit: 200 });
  const id =
    open.tasks.find((task) => task.title === title)?.id ??
    (await tasks.addMany([{ title, description, parentId: run.taskId }])).ids[0];
  const { task } = await tasks.get(id ?? "");
  await holdTasks(tasks, [task]);
  return task.id;
}

function askToResolve(run: Run, { id, resolves }: Step, cause: string): Error {
  const { target } = gitOf(run);
  const how =
    run.mode === "host"
      ? "The worktree holds the two merged: resolve it there, call submit_step"
      : "Call execute_task to have the model resolve it";
  return conflict(
    `${target} has moved, and ${cause}\n${target} was not changed. The run has a new step, ${id}. ${how}, and then ship again.`,
    "merge_conflict",
    { step_id: id, target_branch: target, paths: resolves?.paths.slice(0, 50) },
  );
}

/** Gives the run a step that merges it with the moved target, and throws the refusal that says so. */
export async function addResolvingStep(job: Job, onto: MovedTarget, cause: string): Promise<never> {
  const { run } = job;
  const { branch } = gitOf(run);
  const goal = await findTask(job.tasks, run.taskId);
  if (!goal || !isOpen(goal)) {
    const wayOut = `Nothing was changed. Reopen ${run.taskId} and call again, or merge ${branch} by hand.`;
    throw conflict(`${onto.name} has moved, and ${cause}\n${wayOut}`, "merge_conflict", {
      target_branch: onto.name,
    });
  }
  job.save(`Merging the run with ${onto.name}`);
  await setUp(job);
  const resolves = await mergeWith(run, onto.tip);
  const title = cutText(`Resolve the conflict with ${onto.name}`, 200);
  const description = [
    `${onto.name} has moved, and ${causeForNote(cause)}`,
    "The worktree holds the run's work merged with it. Keep what both sides meant to do.",
    resolves.paths.length > 0 &&
      `Resolve the conflicts in ${someOf(resolves.paths, 30)}. Between the markers, ${onto.name} comes first and the run second. A file with no markers is binary, or was deleted on one side.`,
  ]
    .filter(Boolean)
    .join("\n\n");
  const id = await holdSubtask(job, title, description);
  const step: Step = { id, title, description, dependsOn: [], state: "active", attempts: 0, resolves };
  run.steps.push(step);
  advance(run, "conflict");
  await setFiles(job, resolves.tree);
  throw askToResolve(run, step, cause);
}

/**
 * Takes back a resolving step that nobody has begun, so that shipping can try another way: by pull request, or after
 * the user has changed the target. `targetTip` is given for a merge, which would only meet the same conflict again.
 */
export async function withdrawResolvingStep(job: Job, targetTip?: string): Promise<void> {
  const { run } = job;
  const step = activeStep(run);
  if (!step?.resolves) return;
  const { onto, tree, paths } = step.resolves;
  if (hasWorkspace(job.worktree) && (await readEdits(job)) !== tree) {
    throw conflict(
      `The worktree has edits for ${step.id}. Call submit_step to have them tested, or with give_up to set them aside.`,
      "unjudged_changes",
      { worktree: job.worktree, step_id: step.id },
    );
  }
  if (targetTip === onto) {
    const cause =
      paths.length > 0 ? `there is still a conflict in ${someOf(paths)}.` : "the steps still clash with it.";
    throw askToResolve(run, step, cause);
  }
  await releaseStep(job.tasks, step, `The run of ${run.taskId} no longer needs this step.`);
  run.steps = run.steps.filter((each) => each !== step);
  endExecution(run);
  await setFiles(job, gitOf(run).tip);
}
