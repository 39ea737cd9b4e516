import type { LineCoverage } from "@taskloom/core";
import * as z from "zod";
import { VERDICTS } from "../../../proof/ruling.js";

export const RUN_FORMAT = 2;
/** How many times a step is tried. */
export const MOST_ATTEMPTS = 4;
export const MODES = ["model", "host"] as const;

const text = z.string();
const texts = z.array(text);
const verdict = z.enum(VERDICTS);

/** What the tests showed of a step, beyond the verdict. */
const evidenceSchema = z.object({
  /** Such as "44 ran, 44 before". */
  summary: text.optional(),
  counts: z.object({ ran: z.int(), before: z.int().optional() }).optional(),
  /** Tests that failed, and then passed when run again. */
  flaky: texts.optional(),
  lines: z.custom<LineCoverage>().optional(),
  sandbox: z.literal(false).optional(),
});

const stepSchema = z.object({
  id: text,
  title: text,
  description: text.optional(),
  /** Steps of this run only. */
  dependsOn: texts,
  /** The tests that its task needs green. */
  mustPass: texts.optional(),
  state: z.enum(["pending", "active", "committed", "rolled_back", "skipped"]),
  attempts: z.int(),
  verdict: verdict.optional(),
  ...evidenceSchema.shape,
  commit: text.optional(),
  /** The tree that the verdict is about. After a replay, that is the tree which all the steps make together. */
  tree: text.optional(),
  detail: text.optional(),
  /** A digest of the last failure, to notice that it repeats. */
  lastFailure: text.optional(),
  /** What was asked for and is not yet done, so that a new worker can carry on. */
  request: z.enum(["judge", "give_up"]).optional(),
  /** A hash of the description that the editor was last shown, and the time of the latest note. */
  seen: z.object({ description: text, notes: z.int() }).optional(),
  /** The files that it was allowed to change, which its landing is allowed to change too. */
  granted: texts.optional(),
  /** Set on a step that shipping added, because the run's work clashes with a target branch that has moved. */
  resolves: z
    .object({
      /** The target's commit that the run is being merged with. */
      onto: text,
      /** The parents of the step's commit: `onto`, then the run's last commit unless the target was rewritten. */
      parents: texts,
      /** The tree that git made of the two, with any conflict markers. The step starts from it. */
      tree: text,
      /** The files that have a conflict. None if the two merge cleanly and the tests fail. */
      paths: texts,
    })
    .optional(),
  /** The tests and test settings that it changed, as `allow_test_changes` let it. */
  changedTests: texts.optional(),
});

export const runSchema = z.object({
  format: z.literal(RUN_FORMAT),
  /** Names the run's folder and refs. A task has a second run only after its first is merged or rolled back. */
  name: text,
  taskId: text,
  /** Tells the task from one with the same id in a list that was made anew. */
  taskCreatedAt: text,
  title: text,
  description: text.optional(),
  /** Who holds the run's tasks. */
  actor: text,
  /** Who last asked for the run. Their own notes are no news to its editor. */
  caller: text.optional(),
  /** The user's checkout. */
  root: text,
  /** Where the tests run, relative to the root. */
  folder: text,
  /** How far the run has come. Only `advance` in lifecycle.ts changes it. */
  phase: z.enum(["planned", "executing", "finished", "failed", "pushed", "merged", "rolled_back"]),
  mode: z.enum(MODES),
  allowTestChanges: z.boolean(),
  needsPlan: z.boolean(),
  /** Set from a job's start to its end: with no live worker, the run is interrupted. */
  job: z.enum(["plan", "work", "merge", "pull_request", "rollback"]).optional(),
  activity: text.optional(),
  /** Why the last job stopped short. One with a code is also the failure of the call that waited for it. */
  problem: z
    .object({
      code: z.enum(["VALIDATION_ERROR", "CONFLICT", "SERVER_ERROR"]).optional(),
      message: text,
      reason: text.optional(),
      details: z.record(text, z.unknown()).optional(),
    })
    .optional(),
  steps: z.array(stepSchema),
  /** The goal and any tasks between it and the steps, deepest first. */
  parents: texts,
  /** Absent until the run is executed. `tip` is the last verified commit. */
  git: z.object({ branch: text, target: text.optional(), base: text, tip: text }).optional(),
  verifyCommand: text.optional(),
  /** A shell line that runs the verify command in the worktree, for the host's own use. */
  testCommand: text.optional(),
  /** The files that setting up the worktree put there, which are no step's edits. Absent until it is set up. */
  initialFiles: z.object({ untracked: texts, ignored: texts }).optional(),
  /** Set while the worktree's files are being replaced by those of this tree. */
  restoreTo: text.optional(),
  tokensUsed: z.int(),
  notices: texts,
  /** The task that carries the run's question to a person, and who it was reserved for before. */
  asked: z.object({ id: text, assignedTo: text.optional() }).optional(),
  /** Which of the goal's subtasks were not ready when the plan was last read. */
  leftOutNotice: text.optional(),
  /** What the target branch is being moved to, and each step's commit there. */
  landing: z
    .object({ tip: text, commits: z.record(text, text), verdict: verdict.optional(), tree: text.optional() })
    .optional(),
  /** The commit that was last pushed. */
  pushed: text.optional(),
  /** The remote that it was pushed to, and the one that has the pull request. Where absent, `origin`. */
  pushRemote: text.optional(),
  baseRemote: text.optional(),
  /** Why the last push opened no pull request. */
  shippingNotice: text.optional(),
  pullRequest: z.object({ url: text, number: z.int().optional() }).optional(),
  updatedAt: text,
});

export type Run = z.infer<typeof runSchema>;
export type Step = z.infer<typeof stepSchema>;
export type Resolution = NonNullable<Step["resolves"]>;
export type Phase = Run["phase"];
export type JobKind = NonNullable<Run["job"]>;

export const hasEnded = (step: Step): boolean => step.state !== "pending" && step.state !== "active";
export const activeStep = (run: Run): Step | undefined => run.steps.find((step) => step.state === "active");
export const committedSteps = (run: Run): Step[] => run.steps.filter((step) => step.state === "committed");
/** The step that resolves a conflict with the target branch, while it is being worked on. */
export const resolutionOf = (run: Run): Resolution | undefined => activeStep(run)?.resolves;

/** The steps whose commits add up to a run's work. One that resolved a conflict holds the work of all before it. */
export const sinceLastResolution = (steps: readonly Step[]): Step[] =>
  steps.slice(
    Math.max(
      0,
      steps.findLastIndex((step) => step.resolves),
    ),
  );

export function addNotice(run: Run, notice: string): void {
  if (!run.notices.includes(notice)) run.notices.push(notice);
}
