// Tests never run among anybody's files, but in a private clone that shares the repository's objects. A repository has
// a few, for callers that test at the same time. They are kept, so that packages are copied and compilers warm up once.
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isLocked, type Lock, takeLock } from "@taskloom/system";
import { askGit, exactly, git, items, NOTICE_EVERY_EDIT } from "../../git/git.js";
import { endAbandonedCommand } from "../../process/run-command.js";
import { commonFolderOf } from "../../project/checkouts.js";
import { makeWritable, removeFolder, worktreeIn } from "../../project/folders.js";
import { readJson, writeJson } from "../../state/json-file.js";
import { type Progress, type Project, resultsIn } from "../project.js";
import { digestOf, dropOldResults } from "../result-cache.js";
import { dropOriginals, restoreOriginals } from "../sandbox/originals.js";
import type { Place } from "../sandbox/places.js";
import { cachesFilledIn, ownFoldersIn, submodulesIn } from "../sandbox/stand-ins.js";
import type { KeptFiles } from "../test-site.js";
import { copyDependency, type Dependency, findDependencies, installStamp } from "./copy-dependencies.js";
import { filledSubmodules, fillSubmodules } from "./fill-submodules.js";
import { dropInstallsUnusedSince, packageSources } from "./installs.js";
import { inodesOf, isBuildCache, keptPlaces, worthKeeping } from "./kept-files.js";
import { borrowPartialClone, followPartialClone, isPartialClone } from "./partial-clone.js";
import { forgetPreparation } from "./prepare.js";

/** The repository's own settings that decide what its files look like on disk. */
const FILE_SETTINGS = "^(core\\.(autocrlf|eol|symlinks)|filter\\..*)$";
/** More tests at once than there are cores would only slow each other down, and each clone has its own packages. */
const MOST_CLONES = Math.min(8, Math.max(2, availableParallelism()));
const UNUSED_CLONE_KEPT_MS = 7 * 24 * 3_600_000;

interface State {
  /** The repository that it is a clone of. */
  root: string;
  /** Untracked paths that were put here on purpose. */
  kept: string[];
  /** Tells the large folders among them from others of the same name. */
  inodes?: Record<string, number>;
  /** A hash of the names and times of the installed packages that were last copied. */
  installed?: string;
}

export interface PrivateClone extends KeptFiles {
  home: string;
  worktree: string;
  /** `addFiles` may put files beside the tree's. It cannot replace one of those. */
  checkOut(tree: string, addFiles?: () => Promise<void>): Promise<void>;
  /** Moves HEAD, and leaves the files as they are. */
  moveTo(commit: string): Promise<unknown>;
  /** Copies the caller's installed packages, unless the clone has those very ones. */
  copyPackages(tree: string): Promise<void>;
}

/** The installed packages that a caller's tests need. */
interface Packages {
  dependencies: Dependency[];
  installed: string;
}

const stateFile = (home: string): string => join(home, "checkout.json");

async function clone(root: string, home: string): Promise<State> {
  const [worktree, common] = [worktreeIn(home), await commonFolderOf(root)];
  rmSync(stateFile(home), { force: true });
  forgetPreparation(home);
  await dropOriginals(home);
  for (const folder of [worktree, submodulesIn(home), ...ownFoldersIn(home)]) await removeFolder(folder);
  if (await isPartialClone(root)) await borrowPartialClone(root, common, worktree);
  else
    await git(home, ["clone", "--quiet", "--shared", "--no-checkout", "--template=", "--", root, worktree]);
  // Git ignores --shared for a shallow repository.
  mkdirSync(join(worktree, ".git", "objects", "info"), { recursive: true });
  writeFileSync(join(worktree, ".git", "objects", "info", "alternates"), `${join(common, "objects")}\n`);
  const settings = items(
    (await askGit(root, ["config", "-z", "--local", "--get-regexp", FILE_SETTINGS])) ?? "",
  );
  for (const setting of [...settings, `lfs.storage\n${join(common, "lfs")}`]) {
    const [key = "", ...value] = setting.split("\n");
    await git(worktree, ["config", key, value.join("\n")]);
  }
  const state = { root: common, kept: [] };
  writeJson(stateFile(home), state);
  return state;
}

function open(
  root: string,
  home: string,
  state: State,
  packages: Packages,
  { report }: Progress,
): PrivateClone {
  const worktree = worktreeIn(home);
  // Should a test delete the clone's `.git`, git must fail, and not reset whatever repository lies above it.
  const env = { GIT_CEILING_DIRECTORIES: home };
  const inClone = (...args: string[]): Promise<string> =>
    git(worktree, args, { env, checkout: root, settings: NOTICE_EVERY_EDIT });
  const save = (changes: Partial<State>): void => writeJson(stateFile(home), Object.assign(state, changes));
  const keep = (kept: string[]): void => save({ kept, inodes: inodesOf(worktree, kept) });
  /** The clone and each of its submodules, as the start of the paths in it. */
  const repositories = async (): Promise<string[]> => ["", ...(await filledSubmodules(worktree))];

  async function forgetInstall(stays: string[] = []): Promise<void> {
    forgetPreparation(home);
    save({ installed: undefined });
    keep(stays);
    if (stays.length === 0) rmSync(cachesFilledIn(home), { force: true });
    await dropOriginals(home);
  }

  async function undoWrites(): Promise<void> {
    await restoreOriginals(home).catch(() => makeWritable(worktree).then(() => restoreOriginals(home)));
    const inodes = inodesOf(worktree, state.kept);
    const own = state.kept.filter((path) => inodes[path] === state.inodes?.[path]);
    if (own.length === state.kept.length) return;
    save({ installed: undefined });
    keep(own);
  }

  const excludesIn = (top: string): string[] =>
    state.kept
      .filter((path) => path.startsWith(top))
      .map((path) => `--exclude=${exactly(path.slice(top.length))}`);
  const clean = (top: string): Promise<string> =>
    git(join(worktree, top), ["clean", "-ffdxq", ...excludesIn(top)], { env });

  async function tryCheckOut(tree: string, addFiles?: () => Promise<void>): Promise<void> {
    const readTree = (): Promise<string> =>
      inClone("read-tree", "--reset", "-u", "--no-recurse-submodules", tree);
    await undoWrites();
    if (await isPartialClone(root)) await followPartialClone(root, worktree, tree);
    await readTree();
    // A tree that has files among the kept ones has just overwritten them, so the next verdict installs anew.
    const listing = ["ls-files", "--cached", "--ignored", ...excludesIn("")];
    const [overwritten] = await Promise.all([state.kept.length > 0 && inClone(...listing), clean("")]);
    if (overwritten) save({ installed: undefined });
    if (addFiles) await addFiles().then(readTree);
    await fillSubmodules(root, worktree, home);
    for (const top of await filledSubmodules(worktree)) await clean(top);
  }

  // A test may have left a folder that nobody can write to.
  const checkOut: PrivateClone["checkOut"] = (...given) =>
    tryCheckOut(...given).catch(() => makeWritable(worktree).then(() => tryCheckOut(...given)));

  async function keepFiles(isWanted: (path: string) => boolean = () => true): Promise<void> {
    const untracked: string[] = [];
    for (const top of await repositories()) {
      const listed = await git(join(worktree, top), ["ls-files", "-z", "--others", "--directory"], { env });
      untracked.push(...items(listed).map((path) => top + path));
    }
    keep(worthKeeping(worktree, untracked).filter(isWanted));
  }

  const keepBuildCaches = async (): Promise<void> => {
    const others = state.kept.filter((path) => !isBuildCache(path));
    await keepFiles(isBuildCache);
    keep([...others, ...state.kept]);
  };

  const moveTo = (commit: string): Promise<string> => inClone("update-ref", "--no-deref", "HEAD", commit);

  async function copyPackages(tree: string): Promise<void> {
    const { dependencies, installed } = packages;
    await undoWrites();
    if (installed === state.installed) return;
    report?.("Copying dependencies");
    await forgetInstall(state.installed ? state.kept.filter(isBuildCache) : []);
    await checkOut(tree);
    for (const dependency of dependencies) await copyDependency(dependency, worktree);
    await keepFiles();
    save({ installed });
  }

  async function startOver(tree: string): Promise<void> {
    await forgetInstall();
    for (const folder of ownFoldersIn(home)) await removeFolder(folder);
    await copyPackages(tree);
  }

  const places = (): Place[] => keptPlaces(worktree, state.kept);
  return { home, worktree, checkOut, moveTo, copyPackages, keepFiles, keepBuildCaches, startOver, places };
}

const clonesIn = (stateFolder: string): string => join(stateFolder, "checkouts");

/** Removes the clones that have not been used for a week, or whose repository is gone, and old results. */
export async function dropUnusedClones(stateFolder: string): Promise<void> {
  dropOldResults(resultsIn(stateFolder));
  await dropInstallsUnusedSince(stateFolder, Date.now() - UNUSED_CLONE_KEPT_MS);
  const folder = clonesIn(stateFolder);
  for (const home of existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : []) {
    const root = readJson<State>(stateFile(home))?.root;
    if (!root) continue;
    const used = statSync(stateFile(home), { throwIfNoEntry: false })?.mtimeMs ?? Date.now();
    const isUnused = !existsSync(root) || used < Date.now() - UNUSED_CLONE_KEPT_MS;
    if (isUnused && !(await isLocked(home))) await removeFolder(home);
  }
}

/** The folders of a repository's clones, whether they exist yet or not. */
export async function cloneFoldersOf({ root, stateFolder }: Project): Promise<string[]> {
  const name = digestOf(await commonFolderOf(root)).slice(0, 10);
  return Array.from({ length: MOST_CLONES }, (_, index) => join(clonesIn(stateFolder), `${name}-${index}`));
}

/** Waits for a free clone. One that has the right packages already comes first. */
async function takeClone(
  project: Project,
  { installed }: Packages,
  { signal, report }: Progress,
): Promise<{ home: string; lock: Lock }> {
  const homes = await cloneFoldersOf(project);
  const fits = (home: string): number => Number(readJson<State>(stateFile(home))?.installed === installed);
  for (let isFirst = true; ; isFirst = false) {
    for (const home of homes.toSorted((a, b) => fits(b) - fits(a))) {
      const lock = await takeLock(home);
      if (lock) return { home, lock };
    }
    if (isFirst) report?.("Waiting for other tests of this repository");
    await sleep(50, undefined, { signal });
  }
}

/** Ends the tests that a killed process left running in the repository's clones. */
export async function endAbandonedTests(project: Project): Promise<void> {
  for (const home of (await cloneFoldersOf(project)).filter(existsSync)) {
    const lock = await takeLock(home);
    if (lock) await endAbandonedCommand(home, 0).finally(lock.release);
  }
}

const tidied = new Set<string>();

/** Lends one of the repository's private clones to `work`, with the packages that `tree` needs. */
export async function withPrivateClone<Result>(
  project: Project,
  tree: string,
  progress: Progress,
  work: (clone: PrivateClone) => Promise<Result>,
): Promise<Result> {
  const { root, stateFolder } = project;
  if (!tidied.has(stateFolder)) await dropUnusedClones(stateFolder);
  tidied.add(stateFolder);
  const dependencies = await findDependencies(await packageSources(project, tree));
  const packages = { dependencies, installed: digestOf(dependencies.map(installStamp)) };
  const { home, lock } = await takeClone(project, packages, progress);
  try {
    await endAbandonedCommand(home, 0);
    const gitFolder = join(worktreeIn(home), ".git");
    // Only a killed process can have left them.
    for (const name of ["index.lock", "HEAD.lock"]) rmSync(join(gitFolder, name), { force: true });
    let state = readJson<State>(stateFile(home));
    // The repository may have been replaced, or have dropped the commits that the clone was at.
    const isSound =
      state &&
      existsSync(gitFolder) &&
      (await askGit(worktreeIn(home), ["cat-file", "-e", "HEAD^{tree}"])) !== undefined;
    if (!state || !isSound) state = await clone(root, home);
    utimesSync(stateFile(home), new Date(), new Date());
    return await work(open(root, home, state, packages, progress));
  } finally {
    lock.release();
  }
}
