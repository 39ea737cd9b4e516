import type { TaskCache } from "../draft/task-cache.js";
import { INDEX_KEY } from "../model/index-keys.js";
import { TASK_STATES, type TaskRecord, type TaskState } from "../model/task-record.js";
import { comparePositions, positionOf } from "../store/compare-positions.js";
import type { Position, Sort, TaskFilter, TaskQuery } from "../store/task-query.js";
import { type Part, partsOf, withKeys } from "./parts.js";
import { isNarrowed, type Selection } from "./selection.js";
import { totalIn } from "./totals.js";

/** Under filters other than status and priority, counting stops here. */
export const COUNT_CAP = 1000;
const LARGEST_READ = 1000;

export type Page = Pick<TaskQuery, "sort" | "after" | "limit">;

const followsCreation = ({ tx }: TaskCache, sort: Sort): boolean =>
  tx.findByCreation !== undefined && (sort === "newest" || sort === "oldest");

/** The first tasks of one part. It reads on for as long as `keep` drops some. */
export async function findPart(cache: TaskCache, { filter, keep }: Part, page: Page): Promise<TaskRecord[]> {
  const { tx } = cache;
  const find = (query: TaskQuery): Promise<TaskRecord[]> =>
    (followsCreation(cache, page.sort) && tx.findByCreation?.(query)) || tx.find(query);
  if (!keep) return find({ ...filter, ...page });
  const kept: TaskRecord[] = [];
  for (let next = page; ; ) {
    const found = await find({ ...filter, ...next });
    for (const task of found) if ((await keep(task)) && kept.push(task) === page.limit) return kept;
    const last = found[next.limit - 1];
    if (!last) return kept;
    next = {
      sort: page.sort,
      after: positionOf(last, page.sort),
      limit: Math.min(next.limit * 4, LARGEST_READ),
    };
  }
}

export async function findSelected(
  cache: TaskCache,
  selection: Selection,
  page: Page,
): Promise<TaskRecord[]> {
  const found: TaskRecord[][] = [];
  for (const part of await partsOf(cache, selection)) found.push(await findPart(cache, part, page));
  const tasks = found.flat();
  const { sort } = page;
  const place = (task: TaskRecord): Position =>
    followsCreation(cache, sort) ? { key: task.createdAt, id: task.id } : positionOf(task, sort);
  if (tasks.length > (found[0]?.length ?? 0))
    tasks.sort((a, b) => comparePositions(place(a), place(b), sort));
  return cache.remember(tasks.slice(0, page.limit));
}

/** Keys that only tasks in one state have. */
const STATE_OF_KEY = new Map<string, TaskState>([
  [INDEX_KEY.waiting, "blocked"],
  [INDEX_KEY.deferred, "blocked"],
  [INDEX_KEY.unproven, "completed"],
]);

/** Where a key already decides the state, asking for any state lets a store count from its index of keys alone. */
function withoutImpliedState(filter: TaskFilter): TaskFilter {
  const state = filter.labels?.length === 1 ? STATE_OF_KEY.get(filter.labels[0] ?? "") : undefined;
  return state && filter.states.includes(state) ? { ...filter, states: TASK_STATES } : filter;
}

function countFilter(cache: TaskCache, filter: TaskFilter, atMost: number): Promise<number> | number {
  const inStates = totalIn(cache, filter.states, filter.priority);
  const { labels, terms, dueBy, leaseEndsBy } = filter;
  return labels || terms || dueBy || leaseEndsBy
    ? cache.tx.count(withoutImpliedState(filter), Math.min(inStates, atMost))
    : inStates;
}

async function countPart(cache: TaskCache, part: Part, atMost: number): Promise<number> {
  const { filter, keep, dropped, surelyKept } = part;
  if (!keep) return countFilter(cache, filter, atMost);
  if (surelyKept) {
    const all = await countFilter(cache, filter, atMost);
    if (all === 0 || all === (await countFilter(cache, withKeys(filter, [surelyKept]), atMost))) return all;
  }
  if (!dropped) {
    const limit = Math.min(atMost, totalIn(cache, filter.states));
    return (await findPart(cache, part, { sort: "oldest", limit })).length;
  }
  let left = 0;
  for (const keys of dropped)
    left += await countFilter(cache, withKeys(filter, keys), Number.POSITIVE_INFINITY);
  return (await countFilter(cache, filter, atMost + left)) - left;
}

/** The count is exact for status and priority. Under other filters it may stop just past `cap`. */
export async function countSelected(
  cache: TaskCache,
  selection: Selection,
  cap = COUNT_CAP,
): Promise<number> {
  const narrowed = isNarrowed(selection);
  let total = 0;
  for (const part of await partsOf(cache, selection)) {
    if (!narrowed && isAllReserved(part)) total += await countReserved(cache, part.filter);
    else total += await countPart(cache, part, narrowed ? cap + 1 : Number.POSITIVE_INFINITY);
  }
  return total;
}

const isAllReserved = ({ filter: { labels } }: Part): boolean =>
  labels?.length === 1 && labels[0] === INDEX_KEY.reserved;

/** Thousands may be reserved, but few are in progress, so it is quicker to count those and subtract. */
async function countReserved(cache: TaskCache, filter: TaskFilter): Promise<number> {
  const held = totalIn(cache, filter.states, filter.priority);
  return held - (await cache.tx.count({ ...filter, labels: [INDEX_KEY.started] }, held));
}
