import { createHash } from "node:crypto";
import { join } from "node:path";
import { commonFolderOf } from "../../project/checkouts.js";

/** Any checkout of a repository, and the folder outside it in which Taskloom keeps its state. */
export interface Repository {
  root: string;
  stateFolder: string;
}

const shortHash = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 12);

const sharedFolderOf = async ({ root, stateFolder }: Repository): Promise<string> =>
  join(stateFolder, "work", shortHash(await commonFolderOf(root)));

/** Holds a folder for each task that has been attempted, in any of the repository's worktrees. */
export const attemptsFolderOf = async (repository: Repository): Promise<string> =>
  join(await sharedFolderOf(repository), "attempts");

/** Holds a folder for each dispatcher. */
export const dispatchersFolderOf = async (repository: Repository): Promise<string> =>
  join(await sharedFolderOf(repository), "dispatchers");

/** Holds the lock, the live state and the workspaces of the one dispatcher that lands on `branch`. */
export const dispatcherFolderOf = async (repository: Repository, branch: string): Promise<string> =>
  join(await dispatchersFolderOf(repository), `dispatcher-${shortHash(branch)}`);

/** It reads only the last part of the path, which is all that other clones are sent. */
export const isDispatcherFolder = (path = ""): boolean => /[\\/]dispatcher-[\da-f]{12}$/.test(path);
