import { hostname } from "node:os";
import { createTaskList, type TaskList, type TaskStore, type Workplace } from "@taskloom/core";
import { worktreeIn } from "../../../project/folders.js";
import type { Run } from "../state/run.js";

/** It names no process, since a run keeps its tasks while no worker is alive. */
function workplaceOf(run: Run, folder: string): Workplace {
  const { branch, target, tip: commit } = run.git ?? {};
  if (run.phase === "merged") return { machine: hostname(), worktree: run.root, branch: target, commit };
  return { machine: hostname(), worktree: worktreeIn(folder), branch, commit };
}

/** The list as the run itself uses it. It has no prover, because the run has tested what it completes. */
export const runsOwnList = (store: TaskStore, owner: string, run: Run, folder: string): TaskList =>
  createTaskList(store, {
    owner,
    actor: run.actor,
    workplace: { here: async () => workplaceOf(run, folder), hasEnded: async () => false },
  });
