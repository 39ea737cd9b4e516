import { rm } from "node:fs/promises";
import { changesBetween } from "../../../git/changes.js";
import { branchTip, git, isAncestor, treeOf } from "../../../git/git.js";
import { scratchIn } from "../../../project/folders.js";
import { ACCEPTED_VERDICTS, type Verdict } from "../../../proof/ruling.js";
import { conflict } from "../../../refusals.js";
import { completeMergedTasks } from "../list/record-steps.js";
import { advance } from "../state/lifecycle.js";
import { committedSteps, type Run, sinceLastResolution } from "../state/run.js";
import { isolate } from "../steps/isolate.js";
import { gitOf, type Job } from "../steps/job.js";
import { hasWorktree, removeWorktree, snapshot } from "../steps/worktree.js";
import { fastForward, targetOf } from "./fast-forward.js";
import { requireMergeConsent } from "./merge-consent.js";
import { replay } from "./replay.js";
import { withdrawResolvingStep } from "./resolving-step.js";

const weakness = (verdict?: Verdict): number => (ACCEPTED_VERDICTS as readonly unknown[]).indexOf(verdict);

/** Shipping would leave such changes out, and merging would then remove them with the worktree. */
export async function refuseUnjudgedChanges(job: Job): Promise<void> {
  const { run } = job;
  const { branch, tip } = gitOf(run);
  const hasMoved = ((await branchTip(run.root, branch)) ?? tip) !== tip;
  if (!hasMoved && (!hasWorktree(job) || (await snapshot(job)) === (await treeOf(run.root, tip)))) return;
  throw conflict(
    `${job.worktree} has ${hasMoved ? "commits" : "edits"} that no step has verified. Undo them, or add a subtask to ${run.taskId} and call execute_task to have them judged.`,
    "unjudged_changes",
    { worktree: job.worktree },
  );
}

/** Whether each file that the run changed is the same in this commit, as after someone squashed or rebased it. */
export async function hasSameFiles(run: Run, commit: string): Promise<boolean> {
  const { base, tip } = gitOf(run);
  const different = new Set((await changesBetween(run.root, tip, commit)).map((change) => change.path));
  const own = await changesBetween(run.root, base, tip);
  return own.length > 0 && own.every((change) => !different.has(change.path));
}

/** Takes the commits and the verdict of a replay that has landed as the steps' own. */
export function markMerged(job: Job): void {
  const { run } = job;
  const { landing } = run;
  for (const step of committedSteps(run)) {
    step.commit = landing?.commits[step.id] ?? step.commit;
    step.tree = landing?.tree ?? step.tree;
    if (weakness(landing?.verdict) > weakness(step.verdict)) step.verdict = landing?.verdict;
  }
  if (landing) gitOf(run).tip = landing.tip;
  run.landing = undefined;
  run.notices = [];
  advance(run, "merge");
  job.save();
}

export async function tidyUp(job: Job): Promise<void> {
  job.save("Removing the worktree");
  await removeWorktree(job);
  await rm(scratchIn(job.folder), { recursive: true, force: true, maxRetries: 5 });
}

export async function finishMerge(job: Job): Promise<void> {
  const { branch, target, tip } = gitOf(job.run);
  await completeMergedTasks(job, `Merged into ${target} by the run of ${job.run.taskId}.`);
  await tidyUp(job);
  await git(job.run.root, ["update-ref", `refs/heads/${branch}`, tip]);
}

export async function merge(job: Job): Promise<void> {
  const { run } = job;
  if (run.phase !== "merged") {
    const target = await targetOf(run);
    await withdrawResolvingStep(job, target.tip);
    const { base, tip } = gitOf(run);
    if (run.landing && !(await isAncestor(run.root, run.landing.tip, target.tip))) run.landing = undefined;
    if (!run.landing) await refuseUnjudgedChanges(job);
    const hasArrived =
      (await isAncestor(run.root, run.landing?.tip ?? tip, target.tip)) ||
      (await hasSameFiles(run, target.tip));
    if (!hasArrived) {
      // A target that was reset to an earlier commit counts as moved: a fast-forward would bring back what it dropped.
      const isOnCourse =
        target.tip === base ||
        sinceLastResolution(committedSteps(run)).some((step) => step.commit === target.tip);
      if (!isOnCourse) await isolate(job);
      run.landing = isOnCourse ? { tip, commits: {} } : await replay(job, target);
      await requireMergeConsent(job);
      await fastForward(job, run.landing.tip);
    }
    markMerged(job);
  }
  await finishMerge(job);
}
