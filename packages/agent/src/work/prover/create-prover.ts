import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Judgement, ProofOptions, Prover, Surroundings, Task } from "@taskloom/core";
import { jujutsuWorkspaceOf } from "@taskloom/system";
import { askGit } from "../../git/git.js";
import { type Chosen, openProject, type ProofSettings, withDefaults } from "../../proof/project.js";
import { digestOf } from "../../proof/result-cache.js";
import type { RunSettings } from "../../settings.js";
import { recordAttempt } from "../dispatcher/attempt-log.js";
import { type Found, findWork, strayWork } from "./find-work.js";
import { beginWork, keepWork, putAside } from "./keep-work.js";
import { type Proof, proveTask, untested } from "./prove-task.js";
import { fetchWork } from "./remote-work.js";
import { filesIn, type Home } from "./worktrees.js";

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

export interface LocalProver extends Required<Omit<Prover, "forList">> {
  /** Ends any tests that are running. Call it before the process exits. */
  close(): Promise<void>;
}

/** The testing of one snapshot for one task, which outlives the call that started it. */
interface ProofJob {
  /** Stands for all that the judgement depends on. */
  key: string;
  startedAt: string;
  /** Undefined where the tests were stopped. */
  done: Promise<Proof | undefined>;
  activity: string;
  listeners: Set<(message: string) => void>;
  stop: AbortController;
}

const keyOf = (task: Task, { base, tree, isShared }: Found): string =>
  digestOf([task.createdAt, task.mustPass, task.allowed, base, tree, isShared]);

/** Undefined if the time is up, or the caller has gone, before the job ends. */
async function waitFor(
  job: ProofJob,
  deadline: number,
  { signal, onProgress }: ProofOptions,
): Promise<Proof | undefined> {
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

/** Keeps what a verdict was about, and adds it to the task's attempts on this machine. */
async function settle(
  home: Home,
  task: Task,
  proof: Proof,
  startedAt: string,
  around: Surroundings,
): Promise<Judgement> {
  const { judgement, found, work } = proof;
  if (around.dryRun) return judgement;
  const isRed = judgement.outcome === "failed";
  const saved = await keepWork(home, task, found, work, { completes: !isRed });
  if (found.isChanged && !(isRed && judgement.reason)) {
    const failure = isRed
      ? { verdict: String(judgement.details?.verdict), why: judgement.message, failing: judgement.failing }
      : undefined;
    const outcome = isRed ? "rejected" : "accepted";
    await recordAttempt(home, task, { agent: around.actor ?? "agent", startedAt, outcome, failure });
  }
  return {
    ...judgement,
    ...saved,
    warning: [judgement.warning, saved.warning].filter(Boolean).join(" ") || undefined,
  };
}

/**
 * Makes the prover for a git repository. At a claim it notes the files of the caller's worktree, committed or not, and
 * it saves and tests what has changed since as the task's work.
 *
 * Where the tests cannot run at all, the judgement has the `reason` `cannot_test` or `prepare_failed`.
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
  let home: Home | undefined;

  /** Gives a sentence instead where the folder is in no repository. */
  async function openHome(): Promise<Home | string> {
    const { dir, ownFiles = [] } = options;
    if (home && existsSync(join(home.root, ".git"))) return home;
    // Opening a Jujutsu workspace with no .git is refused. Passing it as untested would be a way round proof.
    const isInRepository =
      existsSync(dir) &&
      (jujutsuWorkspaceOf(dir) ?? (await askGit(dir, ["rev-parse", "--git-dir"]))) !== undefined;
    if (!isInRepository)
      return `${dir} is not in a git repository, so there is nothing to compare the work with.`;
    home = { ...(await openProject({ dir, stateFolder, settings })), ownFiles };
    return home;
  }

  /** Trouble in git must not keep anybody from taking a task or letting it go. */
  async function orWarning<Result extends object>(
    lacking: string,
    work: (home: Home) => Promise<Result>,
  ): Promise<Result | { warning?: string }> {
    try {
      const opened = await openHome();
      return typeof opened === "string" ? {} : await work(opened);
    } catch (error) {
      return { warning: `${lacking} ${(error as Error).message}` };
    }
  }

  function start(opened: Home, task: Task, found: Found): ProofJob {
    jobs.get(task.id)?.stop.abort();
    const stop = new AbortController();
    if (isClosed) stop.abort();
    const report = (activity: string): void => {
      job.activity = activity;
      for (const listener of job.listeners) listener(activity);
    };
    const project = { ...opened, root: found.files?.root ?? opened.root };
    const done = proveTask(project, task, found, { signal: stop.signal, report })
      .catch((error): undefined => {
        if (!stop.signal.aborted) throw error;
      })
      .finally(() => unfinished.delete(job));
    // The call that collects the job is the one to see its error.
    done.catch(() => {});
    const job: ProofJob = {
      key: keyOf(task, found),
      startedAt: new Date().toISOString(),
      done,
      activity: "Setting up",
      listeners: new Set(),
      stop,
    };
    jobs.set(task.id, job);
    unfinished.add(job);
    return job;
  }

  async function judge(task: Task, call: ProofOptions & Surroundings): Promise<Judgement> {
    const deadline = Date.now() + settings.waitMs;
    // The task may have added the manifest that marks the project's folder.
    home = undefined;
    const opened = await openHome();
    if (typeof opened === "string") return untested(task, opened);
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const found = await findWork(opened, task, call);
      if (!found)
        return untested(
          task,
          `${options.dir} has no commit yet, so there is nothing to compare the work with.`,
        );
      const stray = await strayWork(opened, task, call, found);
      if (stray) {
        const message = `${stray.message} Give the folder that has the work as worktree.`;
        return { outcome: "failed", message, failing: [], details: { worktrees: stray.worktrees } };
      }
      const known = jobs.get(task.id);
      const job = known?.key === keyOf(task, found) ? known : start(opened, task, found);
      const forget = (): unknown => jobs.get(task.id) === job && jobs.delete(task.id);
      const proof = await waitFor(job, deadline, call).catch((error) => {
        forget();
        throw error;
      });
      if (!proof && !job.stop.signal.aborted)
        return {
          outcome: "running",
          message: `${job.activity}. Change no file, and call again to wait for the result.`,
        };
      forget();
      if (!proof)
        return { outcome: "running", message: "The tests were stopped before they ended. Call again." };
      // Files that changed while the tests ran are not the ones that were proven.
      const { files } = found;
      const stands =
        proof.judgement.outcome === "failed" ||
        !files ||
        (await filesIn(opened, files.root))?.tree === files.tree;
      if (stands) return settle(opened, task, proof, job.startedAt, call);
    }
    const message = `The files changed each of the ${MOST_TRIES} times that they were tested. Stop what writes to them, or have git ignore what it writes.`;
    return { outcome: "failed", message, failing: [], details: { verdict: "refused" } };
  }

  return {
    judge,
    begin: (task, around) =>
      orWarning("The files could not be read, so work that they lack is not named.", async (opened) => ({
        missingWork: await beginWork(opened, task, around),
      })),
    putAside: (task, around) =>
      orWarning(`The work of ${task.id} was not saved.`, (opened) => putAside(opened, task, around)),
    async lacks(task, { prerequisites = [] }) {
      const opened = await openHome();
      if (typeof opened === "string") return [];
      const needed = [...prerequisites, ...(task.work ? [task] : [])];
      const patches = await fetchWork(opened.root, needed);
      return needed.filter((_task, index) => !patches[index]).map(({ id }) => id);
    },
    async close() {
      isClosed = true;
      for (const job of unfinished) job.stop.abort();
      await Promise.allSettled([...unfinished].map((job) => job.done));
    },
  };
}
