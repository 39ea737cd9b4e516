// A task's work is one commit on top of its base, kept under a ref so that neither a lost worktree nor `git gc` takes it.
import type { Task } from "@taskloom/core";
import { isSecretFile, secretFinder } from "@taskloom/system";
import { changesBetween } from "../git/changes.js";
import { editTree } from "../git/edit-tree.js";
import { git, treeOf } from "../git/git.js";
import { commitTree, type Merged, mergeTrees } from "../git/merge.js";
import { guardDiff } from "../proof/guards/guard-diff.js";
import { indexesIn, type Project } from "../proof/project.js";
import { oneLine } from "../refusals.js";

const SAVED = "refs/taskloom/work";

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

/** Each version has a ref of its own, in a folder that no task of another list shares. */
export const refOfWork = ({ id, createdAt }: Pick<Task, "id" | "createdAt">, commit: string): string =>
  `${SAVED}/${id}-${Date.parse(createdAt).toString(36)}/${commit}`;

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
  const asBefore = changes
    .filter(({ path }) => secretFiles.includes(path))
    .map(({ path, modeBefore, before }) => ({ path, mode: modeBefore, blob: before }));
  return editTree(root, indexesIn(stateFolder), tree, asBefore);
}

/** Saves a change as the task's work, without the files that hold a secret. Undefined where nothing is left to save. */
export async function saveWork(
  project: Project,
  { id, title, createdAt }: Named,
  { base, tree: whole }: { base: string; tree: string },
): Promise<SavedWork | undefined> {
  const { root } = project;
  const tree = await withoutSecrets(project, base, whole);
  const files = (await changesBetween(root, base, tree)).map((change) => change.path);
  if (files.length === 0) return undefined;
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

/** Drops this work and its earlier versions, once it has landed. */
export async function dropSavedWork(root: string, commits: readonly string[]): Promise<void> {
  const refs = (await git(root, ["for-each-ref", "--format=%(refname)", SAVED])).split("\n");
  const folderOf = (ref: string): string => ref.slice(0, ref.lastIndexOf("/"));
  const landed = new Set(commits);
  const folders = new Set(
    refs.filter((ref) => landed.has(ref.slice(folderOf(ref).length + 1))).map(folderOf),
  );
  const input = refs.flatMap((ref) => (folders.has(folderOf(ref)) ? `delete ${ref}\n` : [])).join("");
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
