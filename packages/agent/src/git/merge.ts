// Merges and commits that need no checkout, so that no file of anybody's is touched.
import { conflict } from "../refusals.js";
import { git, items, runGit } from "./git.js";

export interface Merged {
  /** It has git's conflict markers in the files of `conflicts`, with ours first. */
  tree: string;
  conflicts: string[];
}

const USAGE_ERROR = 129;

/** An unsigned commit by Taskloom, for work on its way. The same arguments give the same commit. */
export function commitTree(
  root: string,
  tree: string,
  parents: readonly string[],
  message: string,
  date = "2000-01-01T00:00:00Z",
): Promise<string> {
  const env = Object.fromEntries(
    ["AUTHOR", "COMMITTER"].flatMap((role) => [
      [`GIT_${role}_NAME`, "Taskloom"],
      [`GIT_${role}_EMAIL`, "taskloom@localhost"],
      [`GIT_${role}_DATE`, date.replace(/\.\d+Z$/, "Z")],
    ]),
  );
  const args = ["commit-tree", "--no-gpg-sign", ...parents.flatMap((parent) => ["-p", parent]), tree];
  return git(root, args, { env, input: message });
}

/** Merges two commits, from wherever their histories part. */
export async function mergeCommits(root: string, ours: string, theirs: string): Promise<Merged> {
  const flags = ["--write-tree", "-z", "--name-only", "--no-messages", "--allow-unrelated-histories"];
  const { exitCode, stdout, stderr } = await runGit(root, ["merge-tree", ...flags, ours, theirs]);
  const [tree, ...conflicts] = items(stdout);
  if (tree && exitCode <= 1) return { tree, conflicts: [...new Set(conflicts)] };
  if (exitCode !== USAGE_ERROR)
    throw conflict(`git could not merge in ${root}: ${stderr.trim()}`, "git_failed");
  throw conflict("Merging work needs git 2.38 or later. Update git.", "git_too_old", { needed: "2.38" });
}

/** Applies the change from `base` to `theirs` on top of `ours`. Each is a tree or a commit. */
export async function mergeTrees(
  root: string,
  sides: { base: string; ours: string; theirs: string },
): Promise<Merged> {
  const names = [sides.base, sides.ours, sides.theirs].map((name) => `${name}^{tree}`);
  const [base = "", ours = "", theirs = ""] = (await git(root, ["rev-parse", ...names])).split("\n");
  if (base === ours || ours === theirs) return { tree: theirs, conflicts: [] };
  if (base === theirs) return { tree: ours, conflicts: [] };
  // Only git 2.40 can be told the base, so both sides are given it as their parent.
  const parent = await commitTree(root, base, [], "Base");
  const onBase = (tree: string): Promise<string> => commitTree(root, tree, [parent], "Side");
  return mergeCommits(root, ...(await Promise.all([onBase(ours), onBase(theirs)])));
}
