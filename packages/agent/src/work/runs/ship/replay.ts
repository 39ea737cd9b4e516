import { treeOf } from "../../../git/git.js";
import { tailOf } from "../../../process/run-command.js";
import { checkoutsOf } from "../../../project/checkouts.js";
import { copyDependencies } from "../../../proof/clone/copy-dependencies.js";
import { fillSubmodules } from "../../../proof/clone/fill-submodules.js";
import { isAccepted } from "../../../proof/ruling.js";
import { baselineOf, requireBaseline } from "../../../proof/tests/baseline.js";
import { runChecks } from "../../../proof/tests/checks.js";
import { compareResults } from "../../../proof/tests/compare-results.js";
import { keepResult, testTree } from "../../../proof/tests/test-tree.js";
import { conflict } from "../../../refusals.js";
import { committedSteps, type Run, sinceLastResolution } from "../state/run.js";
import { gitOf, type Job } from "../steps/job.js";
import type { Judgement } from "../steps/judge-tree.js";
import { siteOf } from "../steps/run-site.js";
import { borrowWorktree, inWorktree } from "../steps/worktree.js";
import { applyCommit, detachAt } from "./apply-commit.js";
import type { Target } from "./fast-forward.js";
import { addResolvingStep } from "./resolving-step.js";

type Landing = NonNullable<Run["landing"]>;

async function judgeReplay(job: Job, onto: string, tree: string, mayLoseTests: boolean): Promise<Judgement> {
  const [site, base] = [await siteOf(job), await treeOf(job.run.root, onto)];
  let { baseline, fault } = await baselineOf(site, base);
  if (fault?.isCertain) {
    // The target may need packages that were installed in the checkout after the run began.
    await site.checkOut(base);
    await copyDependencies(await checkoutsOf(job.run.root), job.worktree);
    await site.keepFiles();
    ({ baseline } = await requireBaseline(site, base));
  }
  const result = await testTree(site, tree, baseline);
  const { verdict, reason } = compareResults(baseline, result, mayLoseTests);
  if (!isAccepted(verdict)) return { verdict, detail: `${reason}\n${tailOf(result.output)}` };
  keepResult(site, tree, result);
  const { broken } = await runChecks(site, base, tree);
  return broken
    ? { verdict: "failed", detail: `The check ${broken.name} fails.\n${broken.output}` }
    : { verdict };
}

/** Gives where the steps have landed, or why they clash with the target. */
async function applyAndTest(job: Job, onto: Target): Promise<Landing | { clash: string }> {
  const { run } = job;
  job.save(`Replaying the steps on ${onto.name}, which has moved`);
  await detachAt(job, onto.tip);
  const steps = committedSteps(run);
  const landing: Landing = { tip: onto.tip, commits: {} };
  for (const step of sinceLastResolution(steps)) {
    const fault = await applyCommit(job, [
      "cherry-pick",
      "--keep-redundant-commits",
      "--mainline=1",
      step.commit ?? "",
    ]);
    if (fault?.paths.length) return { clash: `${step.id} does not apply to it: ${fault.cause}.` };
    if (fault) {
      throw conflict(
        `${step.id} could not be replayed on ${onto.name}: ${fault.cause}. Nothing was changed.`,
        "git_failed",
      );
    }
    landing.tip = await inWorktree(job, ["rev-parse", "HEAD"]);
    for (const { id } of steps.slice(0, steps.indexOf(step) + 1)) landing.commits[id] ??= landing.tip;
  }
  await fillSubmodules(run.root, job.worktree);
  job.save(`Testing the steps on ${onto.name}`);
  const mayLoseTests = steps.some((step) => step.changedTests);
  const tree = await treeOf(run.root, landing.tip);
  const { verdict, detail } = await judgeReplay(job, onto.tip, tree, mayLoseTests);
  if (isAccepted(verdict)) return { ...landing, verdict, tree };
  const clash = `the steps do not pass on top of it. ${detail}`;
  // No edit can be expected to mend a slow machine.
  if (verdict !== "timeout") return { clash };
  throw conflict(`${onto.name} has moved, and ${clash}\nNothing was changed. Call again.`, "replay_timeout");
}

/**
 * Puts the run's commits on top of a target that has moved, and tests the result. The run's branch stays as it is.
 * If they conflict or fail there, the run gains a step to resolve that, and this throws.
 */
export async function replay(job: Job, onto: Target): Promise<Landing> {
  const result = await borrowWorktree(job, gitOf(job.run).tip, () => applyAndTest(job, onto));
  return "clash" in result ? addResolvingStep(job, onto, result.clash) : result;
}
