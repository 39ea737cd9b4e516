// A store can only add to its history, so a list that is in use goes back to a snapshot by changes of its own.
import type { ChangeRecord } from "../model/change.js";
import { sameValue, withoutUndefined } from "../model/field-values.js";
import { isLive } from "../model/task-state.js";
import { markDeleted, UNHELD } from "../rules/status.js";
import type { ChangeSet } from "../store/change-set.js";
import type { ReadTx } from "../store/task-store.js";
import type { ListSnapshot, SavedTask } from "../transfer/list-snapshot.js";
import { mendMerge } from "./mend-merge.js";
import { fitNotes, mergeNotes, notesMissingFrom } from "./merge-notes.js";
import { statusOf } from "./merge-status.js";
import { timeLease } from "./other-clocks.js";
import { detach, finish, openDraft, putTask } from "./put-tasks.js";
import { isSameTask } from "./shared-task.js";

const byId = ({ tasks }: ListSnapshot): Map<number, SavedTask> =>
  new Map(tasks.map((task) => [task.id, task]));

/**
 * The first step of a restore. It erases the tasks of `current` that belong to another list than the snapshot's, so that
 * each id and its history are of one task. It gives undefined if there are none.
 */
export async function eraseOtherTasks(
  tx: ReadTx,
  actor: string,
  current: ListSnapshot,
  snapshot: ListSnapshot,
): Promise<ChangeSet | undefined> {
  const wanted = byId(snapshot);
  const isShared = (task: SavedTask): boolean => {
    const twin = wanted.get(task.id);
    return twin !== undefined && isSameTask(task, twin);
  };
  const isSameList = current.tasks.some(isShared);
  const others = current.tasks.filter((task) => !isSameList || (wanted.has(task.id) && !isShared(task)));
  if (others.length === 0) return undefined;
  const draft = await openDraft(tx, actor);
  const gone = new Set(others.map((task) => task.id));
  await draft.load(gone);
  await detach(draft, gone);
  await mendMerge(draft, gone, () => {});
  // A task that is added before the second step must not take an id of the snapshot's.
  draft.lastId = Math.max(draft.lastId, snapshot.lastId);
  draft.proof ??= snapshot.proof;
  return finish(draft, "import", gone);
}

/** The snapshot's changes that the list lacks, numbered on from its last one. */
function missingHistory(current: ListSnapshot, snapshot: ListSnapshot, lastChange: number): ChangeRecord[] {
  if (lastChange === 0) return snapshot.history;
  const keyOf = ({ at, actor, action }: ChangeRecord): string => `${at} ${action} ${actor}`;
  const known = new Set(current.history.map(keyOf));
  // A JSON store forgets its oldest changes. They are not missing.
  const oldest = current.history[0];
  const forgottenUntil = oldest && oldest.number > 1 ? oldest.at : "";
  const missing = snapshot.history.filter(
    (change) => !known.has(keyOf(change)) && change.at >= forgottenUntil,
  );
  const numbers = new Map(missing.map(({ number }, index) => [number, lastChange + 1 + index]));
  return missing.map(({ undoes, undoneBy, ...change }, index) => ({
    ...change,
    number: lastChange + 1 + index,
    ...(undoes && numbers.has(undoes) && { undoes: numbers.get(undoes) }),
    ...(undoneBy && numbers.has(undoneBy) && { undoneBy: numbers.get(undoneBy) }),
  }));
}

type Warn = (id: number, text: string) => void;

/** On a shared list, other clones' agents go on working. So a restore takes and gives no claim, and drops no note. */
function besideOthers(wanted: SavedTask, now: SavedTask, warn: Warn): SavedTask {
  const newer = notesMissingFrom(wanted.notes, now.notes);
  const notes = fitNotes(mergeNotes([], wanted.notes, now.notes), now.notes, now.updatedAt);
  if (newer.length > 0) warn(now.id, "It keeps the notes that were added since.");
  if (now.status !== "in_progress")
    return { ...wanted, notes, status: wanted.status === "in_progress" ? "pending" : wanted.status };
  if (wanted.status !== "in_progress" || wanted.assignee !== now.assignee) warn(now.id, stillHeld(now));
  return withoutUndefined({ ...wanted, ...statusOf(now), notes, waitingOn: undefined, deletedAt: undefined });
}

const stillHeld = ({ assignee }: SavedTask): string =>
  `It stays with ${assignee ?? "its holder"}, who is working on it.`;

/**
 * The second step of a restore. It makes each task what it was in the snapshot, deletes the other tasks of `current`, and
 * adds the history that the list lacks. It gives no change set if nothing is to change.
 */
export async function returnToSnapshot(
  tx: ReadTx,
  actor: string,
  current: ListSnapshot,
  snapshot: ListSnapshot,
  { shared = false } = {},
): Promise<{ changeSet?: ChangeSet; warnings: { id: number; text: string }[] } | undefined> {
  const draft = await openDraft(tx, actor);
  const [before, wanted] = [byId(current), byId(snapshot)];
  await draft.load([...before.keys(), ...wanted.keys()]);
  const content = (task?: SavedTask): object => ({ ...task, version: null, updatedAt: null, delivery: null });
  const warnings: { id: number; text: string }[] = [];
  const warn: Warn = (id, text) => void warnings.push({ id, text });
  for (const saved of snapshot.tasks) {
    const now = before.get(saved.id);
    const task = shared && now ? besideOthers(saved, now, warn) : saved;
    if (draft.stored(task.id) && sameValue(content(task), content(now))) continue;
    await putTask(draft, { ...task, delivery: undefined });
    if (shared) timeLease(draft, task.id);
    if (task.status !== "in_progress") draft.edit(task.id, UNHELD);
  }
  for (const [id, now] of before) {
    const task = draft.peek(id);
    if (!task || !isLive(task) || wanted.has(id)) continue;
    if (shared && task.status === "in_progress") warn(id, stillHeld(now));
    else markDeleted(draft, id);
  }
  if (draft.edited.size === 0) return warnings.length > 0 ? { warnings } : undefined;
  await mendMerge(draft, new Set(), (id, text) => text && warn(id, text));

  draft.lastId = Math.max(draft.lastId, snapshot.lastId);
  const history = missingHistory(current, snapshot, draft.counters.lastChange);
  const earlier = { history, lastChange: history.at(-1)?.number ?? draft.counters.lastChange };
  return { changeSet: await finish(draft, "import", new Set(), { earlier, always: true }), warnings };
}
