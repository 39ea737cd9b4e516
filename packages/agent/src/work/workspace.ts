// A workspace is a git worktree of Taskloom's own, in which an editor works. It is edited, and never tested.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SUBMODULE_MODE } from "../git/changes.js";
import { askGit, branchTip, exactly, git, items, NOTICE_EVERY_EDIT } from "../git/git.js";
import { checkoutsOf } from "../project/checkouts.js";
import { removeFolder } from "../project/folders.js";
import { copyDependencies } from "../proof/clone/copy-dependencies.js";
import { fillSubmodules } from "../proof/clone/fill-submodules.js";
import { packageSources } from "../proof/clone/installs.js";
import { copyNamedFiles, forgetPreparation, linkVenv, prepareFor } from "../proof/clone/prepare.js";
import { indexesIn, type Progress, type Project } from "../proof/project.js";
import { readRecipe } from "../proof/recipe.js";
import { openSandbox } from "../proof/sandbox/sandbox.js";
import { dirtySubmodules, furnishedList, neverWork, snapshot } from "../proof/snapshot.js";
import type { TestSite } from "../proof/test-site.js";

export const hasWorkspace = (path: string): boolean => existsSync(join(path, ".git"));

/** Should the workspace lose its `.git`, git must fail, and not reset whatever repository lies above it. */
export const inWorkspace = (path: string, args: readonly string[], input?: string): Promise<string> =>
  git(path, args, { input, settings: NOTICE_EVERY_EDIT, env: { GIT_CEILING_DIRECTORIES: dirname(path) } });

const gitFolderOf = (path: string): Promise<string> => inWorkspace(path, ["rev-parse", "--absolute-git-dir"]);

/** Keeps these untracked paths out of every later snapshot of the workspace. */
export async function markFurnished(path: string, files: readonly string[]): Promise<void> {
  writeFileSync(furnishedList(await gitFolderOf(path)), files.map(exactly).join("\n"));
}

/** The untracked files and folders that git ignores, or those that it does not. */
export async function untrackedPaths(path: string, kind: "ignored" | "others"): Promise<string[]> {
  const which = kind === "ignored" ? "--ignored" : "--no-empty-directory";
  const paths = items(
    await inWorkspace(path, ["ls-files", "-z", "--others", "--directory", "--exclude-standard", which]),
  );
  // Git also lists a folder that is not ignored itself when all that it holds is.
  return paths.filter((each, index) => !(each.endsWith("/") && paths[index + 1]?.startsWith(each)));
}

/** Gives the editor what the tests get: packages, the recipe's copies and the output of `prepare`. */
async function furnish(
  project: Project,
  path: string,
  commit: string,
  { signal, report }: Progress,
): Promise<void> {
  const { root, settings } = project;
  const [checkouts, recipe] = await Promise.all([checkoutsOf(root), readRecipe(project, commit, settings)]);
  const site: TestSite = {
    root,
    repository: root,
    worktree: path,
    home: `${path}.setup`,
    base: commit,
    recipe,
    sandbox: await openSandbox(project),
    timeoutMs: settings.verifyTimeoutMs,
    canary: false,
    cache: { get: () => undefined, set: () => {} },
    signal,
    report: (activity) => report?.(activity),
    checkOut: async () => {},
  };
  site.report("Copying dependencies");
  await copyDependencies(await packageSources(project, commit), path);
  await copyNamedFiles(site, checkouts);
  linkVenv(path, recipe.folder, checkouts);
  forgetPreparation(site.home);
  await prepareFor(site, commit);
  if (recipe.prepare) await fillSubmodules(root, path);
  await markFurnished(path, await untrackedPaths(path, "others"));
  if (recipe.prepare) await resetWorkspace(path, commit);
}

/**
 * Makes a workspace at `commit`, in the place of whatever was at `path`. It is on `branch`, or else on none. Gives the
 * submodules that stay empty, since the user's checkout lacks them.
 */
export async function openWorkspace(
  project: Project,
  path: string,
  { commit, branch }: { commit: string; branch?: string },
  progress: Progress = {},
): Promise<{ emptySubmodules: string[] }> {
  const { root } = project;
  await removeWorkspace(root, path);
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const isMade = branch && (await branchTip(root, branch));
  const start = isMade ? [path, branch] : [...(branch ? ["-b", branch] : ["--detach"]), path, commit];
  await git(root, ["worktree", "add", "--quiet", "--lock", ...start], { settings: NOTICE_EVERY_EDIT });
  const emptySubmodules = await fillSubmodules(root, path);
  await furnish(project, path, commit, progress);
  return { emptySubmodules };
}

/** Makes git read the files whose edits a mark in its index would hide, in submodules too. */
async function revealHiddenEdits(path: string): Promise<void> {
  const pathOf = (line: string): string => join(path, line.slice(line.indexOf("\t") + 1));
  const listed = items(await inWorkspace(path, ["ls-files", "-z", "-v", "--stage"]));
  for (const line of listed.filter((each) => each.startsWith(SUBMODULE_MODE, 2))) {
    if (hasWorkspace(pathOf(line))) await revealHiddenEdits(pathOf(line));
  }
  const marked = listed.filter((line) => line[0] !== "H");
  if (marked.length === 0) return;
  // A sparse checkout marks the files that it leaves out, and those were not deleted.
  const isSparse = (await askGit(path, ["config", "--bool", "core.sparseCheckout"])) === "true";
  const hidden = isSparse ? marked.filter((line) => existsSync(pathOf(line))) : marked;
  // Clearing a mark would keep the recorded size and time, which a quick edit can match. A new entry has neither.
  const entries = hidden.map((line) => `${line.slice(2)}\0`);
  await inWorkspace(path, ["update-index", "-z", "--index-info"], entries.join(""));
}

/** The workspace's files as a tree. Commits that the editor made count as edits. */
export async function snapshotWorkspace({ stateFolder }: Project, path: string): Promise<string> {
  await revealHiddenEdits(path);
  return snapshot(path, indexesIn(stateFolder), [], NOTICE_EVERY_EDIT);
}

/** Undoes the edits inside submodules, which no commit here could hold. Gives the submodules that had some. */
export async function undoSubmoduleEdits(path: string): Promise<string[]> {
  const edited = await dirtySubmodules(path, { untracked: true });
  for (const submodule of edited) {
    await inWorkspace(join(path, submodule), ["reset", "--quiet", "--hard"]);
    await inWorkspace(join(path, submodule), ["clean", "-fdq"]);
  }
  return edited;
}

/**
 * Puts HEAD at `commit`, on `branch` or else on none, and makes the files those of `tree`. Whatever differs between
 * the two is staged. Ignored files, such as installed packages, stay.
 */
export async function resetWorkspace(
  path: string,
  commit: string,
  tree = commit,
  branch?: string,
): Promise<void> {
  await inWorkspace(path, ["read-tree", "--reset", "-u", "--no-recurse-submodules", tree]);
  await inWorkspace(path, ["clean", "-ffdq", ...neverWork(await gitFolderOf(path))]);
  await undoSubmoduleEdits(path);
  if (branch) await inWorkspace(path, ["symbolic-ref", "HEAD", `refs/heads/${branch}`]);
  await inWorkspace(path, ["update-ref", ...(branch ? [] : ["--no-deref"]), "HEAD", commit]);
}

export async function removeWorkspace(root: string, path: string): Promise<void> {
  for (const each of [path, `${path}.setup`]) await removeFolder(each);
  // Not `git worktree prune`, which would also forget the user's worktrees on a disk that is not mounted.
  await askGit(root, ["worktree", "remove", "--force", "--force", path]);
}
