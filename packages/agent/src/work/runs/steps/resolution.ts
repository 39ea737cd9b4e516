import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { runGit } from "../../../git/git.js";
import { someOf } from "../../../refusals.js";
import type { Resolution } from "../state/run.js";
import { gitOf, type Job } from "./job.js";
import { inWorktree } from "./worktree.js";

/** Says where a tree still has conflict markers. Tests would not notice them in a document, or in a comment. */
export async function markersLeft(
  { run }: Job,
  { paths }: Resolution,
  tree: string,
): Promise<string | undefined> {
  // Git labels the two sides HEAD, and a commit with the run's branch as its subject.
  const markers = ["-e", "^<<<<<<<* HEAD", "-e", `^>>>>>>>* .*${gitOf(run).branch}`];
  const { stdout } = await runGit(run.root, ["grep", "--no-color", "-l", "-z", ...markers, tree]);
  const marked = paths.filter((path) => stdout.split("\0").includes(`${tree}:${path}`));
  return marked.length > 0 ? `Conflict markers are still in ${someOf(marked)}.` : undefined;
}

/**
 * Makes the next `git commit` in the worktree a merge into the target. The target is the first parent, so its history
 * reads as if the run had been merged there. Giving the worktree back undoes this, unless the commit is accepted.
 */
export async function prepareMergeCommit(
  job: Job,
  { parents: [first = "", second] }: Resolution,
): Promise<void> {
  await inWorktree(job, ["update-ref", "HEAD", first]);
  if (!second) return;
  const file = await inWorktree(job, ["rev-parse", "--git-path", "MERGE_HEAD"]);
  writeFileSync(resolve(job.worktree, file), `${second}\n`);
}
