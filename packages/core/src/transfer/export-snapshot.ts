import type { TaskCache } from "../draft/task-cache.js";
import type { ChangeRecord } from "../model/change.js";
import type { Note } from "../model/task.js";
import {
  DERIVED_KEYS,
  statedLease,
  TASK_STATES,
  type TaskRecord,
  type TaskState,
} from "../model/task-record.js";
import { isLive, LIVE_STATES } from "../model/task-state.js";
import type { ReadTx } from "../store/task-store.js";
import type { ListSnapshot, ListStream, SavedTask, TaskPlace } from "./list-snapshot.js";

/** A task may hold 100 kB of text, and a change many times that, so pages are short. */
const PAGE = { tasks: 500, changes: 100 };
const DERIVED: ReadonlySet<string> = new Set(DERIVED_KEYS);

/** A record without what can be worked out again. It keeps `delivery`, which a store has to save too. */
export function toSavedTask(task: TaskRecord, notes: Note[]): SavedTask {
  const saved: Record<string, unknown> = {};
  for (const key in task) if (!DERIVED.has(key)) saved[key] = task[key as keyof TaskRecord];
  saved.notes = notes;
  return saved as unknown as SavedTask;
}

/** The same without what belongs to this store alone, as exports and other clones get it. */
export function toShared(record: TaskRecord, notes: Note[]): SavedTask {
  const { delivery, ...task } = toSavedTask(record, notes);
  return delivery?.lease && task.leaseExpiresAt ? { ...task, leaseExpiresAt: statedLease(record) } : task;
}

export async function* pagesIn(tx: ReadTx, states: readonly TaskState[]): AsyncGenerator<TaskRecord[]> {
  for (let last: TaskRecord | undefined; ; ) {
    const after = last && { key: "", id: last.id };
    const page = await tx.find({ states, sort: "oldest", after, limit: PAGE.tasks });
    yield page;
    if (page.length < PAGE.tasks) return;
    last = page.at(-1);
  }
}

async function* pagesOf(tx: ReadTx, ids: readonly number[]): AsyncGenerator<TaskRecord[]> {
  for (let start = 0; start < ids.length; start += PAGE.tasks) {
    const wanted = ids.slice(start, start + PAGE.tasks);
    const found = new Map((await tx.get(wanted)).map((task) => [task.id, task]));
    yield wanted.flatMap((id) => found.get(id) ?? []);
  }
}

/** The list as this transaction sees it. Nothing that it reads stays in the cache. */
export function streamList({ tx, counters }: TaskCache): ListStream {
  return {
    lastId: counters.lastId,
    lastChange: counters.lastChange,
    proof: counters.proof,
    async *tasks(ids) {
      for await (const page of ids ? pagesOf(tx, ids) : pagesIn(tx, TASK_STATES)) {
        for (const task of page) {
          yield toShared(task, task.noteCount > 0 ? await tx.notes(task.id, 0) : []);
        }
      }
    },
    async *history() {
      for (let after: number | undefined; ; ) {
        const page = await tx.history({ after, order: "oldest", limit: PAGE.changes });
        yield* page;
        if (page.length < PAGE.changes) return;
        after = page.at(-1)?.number;
      }
    },
    async outline() {
      const places: TaskPlace[] = [];
      for await (const page of pagesIn(tx, LIVE_STATES))
        for (const { id, parentId } of page) places.push({ id, parentId });
      return places;
    },
  };
}

/** Gives a list that is already in memory to a writer that takes a stream. */
export function streamOf({ tasks, history, ...counters }: ListSnapshot): ListStream {
  return {
    ...counters,
    async *tasks(ids) {
      const byId = new Map(tasks.map((task) => [task.id, task]));
      yield* ids ? ids.flatMap((id) => byId.get(id) ?? []) : tasks;
    },
    async *history() {
      yield* history;
    },
    outline: async () => tasks.filter(isLive).map(({ id, parentId }) => ({ id, parentId })),
  };
}

export async function exportSnapshot(cache: TaskCache): Promise<ListSnapshot> {
  const list = streamList(cache);
  const tasks: SavedTask[] = [];
  const history: ChangeRecord[] = [];
  for await (const task of list.tasks()) tasks.push(task);
  for await (const change of list.history()) history.push(change);
  const { lastId, lastChange, proof } = list;
  return structuredClone({ lastId, lastChange, ...(proof && { proof }), tasks, history });
}
