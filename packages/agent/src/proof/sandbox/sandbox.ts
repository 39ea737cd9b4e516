import { resolve } from "node:path";
import { askGit } from "@taskloom/system";
import { plainGit } from "../../git/plain-git.js";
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
  /** It can lay a throw-away layer over a folder, as bubblewrap can from 0.11. */
  hasOverlays: boolean;
}

async function foldersOf(root: string): Promise<RepositoryFolders> {
  const [common, listing] = await Promise.all([
    commonFolderOf(root),
    plainGit(root, ["worktree", "list", "--porcelain"]),
  ]);
  const listed = [...listing.matchAll(/^worktree (.+)$/gm)].map(([, path = ""]) => realPathOf(resolve(path)));
  return { root, common, worktrees: [...new Set([...listed, root])] };
}

/** Reads the user's settings, and makes sure that a sandbox starts. Throws `cannot_test`, with the cure, where none does. */
export async function openSandbox({
  root,
  stateFolder,
}: {
  root: string;
  stateFolder?: string;
}): Promise<Sandbox> {
  const finding = foldersOf(root);
  const [folders, settings] = await Promise.all([finding, readSandboxSettings(root, finding)]);
  return {
    ...folders,
    stateFolder,
    settings,
    ...(settings.isOn ? await findSandboxProgram() : { hasOverlays: false }),
  };
}

/** The same for any folder, in a repository or not: gives the user's settings, or throws `cannot_test`. */
export async function trySandbox(dir: string): Promise<SandboxSettings> {
  const root = await askGit(dir, ["rev-parse", "--show-toplevel"]);
  if (root) return (await openSandbox({ root })).settings;
  const settings = await readSandboxSettings(dir, { common: dir, worktrees: [] });
  if (settings.isOn) await findSandboxProgram();
  return settings;
}
