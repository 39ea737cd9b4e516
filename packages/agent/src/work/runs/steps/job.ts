import type { TaskList } from "@taskloom/core";
import type { Progress, Project } from "../../../proof/project.js";
import type { RunSettings } from "../../../settings.js";
import type { Run, Step } from "../state/run.js";

/** What a worker has in hand while it holds a run's lock. */
export interface Job {
  run: Run;
  /** The run's own folder. */
  folder: string;
  /** The run's workspace. */
  worktree: string;
  /** Holds the private clones and their results. */
  proofFolder: string;
  /** Bound to the run's actor. */
  tasks: TaskList;
  settings: RunSettings;
  /** Writes the run to disk, and with it what the worker is now doing. */
  save(activity?: string): void;
}

/** Stops a job in a way that is no fault: the run can be resumed. */
export class Pause extends Error {}

export function gitOf(run: Run): NonNullable<Run["git"]> {
  if (!run.git) throw new Error(`${run.name} has no branch yet.`);
  return run.git;
}

/** The run's project, as the judge is told of it. A run keeps the test command that it started with. */
export const projectOf = ({ run, settings, proofFolder, worktree }: Job): Project => ({
  root: run.root,
  folder: run.folder,
  stateFolder: proofFolder,
  settings: { ...settings, verify: run.verifyCommand },
  workspace: worktree,
});

export const progressOf = (job: Job, step?: Step): Progress => ({
  report: (activity) => job.save(step ? `${step.id}: ${activity}` : activity),
});

/** The commit that a step's edits are judged against: the run's last, or the moved target that it merges with. */
export const baseOf = (run: Run, step: Step): string => step.resolves?.onto ?? gitOf(run).tip;

/** Refs of a run's own, outside the branches and tags that a user sees or pushes. */
export const refOf = (run: Run, name: string): string => `refs/taskloom/${run.name}/${name}`;
