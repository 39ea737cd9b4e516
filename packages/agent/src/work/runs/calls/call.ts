import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { TaskList } from "@taskloom/core";
import type { Queue } from "@taskloom/core/store";
import { isLocked, takeLock } from "@taskloom/system";
import type { ToolContext } from "@taskloom/tools";
import { refusal } from "../../../refusals.js";
import type { RunOptions } from "../../../settings.js";
import { questionOf } from "../list/ask-person.js";
import { runsOwnList } from "../list/runs-own-list.js";
import { stateOf } from "../state/lifecycle.js";
import type { JobKind, Run } from "../state/run.js";
import { readRun, writeRun } from "../state/run-folder.js";
import { startWorker } from "../worker/start-worker.js";
import type { Found } from "./find-runs.js";
import { viewRun } from "./run-view.js";

const POLL_MS = 40;
const PROGRESS_MS = 4000;

/** One call of a run tool. */
export interface Call extends ToolContext {
  options: RunOptions;
  /** When the reply is due, in `performance.now()` time. */
  deadline: number;
  /** Makes this server's calls find or create a run one at a time. */
  inTurn: Queue;
}

/** A run as it was read, and whether a worker had it at that moment. */
export type Snapshot = Found & { busy: boolean };

/** Reads the lock before and after the run. Otherwise a job that began or ended in between would seem interrupted. */
export async function readSnapshot({ folder, run: last }: Found): Promise<Snapshot> {
  const wasBusy = await isLocked(folder);
  const run = readRun(folder) ?? last;
  return { folder, run, busy: wasBusy || (run.job !== undefined && (await isLocked(folder))) };
}

/**
 * Under the run's lock, lets `decide` change the run and name a job, which a new worker then does. It is given the list
 * as the run uses it. If it throws, the run stays as it was. Says whether the lock was free, and whether a job started.
 */
export async function startJob(
  call: Call,
  { folder, run: unsaved }: Found,
  decide: (run: Run, tasks: TaskList) => Promise<JobKind | undefined>,
): Promise<"busy" | "started" | "idle"> {
  const lock = await takeLock(folder);
  if (!lock) return "busy";
  let isStarted = false;
  try {
    const run = readRun(folder) ?? unsaved;
    const job = await decide(run, runsOwnList(call.options.store, call.tasks.owner, run, folder));
    if (job) Object.assign(run, { job, problem: undefined, activity: "Starting" });
    writeRun(folder, run);
    if (!job) return "idle";
    const {
      worker,
      storeLocation,
      settings,
      stateFolder,
      proofFolder = join(stateFolder, "proof"),
    } = call.options;
    await startWorker(worker, {
      folder,
      turn: lock.turn,
      proofFolder,
      storeLocation,
      owner: call.tasks.owner,
      settings,
    });
    isStarted = true;
    return "started";
  } finally {
    if (!isStarted) lock.release();
  }
}

/** Waits for the worker to end, or with `forChange` for any change of state, but never past the call's deadline. */
export async function waitFor(call: Call, found: Found, { forChange = false } = {}): Promise<Snapshot> {
  const progressOf = ({ run, busy }: Snapshot): string =>
    JSON.stringify([stateOf(run, busy), run.steps.map((step) => [step.state, step.attempts])]);
  const mustReply = (): boolean =>
    performance.now() >= call.deadline ||
    call.signal?.aborted === true ||
    call.options.signal?.aborted === true;
  let seen = await readSnapshot(found);
  const first = progressOf(seen);
  let told = { activity: "", at: 0 };
  while (seen.busy && !mustReply()) {
    // A host can do nothing with a step's verdict until the worker has also made the next step ready.
    if (forChange && seen.run.mode === "model" && progressOf(seen) !== first) break;
    const { activity = "Working" } = seen.run;
    if (activity !== told.activity || performance.now() - told.at > PROGRESS_MS) {
      told = { activity, at: performance.now() };
      call.onProgress?.(activity);
    }
    await sleep(POLL_MS);
    seen = await readSnapshot(seen);
  }
  return seen;
}

export const replyWith = async (call: Call, seen: Snapshot): Promise<object> => ({
  run: viewRun(seen, seen.busy, call.options.settings.maxTokens, await questionOf(call.tasks, seen.run)),
});

/** The reply of a call that asked for a job: that job's failure is the call's. */
export async function replyAfterJob(call: Call, found: Found, wasIdle: boolean): Promise<object> {
  const seen = await waitFor(call, found);
  const { problem, taskId } = seen.run;
  if (wasIdle || seen.busy || !problem?.code) return replyWith(call, seen);
  throw refusal(problem.code, `${taskId}: ${problem.message}`, problem.reason, problem.details);
}
