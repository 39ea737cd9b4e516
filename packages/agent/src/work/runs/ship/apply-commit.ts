import { items, runGit } from "../../../git/git.js";
import { tailOf } from "../../../process/run-command.js";
import { someOf } from "../../../refusals.js";
import type { Job } from "../steps/job.js";
import { inWorktree } from "../steps/worktree.js";

export interface ApplyFault {
  /** Such as "a conflict in a.txt". */
  cause: string;
  /** The files with a conflict. None where git failed for another reason. */
  paths: string[];
}

/** Runs a cherry-pick or a revert in the worktree. Says what went wrong, if anything did. */
export async function applyCommit(job: Job, args: readonly string[]): Promise<ApplyFault | undefined> {
  const { exitCode, stderr } = await runGit(job.worktree, args, { settings: ["rerere.enabled=false"] });
  if (exitCode === 0) return undefined;
  const paths = items(await inWorktree(job, ["diff", "--name-only", "-z", "--diff-filter=U"]));
  await inWorktree(job, ["cherry-pick", "--quit"]);
  return { paths, cause: paths.length > 0 ? `a conflict in ${someOf(paths)}` : tailOf(stderr.trim(), 500) };
}

/** Takes the worktree off the run's branch, to a commit that others are then applied to. */
export async function detachAt(job: Job, commit: string): Promise<void> {
  await inWorktree(job, ["checkout", "--quiet", "--force", "--no-recurse-submodules", "--detach", commit]);
}
