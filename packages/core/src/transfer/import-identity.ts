import type { Draft } from "../draft/draft.js";
import { lazily } from "../input/field-schemas.js";
import { INDEX_KEY } from "../model/index-keys.js";
import { caseless } from "../model/names.js";
import { formatTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import { isLive } from "../model/task-state.js";
import type { WriteTx } from "../store/task-store.js";
import { fingerprint } from "../text/fingerprint.js";
import { readTime } from "../text/time.js";
import type { ImportRecord } from "./import-record.js";

/** The most that a bare number can name; larger ones are looked up as `source`. */
export const LARGEST_KEPT_ID = 9_999_999;

/** How many records that were alike may have left a file since its last import, with the rest still recognised. */
const GONE_SINCE = 10;
const MOST_PAIRS_COMPARED = 2500;

/** A spreadsheet that saves a file again drops the seconds. */
export const minuteOf = (time: string | undefined): string | undefined =>
  time ? readTime(time)?.slice(0, 16) : undefined;

/**
 * A key for each record that survives a moved file and progress on the work, but tells apart two lists that use
 * the same ids. Keys are stored, so a change here is a change of format.
 */
function plainKeysOf(records: readonly ImportRecord[]): string[] {
  const titles = lazily(() => new Map(records.toReversed().map(({ key, title }) => [key, title.trim()])));
  return records.map(({ source, project, title, description, parent, createdAt }) =>
    fingerprint([
      source,
      project,
      title.trim(),
      description?.trim().split("\n", 1)[0]?.trim() || undefined,
      // Many lists have a subtask "Write tests".
      minuteOf(createdAt) ?? (parent && titles().get(parent)),
    ]),
  );
}

/** Records that are alike share a plain key, and are numbered from the second on. */
const numbered = (key: string, occurrence: number): string =>
  occurrence === 1 ? key : `${key}.${occurrence}`;

/** The tasks that earlier imports made, by their key. */
async function importedUnder(
  draft: Draft,
  keys: readonly string[],
): Promise<Map<string | undefined, TaskRecord>> {
  const tasks = draft.counters.lastId > 0 ? await draft.labelled(keys.map(INDEX_KEY.importKey)) : [];
  return new Map(tasks.map((task) => [task.importKey, task]));
}

/** The tags that a task came with. In a checklist they are the headings above its box. */
export const importedTagsOf = ({ importedValues, tags }: TaskRecord): readonly string[] =>
  importedValues ? ((importedValues.tags ?? []) as string[]) : tags;

export const tagsInShort = (tags: readonly string[] = []): string => caseless(tags.join("\n"));

function sharedWords(first: string, second: string): number {
  const words = new Set(first.match(/[\p{L}\p{N}]+/gu));
  return [...new Set(second.match(/[\p{L}\p{N}]+/gu))].filter((word) => words.has(word)).length;
}

/**
 * Pairs records that are alike, such as "Write tests" under two headings, with their tasks. Their order will not do,
 * since a box may be added above the others. So the same headings come first, then headings that were reworded.
 */
function pairByTags(
  records: readonly ImportRecord[],
  tasks: readonly TaskRecord[],
): (TaskRecord | undefined)[] {
  const byTags = new Map<string, TaskRecord[]>();
  for (const task of tasks.toReversed()) {
    const tags = tagsInShort(importedTagsOf(task));
    if (!byTags.get(tags)?.push(task)) byTags.set(tags, [task]);
  }
  const paired = records.map(({ tags }) => byTags.get(tagsInShort(tags))?.pop());
  const taken = new Set(paired);
  const left = tasks.filter((task) => !taken.has(task));
  const places = paired.flatMap((task, place) => (task ? [] : place));
  const pairs =
    places.length * left.length > MOST_PAIRS_COMPARED
      ? left.flatMap((task, index) =>
          places.slice(index, index + 1).map((place) => ({ place, task, shared: 0 })),
        )
      : places.flatMap((place) =>
          left.map((task) => {
            const shared = sharedWords(tagsInShort(records[place]?.tags), tagsInShort(importedTagsOf(task)));
            return { place, task, shared };
          }),
        );
  for (const { place, task } of pairs.sort((a, b) => b.shared - a.shared)) {
    if (paired[place] || taken.has(task)) continue;
    paired[place] = task;
    taken.add(task);
  }
  return paired;
}

/** Each record's import key, and the tasks that earlier imports made, by those keys. `given` keys are taken as they are. */
export async function identify(
  draft: Draft,
  records: readonly ImportRecord[],
  given: (index: number) => string | undefined,
): Promise<{ importKeys: string[]; before: Map<string | undefined, TaskRecord> }> {
  const alike = new Map<string, number[]>();
  const importKeys = plainKeysOf(records).map((key, index) => {
    if (!alike.get(key)?.push(index)) alike.set(key, [index]);
    return given(index) ?? numbered(key, alike.get(key)?.length ?? 1);
  });
  const before = await importedUnder(draft, importKeys);
  if (draft.counters.lastId === 0) return { importKeys, before };

  const hasMoved = (index: number): boolean => {
    const task = before.get(importKeys[index]);
    return task !== undefined && tagsInShort(importedTagsOf(task)) !== tagsInShort(records[index]?.tags);
  };
  const unsure = [...alike]
    .filter(([, places]) => !places.some(given) && (places.length > 1 || places.some(hasMoved)))
    .map(([key, places]) => ({
      places,
      keys: Array.from({ length: places.length + GONE_SINCE }, (_, index) => numbered(key, index + 1)),
    }));
  for (const [key, task] of await importedUnder(
    draft,
    unsure.flatMap(({ keys }) => keys),
  ))
    before.set(key, task);
  for (const { places, keys } of unsure) {
    const free = keys.filter((key) => !before.has(key)).reverse();
    const tasks = keys.flatMap((key) => before.get(key) ?? []);
    const paired = pairByTags(
      places.flatMap((place) => records[place] ?? []),
      tasks,
    );
    for (const [index, place] of places.entries())
      importKeys[place] = paired[index]?.importKey ?? free.pop() ?? "";
  }
  return { importKeys, before };
}

/** For each record of this list's own CSV or Markdown export, the task that it was written from. */
export async function exportedFrom(
  draft: Draft,
  records: readonly ImportRecord[],
  orRetitled = false,
): Promise<(number | undefined)[]> {
  if (draft.counters.lastId === 0) return [];
  const ids = records.map(({ keepId, source }) => (keepId && source === formatTaskId(keepId) ? keepId : 0));
  await draft.load(ids);
  return records.map(({ title, createdAt }, index) => {
    const task = draft.stored(ids[index] ?? 0);
    if (!task || !isLive(task)) return undefined;
    // The very same millisecond vouches for a task that has been retitled since.
    if (task.title !== title) return orRetitled && createdAt === task.createdAt ? task.id : undefined;
    return !createdAt || minuteOf(createdAt) === minuteOf(task.createdAt) ? task.id : undefined;
  });
}

/** An id for each record: the one it is `present` under, the one it may keep, or the next. */
export async function assignIds(
  draft: Draft,
  records: readonly ImportRecord[],
  present: readonly (number | undefined)[],
): Promise<number[]> {
  const count = records.filter((_, index) => present[index] === undefined).length;
  // On a shared list, a record's own number may be another clone's to give out.
  const given = count > 0 ? await (draft.tx as Partial<WriteTx>).newIds?.(count) : undefined;
  let used = 0;
  if (given) return records.map((_, index) => present[index] ?? given[used++] ?? 0);
  const taken = new Set<number>();
  let { lastId } = draft;
  const kept = records.map(({ keepId = 0 }) => {
    const possible = Number.isInteger(keepId) && keepId >= 1 && keepId <= LARGEST_KEPT_ID;
    if (draft.lastId > 0 || !possible || taken.has(keepId)) return undefined;
    taken.add(keepId);
    lastId = Math.max(lastId, keepId);
    return keepId;
  });
  return kept.map((id, index) => present[index] ?? id ?? ++lastId);
}
