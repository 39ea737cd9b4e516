import { rm } from "node:fs/promises";
import { changesBetween } from "../../../git/changes.js";
import { branchTip, git, isAncestor, treeOf } from "../../../git/git.js";
import { checkoutsOf } from "../../../project/checkouts.js";
import { scratchIn } from "../../../project/folders.js";
import { copyDependencies } from "../../../proof/clone/copy-dependencies.js";
import { ACCEPTED_VERDICTS, type Verdict } from "../../../proof/ruling.js";
import { conflict, someOf } from "../../../refusals.js";
import { type Candidate, hasLanded, type Outcome } from "../../landing/candidate.js";
import { land, type Prepared } from "../../landing/queue.js";
import { hasWorkspace, removeWorkspace } from "../../workspace.js";
import { completeMergedTasks } from "../list/record-steps.js";
import { advance } from "../state/lifecycle.js";
import { committedSteps, type Run, sinceLastResolution } from "../state/run.js";
import { gitOf, type Job, progressOf, projectOf } from "../steps/job.js";
import { readEdits } from "../steps/worktree.js";
import { requireMergeConsent } from "./merge-consent.js";
import { addResolvingStep, type MovedTarget, withdrawResolvingStep } from "./resolving-step.js";

const weakness = (verdict?: Verdict): number => (ACCEPTED_VERDICTS as readonly unknown[]).indexOf(verdict);

/** The branch that a run started from, and where it is now. */
export async function targetOf(run: Run): Promise<MovedTarget> {
  const { target: name, branch } = gitOf(run);
  const tip = name && (await branchTip(run.root, name));
  if (name && tip) return { name, tip };
  const cause = name
    ? `The branch ${name}, which the run started from, is gone`
    : "The run started on no branch";
  throw conflict(`${cause}. Its commits are on ${branch}: merge that by hand.`, "no_target_branch", {
    branch,
  });
}

/** Shipping would leave such changes out, and merging would then remove them with the workspace. */
export async function refuseUnjudgedChanges(job: Job): Promise<void> {
  const { run, worktree } = job;
  const { branch, tip } = gitOf(run);
  const hasMoved = ((await branchTip(run.root, branch)) ?? tip) !== tip;
  if (!hasMoved && (!hasWorkspace(worktree) || (await readEdits(job)) === (await treeOf(run.root, tip))))
    return;
  throw conflict(
    `${worktree} has ${hasMoved ? "commits" : "edits"} that no step has verified. Undo them, or add a subtask to ${run.taskId} and call execute_task to have them judged.`,
    "unjudged_changes",
    { worktree },
  );
}

/** Whether each file that the run changed is the same in this commit, as after someone squashed or rebased it. */
export async function hasSameFiles(run: Run, commit: string): Promise<boolean> {
  const { base, tip } = gitOf(run);
  const different = new Set((await changesBetween(run.root, tip, commit)).map((change) => change.path));
  const own = await changesBetween(run.root, base, tip);
  return own.length > 0 && own.every((change) => !different.has(change.path));
}

/** Takes the commits and the verdict of the landing as the steps' own. */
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
  await removeWorkspace(job.run.root, job.worktree);
  await rm(scratchIn(job.folder), { recursive: true, force: true, maxRetries: 5 });
}

export async function finishMerge(job: Job): Promise<void> {
  const { run } = job;
  const { branch, target, tip } = gitOf(run);
  await completeMergedTasks(job, `Merged into ${target} by the run of ${run.taskId}.`);
  await tidyUp(job);
  await git(run.root, ["update-ref", `refs/heads/${branch}`, tip]);
}

async function candidatesOf(run: Run): Promise<Candidate[]> {
  const steps = sinceLastResolution(committedSteps(run));
  const parents = (await git(run.root, ["rev-parse", ...steps.map((step) => `${step.commit}^`)])).split("\n");
  return steps.map(({ id, commit = "", verdict, mustPass = [], granted, changedTests }, index) => ({
    id,
    work: { base: parents[index] ?? "", commit },
    mustPass,
    grants: granted ?? changedTests ?? [],
    dependsOn: [],
    ruling: verdict && { verdict },
  }));
}

/** Where the steps are about to land. Only a landing on a target that has moved has a verdict of its own. */
function landingOf(run: Run, { tip, outcomes }: Prepared): Run["landing"] {
  const landing: NonNullable<Run["landing"]> = { tip, commits: {} };
  const steps = committedSteps(run);
  for (const each of tip === gitOf(run).tip ? [] : outcomes) {
    if (each.outcome !== "landed") continue;
    Object.assign(landing, { verdict: each.ruling.verdict, tree: each.tree });
    // A step that resolved a conflict holds the work of all before it.
    const index = steps.findIndex(({ id }) => id === each.id);
    for (const { id } of steps.slice(steps[index]?.resolves ? 0 : index, index + 1))
      landing.commits[id] = each.commit;
  }
  return landing;
}

function clashOf(obstacle: Outcome, target: string): string {
  if (obstacle.outcome === "conflict")
    return `${obstacle.id} does not apply to it: a conflict in ${someOf(obstacle.paths)}.`;
  const { verdict, detail } =
    obstacle.outcome === "failed" ? obstacle.ruling : { verdict: "failed", detail: "" };
  const clash = `the steps do not pass on top of it. ${detail}`;
  // No edit can be expected to mend a slow machine.
  if (verdict !== "timeout") return clash;
  throw conflict(`${target} has moved, and ${clash}\nNothing was changed. Call again.`, "replay_timeout");
}

/** Lands all the steps, or none. If they conflict or fail on the target, the run gains a step, and this throws. */
async function landSteps(job: Job, target: MovedTarget): Promise<void> {
  const { run, worktree } = job;
  // The target may need packages that were installed in the checkout after the run began.
  if (target.tip !== gitOf(run).base && hasWorkspace(worktree))
    await copyDependencies(await checkoutsOf(run.root), worktree);
  const outcomes = await land(
    projectOf(job),
    { branch: target.name },
    await candidatesOf(run),
    progressOf(job),
    {
      allOrNone: true,
      async beforeMove(prepared) {
        run.landing = landingOf(run, prepared);
        await requireMergeConsent(job);
        job.save();
      },
    },
  );
  const obstacle = outcomes.find((each) => !hasLanded(each));
  if (obstacle) await addResolvingStep(job, await targetOf(run), clashOf(obstacle, target.name));
}

export async function merge(job: Job): Promise<void> {
  const { run } = job;
  if (run.phase !== "merged") {
    const target = await targetOf(run);
    await withdrawResolvingStep(job, target.tip);
    if (run.landing && !(await isAncestor(run.root, run.landing.tip, target.tip))) run.landing = undefined;
    if (!run.landing) await refuseUnjudgedChanges(job);
    const hasArrived =
      (await isAncestor(run.root, run.landing?.tip ?? gitOf(run).tip, target.tip)) ||
      (await hasSameFiles(run, target.tip));
    if (!hasArrived) await landSteps(job, target);
    markMerged(job);
  }
  await finishMerge(job);
}
