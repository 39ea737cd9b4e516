import { inheritedFrom } from "../draft/inherited.js";
import type { TaskCache } from "../draft/task-cache.js";
import { hasKeys, INDEX_KEY } from "../model/index-keys.js";
import { isUnfinished } from "../model/task-state.js";

export interface FinishedHeirs {
  ids: Set<number>;
  /** The top-level tasks that they are under. */
  plans: number[];
}

// A listing asks twice in one transaction: for its page, and for its total.
const found = new WeakMap<TaskCache, Map<string, FinishedHeirs>>();

async function findHeirs(cache: TaskCache, labels: readonly string[]): Promise<FinishedHeirs> {
  let lenders: number[] = [];
  for (const label of labels) lenders = lenders.concat(await cache.idsWith(label, cache.counters.lastId));
  const below = await cache.labelled([...new Set(lenders)].map(INDEX_KEY.descendantOf));
  const candidates = below.filter((task) => !isUnfinished(task) && !hasKeys(task, labels));
  await cache.load(candidates.flatMap((task) => task.ancestors));
  const heirs = candidates.filter((task) => {
    const ancestors = task.ancestors.map((id) => cache.task(id)).reverse();
    const { project = task.project, tags = [] } = inheritedFrom(ancestors, task);
    return hasKeys({ ...task, project, tags: [...task.tags, ...tags] }, labels);
  });
  return {
    ids: new Set(heirs.map((task) => task.id)),
    plans: [...new Set(heirs.flatMap((task) => task.ancestors.slice(0, 1)))],
  };
}

/**
 * The finished tasks that have these tags and this project only with their ancestors' help. The index records what
 * unfinished tasks inherit and no more, so these are looked for below the tasks that have one of the labels.
 */
export async function finishedHeirs(cache: TaskCache, labels: readonly string[]): Promise<FinishedHeirs> {
  const known = found.get(cache) ?? new Map<string, FinishedHeirs>();
  const key = JSON.stringify(labels);
  const heirs = known.get(key) ?? (await findHeirs(cache, labels));
  found.set(cache, known.set(key, heirs));
  return heirs;
}
