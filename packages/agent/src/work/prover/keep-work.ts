// What a prover notes at a claim, and what it does once a task's work has been saved.
import type { MissingWork, RelatedTask, Saved, Surroundings, Task } from "@taskloom/core";
import { treeOf } from "../../git/git.js";
import { currentBranch } from "../landing/target.js";
import { hasWork, keyOf, type Patch, type SavedWork, saveWork } from "../saved-work.js";
import { type Found, findWork, savedWorkOf, strayWork } from "./find-work.js";
import { catchUp, missingWork } from "./missing-work.js";
import { applyWhereItFits, isHash, reversed, stillHas } from "./patches.js";
import { fetchWork, patchesOf, pushWork, shareWork } from "./remote-work.js";
import {
  dropStarts,
  keepable,
  LAST_SAVED,
  lastSavedIn,
  readStarts,
  type Start,
  writeStart,
} from "./starts.js";
import { callersWorktree, type Files, filesIn, type Home, isClaimedIn, wasEditedSince } from "./worktrees.js";

const LEFT_REMEMBERED = 20;

/** The earlier versions of these tasks' work that still lie in the files. From now on they are no stranger's. */
async function outdatedIn(
  { root, tree }: Files,
  last: Start | undefined,
  tasks: readonly RelatedTask[],
): Promise<Map<string, Patch>> {
  const outdated = new Map<string, Patch>();
  const left = { ...last?.left };
  for (const task of tasks) {
    const old = left[keyOf(task)];
    if (!old || (old.commit === task.work?.commit && task.status !== "completed")) continue;
    delete left[keyOf(task)];
    const [latest] = await fetchWork(root, [task]);
    if (latest && (await stillHas(root, old, tree)) && !(await hasWork(root, latest, tree)))
      outdated.set(task.id, old);
  }
  if (last?.left && Object.keys(left).length < Object.keys(last.left).length)
    await writeStart({ ...last, left });
  return outdated;
}

/** The claimer's earlier start in the server's folder, if it has gone on in these files since, and none of that was saved. */
async function movedFrom(
  home: Home,
  files: Files,
  task: Task,
  actor: string | undefined,
): Promise<Start | undefined> {
  if (task.work || files.root === home.root) return undefined;
  const start = (await readStarts(home.root)).find(
    (each) => each.key === keyOf(task) && each.actor === actor,
  );
  return start && (await wasEditedSince(files, Date.parse(start.at), start.head)) ? start : undefined;
}

/** Snapshots the claimer's files, and says what work they lack. */
export async function beginWork(home: Home, task: Task, around: Surroundings): Promise<MissingWork[]> {
  const { actor, prerequisites = [], others = [], goesOn } = around;
  const root = await callersWorktree(home, around.worktree);
  const at = new Date().toISOString();
  const [files, starts, branch] = await Promise.all([
    filesIn(home, root),
    readStarts(root),
    currentBranch(root),
    // Work that was saved before pushing was turned on, or while the remote was away.
    pushWork(root),
  ]);
  if (!files) return [];
  const key = keyOf(task);
  const earlier = goesOn ? starts.find((start) => start.key === key) : undefined;
  // Work that goes on in these files has been edited since it was saved, or dropped on purpose.
  const isOwnWanted = task.work && (!earlier || earlier.lacksSaved);
  const wanted = [...prerequisites, ...(isOwnWanted ? [task] : [])];
  const outdated = await outdatedIn(files, lastSavedIn(starts, root), wanted);
  const merge = await catchUp(home, files, task);
  const lacked = await missingWork(files, wanted, outdated, merge?.files);
  const ids = lacked.map(({ taskId }) => taskId);
  const missing = merge ? [merge.missing, ...lacked] : lacked;
  if (earlier) {
    await writeStart({ ...earlier, actor, missing: [...new Set([...(earlier.missing ?? []), ...ids])] });
    return missing;
  }
  const { workplace } = task;
  // Its holder has moved here without saying so, and may have begun already.
  if (goesOn && !isClaimedIn(root, workplace)) return missing;
  const held = others.filter((other) => other.status === "in_progress" && isClaimedIn(root, other.workplace));
  const start = {
    ...files,
    ...(await keepable(home, files)),
    key,
    at,
    actor,
    branch,
    missing: ids,
    lacksSaved: ids.includes(task.id),
  };
  // A secret that the task itself wrote here is still held against it.
  const before = starts.find((each) => each.key === key);
  if (before) start.secretFiles = before.secretFiles;
  // The version that was left here gives way to the one that the commands bring.
  for (const old of outdated.values()) start.tree = await applyWhereItFits(home, reversed(old), start.tree);
  // Work that began with no snapshot of these files, as without proof, is all that has changed since its commit.
  const begun =
    goesOn && isHash(workplace?.commit)
      ? { head: workplace.commit, at: workplace.at ?? at }
      : starts.length === 0 && (await movedFrom(home, files, task, actor));
  if (begun)
    Object.assign(start, {
      head: begun.head,
      tree: await treeOf(root, begun.head),
      at: begun.at,
      secretFiles: undefined,
    });
  const kept = [LAST_SAVED, key, ...held.map(keyOf)];
  await Promise.all([
    writeStart({ ...start, saved: await savedWorkOf(root, task) }),
    dropStarts(
      root,
      starts.map((each) => each.key).filter((each) => !kept.includes(each)),
    ),
  ]);
  return missing;
}

/** Makes the edits that were saved for one task nobody else's: not those of a task held beside it, nor of the next. */
async function accountFor(
  home: Home,
  task: Task,
  { files, base, tree, laidUnder }: Found,
  { work, completes }: { work: Patch | undefined; completes: boolean | undefined },
): Promise<void> {
  if (!files) return;
  const project = { ...home, root: files.root };
  const [before] = task.work && !task.work.landed ? await patchesOf(files.root, [task]) : [];
  const starts = await readStarts(files.root);
  for (const start of starts) {
    if ([LAST_SAVED, keyOf(task)].includes(start.key)) continue;
    const without = before ? await applyWhereItFits(project, reversed(before), start.tree) : start.tree;
    const moved = await applyWhereItFits(project, { base, commit: laidUnder?.alone ?? tree }, without);
    if (moved === start.tree) continue;
    const kept = await keepable(home, { ...start, tree: moved });
    await writeStart({
      ...start,
      tree: kept.tree,
      secretFiles: { ...start.secretFiles, ...kept.secretFiles },
    });
  }
  const last = lastSavedIn(starts, files.root);
  const others = Object.entries(last?.left ?? {}).filter(([key]) => key !== keyOf(task));
  const left = Object.fromEntries(others.slice(1 - LEFT_REMEMBERED));
  if (work && !completes) left[keyOf(task)] = { id: task.id, base: work.base, commit: work.commit };
  const kept = await keepable(home, files);
  const secretFiles = (completes ? kept : last)?.secretFiles;
  await writeStart({
    ...files,
    tree: kept.tree,
    secretFiles,
    key: LAST_SAVED,
    at: new Date().toISOString(),
    left,
  });
}

/** Gives the work as the list is to keep it. `work` is absent where the task has changed nothing. */
export async function keepWork(
  home: Home,
  task: Task,
  found: Found,
  work: SavedWork | undefined,
  { completes }: Surroundings,
): Promise<Saved> {
  if (found.isShared) return {};
  // Work that was taken back out of the files must not land. A release keeps it, since its holder may only be tidying up.
  const isDropped = !work && completes && task.work !== undefined && !task.work.landed;
  if (work || completes) await accountFor(home, task, found, { work, completes });
  if (!work) return isDropped ? { work: null } : {};
  const shared = await shareWork(home.root, task, work);
  const known = task.work?.commit === work.commit && !task.work.landed ? task.work : {};
  const behind = completes ? undefined : task.work?.behind;
  return {
    ...shared,
    work: { ...shared.work, ...known, ...(shared.work.pushed && { pushed: true }), behind },
  };
}

export async function putAside(home: Home, task: Task, around: Surroundings): Promise<Saved> {
  const found = await findWork(home, task, around);
  if (!found?.files || found.isShared) return {};
  const stray =
    around.actor === task.assignee && !around.completes && (await strayWork(home, task, around, found));
  if (stray)
    return {
      warning: `No work of ${task.id} was saved. ${stray.message} If it is there, give that folder as worktree when you claim it again.`,
    };
  return keepWork(home, task, found, found.isChanged ? await saveWork(home, task, found) : undefined, around);
}
