import { closeSync, copyFileSync, existsSync, fsyncSync, openSync } from "node:fs";
import { join } from "node:path";
import { openSqliteStore } from "@taskloom/store-sqlite";
import { type StdioSession, startStdio, type ToolCalls } from "../test-support/mcp-client.js";
import type { Sandbox } from "../test-support/sandbox.js";
import type { Operation } from "./measure.js";
import type { Peer } from "./peers/peer.js";
import { rareWord, seed, spreadId, taskAt } from "./workload.js";

export const CALLS = ["add", "get", "complete", "claim", "list", "ready", "search"] as const;
export type Calls = Partial<Record<(typeof CALLS)[number], Operation>>;

export const COUNTS = { warmUp: 100, samples: 200 };

export interface Bench {
  sandbox: Sandbox;
  /** Empty without `--peers`. */
  peers: Peer[];
  /** Where `--peers` installs them. */
  peersFolder?: string;
  /** The largest list to try. */
  largest: number;
  /** The file of tasks that search is tried on. */
  searchTasks?: string;
}

let copies = 0;

/** A fresh SQLite file of this many tasks. Each size is seeded once, and then copied. */
export async function seededFile({ dir }: Sandbox, size: number): Promise<string> {
  const [original, copy] = [join(dir, `seed-${size}.db`), join(dir, `copy-${++copies}.db`)];
  if (!existsSync(original)) {
    console.error(`Seeding ${size} tasks…`);
    const store = await openSqliteStore(original);
    await seed(store, size);
    await store.close();
  }
  copyFileSync(original, copy);
  // Otherwise the first timed write would wait for the whole copy to reach the disk.
  const file = openSync(copy, "r+");
  fsyncSync(file);
  closeSync(file);
  return copy;
}

export async function serverOn(sandbox: Sandbox, store: string): Promise<StdioSession> {
  const session = await startStdio(sandbox, ["--store", store]);
  await session.client.listTools();
  return session;
}

export function taskloomCalls({ call }: ToolCalls, size: number): Required<Calls> {
  const expecting = async (holds: boolean, what: string): Promise<void> => {
    if (!holds) throw new Error(`The benchmark expected ${what}.`);
  };
  return {
    add: (step) => call("add_task", { title: `New task ${step}`, description: taskAt(step).description }),
    get: (step) => call("get_task", { task_id: spreadId(step, size) }),
    complete: async (step) =>
      expecting(
        (await call("complete_task", { task_id: spreadId(step, size) })).status === "completed",
        "a pending task",
      ),
    claim: async () => expecting((await call("claim_task")).status === "claimed", "a ready task"),
    list: () => call("list_tasks"),
    ready: () => call("list_tasks", { status: "ready" }),
    search: async (step) =>
      expecting((await call("list_tasks", { query: rareWord(spreadId(step, size)) })).count > 0, "a match"),
  };
}
