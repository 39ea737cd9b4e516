import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Change } from "./changes.js";
import { git } from "./git.js";

/** A file's new entry in a tree. The mode "000000" removes it. */
export interface Entry {
  path: string;
  mode: string;
  blob: string;
}

export const asBefore = ({ path, modeBefore, before }: Change): Entry => ({
  path,
  mode: modeBefore,
  blob: before,
});
export const asAfter = ({ path, mode, after }: Change): Entry => ({ path, mode, blob: after });

/** The input of `git update-index -z --index-info`. */
export const indexInfoOf = (entries: readonly Entry[]): string =>
  entries.map(({ mode, blob, path }) => `${mode} ${blob}\t${path}\0`).join("");

export const writeBlob = (root: string, text: string): Promise<string> =>
  git(root, ["hash-object", "-w", "--stdin", "--no-filters"], { input: text });

/** Lets `work` run git on an index of its own, which is made in `scratch` and removed afterwards. */
export async function withOwnIndex<Result>(
  root: string,
  scratch: string,
  work: (run: (args: readonly string[], input?: string) => Promise<string>, file: string) => Promise<Result>,
): Promise<Result> {
  mkdirSync(scratch, { recursive: true, mode: 0o700 });
  const file = join(scratch, `index-${randomUUID()}`);
  const env = { GIT_INDEX_FILE: file };
  // A split index would put its shared part among the repository's own files.
  const run = (args: readonly string[], input?: string): Promise<string> =>
    git(root, args, { env, input, settings: ["core.splitIndex=false"] });
  try {
    return await work(run, file);
  } finally {
    rmSync(file, { force: true });
  }
}

/** The tree with these entries replaced. No file and no index of the repository is touched. */
export async function editTree(
  root: string,
  scratch: string,
  tree: string,
  entries: readonly Entry[],
): Promise<string> {
  if (entries.length === 0) return tree;
  return withOwnIndex(root, scratch, async (run) => {
    await run(["read-tree", tree]);
    await run(["update-index", "-z", "--replace", "--index-info"], indexInfoOf(entries));
    // Or else a partial clone would fetch every file that it lacks.
    return run(["write-tree", "--missing-ok"]);
  });
}
