import { committedSteps, type Phase, type Run, type Step } from "./run.js";

/** What can happen to a run. */
export type RunEvent =
  | "execute"
  | "some_committed"
  | "none_committed"
  | "nothing_new"
  | "conflict"
  | "push"
  | "merge"
  | "roll_back";

/** Where each event takes a run from each phase. docs/runs.md draws this table, and a test compares the two. */
export const TRANSITIONS: Record<Phase, Partial<Record<RunEvent, Phase>>> = {
  planned: { execute: "executing", roll_back: "rolled_back" },
  executing: {
    execute: "executing",
    some_committed: "finished",
    none_committed: "failed",
    nothing_new: "pushed",
    roll_back: "rolled_back",
  },
  finished: {
    execute: "executing",
    conflict: "executing",
    push: "pushed",
    merge: "merged",
    roll_back: "rolled_back",
  },
  failed: { execute: "executing", roll_back: "rolled_back" },
  pushed: {
    execute: "executing",
    conflict: "executing",
    push: "pushed",
    merge: "merged",
    roll_back: "rolled_back",
  },
  merged: { roll_back: "rolled_back" },
  rolled_back: {},
};

/** Moves a run to its next phase. Nothing else sets `phase`. An event that the phase does not allow is a bug. */
export function advance(run: Run, event: RunEvent): void {
  const next = TRANSITIONS[run.phase][event];
  if (!next) throw new Error(`${run.name} is ${run.phase}, so "${event}" cannot happen to it.`);
  run.phase = next;
}

/** Moves on a run whose steps have all ended. */
export function endExecution(run: Run): void {
  if (run.pushed !== undefined && run.pushed === run.git?.tip) advance(run, "nothing_new");
  else advance(run, committedSteps(run).length > 0 ? "some_committed" : "none_committed");
}

/** Whether the run is merged or rolled back, so that its task may have a new one. */
export const isOver = ({ phase }: Run): boolean => phase === "merged" || phase === "rolled_back";

/** What a reply calls a run: its phase, together with what its worker is doing. */
export type RunState =
  | "planning"
  | "planned"
  | "working"
  | "awaiting_edits"
  | "finished"
  | "failed"
  | "interrupted"
  | "shipped"
  | "rolled_back";

const STATE_WHEN_IDLE: Record<Phase, RunState> = {
  planned: "planned",
  executing: "awaiting_edits",
  finished: "finished",
  failed: "failed",
  pushed: "shipped",
  merged: "shipped",
  rolled_back: "rolled_back",
};

/** `busy` says whether a worker is alive. It is not stored, since a killed worker cannot record its own end. */
export function stateOf(run: Run, busy: boolean): RunState {
  if (busy) return run.needsPlan || run.job === "plan" ? "planning" : "working";
  const lacksWorker = run.job !== undefined || (run.phase === "executing" && run.mode === "model");
  return lacksWorker ? "interrupted" : STATE_WHEN_IDLE[run.phase];
}

/** Such as "3/4 steps committed, 1 rolled back". */
export function summaryOf({ steps }: Run): string {
  const count = (state: Step["state"]): number => steps.filter((step) => step.state === state).length;
  const unverified = steps.filter((step) => step.state === "committed" && step.verdict === "unverified");
  return [
    `${count("committed")}/${steps.length} steps committed`,
    unverified.length > 0 && ` (${unverified.length} unverified)`,
    count("rolled_back") > 0 && `, ${count("rolled_back")} rolled back`,
    count("skipped") > 0 && `, ${count("skipped")} skipped`,
  ]
    .filter(Boolean)
    .join("");
}
