import { resolve } from "node:path";
import { git } from "../../git/git.js";
import { commonFolderOf } from "../../project/checkouts.js";
import { realPathOf } from "./places.js";
import { findSandboxProgram } from "./probe.js";
import { type RepositoryFolders, readSandboxSettings, type SandboxSettings } from "./settings.js";

/** How a repository's commands are confined on this machine. */
export interface Sandbox extends RepositoryFolders {
  settings: SandboxSettings;
  stateFolder?: string;
  /** The program that confines them. It is absent where a person has turned the sandbox off. */
  program?: string;
}

/** Reads the user's settings, and makes sure that a sandbox starts. Throws `cannot_test`, with the cure, where none does. */
export async function openSandbox({
  root,
  stateFolder,
}: {
  root: string;
  stateFolder?: string;
}): Promise<Sandbox> {
  const [common, listing] = await Promise.all([
    commonFolderOf(root),
    git(root, ["worktree", "list", "--porcelain"]),
  ]);
  const listed = [...listing.matchAll(/^worktree (.+)$/gm)].map(([, path = ""]) => realPathOf(resolve(path)));
  const folders = { root, common, worktrees: [...new Set([...listed, root])] };
  const settings = await readSandboxSettings(folders);
  return {
    ...folders,
    stateFolder,
    settings,
    program: settings.isOn ? await findSandboxProgram() : undefined,
  };
}
