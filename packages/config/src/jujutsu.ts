import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { jujutsuWorkspaceOf } from "@taskloom/system";
import { UsageError } from "./flags.js";
import { findGitFolders, type GitFolders, readLine } from "./git-folders.js";

/**
 * The git repository behind a Jujutsu workspace that has no `.git`, and the folder of its first workspace. Git cannot
 * see this workspace's files, so `root` is only a place to run it: the first workspace, or else git's own bare folder.
 */
export function behindJujutsu(dir: string): { folders: GitFolders; firstWorkspace: string } | undefined {
  const workspace = jujutsuWorkspaceOf(realpathSync(dir));
  if (!workspace) return undefined;
  // In any workspace but the first, .jj/repo is a file that names the first one's.
  const own = join(workspace, ".jj", "repo");
  const repo = statSync(own).isFile() ? resolve(dirname(own), readLine(own) ?? "") : own;
  const target = readLine(join(repo, "store", "git_target"));
  const named = target && resolve(repo, "store", target);
  // Carrying on would open the personal list, and the project's tasks would seem lost.
  if (!named || !existsSync(named))
    throw new UsageError(
      `${workspace} is a Jujutsu workspace, but no git repository was found through ${repo}. Mend that, or pass --store.`,
    );
  const gitDir = realpathSync(named);
  const worktree = basename(gitDir) === ".git" ? findGitFolders(dirname(gitDir)) : undefined;
  const folders = worktree ?? { root: gitDir, gitDir, commonDir: gitDir };
  return { folders, firstWorkspace: worktree?.root ?? resolve(repo, "..", "..") };
}
