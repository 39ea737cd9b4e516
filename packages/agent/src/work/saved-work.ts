// A task's work is one commit on top of its base, kept under a ref so that neither a lost worktree nor `git gc` takes it.
import { posix } from "node:path";
import type { Task } from "@taskloom/core";
import { isSecretFile, secretFinder } from "@taskloom/system";
import { changesBetween } from "../git/changes.js";
import { asBefore, editTree } from "../git/edit-tree.js";
import { git, items, treeOf } from "../git/git.js";
import { commitTree, type Merged, mergeTrees } from "../git/merge.js";
import { guardDiff } from "../proof/guards/guard-diff.js";
import { indexesIn, type Project } from "../proof/project.js";
import { oneLine } from "../refusals.js";

export const SAVED = "refs/taskloom/work";

/** The change from `base` to `commit`. */
export interface Patch {
  base: string;
  commit: string;
}

export interface SavedWork extends Patch {
  /** All the files that it changes. */
  files: string[];
}

type Named = Pick<Task, "id" | "title" | "createdAt">;

/** A change as it was found in a worktree. */
export interface Edits {
  base: string;
  tree: string;
  /** Where `base` holds uncommitted files: the commit beneath them, and those of them that are a prerequisite's. */
  uncommitted?: { on: string; needed: readonly string[] };
}

/** Two lists of one repository both have a T-001, so the time of creation is part of the key. */
export const keyOf = ({ id, createdAt }: Pick<Task, "id" | "createdAt">): string =>
  `${id.replace(/[^\w-]/g, "")}-${Date.parse(createdAt).toString(36)}`;

/** Each version has a ref of its own, in its task's folder. */
export const refOfWork = (task: Pick<Task, "id" | "createdAt">, commit: string): string =>
  `${SAVED}/${keyOf(task)}/${commit}`;

/** The tree, with each changed file in which the guard finds a secret put back as `base` has it. */
export async function withoutSecrets(
  { root, stateFolder }: Project,
  base: string,
  tree: string,
): Promise<string> {
  const [changes, diff] = await Promise.all([
    changesBetween(root, base, tree),
    git(root, ["diff-tree", "-r", "--text", "--no-renames", "-U0", base, tree]),
  ]);
  // The guard reads file by file, so one look at the whole diff spares most changes that.
  const secretIn = secretFinder();
  const mayHoldOne =
    changes.some(({ path }) => isSecretFile(path)) ||
    diff.split("\n").some((line) => line[0] === "+" && secretIn(line.slice(1)));
  if (!mayHoldOne) return tree;
  const { secretFiles } = await guardDiff(root, changes, { command: "", folder: "", manifest: "" });
  const entries = changes.filter(({ path }) => secretFiles.includes(path)).map(asBefore);
  return editTree(root, indexesIn(stateFolder), tree, entries);
}

/** Takes the uncommitted files that no task's work touches out of both sides. They are the user's, and refs get pushed. */
async function withoutUsersFiles(
  { root, stateFolder }: Project,
  edits: Edits,
  files: readonly string[],
): Promise<Edits> {
  if (!edits.uncommitted) return edits;
  const { on, needed } = edits.uncommitted;
  const saved = await git(root, [
    "log",
    "--no-walk",
    "--no-show-signature",
    "--no-renames",
    "--no-relative",
    "--format=",
    "--name-only",
    "-z",
    `--glob=${SAVED}`,
  ]);
  const kept = new Set([...files, ...needed, ...items(saved)]);
  const asCommitted = (await changesBetween(root, on, edits.base))
    .filter(({ path, kind }) => kind !== "deleted" && !kept.has(path))
    .map(asBefore);
  if (asCommitted.length === 0) return edits;
  const without = (side: string): Promise<string> =>
    editTree(root, indexesIn(stateFolder), side, asCommitted);
  const [base, tree] = await Promise.all([without(edits.base), without(edits.tree)]);
  return { base: await commitOfFiles(root, base, on), tree };
}

/** The commit `on` if it has just these files, and else one on top of it that has. */
export const commitOfFiles = async (root: string, tree: string, on: string): Promise<string> =>
  tree === (await treeOf(root, on)) ? on : commitTree(root, tree, [on], "What the work began with");

/** Saves a change as the task's work, without the files that hold a secret. Undefined where nothing is left to save. */
export async function saveWork(
  project: Project,
  { id, title, createdAt }: Named,
  edits: Edits,
): Promise<SavedWork | undefined> {
  const { root } = project;
  const clean = await withoutSecrets(project, edits.base, edits.tree);
  const files = (await changesBetween(root, edits.base, clean)).map((change) => change.path);
  if (files.length === 0) return undefined;
  const { base, tree } = await withoutUsersFiles(project, { ...edits, tree: clean }, files);
  const commit = await commitTree(
    root,
    tree,
    [base],
    `${oneLine(title)}\n\nTaskloom-Task: ${id}\n`,
    createdAt,
  );
  await git(root, ["update-ref", refOfWork({ id, createdAt }, commit), commit]);
  return { base, commit, files };
}

export const savedRefs = async (root: string): Promise<string[]> =>
  (await git(root, ["for-each-ref", "--format=%(refname)", SAVED])).split("\n").filter(Boolean);

/** The refs of all versions of some tasks' work. A task is named by its key, or by a commit of its work. */
export function versionsOf(refs: readonly string[], commitsOrKeys: readonly string[]): string[] {
  const named = refs.filter((ref) => ref.split("/").some((part) => commitsOrKeys.includes(part)));
  const folders = new Set(named.map(posix.dirname));
  return refs.filter((ref) => folders.has(posix.dirname(ref)));
}

/** Drops this work and its earlier versions, once it has landed. */
export async function dropSavedWork(root: string, commitsOrKeys: readonly string[]): Promise<void> {
  const input = versionsOf(await savedRefs(root), commitsOrKeys)
    .map((ref) => `delete ${ref}\n`)
    .join("");
  if (input) await git(root, ["update-ref", "--stdin"], { input });
}

/** `onto` is a tree or a commit. */
export const applyWork = (root: string, { base, commit }: Patch, onto: string): Promise<Merged> =>
  mergeTrees(root, { base, ours: onto, theirs: commit });

/** Whether applying the work changes nothing, as after a merge, a rebase or a squash by hand. */
export async function hasWork(root: string, work: Patch, treeOrCommit: string): Promise<boolean> {
  const [{ tree, conflicts }, before] = await Promise.all([
    applyWork(root, work, treeOrCommit),
    treeOf(root, treeOrCommit),
  ]);
  return conflicts.length === 0 && tree === before;
}
