import { resolve } from "node:path";
import { runGit } from "@taskloom/system";
import { readBoolean, UsageError } from "./flags.js";
import { findGitFolders, type GitFolders } from "./git-folders.js";
import { behindJujutsu } from "./jujutsu.js";

/** The `taskloom.*` keys of the user's git configuration, which a clone never brings with it. */
export interface GitConfig {
  /** The value of a key such as `taskloom.store`, or undefined if it is unset or empty. */
  get(key: string): string | undefined;
  /** A key's value as git reads a boolean, or undefined if it is unset. */
  isOn(key: string): boolean | undefined;
}

export interface Repository extends GitFolders {
  config: GitConfig;
  mainWorktree(): Promise<string>;
}

// Every repository's own configuration has this key, so its absence shows that git did not read that file.
const REPOSITORY_KEY = "core.repositoryformatversion";

async function read(dir: string, ...args: string[]): Promise<string> {
  const { exitCode, stdout, stderr } = await runGit(dir, args, { hooks: true });
  // `git config` exits with 1 when no key matches.
  if (exitCode === 0 || (exitCode === 1 && args[0] === "config")) return stdout;
  // Carrying on would open another list, and the project's tasks would seem lost.
  const cause = stderr.trim().split("\n")[0];
  throw new UsageError(
    `${dir} is in a git repository, but git failed (${cause}). Mend that, or pass --store.`,
  );
}

async function readConfig(root: string): Promise<GitConfig> {
  const output = await read(root, "config", "-z", "--get-regexp", `^taskloom\\.|^${REPOSITORY_KEY}$`);
  const values = new Map<string, string>();
  for (const entry of output.split("\0")) {
    // A key with no value is true.
    const [, key = "", value = "true"] = /^([^\n]*)(?:\n(.*))?$/s.exec(entry) ?? [];
    values.set(key, value);
  }
  // `git config` passes over a repository that is damaged or someone else's, and this command says which.
  if (!values.has(REPOSITORY_KEY)) await read(root, "rev-parse", "--git-dir");
  return {
    get: (key) => values.get(key.toLowerCase()) || undefined,
    isOn(key) {
      const value = values.get(key.toLowerCase());
      return value === undefined ? undefined : readBoolean(value, `git config ${key}`);
    },
  };
}

/** Undefined outside a git repository. It starts git once, since only git knows all its configuration files. */
export async function findRepository(dir: string): Promise<Repository | undefined> {
  const folders = findGitFolders(dir);
  if (!folders) return undefined;
  const { root, gitDir, commonDir } = folders;
  return {
    ...folders,
    config: await readConfig(root),
    async mainWorktree() {
      if (gitDir === commonDir) return root;
      const list = await read(root, "worktree", "list", "--porcelain");
      return resolve(/^worktree (.*)/.exec(list)?.[1] ?? root);
    },
  };
}

/** The repository whose list a folder uses. In a Jujutsu workspace, its `root` may be another folder than the caller's. */
export async function findListRepository(dir: string): Promise<Repository | undefined> {
  const found = behindJujutsu(dir);
  if (!found) return findRepository(dir);
  const { folders, firstWorkspace } = found;
  return { ...folders, config: await readConfig(folders.root), mainWorktree: async () => firstWorkspace };
}
