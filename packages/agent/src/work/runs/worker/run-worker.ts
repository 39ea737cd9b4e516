import { text } from "node:stream/consumers";
import type { TaskStore } from "@taskloom/core";
import { heldLock } from "@taskloom/system";
import { worktreeIn } from "../../../project/folders.js";
import { runsOwnList } from "../list/runs-own-list.js";
import { readRun, writeRun } from "../state/run-folder.js";
import type { WorkOrder } from "./work-order.js";

/** The whole of a worker process: reads its order from stdin, does the run's job, and resolves when it may exit. */
export async function runWorker(
  openStore: (location: string, owner: string) => TaskStore | Promise<TaskStore>,
): Promise<void> {
  const input = await text(process.stdin);
  if (input === "") return;
  const { folder, turn, proofFolder, storeLocation, owner, settings }: WorkOrder = JSON.parse(input);
  const run = readRun(folder);
  if (!run) return;
  const store = await openStore(storeLocation, owner);
  const { doJob } = await import("./do-job.js");
  await doJob({
    run,
    folder,
    worktree: worktreeIn(folder),
    proofFolder,
    tasks: runsOwnList(store, owner, run, folder),
    settings,
    save(activity) {
      run.activity = activity ?? run.activity;
      writeRun(folder, run);
    },
  });
  await store.close();
  heldLock(folder, turn).release();
}
