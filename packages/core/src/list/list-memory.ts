import type { TaskStore } from "../store/task-store.js";

/** When an actor's leases, unread notes and worktree were last checked. */
export interface ActorMemory {
  leasesCheckedAt?: number;
  notesCheckedAtChange?: number;
  /** As of this change, no other process held a task in this place, so none can have been left there. */
  aloneHere?: { place: string; change: number };
}

/** What this process has already checked of one list. It only saves queries: losing it changes no result. */
export interface ListMemory {
  /** Search terms that many tasks have, as the search for look-alikes has found. */
  commonTerms?: Set<string>;
  isIndexCurrent?: boolean;
  /** No deferral had ended on this day, as of this change. */
  deferralsChecked?: { today: string; change: number };
  actors: Map<string, ActorMemory>;
}

const MOST_REMEMBERED = 10_000;
const memories = new WeakMap<TaskStore, Map<string, ListMemory>>();

function entryOf<Value>(map: Map<string, Value>, key: string, make: () => Value): Value {
  const known = map.get(key);
  if (known) return known;
  if (map.size >= MOST_REMEMBERED) map.clear();
  const made = make();
  map.set(key, made);
  return made;
}

export function memoryOf(store: TaskStore, owner: string): ListMemory {
  const lists = memories.get(store) ?? new Map<string, ListMemory>();
  memories.set(store, lists);
  return entryOf(lists, owner, () => ({ actors: new Map() }));
}

export const actorMemoryOf = (memory: ListMemory, actor: string): ActorMemory =>
  entryOf(memory.actors, actor, () => ({}));
