import type { ChangeRecord, TaskEdit } from "../model/change.js";
import { FIELD_TABLE, type Field, snakeCase } from "../model/field-table.js";
import type { Note } from "../model/task.js";
import { formatTaskId } from "../model/task-id.js";
import type { ListSnapshot, ListStream, SavedTask } from "../transfer/list-snapshot.js";
import { type AddedKeys, type JsonObject, PLACE, withAddedKeys } from "./added-keys.js";
import type { EntryCache } from "./entry-cache.js";
import { otherKeys, toFileEdit, toFileFields } from "./field-text.js";
import { block, Lines, line } from "./layout.js";
import { FORMAT, FORMAT_VERSION } from "./list-file.js";

interface FormatOptions {
  /** As `readListFile` found them. */
  addedKeys?: AddedKeys;
  cache?: EntryCache;
}

/** How deep each part is indented. */
const LEVEL = { list: 2, entry: 4 };

// Every object is spelt out key by key, so that the text does not depend on the store that the list came from.
const noteFields = ({ at, by, text }: Note): JsonObject => ({ at, by, text });

/** The keys of a saved task that `formatTask` spells out. Any other is a field of a newer Taskloom's. */
const SPELT_OUT = {
  ...FIELD_TABLE,
  ...({
    id: 0,
    notes: 0,
    importKey: 0,
    importedValues: 0,
    createdAt: 0,
    updatedAt: 0,
    version: 0,
    delivery: 0,
    extra: 0,
  } satisfies Record<Exclude<keyof SavedTask, Field>, 0>),
};

export function formatTask(task: SavedTask, owner: string, added: AddedKeys, level = LEVEL.entry): string {
  const { id } = task;
  const notes = task.notes.map((note) =>
    line(withAddedKeys(noteFields(note), added.get(PLACE.note(owner, id, note)))),
  );
  const fields = {
    id: formatTaskId(id),
    ...toFileFields(task),
    ...(task.tags.length === 0 && { tags: undefined }),
    ...(task.dependsOn.length === 0 && { depends_on: undefined }),
    notes: notes.length > 0 ? new Lines(notes) : undefined,
    import_key: task.importKey,
    imported_values: task.importedValues,
    created_at: task.createdAt,
    updated_at: task.updatedAt,
    version: task.version,
    delivery: task.delivery,
  };
  const newer = otherKeys(task, SPELT_OUT, snakeCase);
  return block(
    withAddedKeys(fields, newer.length > 0 ? { ...task.extra, ...Object.fromEntries(newer) } : task.extra),
    level,
  );
}

function editFields(edit: TaskEdit<number>): JsonObject {
  return {
    task_id: formatTaskId(edit.taskId),
    title: edit.title,
    created: edit.created,
    before: edit.before && toFileEdit(edit.before),
    after: edit.after && toFileEdit(edit.after),
    notes_added: edit.notesAdded?.map(noteFields),
    notes_withdrawn: edit.notesWithdrawn?.map(noteFields),
  };
}

function formatChange(change: ChangeRecord, owner: string, added: AddedKeys): string {
  const { number, at, actor, action, forced, undoes, undoneBy, taskCount } = change;
  const edits = change.edits.map((edit) =>
    withAddedKeys(editFields(edit), added.get(PLACE.edit(owner, number, edit.taskId))),
  );
  const fields = { change: number, at, actor, action, forced, undoes, undone_by: undoneBy };
  return line(
    withAddedKeys({ ...fields, task_count: taskCount, edits }, added.get(PLACE.change(owner, number))),
  );
}

/**
 * The text of a JSON store or an export. Owners and tasks are in order, each field of a task has its own line,
 * and each note and change is one line, so that an edit makes a small diff.
 */
export function formatListFile(
  lists: ReadonlyMap<string, ListSnapshot>,
  options: FormatOptions = {},
): string {
  const { addedKeys = new Map(), cache } = options;
  const formatList = ([owner, list]: [string, ListSnapshot]): string => {
    const entries = <Entry extends object>(
      all: readonly Entry[],
      format: (entry: Entry, owner: string, added: AddedKeys) => string,
    ): Lines =>
      new Lines(
        all.map((entry) => {
          const formatted = (): string => format(entry, owner, addedKeys);
          return cache?.textOf(entry, formatted) ?? formatted();
        }),
      );
    // The counters come first, so that a file that is cut short still knows which ids are used.
    const fields = {
      owner,
      last_id: list.lastId,
      last_change: list.lastChange,
      needs_proof: list.proof,
      tasks: entries(list.tasks, formatTask),
      history: entries(list.history, formatChange),
    };
    return block(withAddedKeys(fields, addedKeys.get(PLACE.list(owner))), LEVEL.list);
  };
  const byOwner = [...lists].sort(([a], [b]) => (a < b ? -1 : 1));
  const fields = { format: FORMAT, version: FORMAT_VERSION, lists: new Lines(byOwner.map(formatList)) };
  return `${block(withAddedKeys(fields, addedKeys.get(PLACE.file)), 0)}\n`;
}

async function* streamEntries<Entry>(
  entries: AsyncIterable<Entry>,
  format: (entry: Entry) => string,
): AsyncGenerator<string> {
  let before = "[";
  for await (const entry of entries) {
    yield `${before}\n${"  ".repeat(LEVEL.entry)}${format(entry)}`;
    before = ",";
  }
  yield before === "[" ? "[]" : `\n${"  ".repeat(LEVEL.entry - 1)}]`;
}

/** Gives the text of `formatListFile` for one list, a task or a change at a time, so that a list of any size fits. */
export async function* streamListFile(
  owner: string,
  list: Omit<ListStream, "outline">,
): AsyncGenerator<string> {
  const empty = {
    lastId: list.lastId,
    lastChange: list.lastChange,
    proof: list.proof,
    tasks: [],
    history: [],
  };
  // The two empty arrays are the only ones at the end of a line.
  const [start = "", middle = "", end = ""] = formatListFile(new Map([[owner, empty]])).split(/\[\](?=,?\n)/);
  const added: AddedKeys = new Map();
  yield start;
  yield* streamEntries(list.tasks(), (task) => formatTask(task, owner, added));
  yield middle;
  yield* streamEntries(list.history(), (change) => formatChange(change, owner, added));
  yield end;
}
