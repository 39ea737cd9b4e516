// A partial clone has only the files that were checked out in it, and a private clone borrows its objects from there.
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { askGit, exactly, git, items, runGit } from "../../git/git.js";

const FETCH_MS = 10 * 60_000;
const PARTIAL_SETTINGS = "^(remote\\..*\\.promisor|extensions\\.partialclone)$";

export const isPartialClone = async (root: string): Promise<boolean> =>
  (await askGit(root, ["config", "--get-regexp", PARTIAL_SETTINGS])) !== undefined;

/** Does what `git clone --shared` does, which on a shallow repository would ask for the files that it lacks. */
export async function borrowPartialClone(root: string, common: string, worktree: string): Promise<void> {
  const format = await git(root, ["rev-parse", "--show-object-format"]);
  await git(root, ["init", "--quiet", "--template=", `--object-format=${format}`, "--", worktree]);
  const own = join(worktree, ".git");
  writeFileSync(join(own, "objects", "info", "alternates"), `${join(common, "objects")}\n`);
  if (existsSync(join(common, "shallow"))) copyFileSync(join(common, "shallow"), join(own, "shallow"));
  // With a promisor, git accepts a commit whose other files it does not have.
  const settings = {
    "remote.origin.url": root,
    "remote.origin.promisor": "true",
    "core.sparseCheckout": "true",
    "core.sparseCheckoutCone": "false",
  };
  for (const setting of Object.entries(settings)) await git(worktree, ["config", ...setting]);
  const refs = await git(root, [
    "for-each-ref",
    "--format=create %(refname) %(objectname)",
    "refs/heads",
    "refs/tags",
  ]);
  await git(worktree, ["update-ref", "--stdin"], { input: refs && `${refs}\n` });
}

/** The patterns of the files that `root` has checked out: all, unless it is sparse. */
async function sparsePatterns(root: string): Promise<string> {
  const file = resolve(root, await git(root, ["rev-parse", "--git-path", "info/sparse-checkout"]));
  const isSparse = (await askGit(root, ["config", "--bool", "core.sparseCheckout"])) === "true";
  return isSparse && existsSync(file) ? readFileSync(file, "utf8") : "/*";
}

/**
 * Readies a private clone to check out the part of `tree` that the partial clone at `root` has: its sparse folders, and
 * any file that was changed outside them.
 */
export async function followPartialClone(root: string, worktree: string, tree: string): Promise<void> {
  // Comparing makes git fetch the changed files that it lacks, all at once. Offline, the checkout names any that it needs.
  await runGit(root, ["diff", "--shortstat", "HEAD", tree], { remote: true, timeoutMs: FETCH_MS });
  const changed = items((await askGit(root, ["diff-tree", "-r", "-z", "--name-only", "HEAD", tree])) ?? "");
  const present = changed.filter((path) => existsSync(join(root, path)));
  const patterns = [await sparsePatterns(root), ...present.map(exactly)];
  mkdirSync(join(worktree, ".git", "info"), { recursive: true });
  writeFileSync(join(worktree, ".git", "info", "sparse-checkout"), `${patterns.join("\n")}\n`);
}
