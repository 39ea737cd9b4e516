// Ready work in order of urgency, where a task is as urgent as its most urgent ancestor.
//
// A store sorts only by a task's own priority and date. So each task that inherits a greater urgency has an index key
// that names it, and the queue merges the store's order with one group for each such urgency. Within a group, tasks
// follow their own urgency.
import type { TaskCache } from "../draft/task-cache.js";
import { INDEX_KEY } from "../model/index-keys.js";
import type { TaskRecord } from "../model/task-record.js";
import { BLOCKED_STATES, ownUrgency } from "../model/task-state.js";
import { comparePositions } from "../store/compare-positions.js";
import type { Position } from "../store/task-query.js";
import { findPart } from "./find-selected.js";
import { type Part, partsOf, withKeys } from "./parts.js";
import type { Selection } from "./selection.js";
import { totalIn } from "./totals.js";

const LAST_ID = 999_999_999;
const SEPARATOR = ".";
/** A narrow filter leaves most groups empty. After this many groups, its matches are read at once if they are few. */
const [GROUPS_FIRST, FEW] = [8, 500];

export function queuePosition(task: TaskRecord): Position {
  const inherited = task.inherited?.urgency;
  return { key: inherited ? inherited + SEPARATOR + ownUrgency(task) : ownUrgency(task), id: task.id };
}

const compare = (a: Position, b: Position): number => comparePositions(a, b, "priority");

function inQueueOrder(queue: readonly TaskRecord[], found: readonly TaskRecord[]): TaskRecord[] {
  const queued = new Set(queue.map((task) => task.id));
  return [...queue, ...found.filter((task) => !queued.has(task.id))]
    .map((task) => ({ task, place: queuePosition(task) }))
    .sort((a, b) => compare(a.place, b.place))
    .map(({ task }) => task);
}

/** The greatest urgency past `after` that any parent passes down. */
async function nextUrgency(cache: TaskCache, after: Position | undefined): Promise<string | undefined> {
  const labels = [INDEX_KEY.lendsUrgency];
  const [parent] = await cache.tx.find({ states: BLOCKED_STATES, labels, sort: "priority", after, limit: 1 });
  return parent && ownUrgency(parent);
}

export async function findMostUrgent(
  cache: TaskCache,
  selection: Selection,
  { after, limit }: { after?: Position; limit: number },
): Promise<TaskRecord[]> {
  const parts = await partsOf(cache, selection);
  let queue: TaskRecord[] = [];
  const merge = async (sources: readonly Part[], from: Position | undefined): Promise<void> => {
    for (const part of sources) {
      const found = await findPart(cache, part, { sort: "priority", after: from, limit });
      if (found.length === 0) continue;
      // The store's own order is the queue's, unless a task inherits its urgency.
      const isInOrder = queue.length === 0 && found.every((task) => !task.inherited?.urgency);
      queue = isInOrder ? found : inQueueOrder(queue, found).slice(0, limit);
    }
  };

  const [startKey = "", ownKey] = after?.key.split(SEPARATOR) ?? [];
  // Tasks that inherit come later in the store's order than in the queue, so an earlier page may have had them.
  const unseen = (part: Part): Part =>
    after
      ? {
          filter: part.filter,
          keep: (task) => compare(queuePosition(task), after) > 0 && (part.keep?.(task) ?? true),
        }
      : part;
  await merge(parts.map(unseen), after && { key: startKey, id: ownKey ? LAST_ID : after.id });

  const isAnyLent =
    parts.length > 0 && totalIn(cache, BLOCKED_STATES) > 0 && (await cache.hasAny(INDEX_KEY.lendsUrgency));
  let urgency = isAnyLent ? await nextUrgency(cache, after && { key: startKey, id: 0 }) : undefined;
  for (let groups = 0; urgency !== undefined; groups++) {
    const last = queue[limit - 1];
    if (last && queuePosition(last).key <= urgency) break;
    if (groups === GROUPS_FIRST) {
      const all: TaskRecord[][] = [];
      for (const part of parts) all.push(await findPart(cache, unseen(part), { sort: "oldest", limit: FEW }));
      if (all.every((found) => found.length < FEW))
        return cache.remember(all.reduce(inQueueOrder, []).slice(0, limit));
    }
    const key = INDEX_KEY.inheritedUrgency(urgency);
    const from = after && ownKey && urgency === startKey ? { key: ownKey, id: after.id } : undefined;
    await merge(
      parts.map((part) => ({ ...part, filter: withKeys(part.filter, [key]) })),
      from,
    );
    urgency = await nextUrgency(cache, { key: urgency, id: LAST_ID });
  }
  return cache.remember(queue);
}
