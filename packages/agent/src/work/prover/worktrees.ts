// The worktrees of the caller's repository, in any of which a task's work may lie.
import { existsSync, lstatSync, realpathSync } from "node:fs";
import { hostname } from "node:os";
import { dirname, join } from "node:path";
import { invalidValue, type Workplace } from "@taskloom/core";
import { askGit, exactly, git, isAncestor, items } from "../../git/git.js";
import { commonFolderOf } from "../../project/checkouts.js";
import { relativeInside } from "../../project/safe-path.js";
import { indexesIn, type Project } from "../../proof/project.js";
import { snapshot } from "../../proof/snapshot.js";
import { commitNamed, madeCommitSince } from "./find-base.js";

/** A worktree as it is at one moment. */
export interface Files {
  root: string;
  head: string;
  /** Its files, committed or not. */
  tree: string;
}

/** The project in the prover's own folder, and the paths in it that are nobody's work. */
export interface Home extends Project {
  ownFiles: readonly string[];
}

/** Undefined where the worktree has no commit yet. */
export async function filesIn({ stateFolder, ownFiles }: Home, root: string): Promise<Files | undefined> {
  const leftOut = [stateFolder, ...ownFiles].flatMap((path) => {
    const inside = relativeInside(root, path);
    return inside ? `${exactly(inside)}*` : [];
  });
  const [head, tree] = await Promise.all([
    commitNamed(root, "HEAD"),
    snapshot(root, indexesIn(stateFolder), leftOut),
  ]);
  return head === undefined ? undefined : { root, head, tree };
}

/** The top of the worktree at `path`, if it is one of this repository's. */
async function worktreeAt({ root }: Project, path: string): Promise<string | undefined> {
  if (path === root) return root;
  if (!existsSync(join(path, ".git")) || !(await askGit(path, ["rev-parse", "--git-dir"]))) return undefined;
  const [own, other] = await Promise.all([commonFolderOf(root), commonFolderOf(path)]);
  return own === other ? realpathSync.native(path) : undefined;
}

/** The worktree that the caller works in: the one that it named, or else the prover's own. */
export async function callersWorktree(home: Home, named: string | undefined): Promise<string> {
  const root = await worktreeAt(home, named ?? home.root);
  if (root) return root;
  throw invalidValue(["worktree"], `is not a worktree of the repository at ${home.root}.`);
}

/** Undefined where the claim was on another machine, in another clone, or in a worktree that is gone. */
export const worktreeOfClaim = async (
  home: Home,
  claim: Workplace | undefined,
): Promise<string | undefined> =>
  claim?.worktree && claim.machine === hostname() ? worktreeAt(home, claim.worktree) : undefined;

export const isClaimedIn = (root: string, claim: Workplace | undefined): boolean =>
  claim?.machine === hostname() &&
  claim.worktree !== undefined &&
  existsSync(claim.worktree) &&
  realpathSync.native(claim.worktree) === root;

/** Whether it is not the repository's main checkout. */
export const isLinked = (root: string): boolean => lstatSync(join(root, ".git")).isFile();

/** The linked worktrees that hosts and people have made. Taskloom's own workspaces are not among them. */
export async function linkedWorktrees({ root, stateFolder }: Project): Promise<string[]> {
  const [, ...linked] = (await git(root, ["worktree", "list", "--porcelain", "-z"])).split("\0\0");
  return linked
    .filter((entry) => entry && !/\0locked [^\0]*taskloom/i.test(entry))
    .map((entry) => entry.split("\0", 1)[0]?.slice("worktree ".length) ?? "")
    .filter((path) => existsSync(join(path, ".git")) && relativeInside(stateFolder, path) === undefined)
    .map((path) => realpathSync.native(path));
}

/** When a path last changed. For a file that was removed, that is when its folder did. */
const changedAt = (path: string): number =>
  lstatSync(path, { throwIfNoEntry: false })?.ctimeMs ?? changedAt(dirname(path));

/** Whether anybody has edited in the worktree since that time, or made a commit there that `known` lacks. */
export async function wasEditedSince(
  { root, head, tree }: Files,
  since: number,
  known: string,
): Promise<boolean> {
  const edited = items(await git(root, ["diff-tree", "-r", "-z", "--name-only", head, tree]));
  if (edited.some((path) => changedAt(join(root, path)) >= since)) return true;
  if (await isAncestor(root, head, known)) return false;
  // A reflog's entries are dated in whole seconds, and its file more finely.
  const reflog = join(await git(root, ["rev-parse", "--absolute-git-dir"]), "logs", "HEAD");
  return changedAt(reflog) >= since && madeCommitSince(root, since);
}
