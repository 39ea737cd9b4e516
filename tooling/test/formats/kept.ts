import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { createTaskList, type TaskListOptions, type TaskStore } from "@taskloom/core";
import { queryPostgres, useSandbox } from "@taskloom/test-support";
import { openJournalStore } from "../../../examples/journal-store.js";
import { type DurableStore, useDurableStores } from "../reliability/durable-stores.js";

export const VERSIONS = [1, 2];

export const keptPath = (version: number, name: string): string =>
  fileURLToPath(new URL(`../fixtures/formats/version-${version}/${name}`, import.meta.url));

const kept = (version: number, name: string): Buffer => readFileSync(keptPath(version, name));

export const keptLists = (version: number) => JSON.parse(String(kept(version, "lists.json")));

/** A handle whose clock is some months past the fixtures' last change. */
export const listOn = (store: TaskStore, options: Partial<TaskListOptions> = {}) =>
  createTaskList(store, {
    owner: "local",
    actor: "ann",
    clock: () => new Date("2026-06-01T12:00Z"),
    ...options,
  });

const JOURNAL: DurableStore = {
  newLocation: async (sandbox) => join(sandbox.dir, "tasks.journal"),
  open: openJournalStore,
  findDamage: async () => [],
};

const PUT_BACK = {
  SQLite: (version, path) => writeFileSync(path, gunzipSync(kept(version, "tasks.db.gz"))),
  JSON: (version, path) => writeFileSync(path, kept(version, "tasks.json")),
  PostgreSQL: (version, url) => queryPostgres(url, String(kept(version, "tasks.sql"))),
  "the example store": (version, path) => writeFileSync(path, kept(version, "tasks.journal")),
};

/** For `describe.each`: every kind of store, with a function that opens a copy of one version's fixture. */
export function useKeptStores() {
  return [...useDurableStores(), ["the example store", JOURNAL] as const].map(([name, kind]) => {
    const openKept = async (version: number) => {
      const sandbox = useSandbox();
      const location = await kind.newLocation(sandbox);
      await PUT_BACK[name](version, location);
      let store = await kind.open(location);
      sandbox.defer(() => store.close());
      const reopen = async (): Promise<TaskStore> => {
        await store.close();
        store = await kind.open(location);
        return store;
      };
      return { store, reopen, findDamage: () => kind.findDamage(location) };
    };
    return [name, openKept] as const;
  });
}
