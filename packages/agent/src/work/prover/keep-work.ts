// What a prover notes at a claim, and what it does once a task's work has been saved.
import { hostname } from "node:os";
import type { MissingWork, Saved, Surroundings, Task } from "@taskloom/core";
import { treeOf } from "../../git/git.js";
import { currentBranch } from "../landing/target.js";
import { type SavedWork, saveWork } from "../saved-work.js";
import { type Found, findWork, savedWorkOf } from "./find-work.js";
import { missingWork } from "./missing-work.js";
import { applyWhereItFits, isHash, reversed } from "./patches.js";
import { patchesOf, pushWork } from "./remote-work.js";
import { dropStarts, keyOf, LAST_SAVED, readStarts, writeStart } from "./starts.js";
import { callersWorktree, filesIn, type Home, isClaimedIn } from "./worktrees.js";

/** Snapshots the claimer's files, and says what work they lack. */
export async function beginWork(home: Home, task: Task, around: Surroundings): Promise<MissingWork[]> {
  const { actor, prerequisites = [], others = [], goesOn } = around;
  const root = await callersWorktree(home, around.worktree);
  const at = new Date().toISOString();
  const [files, starts, branch] = await Promise.all([
    filesIn(home, root),
    readStarts(root),
    currentBranch(root),
  ]);
  if (!files) return [];
  const key = keyOf(task);
  const earlier = goesOn ? starts.find((start) => start.root === root && start.key === key) : undefined;
  // Work that goes on in these files has been edited since it was saved, or dropped on purpose.
  const isOwnWanted = task.work && (!earlier || earlier.lacksSaved);
  const missing = await missingWork(files, [...prerequisites, ...(isOwnWanted ? [task] : [])]);
  const ids = missing.map(({ taskId }) => taskId);
  if (earlier) {
    await writeStart({ ...earlier, actor, missing: [...new Set([...(earlier.missing ?? []), ...ids])] });
    return missing;
  }
  const { workplace } = task;
  // Its holder has moved here without saying so, and may have begun already.
  if (goesOn && !isClaimedIn(root, workplace)) return missing;
  const held = others.filter((other) => other.status === "in_progress" && isClaimedIn(root, other.workplace));
  const start = { ...files, key, at, actor, branch, missing: ids, lacksSaved: ids.includes(task.id) };
  // A hold that began without proof has no snapshot, so all that has changed since its commit is its own.
  if (goesOn && isHash(workplace?.commit))
    Object.assign(start, {
      head: workplace.commit,
      tree: await treeOf(root, workplace.commit),
      at: workplace.at ?? at,
    });
  await Promise.all([
    writeStart({ ...start, saved: await savedWorkOf(root, task) }),
    dropStarts(root, starts, [task, ...held].map(keyOf)),
  ]);
  return missing;
}

/** Makes the edits that were saved for one task nobody else's: not those of a task held beside it, nor of the next. */
async function accountFor(home: Home, task: Task, { files, base, tree, laidUnder }: Found): Promise<void> {
  if (!files) return;
  const project = { ...home, root: files.root };
  const [before] = task.work && !task.work.landed ? await patchesOf(files.root, [task]) : [];
  for (const start of await readStarts(files.root)) {
    if (start.root !== files.root || [LAST_SAVED, keyOf(task)].includes(start.key)) continue;
    const without = before ? await applyWhereItFits(project, reversed(before), start.tree) : start.tree;
    const moved = await applyWhereItFits(project, { base, commit: laidUnder?.alone ?? tree }, without);
    if (moved !== start.tree) await writeStart({ ...start, tree: moved });
  }
  await writeStart({ ...files, key: LAST_SAVED, at: new Date().toISOString() });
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
  if (work || completes) await accountFor(home, task, found);
  if (!work) return isDropped ? { work: null } : {};
  const { warning, ...pushed } = await pushWork(home.root);
  const known = task.work?.commit === work.commit && !task.work.landed ? task.work : { machine: hostname() };
  return { work: { ...known, ...work, ...pushed }, warning };
}

export async function putAside(home: Home, task: Task, around: Surroundings): Promise<Saved> {
  const found = await findWork(home, task, around);
  if (!found?.files || found.isShared) return {};
  return keepWork(home, task, found, found.isChanged ? await saveWork(home, task, found) : undefined, around);
}
