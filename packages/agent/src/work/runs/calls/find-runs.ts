import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { formatTaskId, isRefusal, parseTaskId, type Task, type TaskList } from "@taskloom/core";
import { allowedFolders, isAllowed, type Project } from "../../../project/locate-project.js";
import { invalid } from "../../../refusals.js";
import type { RunOptions } from "../../../settings.js";
import { findTask } from "../list/hold-tasks.js";
import { isOver } from "../state/lifecycle.js";
import { RUN_FORMAT, type Run } from "../state/run.js";
import { readRun } from "../state/run-folder.js";

/** A run as it was when read, and where it is kept. */
export interface Found {
  folder: string;
  run: Run;
}

const digest = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 8);

function ownersFolder({ stateFolder }: RunOptions, { owner }: TaskList): string {
  const folder = join(stateFolder, digest(owner));
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return realpathSync.native(folder);
}

/** False for a run of an earlier list that was kept in the same place. A deleted task still has its history. */
async function belongsTo(tasks: TaskList, run: Run): Promise<boolean> {
  const task = await findTask(tasks, run.taskId);
  if (task) return task.createdAt === run.taskCreatedAt;
  return tasks.history({ taskId: run.taskId, limit: 1 }).then(
    () => true,
    (error) => (isRefusal(error, "task_not_found") ? false : Promise.reject(error)),
  );
}

/**
 * The runs that this server may work on, latest first. `wanted` narrows them before the list is asked. A state that
 * cannot be read is an error only if it may be the one meant: that of `taskId`, or "any".
 */
export async function findRuns(
  options: RunOptions,
  tasks: TaskList,
  wanted: (run: Run) => boolean,
  { taskId, limit = 20 }: { taskId?: string; limit?: number } = {},
): Promise<Found[]> {
  const allowed = await allowedFolders(options);
  const parent = ownersFolder(options, tasks);
  const candidates = readdirSync(parent).flatMap((name): Found[] => {
    const folder = join(parent, name);
    try {
      const run = name.startsWith("T-") ? readRun(folder) : undefined;
      return run && wanted(run) && isAllowed(allowed, run.root) && existsSync(run.root)
        ? [{ folder, run }]
        : [];
    } catch (error) {
      if (taskId === "any" || name.startsWith(`${taskId}-`)) throw error;
      return [];
    }
  });
  const found: Found[] = [];
  for (const each of candidates.sort((a, b) => b.run.updatedAt.localeCompare(a.run.updatedAt))) {
    if (found.length < limit && (await belongsTo(tasks, each.run))) found.push(each);
  }
  return found;
}

/** The runs of a task, then those in which it is a step. */
export async function runsOfTask(options: RunOptions, tasks: TaskList, ref: string): Promise<Found[]> {
  const number = parseTaskId(ref);
  const taskId = number === undefined ? (await tasks.get(ref)).task.id : formatTaskId(number);
  const isOwn = (run: Run): boolean => run.taskId === taskId;
  const hasIt = (run: Run): boolean => isOwn(run) || run.steps.some((step) => step.id === taskId);
  const found = await findRuns(options, tasks, hasIt, { taskId });
  return [...found.filter(({ run }) => isOwn(run)), ...found.filter(({ run }) => !isOwn(run))];
}

/** The run that a caller means by a task: one that is under way, else the latest that is not rolled back. */
export async function runOfTask(options: RunOptions, tasks: TaskList, ref: string): Promise<Found> {
  const runs = await runsOfTask(options, tasks, ref);
  const found = runs.find(({ run }) => !isOver(run)) ?? runs[0];
  if (found) return found;
  const { task } = await tasks.get(ref);
  throw invalid(`${task.id} has no run in this project. Start one with execute_task.`, "no_run", {
    task_id: task.id,
  });
}

/** A run that is not saved yet. Two servers that start the same one choose the same folder, and so the same lock. */
export function newRun(options: RunOptions, tasks: TaskList, task: Task, project: Project): Found {
  const parent = ownersFolder(options, tasks);
  const stem = `${task.id}-${Date.parse(task.createdAt).toString(36)}`;
  let number = 1;
  for (; ; number++) {
    const earlier = readRun(join(parent, `${stem}-${number}`));
    if (!earlier) break;
    if (isOver(earlier) || !existsSync(earlier.root)) continue;
    if (!earlier.git || earlier.root === project.root) break;
    throw invalid(
      `${task.id} has a run in ${earlier.root}. Finish it or roll it back there.`,
      "run_elsewhere",
      { task_id: task.id, root: earlier.root },
    );
  }
  const name = `${stem}-${number}`;
  const folder = join(parent, name);
  const run: Run = {
    format: RUN_FORMAT,
    name,
    taskId: task.id,
    taskCreatedAt: task.createdAt,
    title: task.title,
    description: task.description,
    // The same on a second try, in case a kill came between taking the tasks and saving the run.
    actor: `run-${task.id}-${digest(hostname() + folder)}`,
    root: project.root,
    folder: project.folder,
    phase: "planned",
    mode: "host",
    allowTestChanges: false,
    needsPlan: false,
    steps: [],
    parents: [],
    tokensUsed: 0,
    notices: [],
    updatedAt: task.createdAt,
  };
  return { folder, run };
}
