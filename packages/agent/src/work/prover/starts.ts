// Where each task's work begins in a worktree. A start is a commit under a ref, so that `git gc` keeps its files.
import { existsSync } from "node:fs";
import type { Task } from "@taskloom/core";
import { changesBetween } from "../../git/changes.js";
import { git } from "../../git/git.js";
import { commitTree } from "../../git/merge.js";
import type { Project } from "../../proof/project.js";
import { digestOf } from "../../proof/result-cache.js";
import { type Patch, withoutSecrets } from "../saved-work.js";
import type { Files } from "./worktrees.js";

const STARTS = "refs/taskloom/starts";
/** In place of a task's key: the files as they were when some task's work was last saved from the worktree. */
export const LAST_SAVED = "last-saved";

/** Work stays in the files where it was put aside, also once its task has gone on in another worktree. */
export type Left = Record<string, Patch & { id: string }>;

/** `tree` has the files as they would be without the task's edits since the claim. */
export interface Start extends Files {
  key: string;
  at: string;
  actor?: string;
  branch?: string;
  /** The task's saved work at the claim, and whether the files lacked it. */
  saved?: Patch;
  lacksSaved?: boolean;
  /** The prerequisites whose work the files lacked. */
  missing?: string[];
  /** Only in a start that is assumed for want of a claim: the uncommitted files that other tasks account for. */
  lying?: Patch;
  /** The unfinished work that was last saved from these files, by the key of its task. It is kept under `LAST_SAVED`. */
  left?: Left;
  /** The uncommitted files with a secret, by path. `tree` does not keep them, so they are known by their blobs' ids. */
  secretFiles?: Record<string, string>;
}

/** Two lists of one repository both have a T-001, so the time of creation is part of the key. */
export const keyOf = ({ id, createdAt }: Pick<Task, "id" | "createdAt">): string =>
  `${id}-${Date.parse(createdAt).toString(36)}`;

const refOf = ({ root, key }: Start): string => `${STARTS}/${digestOf(root).slice(0, 12)}/${key}`;

export const lastSavedIn = (starts: readonly Start[], root: string): Start | undefined =>
  starts.find((start) => start.root === root && start.key === LAST_SAVED);

/** The starts in all of the repository's worktrees. */
export async function readStarts(root: string): Promise<Start[]> {
  const lines = await git(root, ["for-each-ref", "--format=%(tree) %(parent) %(subject)", STARTS]);
  return lines.split("\n").flatMap((line) => {
    const [, tree, head, json] = /^(\w+) (\w+) (\{.*\})$/s.exec(line) ?? [];
    return json ? { ...JSON.parse(json), head, tree } : [];
  });
}

/** Takes the uncommitted files that hold a secret out of a snapshot, since a start is kept and its work may be pushed. */
export async function keepable(
  project: Project,
  { root, head, tree }: Files,
): Promise<Pick<Start, "tree" | "secretFiles">> {
  const clean = await withoutSecrets({ ...project, root }, head, tree);
  if (clean === tree) return { tree };
  const changes = await changesBetween(root, clean, tree);
  return { tree: clean, secretFiles: Object.fromEntries(changes.map(({ path, after }) => [path, after])) };
}

export async function writeStart(start: Start): Promise<void> {
  const { head, tree, ...facts } = start;
  const commit = await commitTree(start.root, tree, [head], JSON.stringify(facts));
  await git(start.root, ["update-ref", refOf(start), commit]);
}

/** Removes the starts of worktrees that are gone, and those in `root` that are not to be `kept`. */
export async function dropStarts(
  root: string,
  starts: readonly Start[],
  kept: readonly string[],
): Promise<void> {
  const stale = starts.filter((start) =>
    start.root === root ? ![LAST_SAVED, ...kept].includes(start.key) : !existsSync(start.root),
  );
  const input = stale.map((start) => `delete ${refOf(start)}\n`).join("");
  if (input) await git(root, ["update-ref", "--stdin"], { input });
}
