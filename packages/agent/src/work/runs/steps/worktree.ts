import { existsSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { SUBMODULE_MODE } from "../../../git/changes.js";
import { askGit, exactly, git, items } from "../../../git/git.js";
import { NEVER_SOURCE } from "../../../project/source-files.js";
import { fillSubmodules } from "../../../proof/clone/fill-submodules.js";
import { resolutionOf } from "../state/run.js";
import { gitOf, type Job } from "./job.js";

/** Other values let git overlook an edit, which the tests would see and the commit would lack. */
const NOTICE_EVERY_EDIT = [
  "core.trustctime=true",
  "core.checkStat=default",
  "core.ignoreStat=false",
  "core.fsmonitor=",
];

export const hasWorktree = (job: Job): boolean => existsSync(join(job.worktree, ".git"));

/** Should the worktree lose its `.git`, git must fail, and not reset whatever repository lies above it. */
export const inWorktree = (job: Job, args: readonly string[], input?: string): Promise<string> =>
  git(job.worktree, args, {
    input,
    settings: NOTICE_EVERY_EDIT,
    env: { GIT_CEILING_DIRECTORIES: job.folder },
  });

function excludes({ run }: Job): string[] {
  const own = (run.initialFiles?.untracked ?? []).map(exactly);
  return [...NEVER_SOURCE, ...own].map((pattern) => `--exclude=${pattern}`);
}

export async function untrackedPaths(job: Job, kind: "ignored" | "others"): Promise<string[]> {
  const which = kind === "ignored" ? ["--ignored"] : ["--no-empty-directory"];
  const paths = items(
    await inWorktree(job, ["ls-files", "-z", "--others", "--directory", "--exclude-standard", ...which]),
  );
  // Git also lists a folder that is not ignored itself when all that it holds is.
  return paths.filter((path, index) => !(path.endsWith("/") && paths[index + 1]?.startsWith(path)));
}

/** Puts HEAD on the run's branch at its last verified commit, and leaves the files as they are. */
async function returnToTip(job: Job): Promise<void> {
  const { branch, tip } = gitOf(job.run);
  await inWorktree(job, ["symbolic-ref", "HEAD", `refs/heads/${branch}`]);
  await inWorktree(job, ["reset", "--quiet", "--mixed", tip, "--"]);
  // As in a merge by hand, the target's changes are staged. Otherwise a file that it tracks and ignores would be lost.
  const merged = resolutionOf(job.run)?.tree;
  if (merged) await inWorktree(job, ["read-tree", merged]);
}

/** Makes git read the files whose edits a mark in its index would hide, in submodules too. */
async function revealHiddenEdits(job: Job): Promise<void> {
  const pathOf = (line: string): string => join(job.worktree, line.slice(line.indexOf("\t") + 1));
  const listed = items(await inWorktree(job, ["ls-files", "-z", "-v", "--stage"]));
  for (const line of listed.filter((each) => each.startsWith(SUBMODULE_MODE, 2))) {
    const submodule = { ...job, worktree: pathOf(line) };
    if (hasWorktree(submodule)) await revealHiddenEdits(submodule);
  }
  const marked = listed.filter((line) => line[0] !== "H");
  if (marked.length === 0) return;
  // A sparse checkout marks the files that it leaves out, and those were not deleted.
  const isSparse = (await askGit(job.worktree, ["config", "--bool", "core.sparseCheckout"])) === "true";
  const hidden = isSparse ? marked.filter((line) => existsSync(pathOf(line))) : marked;
  // Clearing a mark would keep the recorded size and time, which a quick edit can match. A new entry has neither.
  const entries = hidden.map((line) => `${line.slice(2)}\0`);
  await inWorktree(job, ["update-index", "-z", "--index-info"], entries.join(""));
}

/** The files as they are now, as a tree. Commits that a host made by itself count as edits. */
export async function snapshot(job: Job): Promise<string> {
  await returnToTip(job);
  await revealHiddenEdits(job);
  await inWorktree(job, ["add", "--update"]);
  const listing = ["ls-files", "-z", "--others", "--exclude-standard", ...excludes(job)];
  const paths = await inWorktree(job, listing);
  if (paths) await inWorktree(job, ["update-index", "--add", "--replace", "-z", "--stdin"], paths);
  return inWorktree(job, ["write-tree"]);
}

/** Makes the files those of a tree, without what tests, hooks or an editor left beside them. */
export async function checkOut(job: Job, tree: string): Promise<void> {
  await inWorktree(job, ["read-tree", "--reset", "-u", "--no-recurse-submodules", tree]);
  await inWorktree(job, ["clean", "-ffdq", ...excludes(job)]);
  if (!existsSync(join(job.worktree, ".gitmodules"))) return;
  for (const path of await editedSubmodules(job)) {
    await git(join(job.worktree, path), ["reset", "--quiet", "--hard"]);
    await git(join(job.worktree, path), ["clean", "-fdq"]);
  }
}

/** Edits inside a submodule would be tested, but could not be committed. */
export async function editedSubmodules(job: Job): Promise<string[]> {
  if (!existsSync(join(job.worktree, ".gitmodules"))) return [];
  const status = await inWorktree(job, ["status", "--porcelain=v2", "-z", "--ignore-submodules=none"]);
  return items(status).flatMap((entry) => /^1 \S+ S.(?:M.|.U)(?: \S+){5} (.*)$/s.exec(entry)?.[1] ?? []);
}

export async function restore(job: Job, tree: string): Promise<void> {
  await checkOut(job, tree);
  const { branch, tip } = gitOf(job.run);
  await inWorktree(job, ["update-ref", `refs/heads/${branch}`, tip]);
  await inWorktree(job, ["symbolic-ref", "HEAD", `refs/heads/${branch}`]);
}

/** Lets `work` change the worktree, and then makes its files those of `tree`. After a kill, the next worker does so. */
export async function borrowWorktree<Result>(
  job: Job,
  tree: string,
  work: () => Promise<Result>,
): Promise<Result> {
  job.run.restoreTo = tree;
  job.save();
  try {
    return await work();
  } finally {
    await giveBackWorktree(job);
  }
}

/** Saves the run, and makes the worktree's files those of `tree`. After a kill, the next worker finishes that. */
export const setFiles = (job: Job, tree: string): Promise<void> => borrowWorktree(job, tree, async () => {});

export async function giveBackWorktree(job: Job): Promise<void> {
  if (job.run.restoreTo === undefined) return;
  if (hasWorktree(job)) {
    await checkOut(job, job.run.restoreTo);
    // A merge with the target may have moved a submodule.
    if (job.run.steps.some((step) => step.resolves)) await fillSubmodules(job.run.root, job.worktree);
    // Left staged, rejected edits would not show in `git diff`, nor go away with `git restore`.
    await returnToTip(job);
  }
  job.run.restoreTo = undefined;
  job.save();
}

/** Removes ignored files that appeared since the baseline: tests must not pass on what no commit will hold. */
export async function dropIgnoredFiles(job: Job): Promise<string[]> {
  const { ignored = [], untracked = [] } = job.run.initialFiles ?? {};
  const belongs = (path: string): boolean =>
    [...ignored, ...untracked].some((own) => own === path || (own.endsWith("/") && path.startsWith(own))) ||
    /(^|\/)(node_modules|\.venv)(\/|$)/.test(path);
  const strays = (await untrackedPaths(job, "ignored")).filter((path) => !belongs(path));
  for (const path of strays) rmSync(join(job.worktree, path), { recursive: true, force: true });
  return strays.filter((path) => !/__pycache__|_cache\//.test(path));
}

export async function removeWorktree({ run, worktree }: Job): Promise<void> {
  await rm(worktree, { recursive: true, force: true, maxRetries: 5 });
  // Not `git worktree prune`, which would also forget the user's worktrees on a disk that is not mounted.
  await askGit(run.root, ["worktree", "remove", "--force", "--force", worktree]);
}
