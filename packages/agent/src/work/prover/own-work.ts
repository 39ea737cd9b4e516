// Tells one task's work from everything else in a worktree: what was there at the claim, what was merged or brought in,
// and other tasks' unfinished work. What cannot be told apart counts as the task's.
import type { RelatedTask, Surroundings, Task } from "@taskloom/core";
import { changesBetween } from "../../git/changes.js";
import { treeOf } from "../../git/git.js";
import { commitTree } from "../../git/merge.js";
import { indexesIn, type Project } from "../../proof/project.js";
import { applyWork, commitOfFiles, type Edits, hasWork, type Patch } from "../saved-work.js";
import { commitOfBase, findBase } from "./find-base.js";
import {
  applyWhereItFits,
  distance,
  mayBeIn,
  objectsNamed,
  pathsBetween,
  reversed,
  stillHas,
  takeFrom,
} from "./patches.js";
import { patchesOf } from "./remote-work.js";
import type { Left, Start } from "./starts.js";
import type { Files } from "./worktrees.js";

/** A task's work, as the difference between a commit and a tree. */
export interface OwnWork extends Edits {
  isChanged: boolean;
  /** The worktree that it was read from. It is absent where the work is the saved one as it stands. */
  files?: Files;
  /** The other tasks whose unfinished work is in the files, and in neither `base` nor `tree`. */
  leftOut: string[];
  /** Where `base` is a merge: the state at the claim, and each thing that was merged into it. */
  origins: string[];
  /** Set where `tree` has saved work that the files lack. `alone` is the tree without it. */
  laidUnder?: { alone: string; conflicts: string[] };
}

const touches = ({ work }: RelatedTask, paths: readonly string[]): boolean =>
  work !== undefined && (work.filesTotal !== undefined || work.files.some((path) => paths.includes(path)));

/** A file with a secret that lay about at the start is in no base. While it stays as it was, it is no edit either. */
async function withoutOldSecrets(
  project: Project,
  { secretFiles }: Start,
  commits: string,
  now: string,
): Promise<string> {
  if (!secretFiles) return now;
  const unedited = (await changesBetween(project.root, commits, now)).filter(
    ({ path, after }) => secretFiles[path] === after,
  );
  return takeFrom(project, commits, now, (path) => unedited.some((change) => change.path === path));
}

/** The files that were uncommitted at the start, on top of the commits that have come in since. */
async function withUncommitted(
  project: Project,
  start: Start,
  commits: string,
  now: string,
): Promise<string> {
  const { root } = project;
  const tree = await applyWhereItFits(
    project,
    start.lying ?? { base: start.head, commit: start.tree },
    commits,
  );
  if (tree === commits) return tree;
  // Edits that were stashed or thrown away since are gone from the base too, or the task would seem to have undone them.
  const [lying, differing] = await Promise.all([
    changesBetween(root, commits, tree),
    pathsBetween(root, commits, now).then((paths) => new Set(paths)),
  ]);
  const tracked = lying.filter(({ kind }) => kind !== "added");
  const wereDropped = (tracked.length > 0 ? tracked : lying).every(({ path }) => !differing.has(path));
  return wereDropped || start.lying ? takeFrom(project, commits, tree, (path) => !differing.has(path)) : tree;
}

/** Adds the work that was brought into the files by a patch, a squash or a cherry-pick, as far as that explains them. */
async function withBrought(
  project: Project,
  patches: readonly Patch[],
  from: string,
  now: string,
): Promise<{ base: string; brought: Patch[] }> {
  const brought: Patch[] = [];
  let base = from;
  // Together first, since work that later work rewrote explains nothing by itself.
  for (const group of patches.length > 1 ? [patches, ...patches.map((patch) => [patch])] : [patches]) {
    let tree = base;
    for (const patch of group)
      if (!brought.includes(patch)) tree = await applyWhereItFits(project, patch, tree);
    if (
      tree === base ||
      (await distance(project.root, tree, now)) > (await distance(project.root, base, now))
    )
      continue;
    base = tree;
    brought.push(...group);
  }
  return { base, brought };
}

/** Takes other tasks' unfinished work out of both sides, so that it neither counts against the task nor excuses it. */
async function leaveOut(
  project: Project,
  { others = [], ancestors = [] }: Surroundings,
  sides: { commits: string; base: string; tree: string },
  left: Left,
): Promise<{ base: string; tree: string; leftOut: string[] }> {
  const { root } = project;
  let { base, tree } = sides;
  const leftOut: string[] = [];
  const candidates = await mayBeIn(root, others, base);
  const latest = (await patchesOf(root, candidates)).flatMap((patch, index) =>
    patch ? { ...patch, id: candidates[index]?.id ?? "" } : [],
  );
  const earlier = Object.values(left).filter(
    ({ commit }) => !latest.some((patch) => patch.commit === commit),
  );
  const uncommitted = latest.length + earlier.length > 0 ? await pathsBetween(root, sides.commits, base) : [];
  for (const patch of [...latest, ...earlier]) {
    const { id } = patch;
    if (leftOut.includes(id) || (earlier.includes(patch) && !(await stillHas(root, patch, base)))) continue;
    let without = await applyWhereItFits(project, reversed(patch), base);
    // Commits stand where the task is finished, or where they have only a part of its work, as another task's same edit.
    const isUnfinished = others.some((other) => other.id === id);
    if (without !== base && !(isUnfinished && (await hasWork(root, patch, base))))
      without = await takeFrom(project, base, without, (path) => !uncommitted.includes(path));
    if (without === base) continue;
    const removal = { base, commit: without };
    // A subtask goes on with what was begun for its parent, which cannot be finished before it.
    if (ancestors.includes(id)) {
      if (tree !== base) base = without;
      continue;
    }
    [base, tree] = [without, await applyWhereItFits(project, removal, tree)];
    leftOut.push(id);
  }
  return { base, tree, leftOut };
}

/** Lays the saved work under the task's edits, unless it has been brought into the files. */
async function onTopOfSaved(
  project: Project,
  saved: Patch,
  base: string,
  tree: string,
): Promise<Pick<OwnWork, "tree" | "laidUnder">> {
  const { root } = project;
  const [{ conflicts }, edited] = await Promise.all([
    applyWork(root, saved, base),
    pathsBetween(root, base, tree),
  ]);
  const isBrought =
    conflicts.length > 0
      ? (await pathsBetween(root, saved.base, saved.commit)).some((path) => edited.includes(path))
      : (await withBrought(project, [saved], base, tree)).brought.length > 0;
  if (isBrought) return { tree };
  const merged = await applyWork(root, saved, tree);
  const rewritten = merged.conflicts.filter((path) => edited.includes(path));
  const whole = await takeFrom(project, tree, merged.tree, (path) => rewritten.includes(path));
  return whole === tree ? { tree } : { tree: whole, laidUnder: { alone: tree, conflicts } };
}

/** The task's work in these files, given where it began. */
export async function ownWorkIn(
  project: Project,
  files: Files,
  start: Start,
  task: Task,
  surroundings: Surroundings,
): Promise<OwnWork> {
  const { root, head } = files;
  const claim = { machine: "", ...task.workplace, commit: start.head, at: start.at, branch: start.branch };
  const mergedIn = await findBase(root, head, claim);
  const parent = await commitOfBase(root, indexesIn(project.stateFolder), mergedIn);
  const commits = await treeOf(root, parent);
  const now = await withoutOldSecrets(project, start, commits, files.tree);
  const begun = await withUncommitted(project, start, commits, now);

  const edited = await pathsBetween(root, begun, now);
  const lacked = (surroundings.prerequisites ?? []).filter(
    (each) => (start.missing?.includes(each.id) ?? true) && touches(each, edited),
  );
  const patches = (await patchesOf(root, lacked)).flatMap((patch) => patch ?? []);
  const { base: built, brought } = await withBrought(project, patches, begun, now);
  const fresh = start.saved ? await applyWhereItFits(project, reversed(start.saved), built) : built;
  const {
    base,
    tree: edits,
    leftOut,
  } = await leaveOut(project, surroundings, { commits, base: fresh, tree: now }, start.left ?? {});
  const own =
    start.saved && start.lacksSaved ? await onTopOfSaved(project, start.saved, base, edits) : { tree: edits };

  const needed = surroundings.prerequisites?.flatMap(({ work }) => work?.files ?? []) ?? [];
  const arrivals = [...mergedIn.merged, ...mergedIn.picked, ...brought.map(({ commit }) => commit)];
  const origins = arrivals.filter((commit) => commit !== start.head);
  if (origins.length > 0) origins.unshift(await commitTree(root, start.tree, [start.head], "At the claim"));
  const originTrees = await objectsNamed(
    root,
    origins.map((commit) => `${commit}^{tree}`),
  );
  return {
    base: await commitOfFiles(root, base, parent),
    uncommitted: base === commits ? undefined : { on: parent, needed },
    ...own,
    isChanged: own.tree !== base,
    files,
    leftOut,
    origins: originTrees.includes(built) ? [] : origins,
  };
}
