import type * as z from "zod";
import { parseInput } from "../input/parse-input.js";
import type { Action, ChangeRecord, TaskEdit } from "../model/change.js";
import { isEmptyList, withoutUndefined } from "../model/field-values.js";
import type { Note } from "../model/task.js";
import { invalid } from "../model/taskloom-error.js";
import type { SavedTask } from "../transfer/list-snapshot.js";
import { addedKeysOf, isObject, type JsonObject, PLACE, SET_ASIDE } from "./added-keys.js";
import { fromFileEdit, fromFileFields } from "./field-text.js";
import { fileSchemas, type Parsed } from "./file-schemas.js";
import { keepAdded, type ListReading } from "./reading.js";

const itemOf = (raw: unknown, key: string, index: number): unknown =>
  ((raw as JsonObject)[key] as unknown[])[index];

function toNote({ at, by, text }: Parsed<"note">, { owner, savedAt }: ListReading): Note {
  return { at: at ?? savedAt, by: by ?? owner, text };
}

/** These fields came after format version 2, whose files may have somebody's own key of the same name. */
const LATER_KEYS = ["work", "attempts", "last_failure", "spend", "request", "allowed"];

/** Sets aside the values under those keys that are not the field's, so that they are kept and the file still opens. */
function withOwnKeysAside(task: unknown, shape: Partial<Record<string, z.ZodType>>): unknown {
  if (!isObject(task)) return task;
  const own = LATER_KEYS.filter((key) => key in task && shape[key]?.safeParse(task[key]).success === false);
  if (own.length === 0) return task;
  const entries = Object.entries(task);
  const aside = {
    ...Object(task[SET_ASIDE]),
    ...Object.fromEntries(entries.filter(([key]) => own.includes(key))),
  };
  return { ...Object.fromEntries(entries.filter(([key]) => !own.includes(key))), [SET_ASIDE]: aside };
}

export function readTask(written: unknown, where: string, reading: ListReading): SavedTask {
  const schemas = fileSchemas(reading.formatVersion);
  const raw = withOwnKeysAside(written, schemas.task.shape);
  const task = parseInput(schemas.task, raw, where);
  const { id } = task;
  const { owner } = reading;
  const notes = (task.notes ?? []).map((written, index) => {
    const note = toNote(written, reading);
    keepAdded(reading, () => PLACE.note(owner, id, note), itemOf(raw, "notes", index), schemas.note.shape);
    return note;
  });
  const given = Object.entries(fromFileFields(task)).filter(
    ([, value]) => value !== null && value !== "" && !isEmptyList(value),
  );
  const fields: Partial<SavedTask> = Object.fromEntries(given);
  const createdAt = task.created_at ?? task.updated_at ?? reading.savedAt;
  const updatedAt = task.updated_at ?? createdAt;
  // An import may not know when its work was completed. Any other task was marked so by hand, at its last edit.
  if (fields.status === "completed" && !task.import_key) fields.completedAt ??= updatedAt;
  return withoutUndefined({
    id,
    title: task.title,
    status: "pending",
    priority: "medium",
    tags: [],
    dependsOn: [],
    ...fields,
    createdAt,
    updatedAt,
    version: task.version ?? 1,
    importKey: task.import_key ?? undefined,
    importedValues: task.imported_values ?? undefined,
    delivery: task.delivery ?? undefined,
    extra: addedKeysOf(raw, schemas.task.shape),
    notes,
  });
}

function toEdit(edit: Parsed<"edit">, reading: ListReading): TaskEdit<number> {
  return withoutUndefined({
    taskId: edit.task_id,
    title: edit.title,
    created: edit.created || undefined,
    before: edit.before ? fromFileEdit(edit.before) : undefined,
    after: edit.after ? fromFileEdit(edit.after) : undefined,
    notesAdded: edit.notes_added?.map((note) => toNote(note, reading)),
    notesWithdrawn: edit.notes_withdrawn?.map((note) => toNote(note, reading)),
  });
}

export function readChange(raw: unknown, where: string, reading: ListReading): ChangeRecord {
  const schemas = fileSchemas(reading.formatVersion);
  const { change: number, at, actor, action, edits, ...change } = parseInput(schemas.change, raw, where);
  if ((change.undoes ?? 0) >= number) throw invalid(`${where} undoes a change that is not an earlier one.`);
  if (new Set(edits.map((edit) => edit.task_id)).size < edits.length)
    throw invalid(`${where} has two edits of one task. Remove one of the two.`);

  keepAdded(reading, () => PLACE.change(reading.owner, number), raw, schemas.change.shape);
  for (const [index, { task_id }] of edits.entries()) {
    const place = (): string => PLACE.edit(reading.owner, number, task_id);
    keepAdded(reading, place, itemOf(raw, "edits", index), schemas.edit.shape);
  }
  return withoutUndefined({
    number,
    at,
    actor,
    action: action as Action,
    forced: change.forced || undefined,
    undoes: change.undoes ?? undefined,
    undoneBy: change.undone_by ?? undefined,
    taskCount: change.task_count,
    edits: edits.map((edit) => toEdit(edit, reading)),
  });
}
