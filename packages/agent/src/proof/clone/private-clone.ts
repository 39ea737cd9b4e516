// Tests never run among the caller's files. Each worktree has a private clone, which shares the repository's objects
// and is kept between proofs, so that packages are copied and compilers warm up once.
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { askGit, exactly, git, items, runGit } from "../../git/git.js";
import { endAbandonedCommand } from "../../process/run-command.js";
import { commonFolderOf } from "../../project/checkouts.js";
import { worktreeIn } from "../../project/folders.js";
import { readJson, writeJson } from "../../state/json-file.js";
import { isLocked, releaseLock, takeLock } from "../../state/run-lock.js";
import type { Base } from "../../work/prover/find-base.js";
import { digestOf } from "../result-cache.js";
import { copyDependency, findDependencies, installStamp } from "./copy-dependencies.js";
import { fillSubmodules } from "./fill-submodules.js";
import { forgetPreparation } from "./prepare.js";

/** Compilers keep these true to the sources themselves, and filling them again takes minutes. */
const BUILD_CACHES = [
  "target/debug",
  "target/release",
  "target/CACHEDIR.TAG",
  "target/.rustc_info.json",
  ".gradle",
  ".tox",
  ".nox",
];
/** The repository's own settings that decide what its files look like on disk. */
const FILE_SETTINGS = "^(core\\.(autocrlf|eol|symlinks)|filter\\..*)$";
const MERGER = {
  GIT_COMMITTER_NAME: "Taskloom",
  GIT_COMMITTER_EMAIL: "taskloom@localhost",
  GIT_AUTHOR_NAME: "Taskloom",
  GIT_AUTHOR_EMAIL: "taskloom@localhost",
};

interface State {
  /** The caller's checkout. */
  root: string;
  /** Untracked paths that were put here on purpose. */
  kept: string[];
  /** Stands for the caller's installed packages, as they were when last copied. */
  installed?: string;
}

export interface PrivateCheckout {
  home: string;
  worktree: string;
  /** `addFiles` may put files beside the tree's. It cannot replace one of those. */
  checkOut(tree: string, addFiles?: () => Promise<void>): Promise<void>;
  keepFiles(): Promise<void>;
  /** Moves HEAD to the base, which is made if it is no single commit yet, and gives that commit. */
  moveTo(base: Base): Promise<string>;
  /** Copies the installed packages of these checkouts, if they have changed since the last time. */
  copyPackages(checkouts: readonly string[], tree: string, report: (activity: string) => void): Promise<void>;
}

const stateFile = (home: string): string => join(home, "checkout.json");
const removeFolder = (path: string): Promise<void> =>
  rm(path, { recursive: true, force: true, maxRetries: 5 });

async function clone(root: string, home: string): Promise<State> {
  const [worktree, common] = [worktreeIn(home), await commonFolderOf(root)];
  rmSync(stateFile(home), { force: true });
  forgetPreparation(home);
  await removeFolder(worktree);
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
  const state = { root, kept: [] };
  writeJson(stateFile(home), state);
  return state;
}

function open(root: string, home: string, state: State): PrivateCheckout {
  const worktree = worktreeIn(home);
  // Should a test delete the clone's `.git`, git must fail, and not reset whatever repository lies above it.
  const env = { GIT_CEILING_DIRECTORIES: home, ...MERGER };
  const inClone = (...args: string[]): Promise<string> => git(worktree, args, { env });
  const save = (changes: Partial<State>): void => writeJson(stateFile(home), Object.assign(state, changes));

  async function checkOut(tree: string, addFiles?: () => Promise<void>): Promise<void> {
    const readTree = (): Promise<string> =>
      inClone("read-tree", "--reset", "-u", "--no-recurse-submodules", tree);
    await readTree();
    const kept = [...state.kept.map(exactly), ...BUILD_CACHES.map((path) => `**/${path}`)];
    await inClone("clean", "-ffdxq", ...kept.map((pattern) => `--exclude=${pattern}`));
    if (addFiles) await addFiles().then(readTree);
    await fillSubmodules(root, worktree);
  }

  async function keepFiles(): Promise<void> {
    save({ kept: items(await inClone("ls-files", "-z", "--others", "--directory")) });
  }

  async function moveTo({ merged: [first = "", ...others], picked }: Base): Promise<string> {
    await inClone("update-ref", "--no-deref", "HEAD", first);
    const steps = [
      ...others.map((commit) => ["merge", "--no-ff", "--no-edit", "--allow-unrelated-histories", commit]),
      ...picked.map((commit) => ["cherry-pick", "--keep-redundant-commits", commit]),
    ];
    if (steps.length === 0) return first;
    await checkOut(first);
    for (const [verb = "", ...rest] of steps) {
      const { exitCode } = await runGit(worktree, [verb, "--no-gpg-sign", "-Xtheirs", ...rest], { env });
      // What cannot be told apart from the task's own edits counts among them.
      if (exitCode !== 0) await inClone("reset", "--quiet", "--hard");
    }
    return inClone("rev-parse", "HEAD");
  }

  async function copyPackages(
    checkouts: readonly string[],
    tree: string,
    report: (activity: string) => void,
  ): Promise<void> {
    const dependencies = await findDependencies(checkouts);
    const installed = digestOf(dependencies.map(installStamp));
    if (installed === state.installed) return;
    report("Copying dependencies");
    save({ installed: undefined, kept: [] });
    forgetPreparation(home);
    await checkOut(tree);
    for (const dependency of dependencies) await copyDependency(dependency, worktree);
    await keepFiles();
    save({ installed });
  }

  return { home, worktree, checkOut, keepFiles, moveTo, copyPackages };
}

/** Removes the clones of worktrees that are gone. */
async function dropOrphans(folder: string): Promise<void> {
  for (const home of readdirSync(folder).map((name) => join(folder, name))) {
    const root = readJson<State>(stateFile(home))?.root;
    if (root && !existsSync(root) && !(await isLocked(home))) await removeFolder(home);
  }
}

/** Lends the private clone of `root` to `work`, after waiting for any other proof in that worktree. */
export async function withPrivateCheckout<Result>(
  {
    root,
    stateFolder,
    signal,
    report,
  }: { root: string; stateFolder: string; signal: AbortSignal; report(activity: string): void },
  work: (checkout: PrivateCheckout) => Promise<Result>,
): Promise<Result> {
  const home = join(stateFolder, "checkouts", digestOf(root).slice(0, 12));
  let turn = await takeLock(home);
  if (turn === undefined) report("Waiting for another proof in this worktree");
  while (turn === undefined) {
    await sleep(100, undefined, { signal });
    turn = await takeLock(home);
  }
  try {
    await endAbandonedCommand(home, 0);
    const gitFolder = join(worktreeIn(home), ".git");
    // Only a killed process can have left it.
    rmSync(join(gitFolder, "index.lock"), { force: true });
    let state = readJson<State>(stateFile(home));
    // The repository may have been replaced, or have dropped the commits that the clone was at.
    const isSound =
      state &&
      existsSync(gitFolder) &&
      (await askGit(worktreeIn(home), ["cat-file", "-e", "HEAD^{tree}"])) !== undefined;
    if (!state || !isSound) {
      await dropOrphans(join(stateFolder, "checkouts"));
      state = await clone(root, home);
    }
    return await work(open(root, home, state));
  } finally {
    releaseLock(home, turn);
  }
}
