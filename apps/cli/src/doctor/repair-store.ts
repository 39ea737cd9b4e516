import { chmodSync, existsSync, realpathSync, renameSync, rmSync, statSync } from "node:fs";
import { extname } from "node:path";
import { createTaskList, type ListSnapshot } from "@taskloom/core";
import { jsonDriver, salvageJsonFile } from "@taskloom/store-json";
import { salvageSqliteFile, sqliteDriver } from "@taskloom/store-sqlite";
import { COMPANIONS, setAside, timeStamp } from "../transfer/set-aside.js";

export interface Repair {
  /** Where the damaged file now is. */
  set_aside: string;
  /** Counts over all owners, without deleted tasks. */
  tasks: number;
  notes: number;
  changes: number;
  warnings: string[];
}

const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);

async function fill(file: string, lists: Map<string, ListSnapshot>, actor: string): Promise<string[]> {
  const store = await (jsonDriver.accepts(file) ? jsonDriver : sqliteDriver).open(file);
  try {
    const warnings: string[][] = [];
    for (const [owner, list] of lists) {
      warnings.push((await createTaskList(store, { owner, actor }).restore(list)).warnings);
    }
    return warnings.flat();
  } finally {
    await store.close();
  }
}

/** Builds the new store first, so that a failure leaves the damaged one where it was. The store must be closed. */
export async function repairStore(
  location: string,
  caller: { owner: string; actor: string },
): Promise<Repair> {
  const file = realpathSync(location);
  const lists = await (jsonDriver.accepts(location)
    ? salvageJsonFile(file, caller)
    : salvageSqliteFile(file));
  const fresh = `${file}.new-${timeStamp()}${extname(location)}`;
  try {
    const warnings = await fill(fresh, lists, caller.actor);
    const { mode } = statSync(file);
    const aside = setAside(file);
    // A JSON store that nothing was saved for has no file yet.
    if (existsSync(fresh)) {
      chmodSync(fresh, mode);
      renameSync(fresh, file);
    }
    const saved = [...lists.values()];
    const tasks = saved.flatMap((list) => list.tasks).filter(({ deletedAt }) => !deletedAt);
    const notes = sum(tasks.map((task) => task.notes.length));
    const changes = sum(saved.map((list) => list.history.length));
    return { set_aside: aside, tasks: tasks.length, notes, changes, warnings };
  } finally {
    for (const suffix of COMPANIONS) rmSync(fresh + suffix, { force: true });
  }
}
