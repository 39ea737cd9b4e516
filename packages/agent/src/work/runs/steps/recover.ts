import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { git } from "../../../git/git.js";
import { endAbandonedCommand } from "../../../process/run-command.js";
import { isOver } from "../state/lifecycle.js";
import { activeStep } from "../state/run.js";
import { acceptedCommit, markCommitted } from "./commit-step.js";
import type { Job } from "./job.js";
import { giveBackWorktree, hasWorktree, inWorktree } from "./worktree.js";

/** Only those of the run's own worktree and branch, and only once nothing of the run's is running. */
async function removeGitLocks(job: Job, branch: string): Promise<void> {
  const locks = ["index.lock", "HEAD.lock", `refs/heads/${branch}.lock`];
  const paths = await git(job.worktree, ["rev-parse", ...locks.flatMap((lock) => ["--git-path", lock])]);
  for (const path of paths.split("\n")) rmSync(resolve(job.worktree, path), { force: true });
}

/** Brings the record and the worktree into line with git, wherever the last worker was killed. */
export async function recover(job: Job): Promise<void> {
  const { run } = job;
  await endAbandonedCommand(job.folder, job.settings.verifyTimeoutMs);
  if (!run.git || !run.initialFiles || isOver(run) || !hasWorktree(job)) return;
  await removeGitLocks(job, run.git.branch);
  if (run.restoreTo === undefined) return;
  const step = activeStep(run);
  const commit = step && (await acceptedCommit(job, step));
  if (step && commit) markCommitted(job, step, commit);
  await inWorktree(job, ["cherry-pick", "--quit"]);
  await giveBackWorktree(job);
}
