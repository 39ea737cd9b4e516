// A verdict is about the task's own work, wherever it is asked for. This decides where that work is to be read.
import type { Surroundings, Task } from "@taskloom/core";
import { treeOf } from "../../git/git.js";
import { conflict, someOf } from "../../refusals.js";
import { commitOfFiles, keyOf, type Patch } from "../saved-work.js";
import { commitAtClaim } from "./find-base.js";
import { type OwnWork, ownWorkIn } from "./own-work.js";
import { isHash, pathsBetween, takeFrom } from "./patches.js";
import { fetchWork } from "./remote-work.js";
import { type Left, lastSavedIn, readStarts, type Start } from "./starts.js";
import {
  callersWorktree,
  type Files,
  filesIn,
  type Home,
  isClaimedIn,
  isLinked,
  linkedWorktrees,
  wasEditedSince,
  worktreeOfClaim,
} from "./worktrees.js";

const WORKTREES_SEARCHED = 20;

export type Found = OwnWork & {
  /** The change may be any of several unclaimed tasks', so it can turn them down but vouch for none. */
  isShared?: boolean;
};

/** The work that earlier attempts saved and that is on no branch. Undefined too where it cannot be had. */
export async function savedWorkOf(root: string, task: Task): Promise<Patch | undefined> {
  if (!task.work || task.work.landed) return undefined;
  const [patch] = await fetchWork(root, [task]);
  return patch;
}

function leftByOthers(last: Start | undefined, task: Task): Left {
  const { [keyOf(task)]: _own, ...others } = last?.left ?? {};
  return others;
}

/** For a worktree in which the task was not claimed under proof. What was there when work was last saved is not its own. */
async function assumedStart(home: Home, files: Files, starts: readonly Start[], task: Task): Promise<Start> {
  const { workplace } = task;
  const claim = task.status === "in_progress" && isHash(workplace?.commit) ? workplace : undefined;
  const last = lastSavedIn(starts, files.root);
  const head = claim ? await commitAtClaim(files, claim) : files.head;
  return {
    root: files.root,
    key: keyOf(task),
    head,
    tree: head,
    at: claim?.at ?? task.createdAt,
    branch: claim?.branch,
    saved: await savedWorkOf(home.root, task),
    lacksSaved: claim !== undefined,
    left: leftByOthers(last, task),
    secretFiles: last?.secretFiles,
    lying: last && { base: last.head, commit: last.tree },
  };
}

async function nothingIn({ root, head, tree }: Files): Promise<Found> {
  return { base: await commitOfFiles(root, tree, head), tree, isChanged: false, leftOut: [], origins: [] };
}

async function asSaved(root: string, task: Task): Promise<Found | undefined> {
  if (!task.work || task.work.landed) return undefined;
  const saved = await savedWorkOf(root, task);
  if (saved)
    return {
      base: saved.base,
      tree: await treeOf(root, saved.commit),
      isChanged: true,
      leftOut: [],
      origins: [],
    };
  const where = task.work.machine ? `, on ${task.work.machine}` : "";
  throw conflict(
    `The work of ${task.id} is only in the clone that made it${where}. Complete it there, or claim it to begin again.`,
    "cannot_test",
  );
}

/** The saved work, with its own files as they are now in the worktree where it was left. Other edits there are not its. */
async function asMended(
  project: Home,
  files: Files,
  start: Start,
  task: Task,
  around: Surroundings,
): Promise<Found | undefined> {
  const saved = await savedWorkOf(files.root, task);
  if (!saved) return undefined;
  const own = new Set(await pathsBetween(files.root, saved.base, saved.commit));
  const found = await ownWorkIn(project, files, start, task, around);
  const tree = await takeFrom(project, found.base, found.tree, (path) => !own.has(path));
  return tree === (await treeOf(files.root, found.base))
    ? undefined
    : { ...found, tree, laidUnder: undefined };
}

/** The work of a task that the caller has not claimed, and that no other has left in a worktree. */
async function unclaimedWork(
  home: Home,
  task: Task,
  around: Surroundings,
  files: Files,
  starts: Start[],
): Promise<Found> {
  const isAnothers =
    task.workplace !== undefined ||
    around.others?.some(
      ({ status, workplace }) => status === "in_progress" && isClaimedIn(files.root, workplace),
    );
  const start = await assumedStart(home, files, starts, task);
  const found = isAnothers
    ? undefined
    : await ownWorkIn({ ...home, root: files.root }, files, start, task, around);
  const edited = found ? await pathsBetween(files.root, found.base, found.tree) : [];
  const goesOn = !start.saved || task.work?.files.some((path) => edited.includes(path));
  if (found && goesOn) return { ...found, isShared: around.inBatch };
  return (await asSaved(files.root, task)) ?? nothingIn(files);
}

/** Undefined where the caller's worktree has no commit to compare with. */
export async function findWork(home: Home, task: Task, around: Surroundings): Promise<Found | undefined> {
  const [callers, claimed] = await Promise.all([
    callersWorktree(home, around.worktree),
    worktreeOfClaim(home, task.workplace),
  ]);
  const starts = (await Promise.all([...new Set([callers, claimed ?? callers])].map(readStarts))).flat();
  const isHeld = task.status === "in_progress";
  const actor = around.actor ?? task.assignee;
  const isHolder = isHeld && task.assignee === actor;
  // After a release, only the last holder may go on from its start. Anybody else's edits there are their own business.
  const start = starts.find(
    (each) =>
      each.root === claimed && each.key === keyOf(task) && each.actor === (isHeld ? task.assignee : actor),
  );
  const places = start && (isHeld || claimed === callers) ? [start.root] : [];
  if (isHolder && claimed) places.push(claimed);
  // A claim that has a worktree of its own, or saved work, is not about whatever lies where its holder calls from.
  const isPlaced = claimed ? start && isLinked(claimed) : task.work && !task.work.landed;
  if (isHolder && (around.worktree !== undefined || !isPlaced)) places.push(callers);
  // A host has moved the agent out of the server's folder since the claim.
  if ((isHolder || start) && around.worktree !== undefined && claimed === home.root) places.unshift(callers);

  let best: Found | undefined;
  for (const root of new Set(places)) {
    const files = await filesIn(home, root);
    if (!files) continue;
    const from =
      start?.root === root
        ? { ...start, left: leftByOthers(lastSavedIn(starts, root), task) }
        : await assumedStart(home, files, starts, task);
    const found = await ownWorkIn({ ...home, root }, files, from, task, around);
    if (await hasEdits(root, found)) return found;
    if (!best || root === start?.root) best = found;
  }
  // Saved work that could not be brought at the claim is still the task's.
  if (best) return (start?.lacksSaved && !start.saved && (await asSaved(callers, task))) || best;
  const files = await filesIn(home, callers);
  if (!files) return undefined;
  const left =
    !isHeld && claimed === callers && starts.find(({ root, key }) => root === callers && key === keyOf(task));
  const mended = left && (await asMended({ ...home, root: callers }, files, left, task, around));
  return mended || unclaimedWork(home, task, around, files, starts);
}

/** Whether the files themselves hold any of the work. */
export const hasEdits = async (root: string, { base, isChanged, laidUnder }: OwnWork): Promise<boolean> =>
  laidUnder ? laidUnder.alone !== (await treeOf(root, base)) : isChanged;

/** The linked worktrees in which no task is held, and that have been edited since this task was claimed. */
async function strayWorktrees(
  home: Home,
  task: Task,
  { others = [] }: Surroundings,
  { base }: OwnWork,
): Promise<string[]> {
  const claims = [task, ...others.filter(({ status }) => status === "in_progress")].map(
    (each) => each.workplace,
  );
  const free = (await linkedWorktrees(home)).filter(
    (root) => root !== home.root && !claims.some((claim) => isClaimedIn(root, claim)),
  );
  if (free.length === 0) return [];
  const claimed = await worktreeOfClaim(home, task.workplace);
  const own = (claimed ? await readStarts(claimed) : []).find(({ key }) => key === keyOf(task));
  const claimedAt = Date.parse(own?.at ?? task.workplace?.at ?? task.createdAt);
  const stray: string[] = [];
  for (const root of free.slice(-WORKTREES_SEARCHED)) {
    const [files, last] = [await filesIn(home, root), lastSavedIn(await readStarts(root), root)];
    if (!files || files.tree === last?.tree) continue;
    if (await wasEditedSince(files, Math.max(claimedAt, last ? Date.parse(last.at) : 0), base))
      stray.push(root);
  }
  return stray;
}

/** Where nothing has changed since a claim, a host may have moved the agent to a worktree that the prover was not told of. */
export async function strayWork(
  home: Home,
  task: Task,
  around: Surroundings,
  found: Found,
): Promise<{ worktrees: string[]; message: string } | undefined> {
  const { files, origins } = found;
  const isClaimed = task.status === "in_progress" || task.workplace !== undefined;
  if (
    !files ||
    !isClaimed ||
    around.worktree !== undefined ||
    origins.length > 0 ||
    (await hasEdits(files.root, found))
  )
    return undefined;
  const worktrees = await strayWorktrees(home, task, around, found);
  const message = `Nothing has changed in ${files.root} since the claim, but ${someOf(worktrees)} has.`;
  return worktrees.length > 0 ? { worktrees, message } : undefined;
}
