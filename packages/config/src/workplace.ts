import { existsSync, realpathSync } from "node:fs";
import { hostname } from "node:os";
import { resolve } from "node:path";
import { invalidValue, type WorkplaceProbe } from "@taskloom/core";
import { findGitFolders, type GitFolders } from "./git-folders.js";
import { type Head, readHead } from "./git-head.js";
import { ownIdentity, processHasEnded } from "./process-identity.js";

export interface WorkplaceOptions {
  /** The project folder. Outside a git repository, it stands for the worktree. */
  dir: string;
  /** True for a server, whose claims end with it. A command exits at once and its claims stand, so it records no process. */
  resident: boolean;
}

/** The worktree that holds the folder `named`, which has to be of the same repository as `own`. */
function namedWorktree(dir: string, own: GitFolders | undefined, named: string): GitFolders {
  const path = resolve(dir, named);
  const found = existsSync(path) ? findGitFolders(path) : undefined;
  const repositoryOf = ({ commonDir }: GitFolders): string =>
    existsSync(commonDir) ? realpathSync(commonDir) : "";
  if (own && found && repositoryOf(found) === repositoryOf(own)) return found;
  throw invalidValue(
    ["worktree"],
    `is not a worktree of the repository at ${own?.root ?? dir}. "git worktree list" names them.`,
  );
}

/** Tells core where this program works, and whether another holder on this machine has ended. */
export function localWorkplace({ dir, resident }: WorkplaceOptions): WorkplaceProbe {
  let folders: GitFolders | undefined;
  return {
    async here(worktree) {
      // The repository may be made, or removed, under a running server.
      if (!folders || !existsSync(folders.gitDir))
        folders = existsSync(dir) ? findGitFolders(dir) : undefined;
      const place = worktree === undefined ? folders : namedWorktree(dir, folders, worktree);
      const { branch, commit } = place ? await readHead(place) : ({} as Head);
      return {
        machine: hostname(),
        worktree: place?.root ?? dir,
        ...(branch ? { branch } : {}),
        ...(commit ? { commit } : {}),
        ...(resident ? { process: ownIdentity() } : {}),
      };
    },
    hasEnded: async (other) =>
      other.machine === hostname() && other.process !== undefined && processHasEnded(other.process),
  };
}
