import { askGit, branchTip, git, isAncestor } from "../../../git/git.js";
import { conflict } from "../../../refusals.js";
import { endQuestion } from "../list/ask-person.js";
import { reopenTasks } from "../list/record-steps.js";
import { advance } from "../state/lifecycle.js";
import { activeStep, addNotice, committedSteps, type Step, sinceLastResolution } from "../state/run.js";
import { commitMessage } from "../steps/commit-step.js";
import { gitOf, type Job, refOf } from "../steps/job.js";
import { setAside } from "../steps/set-aside.js";
import { hasWorktree, inWorktree, removeWorktree } from "../steps/worktree.js";
import { applyCommit } from "./apply-commit.js";
import { fastForward, targetOf } from "./fast-forward.js";
import { hasSameFiles, tidyUp } from "./merge.js";

/** The steps whose changes are on the target branch, also if the user merged them, or a killed worker did. */
async function landedSteps({ run }: Job): Promise<Step[]> {
  const { target } = gitOf(run);
  const steps = committedSteps(run);
  if (run.phase === "merged") return steps;
  const tip = target && (await branchTip(run.root, target));
  if (!tip) return [];
  const landed: Step[] = [];
  for (const step of steps) {
    const replayed = run.landing?.commits[step.id] ?? "";
    for (const commit of [replayed, step.commit ?? ""].filter(Boolean)) {
      if (await isAncestor(run.root, commit, tip)) landed.push({ ...step, commit });
    }
  }
  return landed.length === 0 && (await hasSameFiles(run, tip)) ? steps : landed;
}

/** Builds the reverts away from the user's checkout, which then only has to move forward. */
async function revert(job: Job, steps: readonly Step[]): Promise<void> {
  const { run } = job;
  const target = await targetOf(run);
  const ref = refOf(run, "reverted");
  const earlier = await askGit(run.root, ["rev-parse", "--verify", "--quiet", ref]);
  if (earlier && (await isAncestor(run.root, earlier, target.tip))) return;
  job.save(`Reverting the steps on ${target.name}`);
  const aside = { ...job, worktree: `${job.worktree}-revert` };
  await removeWorktree(aside);
  await git(run.root, ["worktree", "add", "--quiet", "--detach", aside.worktree, target.tip]);
  let tip: string;
  try {
    for (const step of sinceLastResolution(steps).toReversed()) {
      const fault = await applyCommit(aside, ["revert", "--no-commit", "--mainline=1", step.commit ?? ""]);
      if (fault) {
        throw conflict(
          `${step.id} cannot be reverted on ${target.name}: ${fault.cause}. Nothing was changed. Revert ${step.commit} by hand.`,
          "revert_conflict",
          { step_id: step.id, commit: step.commit },
        );
      }
      if ((await askGit(aside.worktree, ["diff", "--cached", "--quiet"])) !== undefined) continue;
      const message = `${commitMessage(job, step, `Revert "${step.resolves ? run.title : step.title}"`)}Reverts: ${step.commit}\n`;
      await inWorktree(aside, ["commit", "--quiet", "--cleanup=whitespace", "--file", "-"], message);
    }
    tip = await inWorktree(aside, ["rev-parse", "HEAD"]);
  } finally {
    await removeWorktree(aside);
  }
  if (tip === target.tip) {
    if (run.pullRequest && !(await isAncestor(run.root, gitOf(run).tip, tip))) {
      throw conflict(
        `${target.name} does not have the merged pull request yet. Pull it, and call again.`,
        "target_behind",
        { target_branch: target.name },
      );
    }
    return;
  }
  await git(run.root, ["update-ref", ref, tip]);
  await fastForward(job, tip);
}

async function archiveBranch(job: Job): Promise<void> {
  const { run } = job;
  const { branch, base } = gitOf(run);
  const tip = await branchTip(run.root, branch);
  if (tip && tip !== base) {
    await git(run.root, ["update-ref", refOf(run, "archive"), tip]);
    addNotice(run, `The run's commits are kept as ${refOf(run, "archive")}.`);
  }
  if (run.initialFiles && hasWorktree(job)) {
    const whereTo = await setAside(job, activeStep(run)?.id ?? run.taskId);
    if (whereTo) addNotice(run, whereTo);
  }
  await tidyUp(job);
  // Git refuses if the user has since checked the branch out, and then it stays.
  await askGit(run.root, ["branch", "--delete", "--force", branch]);
}

export async function rollBack(job: Job): Promise<void> {
  const { run } = job;
  if (run.git) {
    const landed = await landedSteps(job);
    if (landed.length > 0) await revert(job, landed);
    run.notices = [];
    await archiveBranch(job);
    const { branch, target } = run.git;
    if (landed.length > 0)
      addNotice(run, `The merged steps were reverted on ${target}, and nothing was pushed.`);
    if (run.pushed) {
      const request = run.pullRequest?.number ? `, as does the pull request ${run.pullRequest.url}` : "";
      addNotice(run, `${branch} was pushed, and stays on ${run.pushRemote ?? "origin"}${request}.`);
    }
  }
  await endQuestion(job.tasks, run, { withdraw: true });
  await reopenTasks(job, run.phase === "merged", `The run of ${run.taskId} was rolled back.`);
  for (const step of run.steps) {
    if (step.state === "committed" || step.state === "active") step.state = "rolled_back";
    if (step.state === "pending") step.state = "skipped";
  }
  run.needsPlan = false;
  advance(run, "roll_back");
}
