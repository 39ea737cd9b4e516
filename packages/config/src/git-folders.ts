import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** Where git keeps a worktree's files. */
export interface GitFolders {
  /** The top of the worktree. */
  root: string;
  /** Holds this worktree's own HEAD. */
  gitDir: string;
  /** Git's folder that all worktrees share. */
  commonDir: string;
}

/** A small file without its last line break, or undefined if it cannot be read. */
export function readLine(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8").replace(/[\r\n]+$/, "");
  } catch {
    return undefined;
  }
}

function worktreeAbove(dir: string): string | undefined {
  if (existsSync(join(dir, ".git"))) return dir;
  // A Jujutsu workspace is no part of a worktree that lies around it.
  if (existsSync(join(dir, ".jj", "repo"))) return undefined;
  return dirname(dir) === dir ? undefined : worktreeAbove(dirname(dir));
}

/** Reads the layout that gitrepository-layout(5) describes, without starting git. Undefined outside a repository. */
export function findGitFolders(dir: string): GitFolders | undefined {
  const root = worktreeAbove(realpathSync(dir));
  if (!root) return undefined;
  const dotGit = join(root, ".git");
  // In a linked worktree or a submodule, .git is a file that names the real folder.
  const named = statSync(dotGit).isFile() ? readLine(dotGit)?.replace(/^gitdir: /, "") : undefined;
  const gitDir = named ? resolve(root, named) : dotGit;
  return { root, gitDir, commonDir: resolve(gitDir, readLine(join(gitDir, "commondir")) ?? ".") };
}
