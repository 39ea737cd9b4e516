import { Draft } from "../draft/draft.js";
import { countersOf } from "../draft/to-change-set.js";
import { FIELDS, sameValue } from "../model/field-values.js";
import { indexKeysOf } from "../model/index-keys.js";
import type { TaskRecord } from "../model/task-record.js";
import { type ChangeSet, NO_COUNTERS } from "../store/change-set.js";
import { createQueue } from "../store/queue.js";
import type { StoreDriver, TaskStore } from "../store/task-store.js";
import { toSavedTask } from "../transfer/export-snapshot.js";
import type { ListSnapshot, SavedTask } from "../transfer/list-snapshot.js";
import { restoreSnapshot } from "../transfer/restore-snapshot.js";
import { MemoryList } from "./memory-list.js";

/** Keeps nothing once the process ends. A store that saves whole lists can be built on it. */
export interface MemoryStore extends TaskStore {
  /** Replaces an owner's list, and works out its readiness afresh. */
  load(owner: string, snapshot: ListSnapshot): Promise<void>;
  /**
   * Every list that has been written or loaded; read it, but do not change it. A task or change that is as it was
   * in an earlier call, or as it was loaded, is the same object, so whatever was made from it can be kept.
   */
  snapshots(): Map<string, ListSnapshot>;
}

async function listFrom(snapshot: ListSnapshot): Promise<MemoryList> {
  const list = new MemoryList();
  const now = new Date().toISOString();
  const draft = new Draft(list.reader(now), now, NO_COUNTERS, "");
  const { earlier } = await restoreSnapshot(draft, snapshot);
  list.apply({
    tasks: draft.changed().map((record) => ({
      record,
      isNew: true,
      labelsAdded: [...indexKeysOf(record)],
      labelsRemoved: [],
      notes: draft.noteEdits.get(record.id),
    })),
    erased: [],
    changes: earlier.history,
    marks: [],
    counters: countersOf(draft, earlier.lastChange),
  });
  return list;
}

/** With `changesKept`, a write drops all but that many of its owner's latest changes from history. */
export function createMemoryStore({ changesKept = Number.POSITIVE_INFINITY } = {}): MemoryStore {
  const lists = new Map<string, MemoryList>();
  const saved = new WeakMap<TaskRecord, SavedTask>();
  const queue = createQueue();
  const listOf = (owner: string): MemoryList => lists.get(owner) ?? new MemoryList();

  const snapshotOf = ({ counters, tasks, notes, history }: MemoryList): ListSnapshot => {
    const savedTasks = [...tasks.values()].map((record) => {
      const task = saved.get(record) ?? toSavedTask(record, notes.get(record.id) ?? []);
      saved.set(record, task);
      return task;
    });
    const { totals: _derived, ...kept } = counters;
    return { ...kept, tasks: savedTasks.sort((a, b) => a.id - b.id), history: [...history] };
  };

  return {
    read: (owner, work) => queue(() => work(listOf(owner).reader(new Date().toISOString()))),
    write: (owner, work) =>
      queue(async () => {
        const list = listOf(owner);
        const staged: ChangeSet[] = [];
        const apply = async (changeSet: ChangeSet): Promise<void> => void staged.push(changeSet);
        const result = await work({ ...list.reader(new Date().toISOString()), apply });
        for (const changeSet of staged) list.apply(changeSet);
        if (staged.length === 0) return result;
        list.history.splice(0, list.history.length - changesKept);
        lists.set(owner, list);
        return result;
      }),
    load: (owner, snapshot) =>
      queue(async () => {
        const list = await listFrom(snapshot);
        for (const task of snapshot.tasks) {
          const record = list.tasks.get(task.id);
          if (record && FIELDS.every((field) => sameValue(record[field], task[field])))
            saved.set(record, task);
        }
        lists.set(owner, list);
      }),
    snapshots: () => new Map([...lists].map(([owner, list]) => [owner, snapshotOf(list)])),
    close: () => queue(async () => {}),
  };
}

export const memoryDriver: StoreDriver = {
  pattern: "memory:",
  accepts: (location) => location === "memory:",
  open: async () => createMemoryStore(),
};
