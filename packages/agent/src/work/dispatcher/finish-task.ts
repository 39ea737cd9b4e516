// The second half of an attempt: finished work is judged on the target's tip, lands, and its task is completed.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { sameValue } from "@taskloom/core";
import type { WireTask } from "@taskloom/tools";
import { git, treeOf } from "../../git/git.js";
import { mergeTrees } from "../../git/merge.js";
import { judge } from "../../proof/judge.js";
import { isAccepted, type Ruling } from "../../proof/ruling.js";
import { someOf } from "../../refusals.js";
import { readJson, writeJson } from "../../state/json-file.js";
import { accountOf, verificationOf } from "../attempt.js";
import { grantsFor, requestFor } from "../consent.js";
import { landingMessage, lastTraceOf } from "../landing/commits.js";
import { attemptedTaskOf } from "../landing/land-tasks.js";
import { dropSavedWork, type SavedWork } from "../saved-work.js";
import type { AttemptFailure } from "./attempt-log.js";
import { basisOf, type HeldTask, savedHere } from "./held-task.js";
import { judgeEdits } from "./judge-edits.js";
import type { Job, Shift } from "./shift.js";

/** Work that its editor has called done. It is on disk until it has a verdict, so that a restart calls no model for it. */
export interface Finished {
  base: string;
  tree: string;
  /** The commits that the task's work is, and has been, since the editor stopped. */
  commits: string[];
  basis: unknown;
  note?: string | undefined;
  /** Set while it waits for consent: when the task was last allowed something, or else "". */
  lastAllowed?: string | undefined;
}

export type AttemptResult =
  | { outcome: "landed"; commit?: string; verdict: string; readyToClose: string[] }
  /** `essence` is what would be the same if it failed in this way again. */
  | { outcome: "rejected" | "conflict" | "unchanged" | "timed_out"; failure: AttemptFailure; essence: string }
  | { outcome: "asked"; question: string; request?: Parameters<HeldTask["requestConsent"]>[0] }
  | { outcome: "blocked" }
  /** With `again` the task is still wanted, and this editor can go on with it. */
  | { outcome: "stopped"; why: string; again?: boolean };

const fileOf = ({ folder }: Shift, { id }: WireTask): string => join(folder, "finished", `${id}.json`);

export const keepFinished = (shift: Shift, task: WireTask, finished: Finished): void =>
  writeJson(fileOf(shift, task), finished);

export const forgetFinished = (shift: Shift, task: WireTask): void =>
  rmSync(fileOf(shift, task), { force: true });

/** The work that an earlier run finished, unless the task or its work has changed since. */
export function finishedEarlier(shift: Shift, task: WireTask): Finished | undefined {
  const found = readJson<Finished>(fileOf(shift, task));
  // Where consent was denied, the work has to change.
  if (found?.lastAllowed === (task.allowed?.at ?? "")) return undefined;
  return found?.commits.includes(task.work?.commit ?? "") && sameValue(found.basis, basisOf(task))
    ? found
    : undefined;
}

export const changedNothing = (said: string | undefined): AttemptResult => ({
  outcome: "unchanged",
  failure: { verdict: "unchanged", why: `The agent changed nothing.${said ? ` It said: ${said}` : ""}` },
  essence: "unchanged",
});

function conflicted({ lander }: Shift, paths: readonly string[], tip: string): AttemptResult {
  const why = `The work conflicts with what has landed on ${lander.target.branch}, in ${someOf(paths)}.`;
  return { outcome: "conflict", failure: { verdict: "conflict", why }, essence: `conflict ${tip}` };
}

function rejected(ruling: Ruling, opening = ""): AttemptResult {
  const { verdict, failing, essence, detail = "" } = ruling;
  return {
    outcome: "rejected",
    failure: { verdict, why: opening + accountOf(ruling), failing },
    essence: essence ?? detail,
  };
}

/** Why the work in hand is no longer wanted, if that is so. */
export async function staleness(held: HeldTask): Promise<AttemptResult | undefined> {
  const standing = await held.look();
  if (standing === "blocked") return { outcome: "blocked" };
  if (standing === "taken")
    return { outcome: "stopped", why: "Somebody else has changed its status or taken it." };
  return standing === "edited" ? { outcome: "stopped", why: "The task was edited.", again: true } : undefined;
}

async function complete(
  { shift, held }: Job,
  work: SavedWork,
  landed: { commit: string; tree?: string; ruling: Ruling },
  note: string | undefined,
): Promise<AttemptResult> {
  const { project, lander } = shift;
  const { commit, ruling } = landed;
  await held.record({ work: { ...savedHere(work), landed: { branch: lander.target.branch, commit } } });
  const readyToClose = await held.complete(verificationOf(ruling, { commit, tree: landed.tree }), note);
  // Work that was merged by hand has no commit of its own there, so `diff` and `revert` still need the saved one.
  if (landed.tree) await dropSavedWork(project.root, [work.commit]);
  return { outcome: "landed", commit, verdict: ruling.verdict, readyToClose };
}

/** Completes a task whose work is on the target already, as after a kill between the landing and the completion. */
export async function completeIfLanded(job: Job): Promise<AttemptResult | undefined> {
  const { shift, held } = job;
  const { work } = held.task;
  // A task that was completed and then opened again wants more work.
  if (!work || (work.landed && !finishedEarlier(shift, held.task))) return undefined;
  const trace = await lastTraceOf(shift.project.root, work, await shift.lander.tip());
  if (!trace || trace.isRevert) return undefined;
  const { project, signal } = shift;
  const [base, tree] = await Promise.all([
    git(project.root, ["rev-parse", `${trace.commit}^`]),
    treeOf(project.root, trace.commit),
  ]);
  const ruling = await judge(
    project,
    { base, tree, mustPass: held.task.must_pass ?? [], grants: "all" },
    { signal },
  );
  if (!isAccepted(ruling.verdict)) return undefined;
  return complete(job, work, { commit: trace.commit, tree, ruling }, finishedEarlier(shift, held.task)?.note);
}

export async function finishTask(job: Job, finished: Finished): Promise<AttemptResult> {
  const { shift, held, place, state } = job;
  const { project, lander, signal } = shift;
  const enter = (step: typeof state.step): void => {
    Object.assign(state, { step, activity: undefined });
    shift.touch();
  };
  enter("testing");
  // Judged on the tip, the work needs no second run of the tests if the target stays where it is.
  const base = await lander.tip();
  const merged =
    base === finished.base
      ? undefined
      : await mergeTrees(project.root, { base: finished.base, ours: base, theirs: finished.tree });
  if (merged?.conflicts.length) return conflicted(shift, merged.conflicts, base);
  const files = { base, tree: merged?.tree ?? finished.tree };
  const judged = await judgeEdits(job, files, signal);
  if (judged.outcome === "unchanged") return changedNothing(finished.note);

  const { work, ruling } = judged;
  const stale = await staleness(held);
  if (stale) return stale;
  if (work && (work.commit !== held.task.work?.commit || ruling.needsConsent)) {
    const lastAllowed = ruling.needsConsent && (held.task.allowed?.at ?? "");
    keepFinished(shift, held.task, { ...finished, commits: [...finished.commits, work.commit], lastAllowed });
    await held.record({ work: savedHere(work) });
  }
  if (ruling.needsConsent) {
    const request = await requestFor(project, files, ruling);
    return { outcome: "asked", question: request.text, request };
  }
  if (judged.outcome === "rejected" || !work) return rejected(ruling);

  enter("landing");
  const task = attemptedTaskOf(held.task);
  const outcome = await lander.land(
    {
      ...{ id: task.id, work, mustPass: task.mustPass ?? [], dependsOn: [], ruling },
      message: landingMessage(task, work, finished.note),
      grants: await grantsFor(project, task, files),
    },
    { workspace: place.workspace, isWanted: async () => (await held.look()) === "same" },
  );
  switch (outcome.outcome) {
    case "landed":
    case "already_landed":
      // A batch is judged as a whole, and only the attempt's own verdict is about this task's work.
      return complete(job, work, { ...outcome, ruling }, finished.note);
    case "conflict":
      return conflicted(shift, outcome.paths, base);
    case "failed":
      return rejected(outcome.ruling, `On top of what has landed on ${lander.target.branch} meanwhile: `);
    default:
      return (await staleness(held)) ?? { outcome: "stopped", why: "The task was edited.", again: true };
  }
}
