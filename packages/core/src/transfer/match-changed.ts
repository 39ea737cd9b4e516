// Finds the tasks of records that have changed in their source, and so have another import key by now.
import type { Draft } from "../draft/draft.js";
import { INDEX_KEY } from "../model/index-keys.js";
import type { TaskRecord } from "../model/task-record.js";
import { isLive } from "../model/task-state.js";
import { invalid } from "../model/taskloom-error.js";
import { importedTagsOf, minuteOf, tagsInShort } from "./import-identity.js";
import type { ImportRecord } from "./import-record.js";
import { summaryOf } from "./imported-values.js";

/** With fewer shared ids than this, it is plausible that each of those tasks was retitled. */
const FEWEST_FOR_ANOTHER_LIST = 3;

/** The id that a record's source gave it. A reader makes up a key from the place of a record that has none. */
export const oldIdOf = ({ key, source, keepId }: ImportRecord): string | undefined =>
  source === undefined && keepId === undefined ? undefined : (key ?? source ?? String(keepId));

/** The origin that most of the unchanged records' tasks have, which is this one's under an earlier name. */
function earlierOrigin(draft: Draft, present: readonly (number | undefined)[]): string | undefined {
  const counts = new Map<unknown, number>();
  for (const id of present) {
    const origin = draft.stored(id ?? 0)?.importedValues?.origin;
    counts.set(origin, (counts.get(origin) ?? 0) + 1);
  }
  const [origin] = [...counts].find(([each, count]) => each && count * 2 >= present.length) ?? [];
  return origin as string | undefined;
}

/** Without the tasks that went when their import was undone: a new import brings those in again. */
async function stillStanding(draft: Draft, tasks: readonly TaskRecord[]): Promise<TaskRecord[]> {
  const deleted: TaskRecord[] = [];
  for (const task of tasks.filter((each) => !isLive(each))) {
    const [last] = await draft.tx.history({ taskId: task.id, order: "newest", limit: 1 });
    if (last?.action !== "undo") deleted.push(task);
  }
  return [...tasks.filter(isLive), ...deleted];
}

type NameOf<Thing> = (thing: Thing) => unknown;

/**
 * Fills the gaps in `present` with the tasks that the same source gave earlier, deleted ones too.
 * Returns all of that source's tasks.
 */
export async function matchChanged(
  draft: Draft,
  records: readonly ImportRecord[],
  present: (number | undefined)[],
  { origin, idsShift }: { origin: string; idsShift?: boolean },
): Promise<TaskRecord[]> {
  const origins = new Set([origin, earlierOrigin(draft, present) ?? origin]);
  const earlier = await stillStanding(draft, await draft.labelled([...origins].map(INDEX_KEY.importedFrom)));
  const taken = new Set(present);
  const match = (
    tasks: readonly TaskRecord[],
    ofTask: NameOf<TaskRecord>,
    ofRecord: NameOf<ImportRecord>,
  ): number => {
    const byName = new Map<unknown, TaskRecord[]>();
    for (const task of tasks.toReversed()) {
      const name = taken.has(task.id) ? undefined : ofTask(task);
      if (name !== undefined && !byName.get(name)?.push(task)) byName.set(name, [task]);
    }
    const before = taken.size;
    for (const [index, record] of records.entries()) {
      const task = present[index] === undefined ? byName.get(ofRecord(record))?.pop() : undefined;
      if (!task) continue;
      present[index] = task.id;
      taken.add(task.id);
    }
    return taken.size - before;
  };
  const both = (first: unknown, second: unknown): string | undefined =>
    first === undefined || second === undefined ? undefined : JSON.stringify([first, second]);
  const titleOf = ({ title }: ImportRecord): unknown => summaryOf({ title: title.trim() }, "title");
  const idOf = (task: TaskRecord): unknown => task.importedValues?.id;

  // An id and a time of day identify a task whatever its file is called, and also where it has no origin.
  const timed = records.filter(
    (record, index) => present[index] === undefined && record.source && record.createdAt?.includes(":"),
  );
  const namesakes = await draft.labelled(timed.map(({ source = "" }) => INDEX_KEY.source(source)));
  match(
    namesakes.filter(isLive),
    (task) => both(task.source, minuteOf(task.createdAt)),
    (record) =>
      record.createdAt?.includes(":") ? both(record.source, minuteOf(record.createdAt)) : undefined,
  );
  match(
    earlier,
    (task) => both(idOf(task), task.importedValues?.title),
    (record) => both(oldIdOf(record), titleOf(record)),
  );
  const taskTitle = (task: TaskRecord): unknown =>
    idsShift || idOf(task) === undefined ? task.importedValues?.title : undefined;
  const recordTitle = (record: ImportRecord): unknown =>
    idsShift || oldIdOf(record) === undefined ? titleOf(record) : undefined;
  // One title may be under several headings.
  match(
    earlier,
    (task) => both(taskTitle(task), tagsInShort(importedTagsOf(task))),
    (record) => both(recordTitle(record), tagsInShort(record.tags)),
  );
  match(earlier, taskTitle, recordTitle);
  const isFamiliar = present.some((id) => id !== undefined);
  if (match(earlier, idOf, oldIdOf) >= FEWEST_FOR_ANOTHER_LIST && !isFamiliar) {
    throw invalid(
      "This looks like another list than the one imported from there before: it has the same ids, but none of the " +
        "same titles. To add its tasks, import it without updating.",
      "another_list",
      {},
    );
  }
  return earlier;
}
