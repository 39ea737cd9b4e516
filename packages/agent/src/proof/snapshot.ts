import { copyFileSync, existsSync, readFileSync, statSync, utimesSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { withOwnIndex } from "../git/edit-tree.js";
import { git, items } from "../git/git.js";
import { NEVER_SOURCE } from "../project/source-files.js";

/** A file in a workspace's git folder, with patterns for what Taskloom put there, such as the output of `prepare`. */
export const furnishedList = (gitFolder: string): string => join(gitFolder, "taskloom-furnished");

/** Git's flags for the untracked files that are nobody's work, though git does not ignore them. */
export function neverWork(gitFolder: string, leftOut: readonly string[] = []): string[] {
  const list = furnishedList(gitFolder);
  const furnished = existsSync(list) ? readFileSync(list, "utf8").split("\n").filter(Boolean) : [];
  return [...NEVER_SOURCE, ...leftOut, ...furnished].map((pattern) => `--exclude=${pattern}`);
}

/**
 * The checkout's files as a git tree, committed or not, without those that git ignores or that match `leftOut`.
 * It works on a copy of the index, so nothing is staged.
 */
export async function snapshot(
  root: string,
  scratch: string,
  leftOut: readonly string[] = [],
  settings: readonly string[] = [],
): Promise<string> {
  const index = resolve(root, await git(root, ["rev-parse", "--git-path", "index"]));
  return withOwnIndex(root, scratch, async (run, copy) => {
    const stats = statSync(index, { throwIfNoEntry: false });
    if (stats) {
      copyFileSync(index, copy);
      // Git reads a file again only if it may have changed since the index was written, so the copy must not be newer.
      const written = Math.floor(stats.mtimeMs / 1000);
      utimesSync(copy, written, written);
    }
    await run([...settings.flatMap((setting) => ["-c", setting]), "add", "--update"]);
    const excludes = neverWork(dirname(index), leftOut);
    // Git quotes odd names and reads them back, so one that is no UTF-8 is not lost on its way through a string.
    const others = await run([
      "-c",
      "core.quotePath=true",
      "ls-files",
      "--others",
      "--exclude-standard",
      ...excludes,
    ]);
    // Git lists another repository or worktree inside this one as a folder.
    const files = others.split("\n").filter((path) => path && !/\/"?$/.test(path));
    if (files.length > 0)
      await run(["update-index", "--add", "--remove", "--replace", "--stdin"], `${files.join("\n")}\n`);
    return run(["write-tree"]);
  });
}

/** Submodules with edits that are in no commit of theirs, and so in no tree. */
export async function dirtySubmodules(root: string, { untracked = false } = {}): Promise<string[]> {
  if (!existsSync(join(root, ".gitmodules"))) return [];
  const status = await git(root, [
    "status",
    "--porcelain=v2",
    "-z",
    `--ignore-submodules=${untracked ? "none" : "untracked"}`,
  ]);
  return items(status).flatMap((entry) => /^1 \S+ S.(?:M.|.U)(?: \S+){5} (.*)$/s.exec(entry)?.[1] ?? []);
}
