import type { SavedTask, TaskStore } from "@taskloom/core";
import type { ListStream } from "@taskloom/core/format";
import { loadShared, sharedPage } from "@taskloom/core/sharing";
import type { Counters, ReadTx } from "@taskloom/core/store";
import { changesAfter, idsEditedIn, latestMark, type Mark } from "../local/marks.js";
import { Spool } from "./spool.js";

/** Small enough that a call which arrives during a step waits about a millisecond. */
const STEP = { tasks: 50, changes: 20 };

/** A list as it stood at one moment, to be gone through once. */
export interface Reading extends Omit<ListStream, "outline"> {
  /** How many tasks it has, without deleted ones. */
  live: number;
  /** How many it has with them. */
  total: number;
  mark: Mark | undefined;
}

export function sizeOf({ totals }: Counters): Pick<Reading, "live" | "total"> {
  const size = { live: 0, total: 0 };
  for (const [key, count] of Object.entries(totals)) {
    size.total += count;
    if (!key.startsWith("deleted:")) size.live += count;
  }
  return size;
}

interface Source {
  store: TaskStore;
  owner: string;
  /** A free path for a temporary file. */
  spoolPath: string;
  /** Awaited before each step, so that calls get their turn. */
  pause(): Promise<void>;
}

type Read = <T>(work: (tx: ReadTx) => Promise<T>) => Promise<T>;

/** Spools every task, and gives those that changed meanwhile. Undefined if history cannot tell which did. */
async function spoolTasks(read: Read, spool: Spool<SavedTask[]>) {
  const start = (await read((tx) => tx.counters())).lastChange;
  for (let after: number | undefined = 0; after !== undefined; ) {
    const page: SavedTask[] = await read((tx) => sharedPage(tx, after ?? 0, STEP.tasks));
    spool.add(page);
    after = page[STEP.tasks - 1]?.id;
  }
  return read(async (tx) => {
    const counters = await tx.counters();
    const since = counters.lastChange < start ? undefined : await changesAfter(tx, start);
    // These also alter tasks that they do not name.
    if (!since || since.some(({ action }) => action === "purge" || action === "import")) return undefined;
    const newer = [...(await loadShared(tx, idsEditedIn(since))).values()];
    return { counters, mark: await latestMark(tx), newer };
  });
}

/** The spooled tasks in the order of their ids, with the newer ones in their places. */
async function* tasksOf(spool: Spool<SavedTask[]>, newer: SavedTask[], pause: Source["pause"]) {
  const left = newer.toSorted((a, b) => b.id - a.id);
  for (const page of spool.pages()) {
    await pause();
    for (const task of page) {
      while ((left.at(-1)?.id ?? task.id) < task.id) yield* left.splice(-1);
      yield* left.at(-1)?.id === task.id ? left.splice(-1) : [task];
    }
  }
  yield* left.reverse();
}

async function* historyUpTo(read: Read, lastChange: number) {
  for (let after: number | undefined = 0; after !== undefined; ) {
    const query = { after, before: lastChange + 1, order: "oldest", limit: STEP.changes } as const;
    const page: Awaited<ReturnType<ReadTx["history"]>> = await read((tx) => tx.history(query));
    for (const { undoneBy, ...change } of page)
      yield undoneBy !== undefined && undoneBy <= lastChange ? { ...change, undoneBy } : change;
    after = page[STEP.changes - 1]?.number;
  }
}

/** Reads a list in short transactions, so that no call waits long, and lends the result to `use`. */
export async function readInSteps<T>(source: Source, use: (list: Reading) => Promise<T>): Promise<T> {
  const { store, owner, pause } = source;
  const read: Read = (work) => pause().then(() => store.read(owner, work));
  for (let tries = 0; ; tries++) {
    const spool = new Spool<SavedTask[]>(source.spoolPath);
    try {
      // A list that keeps changing in ways that history does not show is read in one transaction.
      const found = await (tries < 2
        ? spoolTasks(read, spool)
        : store.read(owner, (tx) => spoolTasks((work) => work(tx), spool)));
      if (!found) continue;
      const { lastId, lastChange, proof } = found.counters;
      return await use({
        lastId,
        lastChange,
        proof,
        ...sizeOf(found.counters),
        mark: found.mark,
        tasks: () => tasksOf(spool, found.newer, pause),
        history: () => historyUpTo(read, lastChange),
      });
    } finally {
      spool.close();
    }
  }
}
