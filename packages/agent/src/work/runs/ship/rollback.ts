import { askGit, branchTip, git, isAncestor } from "../../../git/git.js";
import { conflict, someOf } from "../../../refusals.js";
import { type Candidate, hasLanded } from "../../landing/candidate.js";
import { land } from "../../landing/queue.js";
import { endQuestion } from "../list/ask-person.js";
import { reopenTasks } from "../list/record-steps.js";
import { advance } from "../state/lifecycle.js";
import { activeStep, addNotice, committedSteps, type Step, sinceLastResolution } from "../state/run.js";
import { commitMessage, setAside } from "../steps/commit-step.js";
import { gitOf, type Job, progressOf, projectOf, refOf } from "../steps/job.js";
import { isSetUp } from "../steps/worktree.js";
import { hasSameFiles, targetOf, tidyUp } from "./merge.js";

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

async function revertOf(job: Job, step: Step): Promise<Candidate> {
  const { run } = job;
  const { id, commit = "", resolves, title } = step;
  const before = await git(run.root, ["rev-parse", `${commit}^`]);
  const message = `${commitMessage(job, step, `Revert "${resolves ? run.title : title}"`)}Reverts: ${commit}\n`;
  return {
    id,
    work: { base: commit, commit: before },
    message,
    mustPass: [],
    grants: "all",
    dependsOn: [],
    returnsTo: before,
  };
}

/** Lands a revert of each step, latest first, or none. */
async function revert(job: Job, steps: readonly Step[]): Promise<void> {
  const { run } = job;
  const target = await targetOf(run);
  const ref = refOf(run, "reverted");
  const earlier = await askGit(run.root, ["rev-parse", "--verify", "--quiet", ref]);
  if (earlier && (await isAncestor(run.root, earlier, target.tip))) return;
  job.save(`Reverting the steps on ${target.name}`);
  const reverts = await Promise.all(
    sinceLastResolution(steps)
      .toReversed()
      .map((step) => revertOf(job, step)),
  );
  const outcomes = await land(projectOf(job), { branch: target.name }, reverts, progressOf(job), {
    allOrNone: true,
    async beforeMove({ tip }) {
      if (tip !== target.tip) return void (await git(run.root, ["update-ref", ref, tip]));
      if (!run.pullRequest || (await isAncestor(run.root, gitOf(run).tip, tip))) return;
      const message = `${target.name} does not have the merged pull request yet. Pull it, and call again.`;
      throw conflict(message, "target_behind", { target_branch: target.name });
    },
  });
  const obstacle = outcomes.find((each) => !hasLanded(each));
  if (!obstacle) return;
  const { id, commit } = steps.find((step) => step.id === obstacle.id) ?? {};
  const paths = obstacle.outcome === "conflict" ? obstacle.paths : [];
  const cause = obstacle.outcome === "failed" ? obstacle.ruling.detail : `a conflict in ${someOf(paths)}.`;
  throw conflict(
    `${id} cannot be reverted on ${target.name}: ${cause} Nothing was changed. Revert ${commit} by hand.`,
    "revert_conflict",
    { step_id: id, commit },
  );
}

async function archiveBranch(job: Job): Promise<void> {
  const { run } = job;
  const { branch, base } = gitOf(run);
  const tip = await branchTip(run.root, branch);
  if (tip && tip !== base) {
    await git(run.root, ["update-ref", refOf(run, "archive"), tip]);
    addNotice(run, `The run's commits are kept as ${refOf(run, "archive")}.`);
  }
  if (isSetUp(job)) {
    const whereTo = await setAside(job, activeStep(run) ?? { id: run.taskId, title: run.title });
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
