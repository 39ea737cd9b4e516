// Where no commit says what two clones started from, the task's own history does.
import { isObject } from "../file/added-keys.js";
import type { TaskEdit } from "../model/change.js";
import { FIELDS, type Field, specOf } from "../model/field-table.js";
import { isEmptyList, sameValue, withoutUndefined } from "../model/field-values.js";
import type { ReadTx } from "../store/task-store.js";
import { fingerprint } from "../text/fingerprint.js";
import type { SavedTask } from "../transfer/list-snapshot.js";
import { notesMissingFrom } from "./merge-notes.js";
import { SYNC_ACTOR } from "./shared-task.js";

const EDITS_SEARCHED = 5000;

const entriesOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

/** A field's value without one edit. What a merge has done to the field since then stays. */
function valueBefore(field: Field, now: unknown, { before, after }: TaskEdit<number>): unknown {
  if (specOf(field).merge !== "set") return sameValue(now, after?.[field]) ? before?.[field] : now;
  const [old, made, present] = [entriesOf(before?.[field]), entriesOf(after?.[field]), entriesOf(now)];
  const kept = old.filter((entry) => present.includes(entry) || !made.includes(entry));
  return [...kept, ...present.filter((entry) => !old.includes(entry) && !made.includes(entry))];
}

function withoutEdit(task: SavedTask, edit: TaskEdit<number>): SavedTask {
  const values: Record<string, unknown> = {};
  for (const field of Object.keys(edit.before ?? {}) as Field[]) {
    const value = valueBefore(field, task[field], edit) ?? undefined;
    values[field] = isEmptyList(value) && field !== "tags" && field !== "dependsOn" ? undefined : value;
  }
  const notes = [...notesMissingFrom(edit.notesAdded ?? [], task.notes), ...(edit.notesWithdrawn ?? [])];
  return withoutUndefined({ ...task, ...values, notes, version: task.version - 1 });
}

/** The task as it is, and then without each of this clone's own edits in turn, the latest first. */
export async function* earlierVersions(
  tx: ReadTx,
  task: SavedTask,
  { undoesMerges = false } = {},
): AsyncGenerator<SavedTask> {
  yield task;
  let version = task;
  const changes = await tx.history({ taskId: task.id, order: "newest", limit: EDITS_SEARCHED });
  const own = changes.filter(
    ({ action, edits }) => (undoesMerges || action !== "sync") && !edits[0]?.created,
  );
  for (const [index, { edits }] of own.entries()) {
    if (!edits[0]) continue;
    version = { ...withoutEdit(version, edits[0]), updatedAt: own[index + 1]?.at ?? task.createdAt };
    yield version;
  }
}

/** Names one version of a task without giving its text away. */
export interface VersionStamp {
  version: number;
  content: string;
}

function inKeyOrder(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(inKeyOrder);
  if (!isObject(value)) return value;
  const present = Object.keys(value).filter((key) => (value[key] ?? null) !== null);
  return present.sort().map((key) => [key, inKeyOrder(value[key])]);
}

/** Its content is what people and agents made of the task, in a form that merging does not alter. */
export function stampOf(task: SavedTask): VersionStamp {
  const fields = FIELDS.filter((field) => field !== "leaseExpiresAt").map((field) => [
    field,
    specOf(field).merge === "set" ? entriesOf(task[field]).toSorted() : task[field],
  ]);
  const notes = task.notes.flatMap(({ at, by, text }) => (by === SYNC_ACTOR ? [] : `${at} ${by} ${text}`));
  return {
    version: task.version,
    content: fingerprint(inKeyOrder([Object.fromEntries(fields), notes.sort()])),
  };
}

interface Evidence {
  /** Every version of the task that the remote has held, oldest first. */
  published: readonly SavedTask[];
  /** The versions before those, where the remote's past was dropped. */
  dropped: readonly VersionStamp[];
  /** Gives a task as this clone would send it. */
  asSent(task: SavedTask): SavedTask;
  /** How many of this clone's latest edits the remote lacks, where that is known. */
  unsentEdits?: number | undefined;
}

/** The newest version of a task that both this clone's and the remote's were made from. */
export async function findBase(
  tx: ReadTx,
  ours: SavedTask,
  { published, dropped, asSent, unsentEdits }: Evidence,
): Promise<SavedTask | undefined> {
  const candidates: (VersionStamp & { task?: SavedTask })[] = [
    ...published.map((task) => ({ task, ...stampOf(task) })),
    ...dropped,
  ];
  let stamped: SavedTask | undefined;
  let takenBack = 0;
  for await (const earlier of earlierVersions(tx, ours)) {
    const sent = asSent(earlier);
    const { content } = stampOf(sent);
    // A lower version that says the same is from before an edit that was taken back since.
    const same = candidates.find((each) => each.version >= earlier.version && each.content === content);
    if (same) return stamped && stamped.version > same.version ? stamped : (same.task ?? sent);
    if (takenBack++ === unsentEdits) return sent;
    // Content differs after an edit by hand, or where a part was held back, but the time of the edit is still there.
    stamped ??= published
      .filter(({ updatedAt, version }) => updatedAt === earlier.updatedAt && version <= earlier.version)
      .sort((a, b) => b.version - a.version)[0];
  }
  return stamped;
}
