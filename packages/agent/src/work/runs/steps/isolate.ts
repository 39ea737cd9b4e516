import { existsSync } from "node:fs";
import { join } from "node:path";
import { branchTip, git, treeOf } from "../../../git/git.js";
import { tailOf } from "../../../process/run-command.js";
import { checkoutsOf } from "../../../project/checkouts.js";
import { copyDependencies } from "../../../proof/clone/copy-dependencies.js";
import { fillSubmodules } from "../../../proof/clone/fill-submodules.js";
import { copyNamedFiles, forgetPreparation, linkVenv, prepareFor } from "../../../proof/clone/prepare.js";
import { requireBaseline } from "../../../proof/tests/baseline.js";
import { failuresIn, idsOf, type SuiteResult } from "../../../proof/tests/test-results.js";
import { conflict, someOf } from "../../../refusals.js";
import { addNotice } from "../state/run.js";
import { gitOf, type Job } from "./job.js";
import { siteOf } from "./run-site.js";
import { checkOut, hasWorktree, removeWorktree, untrackedPaths } from "./worktree.js";

function describeBaseline(baseline: SuiteResult): string | undefined {
  const failures = idsOf(failuresIn(baseline));
  if (failures.length > 0) return `Tests that failed before any change: ${someOf(failures)}.`;
  if (baseline.ok || baseline.tests?.length === 0) return undefined;
  return `The tests fail before any change, so steps will be unverified while they do. If the worktree lacks something, such as a build, set --prepare.\n${tailOf(baseline.output, 800)}`;
}

async function addWorktree(job: Job): Promise<void> {
  const { run, worktree } = job;
  const { branch, tip } = gitOf(run);
  job.save("Making the worktree");
  await removeWorktree(job);
  const from = (await branchTip(run.root, branch)) ? [worktree, branch] : ["-b", branch, worktree, tip];
  await git(run.root, ["worktree", "add", "--quiet", ...from]);
  if (!existsSync(join(worktree, run.folder))) {
    throw conflict(
      `${run.folder} is in no commit yet. Commit it, call rollback_all, and start again.`,
      "no_commit",
      { folder: run.folder },
    );
  }
  const unfilled = await fillSubmodules(run.root, worktree);
  if (unfilled.length > 0) {
    addNotice(run, `These submodules are empty, since the checkout lacks them: ${someOf(unfilled)}.`);
  }
}

/** Builds the worktree and runs the baseline, unless that is done. A half-built one is made anew. */
export async function isolate(job: Job): Promise<void> {
  const { run, worktree } = job;
  if (run.initialFiles && hasWorktree(job)) return;
  run.initialFiles = undefined;
  await addWorktree(job);
  // The saved run gets its `initialFiles` last, since they mark the worktree as whole.
  const building: Job = { ...job, run: { ...run } };
  const site = await siteOf(building);
  const [checkouts, tree] = [await checkoutsOf(run.root), await treeOf(run.root, gitOf(run).tip)];
  job.save("Copying dependencies");
  await copyDependencies(checkouts, worktree);
  await copyNamedFiles(site, checkouts);
  linkVenv(worktree, run.folder, checkouts);
  await site.keepFiles();
  forgetPreparation(job.folder);
  await prepareFor(site, tree);

  const { baseline, fault } = await requireBaseline(site, tree);
  for (const notice of [describeBaseline(baseline), fault?.advice]) if (notice) addNotice(run, notice);
  const untracked = building.run.initialFiles?.untracked ?? [];
  building.run.initialFiles = { untracked, ignored: await untrackedPaths(job, "ignored") };
  await checkOut(building, "HEAD");
  run.initialFiles = building.run.initialFiles;
  job.save();
}
