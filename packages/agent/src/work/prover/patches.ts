// Adding work to a tree and taking it out, where a conflict is no reason to stop.
import type { Work } from "@taskloom/core";
import { changesBetween } from "../../git/changes.js";
import { asAfter, editTree } from "../../git/edit-tree.js";
import { git } from "../../git/git.js";
import { indexesIn, type Project } from "../../proof/project.js";
import { applyWork, hasWork, type Patch } from "../saved-work.js";

export const reversed = ({ base, commit }: Patch): Patch => ({ base: commit, commit: base });

export const pathsBetween = async (root: string, from: string, to: string): Promise<string[]> =>
  from === to ? [] : (await changesBetween(root, from, to)).map((change) => change.path);

/** `tree`, with the paths that `isChosen` accepts put back as `source` has them. */
export async function takeFrom(
  { root, stateFolder }: Project,
  source: string,
  tree: string,
  isChosen: (path: string) => boolean,
): Promise<string> {
  const entries = (await changesBetween(root, tree, source))
    .filter(({ path }) => isChosen(path))
    .map(asAfter);
  return editTree(root, indexesIn(stateFolder), tree, entries);
}

/** Applies the patch to each file where it fits. A file in which it conflicts stays as `onto` has it. */
export async function applyWhereItFits(project: Project, patch: Patch, onto: string): Promise<string> {
  const { tree, conflicts } = await applyWork(project.root, patch, onto);
  return conflicts.length > 0 ? takeFrom(project, onto, tree, (path) => conflicts.includes(path)) : tree;
}

/** Whether the tree has all of the work. Work that has been cleaned up since is in none. */
export async function stillHas(root: string, work: Patch, tree: string): Promise<boolean> {
  return (
    (await objectsNamed(root, [`${work.commit}^{commit}`]))[0] !== undefined && hasWork(root, work, tree)
  );
}

/** The tasks whose work has not landed and may be in the tree: one of its files is no longer as the work found it. */
export async function mayBeIn<Task extends { work?: Pick<Work, "base" | "files" | "landed"> | undefined }>(
  root: string,
  tasks: readonly Task[],
  tree: string,
): Promise<Task[]> {
  const unlanded = tasks.filter(({ work }) => work && !work.landed);
  const names = unlanded.map(({ work }) =>
    (work?.files ?? []).flatMap((path) => [`${work?.base}:${path}`, `${tree}:${path}`]),
  );
  const blobs = await objectsNamed(root, names.flat());
  return unlanded.filter((_task, index) =>
    blobs.splice(0, names[index]?.length).some((blob, place, pairs) => blob !== pairs[place ^ 1]),
  );
}

/** How many lines two trees differ in. A file that has no lines counts as one. */
export async function distance(root: string, from: string, to: string): Promise<number> {
  const counts = (await git(root, ["diff-tree", "-r", "--numstat", from, to])).split("\n").filter(Boolean);
  return counts.reduce((sum, line) => {
    const [added, removed] = line.split("\t", 2);
    return sum + (Number(added) + Number(removed) || 1);
  }, 0);
}

/** The object that each name stands for, or undefined where the repository has none. It takes one run of git. */
export async function objectsNamed(root: string, names: readonly string[]): Promise<(string | undefined)[]> {
  if (names.length === 0) return [];
  const input = names.map((name) => `${name.replace(/[\r\n]/g, "?")}\n`).join("");
  const lines = (await git(root, ["cat-file", "--batch-check=%(objectname)"], { input })).split("\n");
  return lines.map((line) => (/^[\da-f]+$/.test(line) ? line : undefined));
}

/** A list can come from another clone or a file, so only a plain hash in it is ever given to git. */
export const isHash = (text: string | undefined): text is string =>
  /^[\da-f]{40}([\da-f]{24})?$/.test(text ?? "");
