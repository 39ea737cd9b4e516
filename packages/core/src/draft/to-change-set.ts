import type { Action, ChangeRecord, TaskEdit } from "../model/change.js";
import { FIELDS, sameValue, valuesOf, withoutUndefined } from "../model/field-values.js";
import { indexKeysOf } from "../model/index-keys.js";
import type { TaskRecord } from "../model/task-record.js";
import { totalKeyOf } from "../queries/totals.js";
import type { ChangeSet, Counters, TaskWrite } from "../store/change-set.js";
import { indexTerms } from "../text/search-terms.js";
import { derive } from "./derive.js";
import type { Draft } from "./draft.js";
import { markRewritten } from "./mark-rewritten.js";
import { markUnread } from "./mark-unread.js";
import { releaseAllWaiting } from "./release-waiting.js";

function editOf(draft: Draft, id: number): TaskEdit<number> | undefined {
  const stored = draft.stored(id);
  const task = draft.task(id);
  if (!stored) return { taskId: id, title: task.title, created: true };
  const edit: TaskEdit<number> = { taskId: id, title: task.title };
  const isRenewal = stored.status === task.status && stored.assignee === task.assignee;
  const fields = FIELDS.filter(
    (field) => !sameValue(stored[field], task[field]) && !(isRenewal && field === "leaseExpiresAt"),
  );
  // Undo restores a holder and the status together, so a takeover names both.
  if (fields.includes("assignee") && !fields.includes("status")) fields.unshift("status");
  const { added = [], withdrawn = [] } = draft.noteEdits.get(id) ?? {};
  if (fields.length + added.length + withdrawn.length === 0) return undefined;
  if (fields.length > 0)
    Object.assign(edit, { before: valuesOf(stored, fields), after: valuesOf(task, fields) });
  if (added.length > 0) edit.notesAdded = added;
  if (withdrawn.length > 0) edit.notesWithdrawn = withdrawn;
  return edit;
}

async function termsOf(draft: Draft, task: TaskRecord): Promise<TaskWrite["terms"]> {
  const stored = draft.stored(task.id);
  const notes = draft.noteEdits.get(task.id);
  const sameText =
    stored?.title === task.title &&
    stored.description === task.description &&
    sameValue(stored.tags, task.tags);
  if (sameText && !notes?.withdrawn.length)
    return notes && { replace: false, values: indexTerms({}, notes.added) };
  return { replace: true, values: indexTerms(task, await draft.notesOf(task.id)) };
}

function writeOfNew(draft: Draft, record: TaskRecord): TaskWrite {
  const notes = draft.noteEdits.get(record.id);
  const terms = { replace: true, values: indexTerms(record, notes?.append ?? []) };
  const labelsAdded = [...indexKeysOf(record)];
  const write = { record, isNew: true, labelsAdded, labelsRemoved: [], terms };
  return notes ? { ...write, notes: { keep: notes.keep, append: notes.append } } : write;
}

async function writeOf(draft: Draft, record: TaskRecord, stored: TaskRecord): Promise<TaskWrite> {
  const removed = indexKeysOf(stored);
  const labelsAdded: string[] = [];
  for (const label of indexKeysOf(record)) if (!removed.delete(label)) labelsAdded.push(label);
  const write: TaskWrite = { record, isNew: false, labelsAdded, labelsRemoved: [...removed] };
  const notes = draft.noteEdits.get(record.id);
  if (notes) write.notes = { keep: notes.keep, append: notes.append };
  const terms = await termsOf(draft, record);
  if (terms) write.terms = terms;
  return write;
}

function totalsOf(draft: Draft): Counters["totals"] {
  const totals = { ...draft.counters.totals };
  const count = (task: TaskRecord | undefined, sign: 1 | -1): void => {
    if (!task) return;
    const key = totalKeyOf(task);
    totals[key] = (totals[key] ?? 0) + sign;
    if (totals[key] === 0) delete totals[key];
  };
  for (const task of draft.changed()) {
    count(task, 1);
    count(draft.stored(task.id), -1);
  }
  return totals;
}

export function countersOf(draft: Draft, lastChange: number): Counters {
  const { lastId, proof } = draft;
  return { lastId, lastChange, totals: totalsOf(draft), ...(proof && { proof }) };
}

export interface ChangeOptions {
  /** The history before this change, where it is being restored. */
  earlier?: { history: ChangeRecord[]; lastChange: number };
  /** Records the change even if it edits no task. */
  always?: boolean;
  undoes?: number;
  onProgress?(done: number, total: number): void;
  /** Runs once the change's number is known, and may still `put` tasks. */
  beforeWrites?(change: number | undefined): void;
}

async function writesOf(draft: Draft, { onProgress }: ChangeOptions): Promise<TaskWrite[]> {
  const changed = draft.changed();
  const writes: TaskWrite[] = [];
  for (const task of changed) {
    const stored = draft.stored(task.id);
    writes.push(stored ? await writeOf(draft, task, stored) : writeOfNew(draft, task));
    if (writes.length % 1000 === 0) onProgress?.(writes.length, changed.length);
  }
  return writes;
}

/** Finishes the draft, and gives what a store has to write for it. A draft that edits no task adds no history. */
export async function toChangeSet(
  draft: Draft,
  action: Action,
  options: ChangeOptions = {},
): Promise<ChangeSet> {
  // A merge releases them itself, since it has to publish what it mends.
  if (action !== "sync") releaseAllWaiting(draft);
  await derive(draft);
  if (draft.noteEdits.size > 0) await markUnread(draft);
  const edits: TaskEdit<number>[] = [];
  for (const id of draft.edited) {
    const edit = editOf(draft, id);
    if (edit?.after) markRewritten(draft, id);
    const task = draft.task(id);
    if (!edit || (edit.created && task.state === "deleted")) continue;
    edits.push(edit);
    if (!edit.created) draft.put({ ...task, updatedAt: draft.now, version: task.version + 1 });
  }

  const isChange = edits.length > 0 || options.always;
  options.beforeWrites?.(isChange ? (options.earlier ?? draft.counters).lastChange + 1 : undefined);

  const tasks = await writesOf(draft, options);
  const changes = [...(options.earlier?.history ?? [])];
  let { lastChange } = options.earlier ?? draft.counters;
  if (isChange) {
    const { now: at, actor } = draft;
    const flags = withoutUndefined({ forced: draft.forced || undefined, undoes: options.undoes });
    changes.push({ number: ++lastChange, at, actor, action, ...flags, taskCount: edits.length, edits });
  }
  return { tasks, erased: [], changes, marks: [], counters: countersOf(draft, lastChange) };
}
