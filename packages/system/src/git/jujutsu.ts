import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/** The top of the Jujutsu workspace that `dir` is in, unless git knows that folder, or a nearer one, as a worktree. */
export function jujutsuWorkspaceOf(dir: string): string | undefined {
  if (existsSync(join(dir, ".git"))) return undefined;
  if (existsSync(join(dir, ".jj", "repo"))) return dir;
  return dirname(dir) === dir ? undefined : jujutsuWorkspaceOf(dirname(dir));
}
