import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { plainGit } from "../git/plain-git.js";

/** The folder that holds a repository's objects and branches, for all of its worktrees. */
export const commonFolderOf = async (root: string): Promise<string> =>
  realpathSync.native(resolve(root, await plainGit(root, ["rev-parse", "--git-common-dir"])));

/** Where ignored files are looked for. A linked worktree often lacks them, so the main checkout comes second. */
export async function checkoutsOf(root: string): Promise<string[]> {
  const common = await commonFolderOf(root);
  const main = basename(common) === ".git" ? dirname(common) : root;
  return [...new Set([root, main])].filter(existsSync);
}
