// Landing for the list's tasks: `taskloom land` and `revert`, and the same on the board.
import { cutText, isRefusal } from "@taskloom/core";
import type { WireTask } from "@taskloom/tools";
import { isAncestor, treeOf } from "../../git/git.js";
import { dropSpareClones } from "../../proof/clone/disk.js";
import type { Progress, Project } from "../../proof/project.js";
import { conflict, invalid } from "../../refusals.js";
import { type AttemptedTask, verificationOf } from "../attempt.js";
import { grantsFor } from "../consent.js";
import type { Proposed } from "../forges/open-pull-request.js";
import { pathsBetween } from "../prover/patches.js";
import { shareWork } from "../prover/remote-work.js";
import { type Patch, saveWork } from "../saved-work.js";
import { type Candidate, causeOf, hasLanded, type Outcome } from "./candidate.js";
import { landingMessage, lastTraceOf, revertMessage } from "./commits.js";
import { dropLandedWork } from "./drop-landed.js";
import { findPatch, requirePatch, whyMissing } from "./find-patch.js";
import { proposeBranch, trunkOf } from "./propose-branch.js";
import { land } from "./queue.js";
import { currentBranch, pushRemoteOf, startOf, type Target } from "./target.js";
import {
  type CallTool,
  findTask,
  type Waiting,
  type WorkedTask,
  waitingTasks,
  workedTask,
} from "./waiting-tasks.js";

export interface LandingChoices {
  /** By default, every completed task whose work has not landed. */
  ids?: readonly string[];
  /** By default, the current branch. */
  into?: string;
  /** Lands on the remote's branch. */
  push?: boolean;
  /** Lands on the remote's copy of a branch that is not the trunk, and opens its pull request. */
  pullRequest?: boolean;
  /** Takes the place of the origin of GitHub's or Azure's API. */
  pullRequestApi?: string;
  dryRun?: boolean;
}

export interface LandedTask {
  id: string;
  title: string;
  /** `missing` means that this clone lacks the work. After `conflict` and `failed`, the task is reopened. */
  outcome: Outcome["outcome"] | "missing";
  commit?: string;
  /** The task's own verdict, or the one that kept it out. Work that landed as `unverified` wants a review. */
  verdict?: string;
  cause?: string;
}

export interface LandingReport extends Target {
  tasks: LandedTask[];
  /** What the tests said of the branch with all that landed. */
  tested?: { verdict: string; summary?: string };
  pullRequest?: Proposed;
}

export const attemptedTaskOf = (task: WireTask): AttemptedTask => ({
  id: task.id,
  title: task.title,
  createdAt: task.created_at,
  mustPass: task.must_pass,
  allowed: task.allowed,
});

async function candidateOf(
  project: Project,
  call: CallTool,
  { task: row, needs }: Waiting,
  work: Patch,
): Promise<Candidate> {
  const task = (await findTask(call, row.id)) ?? row;
  const note = task.notes?.findLast(({ at }) => at === task.completed_at)?.text;
  // A person who overrode proof has accepted what the work does to the tests.
  const grants =
    task.verification?.verdict === "overridden"
      ? await pathsBetween(project.root, work.base, work.commit)
      : await grantsFor(project, attemptedTaskOf(task), { base: row.work.base, tree: work.commit });
  const message = landingMessage(task, row.work, note);
  return {
    id: task.id,
    work,
    message,
    mustPass: task.must_pass ?? [],
    grants,
    dependsOn: needs.map(({ id }) => id),
  };
}

/** Tells the list what became of a task's work, unless the task has other work by now. */
async function record(
  call: CallTool,
  { id, work }: WorkedTask,
  outcome: Outcome,
  branch: string,
): Promise<void> {
  const why = causeOf(outcome, branch) ?? "";
  const { verdict, failing } =
    outcome.outcome === "failed" ? outcome.ruling : { verdict: "conflict", failing: undefined };
  if (outcome.outcome === "blocked" || outcome.outcome === "withdrawn") return;
  const news = hasLanded(outcome)
    ? { work: { ...work, behind: undefined, landed: { branch, commit: outcome.commit } } }
    : {
        work: { ...work, behind: branch },
        failure: { verdict, why, failing },
        reopen: true,
        note: `It did not land. ${cutText(why.split("\n", 1)[0] ?? "", 500)}`,
      };
  await call("record_work", { task_id: id, if_commit: work.commit, ...news }).catch((error) => {
    if (!isRefusal(error, "work_changed") && !isRefusal(error, "task_not_found")) throw error;
  });
}

/** With a pull request, also the branch that it goes to. */
async function chooseTarget(
  root: string,
  choices: LandingChoices,
  firstId?: string,
): Promise<Target & { proposedTo?: string }> {
  const current = await currentBranch(root);
  let branch = choices.into ?? current;
  let proposedTo: string | undefined;
  if (choices.pullRequest) {
    const trunk = await trunkOf(root);
    if (choices.into === trunk)
      throw invalid(`A pull request needs another branch than ${trunk}.`, "bad_branch", { branch });
    if (branch === trunk) branch = firstId ? `taskloom-${firstId}` : trunk;
    proposedTo = branch === trunk ? undefined : current && current !== branch ? current : trunk;
  }
  if (!branch) throw conflict("No branch is checked out here. Name one with --into.", "no_target_branch");
  return {
    branch,
    remote: choices.push || proposedTo ? await pushRemoteOf(root, branch) : undefined,
    proposedTo,
  };
}

/** Lands completed tasks' work. One that conflicts or fails is reopened with the cause, and the rest land. */
export async function landTasks(
  project: Project,
  call: CallTool,
  choices: LandingChoices = {},
  progress: Progress = {},
): Promise<LandingReport> {
  const { root } = project;
  const { dryRun } = choices;
  const waiting = await waitingTasks(call, choices.ids ?? []);
  const { proposedTo, ...target } = await chooseTarget(root, choices, waiting[0]?.task.id);
  const { branch } = target;
  const candidates: Candidate[] = [];
  const heldBack = new Map<string, Pick<LandedTask, "outcome" | "cause">>();
  for (const each of waiting) {
    const { id, work } = each.task;
    const by = each.needs.find((need) => !need.completed || heldBack.has(need.id))?.id;
    const patch = by ? undefined : await findPatch(root, work);
    if (patch) candidates.push(await candidateOf(project, call, each, patch));
    else if (by)
      heldBack.set(id, { outcome: "blocked", cause: causeOf({ id, outcome: "blocked", by }, branch) });
    else heldBack.set(id, { outcome: "missing", cause: whyMissing(work) });
  }
  async function isWanted(id: string): Promise<boolean> {
    const now = await findTask(call, id);
    return (
      now?.completed === true &&
      waiting.some(({ task }) => task.id === id && task.work.commit === now.work?.commit)
    );
  }
  const hasNews = candidates.length > 0 || target.remote;
  const outcomes = hasNews ? await land(project, target, candidates, progress, { dryRun, isWanted }) : [];

  const tasks: LandedTask[] = [];
  for (const { task } of waiting) {
    const { id, title, verification } = task;
    const outcome = outcomes.find((each) => each.id === id);
    const commit = outcome && hasLanded(outcome) && !dryRun ? outcome.commit : undefined;
    const found = outcome ? { outcome: outcome.outcome, cause: causeOf(outcome, branch) } : heldBack.get(id);
    const { verdict } = outcome?.outcome === "failed" ? outcome.ruling : (verification ?? {});
    if (found) tasks.push({ id, title, verdict, commit, ...found });
    if (outcome && !dryRun) await record(call, task, outcome, branch);
  }
  if (!dryRun)
    await dropLandedWork(
      root,
      call,
      outcomes.map(({ id }) => id),
    );
  if (!dryRun && outcomes.some(hasLanded)) await dropSpareClones(project);
  const last = outcomes.findLast((each) => each.outcome === "landed");
  const tested = last && { verdict: last.ruling.verdict, summary: verificationOf(last.ruling, last).summary };
  if (!proposedTo || dryRun) return { ...target, tasks, tested };
  const pullRequest = await proposeBranch(root, call, {
    branch,
    target: proposedTo,
    apiUrl: choices.pullRequestApi,
  });
  return { ...target, tasks, tested, pullRequest };
}

export interface RevertReport extends Target {
  task: WireTask;
  commit: string;
  /** The finished or held tasks that were built on it. */
  builtOnIt: string[];
}

/** Where a task's work is taken out: on the current branch if that has it, and else where it landed. */
async function revertTarget(
  root: string,
  { id, work }: WorkedTask,
  { into, push }: LandingChoices,
): Promise<Target & { tip: string }> {
  const { branch: landedOn = "", commit = "" } = work.landed ?? {};
  for (const branch of into ? [into] : new Set([await currentBranch(root), landedOn])) {
    if (!branch) continue;
    const target = { branch, remote: push ? await pushRemoteOf(root, branch) : undefined };
    const { tip, local, remote } = await startOf(root, target);
    const hasIt =
      (local ?? remote) && ((await isAncestor(root, commit, tip)) || (await lastTraceOf(root, work, tip)));
    if (hasIt) return { ...target, tip };
  }
  throw conflict(
    `${into ?? landedOn} does not have the work of ${id} here. Pull, or name a branch that has it with --into.`,
    "target_behind",
    { task_id: id },
  );
}

/** Takes a landed task's work back out through the same queue, and reopens the task. Its work stays saved. */
export async function revertTask(
  project: Project,
  call: CallTool,
  id: string,
  { note, ...choices }: Pick<LandingChoices, "into" | "push"> & { note?: string } = {},
  progress: Progress = {},
): Promise<RevertReport> {
  const { root } = project;
  const task = await workedTask(call, id);
  if (!task.work.landed)
    throw conflict(`${task.id} has not landed, so there is nothing to revert.`, "not_landed", {
      task_id: task.id,
    });
  const { tip, ...target } = await revertTarget(root, task, choices);
  const patch = await requirePatch(root, task.work);
  const trace = await lastTraceOf(root, task.work, tip);
  const revert: Candidate = {
    id: task.id,
    work: { base: patch.commit, commit: patch.base },
    message: revertMessage(task, task.work, note),
    mustPass: [],
    grants: await pathsBetween(root, patch.base, patch.commit),
    dependsOn: [],
    returnsTo: patch.base,
  };
  const [outcome] = trace?.isRevert ? [] : await land(project, target, [revert], progress);
  if (outcome && !hasLanded(outcome)) {
    const message = `${task.id} cannot be taken out, and nothing was changed. ${causeOf(outcome, target.branch)}\nRevert what was built on it first.`;
    throw conflict(message, "revert_conflict", { task_id: task.id, outcome: outcome.outcome });
  }
  const commit = outcome?.commit ?? trace?.commit ?? tip;
  const saved = await saveWork(project, attemptedTaskOf(task), {
    base: patch.base,
    tree: await treeOf(root, patch.commit),
  });
  const recorded = await call("record_work", {
    task_id: task.id,
    ...(saved ? { work: (await shareWork(root, attemptedTaskOf(task), saved)).work } : { clear: ["work"] }),
    reopen: true,
    note: [`Reverted on ${target.branch} in ${commit.slice(0, 12)}.`, note].filter(Boolean).join(" "),
  });
  return { ...target, commit, task: recorded.task, builtOnIt: recorded.built_on_it ?? [] };
}
