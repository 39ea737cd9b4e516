import { isTaskloomError, type Judgement, type Task } from "@taskloom/core";
import { treeOf } from "../../git/git.js";
import { judge } from "../../proof/judge.js";
import type { Progress, Project } from "../../proof/project.js";
import { isAccepted, type Ruling, refused } from "../../proof/ruling.js";
import { dirtySubmodules } from "../../proof/snapshot.js";
import { addToFirstLine, someOf } from "../../refusals.js";
import { accountOf, endAttempt, verificationOf } from "../attempt.js";
import { grantsFor, howToGetConsent, requestFor } from "../consent.js";
import { causeOf, hasLanded } from "../landing/candidate.js";
import { prepareLanding } from "../landing/queue.js";
import { type Patch, type SavedWork, saveWork } from "../saved-work.js";
import { type Found, hasEdits } from "./find-work.js";
import { targetAhead } from "./missing-work.js";

/** A judgement, with the work that it is about. */
export interface Proof {
  judgement: Judgement;
  found: Found;
  work?: SavedWork;
}

/** For a task that no test can speak for. One that names tests cannot be completed so. */
export function untested(task: Task, why: string, tested?: { commit: string; tree: string }): Judgement {
  if (task.mustPass?.length)
    return {
      outcome: "failed",
      message: `${why} The tests in must_pass cannot be run.`,
      failing: task.mustPass,
    };
  const verification = { verdict: "unverified", command: "", commit: "none", summary: why, ...tested };
  return { outcome: "unverified", verification };
}

function nothingChanged({ workplace }: Task, { files }: Found, root: string): string {
  if (!workplace)
    return `The task was not claimed here, and ${root} has no uncommitted change of its own to test.`;
  return files
    ? `Nothing has changed in ${files.root} since the task was claimed.`
    : "No work was saved for the task, and the caller does not hold it.";
}

/** What the reader has to know of how the tested files differ from its own. */
function remarksOn({ files, isChanged, leftOut, laidUnder }: Found): string[] {
  return [
    leftOut.length > 0 && `The unfinished work of ${someOf(leftOut)} was left out of the test.`,
    laidUnder &&
      "The task's saved work, which the files lack, was tested with them. Claim it again for the command that brings it.",
    !files &&
      isChanged &&
      "The task's saved work was tested, and not the caller's files. Claim it to work on it.",
  ].flatMap((remark) => remark || []);
}

/**
 * A failure that the base has is no excuse if merging made it: where each side of the merge was green, it is new. Gives
 * the ruling against the state at the claim, if all sides agree that some test is newly red.
 */
async function brokenByMerge(
  project: Project,
  { origins, tree }: Found,
  progress: Progress,
): Promise<Ruling | undefined> {
  let first: Ruling | undefined;
  let failing: string[] = [];
  for (const base of origins) {
    const ruling = await judge(project, { base, tree, mustPass: [], grants: "all" }, progress);
    if (ruling.verdict !== "failed") return undefined;
    const own = ruling.failing ?? [];
    failing = first ? failing.filter((test) => own.includes(test)) : own;
    if (first?.failing?.length && failing.length === 0) return undefined;
    first ??= ruling;
  }
  const cause = "It was not red at the claim, nor in what was merged in, so the merge is the cause.";
  return first && { ...first, failing, detail: `${first.detail}\n${cause}` };
}

/** Work that came back from a landing is green on its own old base, so it is tried on that branch too. */
async function stillBehind(
  project: Project,
  task: Task,
  found: Found,
  work: Patch,
  progress: Progress,
): Promise<Ruling | undefined> {
  const ahead = await targetAhead(project.root, task, found.base);
  if (!ahead) return undefined;
  const grants = await grantsFor(project, task, found);
  const candidate = { id: task.id, work, mustPass: task.mustPass ?? [], grants, dependsOn: [] };
  const [outcome] = (await prepareLanding(project, ahead.tip, [candidate], progress, { dryRun: true }))
    .outcomes;
  if (!outcome || hasLanded(outcome)) return undefined;
  const advice = `Claim the task again for the command that brings ${ahead.branch} into your files.`;
  const { failing } = outcome.outcome === "failed" ? outcome.ruling : {};
  return {
    verdict: "failed",
    failing,
    detail: addToFirstLine(`${causeOf(outcome, ahead.branch)}`, ` ${advice}`),
  };
}

/** Undefined for the ruling where there was nothing to test. */
async function rule(
  project: Project,
  task: Task,
  found: Found,
  progress: Progress,
): Promise<{ ruling?: Ruling; work?: SavedWork }> {
  const { base, tree, files, laidUnder } = found;
  const submodules = files ? await dirtySubmodules(files.root) : [];
  const refusal =
    submodules.length > 0
      ? `Edits inside a submodule are tested only once they are committed there: ${someOf(submodules)}.`
      : laidUnder?.conflicts.length &&
        `The task's saved work conflicts with these files, and has not been brought in: ${someOf(laidUnder.conflicts)}.`;
  if (refusal)
    return { ruling: refused(refusal), work: laidUnder ? undefined : await saveWork(project, task, found) };
  if (found.isShared && found.isChanged)
    return {
      ruling: await judge(project, { base, tree, mustPass: task.mustPass ?? [], grants: [] }, progress),
    };

  const attempt = await endAttempt(project, { ...found, task }, progress);
  const { ruling, work } = attempt.outcome === "unchanged" ? { ruling: undefined, work: undefined } : attempt;
  const behind =
    attempt.outcome === "accepted" && work && (await stillBehind(project, task, found, work, progress));
  if (behind) return { ruling: behind, work };
  const mayExcuse = !ruling || (isAccepted(ruling.verdict) && ruling.verdict !== "passed");
  return { ruling: (mayExcuse && (await brokenByMerge(project, found, progress))) || ruling, work };
}

async function toJudgement(
  project: Project,
  task: Task,
  found: Found,
  { ruling, work }: { ruling?: Ruling; work?: SavedWork },
): Promise<Judgement> {
  const { base, tree, files, leftOut, isChanged, isShared } = found;
  const { root } = project;
  const remarks = remarksOn(found);
  if (ruling && !isAccepted(ruling.verdict)) {
    const { verdict, command = "", counts, failing = [], needsConsent } = ruling;
    // A change that several tasks share can be allowed to none of them.
    const request = needsConsent && !isShared ? await requestFor(project, found, ruling) : undefined;
    const advice = request ? [howToGetConsent(task, "set waiting_on", request)] : [];
    return {
      outcome: "failed",
      message: [accountOf(ruling), ...remarks, ...advice].join("\n"),
      failing,
      request,
      details: {
        verdict,
        command,
        tree,
        counts,
        sandbox: ruling.sandbox,
        files: needsConsent,
        left_out: leftOut.length > 0 ? leftOut : undefined,
      },
    };
  }
  // The commit that is named has the very files that were tested.
  const isCommitted = files && (await treeOf(root, files.head)) === tree;
  const tested = { commit: isCommitted ? files.head : (work?.commit ?? base), tree };
  const unchanged = nothingChanged(task, found, root);
  if (!ruling) return untested(task, [unchanged, ...remarks].join(" "), tested);
  const doubt = !isChanged
    ? `${unchanged} The tests in must_pass are green without it.`
    : isShared &&
      "None of the tasks was claimed, so the change that was tested is not known to be this one's.";
  const final: Ruling = doubt
    ? { ...ruling, verdict: "unverified", summary: ruling.summary?.split(".")[0], detail: doubt }
    : ruling;
  const detail = [final.detail, ...remarks].filter(Boolean).join(" ");
  const outcome = final.verdict === "unverified" ? "unverified" : "proven";
  return { outcome, verification: verificationOf({ ...final, detail }, tested) };
}

/** Saves and judges the work that was found for a task. */
export async function proveTask(
  project: Project,
  task: Task,
  found: Found,
  progress: Progress,
): Promise<Proof> {
  const ruled = await rule(project, task, found, progress).catch((error) =>
    isTaskloomError(error) && error.code === "CONFLICT" ? error : Promise.reject(error),
  );
  if (isTaskloomError(ruled)) {
    const { reason, message, details } = ruled;
    const work = found.isShared ? undefined : await saveWork(project, task, found);
    return { judgement: { outcome: "failed", reason, message, details, failing: [] }, found, work };
  }
  const judgement = await toJudgement(project, task, found, ruled);
  if (judgement.outcome === "failed" && found.laidUnder && (await hasEdits(project.root, found))) {
    // The holder may have begun again on purpose. The earlier work stays under its ref.
    const alone = await proveTask(
      project,
      task,
      { ...found, tree: found.laidUnder.alone, laidUnder: undefined },
      progress,
    );
    const warning = `The work that was saved earlier (${task.work?.commit}) is not in these files and does not pass with them, so it was left behind.`;
    if (alone.judgement.outcome !== "failed") return { ...alone, judgement: { ...alone.judgement, warning } };
  }
  return { judgement, found, work: ruled.work };
}
