import type { Draft } from "../draft/draft.js";
import { isHeldAndWaiting, releaseWaiting } from "../draft/release-waiting.js";
import { sameValue } from "../model/field-values.js";
import type { ChangeSet } from "../store/change-set.js";
import type { ReadTx } from "../store/task-store.js";
import { toShared } from "../transfer/export-snapshot.js";
import type { SavedTask } from "../transfer/list-snapshot.js";
import { mendMerge, type OnMend } from "./mend-merge.js";
import { fitNotes, notesFor } from "./merge-notes.js";
import type { Merged } from "./merge-task.js";
import { timeLease } from "./other-clocks.js";
import { detach, finish, openDraft, putTask, setNotes } from "./put-tasks.js";
import { isPurged, type SharedTask, SYNC_ACTOR } from "./shared-task.js";

/** What a set of merges comes to. */
export interface AppliedMerges {
  /** What the store has to apply, unless it already holds the outcome. */
  changeSet?: ChangeSet;
  /** The merged tasks that differ from the stored ones. */
  changed: SharedTask[];
  /** The tasks that were changed beyond their merge, or given a note. The remote has yet to hear of that. */
  mended: number[];
  remarks: { id: number; text: string }[];
}

/** A question that one clone asked may have crossed another's claim, or its completion. */
function mendQuestion(draft: Draft, id: number, onMend: OnMend): void {
  const task = draft.task(id);
  if (isHeldAndWaiting(task)) onMend(id, releaseWaiting(draft, id));
  if (task.status !== "completed" || task.waitingOn === undefined) return;
  draft.edit(id, { waitingOn: null });
  onMend(id, `This was completed in one clone while another asked: ${task.waitingOn}`);
}

/** Works out the one change that brings merged tasks into the list, and mends links that no longer fit together. */
export async function applyMerges(tx: ReadTx, merges: readonly Merged[]): Promise<AppliedMerges> {
  const draft = await openDraft(tx, SYNC_ACTOR);
  await draft.load(merges.map(({ task }) => task.id));
  const changed: SharedTask[] = [];
  const gone = new Set<number>();
  const put = new Map<number, SavedTask>();
  const mended = new Map<number, string[]>();
  for (const { task, remarks, isMended, leaseLeftMs, isLeaseUnseen } of merges) {
    const stored = draft.stored(task.id);
    if (isPurged(task)) {
      if (stored) gone.add(task.id);
      if (stored) changed.push(task);
      draft.lastId = Math.max(draft.lastId, task.id);
      continue;
    }
    if (remarks.length > 0 || isMended) mended.set(task.id, [...remarks]);
    const isStored = stored && sameValue(task, toShared(stored, await draft.notesOf(task.id)));
    if (!isStored) await putTask(draft, task);
    if (!isStored || isLeaseUnseen) timeLease(draft, task.id, { leaseLeftMs, isLeaseUnseen });
    if (isStored) continue;
    put.set(task.id, task);
    changed.push(task);
  }
  await detach(draft, gone);
  const onMend: OnMend = (id, remark) => {
    mended.set(id, [...(mended.get(id) ?? []), ...(remark ? [remark] : [])]);
  };
  for (const id of put.keys()) mendQuestion(draft, id, onMend);
  await mendMerge(draft, gone, onMend);

  const published = new Map(merges.map(({ task, published }) => [task.id, published]));
  for (const id of new Set([...put.keys(), ...mended.keys()])) {
    const added = (mended.get(id) ?? []).flatMap((remark) => notesFor(remark, draft.now));
    const notes = [...(put.get(id)?.notes ?? (await draft.notesOf(id))), ...added];
    const fitted = fitNotes(notes, published.get(id) ?? notes, draft.now);
    if (added.length > 0 || fitted !== notes) await setNotes(draft, id, fitted);
  }

  const remarks = [...mended].flatMap(([id, texts]) => texts.map((text) => ({ id, text })));
  // A task that only loses its link to a purged one keeps its version, as it does in the clone that purged.
  const unlinked = [...draft.edited].filter((id) => !put.has(id) && !mended.has(id) && !gone.has(id));
  const outcome = { changed, mended: [...mended.keys(), ...unlinked], remarks };
  if (draft.changed().length === 0) return outcome;
  const beforeWrites = (): void => {
    for (const id of [...put.keys(), ...unlinked]) {
      const { version, updatedAt } = put.get(id) ?? draft.stored(id) ?? draft.task(id);
      const stamp = mended.has(id) ? { version: version + 1, updatedAt: draft.now } : { version, updatedAt };
      draft.put({ ...draft.task(id), ...stamp });
    }
  };
  const createsTasks = [...put.keys()].some((id) => !draft.stored(id));
  return { ...outcome, changeSet: await finish(draft, "sync", gone, { beforeWrites, always: createsTasks }) };
}
