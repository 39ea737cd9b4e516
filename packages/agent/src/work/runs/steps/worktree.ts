// A run's workspace: making it, reading it, and bringing it into line after a kill.
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { askGit, git, treeOf } from "../../../git/git.js";
import { endAbandonedCommand, tailOf } from "../../../process/run-command.js";
import { fillSubmodules } from "../../../proof/clone/fill-submodules.js";
import { endAbandonedTests } from "../../../proof/clone/private-clone.js";
import { withTestSite } from "../../../proof/open-site.js";
import { requireBaseline } from "../../../proof/tests/baseline.js";
import { failuresIn, idsOf, type SuiteResult } from "../../../proof/tests/test-results.js";
import { conflict, someOf } from "../../../refusals.js";
import { lockTarget } from "../../landing/target.js";
import {
  hasWorkspace,
  inWorkspace,
  markFurnished,
  openWorkspace,
  resetWorkspace,
  snapshotWorkspace,
  untrackedPaths,
} from "../../workspace.js";
import { isOver } from "../state/lifecycle.js";
import { addNotice, resolutionOf } from "../state/run.js";
import { gitOf, type Job, progressOf, projectOf } from "./job.js";

export const isSetUp = ({ run, worktree }: Job): boolean =>
  run.initialFiles !== undefined && hasWorkspace(worktree);

function describeBaseline(baseline: SuiteResult): string | undefined {
  const failures = idsOf(failuresIn(baseline));
  if (failures.length > 0) return `Tests that failed before any change: ${someOf(failures)}.`;
  if (baseline.ok || baseline.tests?.length === 0) return undefined;
  return `The tests fail before any change. If they lack something, such as a build, set --prepare.\n${tailOf(baseline.output, 800)}`;
}

/** Makes the workspace and runs the baseline, unless that is done. A half-made one is made anew. */
export async function setUp(job: Job): Promise<void> {
  if (isSetUp(job)) return;
  const { run, worktree } = job;
  const { branch, tip } = gitOf(run);
  const [project, progress] = [projectOf(job), progressOf(job)];
  run.initialFiles = undefined;
  job.save("Making the worktree");
  if ((await askGit(run.root, ["cat-file", "-e", `${tip}:${run.folder}`])) === undefined) {
    const message = `${run.folder} is in no commit yet. Commit it, call rollback_all, and start again.`;
    throw conflict(message, "no_commit", { folder: run.folder });
  }
  const { emptySubmodules } = await openWorkspace(project, worktree, { commit: tip, branch }, progress);
  if (emptySubmodules.length > 0)
    addNotice(run, `These submodules are empty, since the checkout lacks them: ${someOf(emptySubmodules)}.`);
  const tree = await treeOf(run.root, tip);
  const { baseline, fault } = await withTestSite(project, { base: tip, tree }, progress, (site) =>
    requireBaseline(site, tree),
  );
  for (const notice of [describeBaseline(baseline), fault?.advice]) if (notice) addNotice(run, notice);
  run.initialFiles = { untracked: [], ignored: await untrackedPaths(worktree, "ignored") };
  job.save();
}

/** Puts HEAD on the run's branch at its last accepted commit, and leaves the files as they are, unstaged. */
async function returnToTip({ run, worktree }: Job): Promise<void> {
  const { branch, tip } = gitOf(run);
  await inWorkspace(worktree, ["symbolic-ref", "HEAD", `refs/heads/${branch}`]);
  await inWorkspace(worktree, ["reset", "--quiet", "--mixed", tip, "--"]);
  // As in a merge by hand, the target's changes are staged. Otherwise a file that it tracks and ignores would be lost.
  const merged = resolutionOf(run)?.tree;
  if (merged) await inWorkspace(worktree, ["read-tree", merged]);
}

/** The workspace's files as a tree. Commits that a host made by itself count as edits, and leave the branch. */
export async function readEdits(job: Job): Promise<string> {
  await returnToTip(job);
  return snapshotWorkspace(projectOf(job), job.worktree);
}

/** Ignored files that the editor has added. No commit holds them, so the tests do not get them. */
export async function ignoredEdits({ run, worktree }: Job): Promise<string[]> {
  const { ignored = [] } = run.initialFiles ?? {};
  const isOurs = (path: string): boolean =>
    ignored.some((own) => own === path || (own.endsWith("/") && path.startsWith(own))) ||
    /(^|\/)(node_modules|\.venv)(\/|$)|__pycache__|_cache\//.test(path);
  return (await untrackedPaths(worktree, "ignored")).filter((path) => !isOurs(path));
}

/** Saves the run, and makes the workspace's files those of `tree`. After a kill, the next worker finishes that. */
export async function setFiles(job: Job, tree: string): Promise<void> {
  const { run, worktree } = job;
  const { branch, tip } = gitOf(run);
  run.restoreTo = tree;
  job.save();
  if (hasWorkspace(worktree)) {
    await resetWorkspace(worktree, tip, tree, branch);
    // A merge with the target may have moved a submodule.
    if (run.steps.some((step) => step.resolves)) await fillSubmodules(run.root, worktree);
    await returnToTip(job);
  } else await git(run.root, ["update-ref", `refs/heads/${branch}`, tip]);
  run.restoreTo = undefined;
  job.save();
}

/** Brings the record and the workspace into line with git, wherever the last worker was killed. */
export async function recover(job: Job): Promise<void> {
  const { run, worktree } = job;
  if (!run.git) return;
  const { branch, target } = run.git;
  await endAbandonedCommand(job.folder, job.settings.verifyTimeoutMs);
  await endAbandonedTests(projectOf(job));
  if (target && (run.landing || run.job === "rollback"))
    (await lockTarget(projectOf(job), { branch: target }, {})).release();
  if (isOver(run) || !isSetUp(job)) return;
  // Nothing of the run's is running, so only a killed git can have left these.
  const locks = ["index.lock", "HEAD.lock", `refs/heads/${branch}.lock`];
  const paths = await git(worktree, ["rev-parse", ...locks.flatMap((lock) => ["--git-path", lock])]);
  for (const path of paths.split("\n")) rmSync(resolve(worktree, path), { force: true });
  // Format 2 kept this list in the run's state.
  if (run.initialFiles?.untracked.length) await markFurnished(worktree, run.initialFiles.untracked);
  if (run.restoreTo !== undefined) await setFiles(job, run.restoreTo);
}
