import type { Judgement, ProofOptions, Prover, Task } from "@taskloom/core";
import { type Chosen, type ProofSettings, withDefaults } from "../../proof/project.js";
import { digestOf } from "../../proof/result-cache.js";
import type { RunSettings } from "../../settings.js";
import { proveTask, untested } from "./prove-task.js";
import { type Snapshot, takeSnapshot } from "./read-work.js";

export type ProverSettings = ProofSettings & Pick<RunSettings, "waitMs">;

const LONGEST_TIMER_MS = 2 ** 31 - 1;
/** After this many runs in one call, the files are taken to be changing all the time. */
const MOST_TRIES = 3;

export interface ProverOptions {
  /** The caller's project folder, in the worktree whose files are judged. */
  dir: string;
  /** A folder outside the repository, for private checkouts and results. Provers that share it share their results. */
  stateFolder: string;
  /** Files inside the repository that are no part of the work, such as a task store that git does not ignore. */
  ownFiles?: readonly string[];
  /** The user's choices. `waitMs` is how long `judge` waits before it says that the tests are still running. */
  settings?: Chosen<ProverSettings>;
}

export interface LocalProver extends Prover {
  /** Ends any tests that are running. Call it before the process exits. */
  close(): Promise<void>;
}

/** The testing of one snapshot for one task, which outlives the call that started it. */
interface ProofJob {
  /** Stands for all that the judgement depends on. */
  key: string;
  done: Promise<Judgement>;
  activity: string;
  listeners: Set<(message: string) => void>;
  stop: AbortController;
}

const keyOf = (task: Task, { base, tree }: Snapshot): string =>
  digestOf([task.createdAt, task.mustPass, task.answered, base, tree]);

/** Undefined if the time is up, or the caller has gone, before the job ends. */
async function waitFor(
  job: ProofJob,
  deadline: number,
  { signal, onProgress }: ProofOptions,
): Promise<Judgement | undefined> {
  let giveUp = (): void => {};
  const gaveUp = new Promise<undefined>((resolve) => {
    giveUp = () => resolve(undefined);
  });
  const timer = setTimeout(giveUp, Math.min(Math.max(0, deadline - Date.now()), LONGEST_TIMER_MS));
  signal?.addEventListener("abort", giveUp);
  if (signal?.aborted) giveUp();
  if (onProgress) job.listeners.add(onProgress);
  try {
    return await Promise.race([job.done, gaveUp]);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener("abort", giveUp);
    if (onProgress) job.listeners.delete(onProgress);
  }
}

/**
 * Makes the prover for a git worktree. It tests a copy of the worktree's files, committed or not, against the commit at
 * which the task was claimed. It does nothing until a task is judged.
 *
 * `judge` throws a `CONFLICT` with the reason `cannot_test` or `prepare_failed` where the tests cannot run at all.
 *
 * @example
 * const prover = createProver({ dir: process.cwd(), stateFolder: "/var/cache/taskloom" });
 * const judgement = await prover.judge(task, {});
 * await prover.close();
 */
export function createProver(options: ProverOptions): LocalProver {
  const { stateFolder } = options;
  const settings = withDefaults(options.settings);
  const jobs = new Map<string, ProofJob>();
  const unfinished = new Set<ProofJob>();
  let isClosed = false;

  function start(task: Task, snapshot: Snapshot): ProofJob {
    jobs.get(task.id)?.stop.abort();
    const stop = new AbortController();
    if (isClosed) stop.abort();
    const report = (activity: string): void => {
      job.activity = activity;
      for (const listener of job.listeners) listener(activity);
    };
    const project = { root: snapshot.root, folder: snapshot.folder, stateFolder, settings };
    const done = proveTask(project, task, snapshot, { signal: stop.signal, report })
      .catch((error): Judgement => {
        if (!stop.signal.aborted) throw error;
        return { outcome: "running", message: "The tests were stopped before they ended. Call again." };
      })
      .finally(() => unfinished.delete(job));
    // The call that collects the job is the one to see its error.
    done.catch(() => {});
    const job: ProofJob = {
      key: keyOf(task, snapshot),
      done,
      activity: "Setting up",
      listeners: new Set(),
      stop,
    };
    jobs.set(task.id, job);
    unfinished.add(job);
    return job;
  }

  async function judge(task: Task, call: ProofOptions): Promise<Judgement> {
    const deadline = Date.now() + settings.waitMs;
    let snapshot = await takeSnapshot(options, task);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      if (typeof snapshot === "string") return untested(task, snapshot);
      const known = jobs.get(task.id);
      const job = known?.key === keyOf(task, snapshot) ? known : start(task, snapshot);
      const forget = (): unknown => jobs.get(task.id) === job && jobs.delete(task.id);
      const judgement = await waitFor(job, deadline, call).catch((error) => {
        forget();
        throw error;
      });
      if (!judgement) {
        const message = `${job.activity}. Change no file, and call again to wait for the result.`;
        return { outcome: "running", message };
      }
      forget();
      if (judgement.outcome === "failed" || isClosed) return judgement;
      // Files that changed while the tests ran are not the ones that were proven.
      snapshot = await takeSnapshot(options, task);
      if (typeof snapshot !== "string" && keyOf(task, snapshot) === job.key) return judgement;
    }
    const message = `The files changed each of the ${MOST_TRIES} times that they were tested. Stop what writes to them, or have git ignore what it writes.`;
    return { outcome: "failed", message, failing: [], details: { verdict: "refused" } };
  }

  return {
    judge,
    async close() {
      isClosed = true;
      for (const job of unfinished) job.stop.abort();
      await Promise.allSettled([...unfinished].map((job) => job.done));
    },
  };
}
