import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { heldLock, startProcess, workerEnvironment } from "@taskloom/system";
import type { RunOptions } from "../../../settings.js";
import { workerLogIn } from "../state/run-folder.js";
import type { WorkOrder } from "./work-order.js";

/** Starts a process that outlives this one. It does nothing until it has its order, and by then it has the lock. */
export async function startWorker({ command, args }: RunOptions["worker"], order: WorkOrder): Promise<void> {
  const log = openSync(workerLogIn(order.folder), "a");
  const worker = startProcess(command, args, {
    cwd: order.folder,
    env: workerEnvironment(order.storeLocation),
    stdio: ["pipe", log, log],
    detached: true,
  });
  closeSync(log);
  await once(worker, "spawn");
  worker.unref();
  heldLock(order.folder, order.turn).passTo(worker.pid as number);
  // A worker that dies before it reads shows as an interrupted run.
  await new Promise((sent) =>
    worker.stdin?.on("error", sent).end(JSON.stringify(order), () => sent(undefined)),
  );
}
