import type { Task, TaskList, Verification, Work } from "@taskloom/core";
import { changesBetween } from "../../../git/changes.js";
import { git, treeOf } from "../../../git/git.js";
import { judge } from "../../../proof/judge.js";
import { ACCEPTED_VERDICTS, evidenceOf, isAccepted } from "../../../proof/ruling.js";
import { someOf } from "../../../refusals.js";
import { committedSteps, hasEnded, type Run, type Step } from "../state/run.js";
import { gitOf, type Job, progressOf, projectOf } from "../steps/job.js";
import { causeForNote } from "./cause-for-note.js";
import { findTask, holderOf } from "./hold-tasks.js";
import { isOpen, isRewritten } from "./read-plan.js";

// Each function here reads the task before it writes, so a worker that replaces a killed one can safely repeat it.

export async function whyNotHeld(tasks: TaskList, id: string): Promise<string | undefined> {
  const task = await findTask(tasks, id);
  if (!task) return "The task was deleted.";
  if (holderOf(task) === tasks.actor) return undefined;
  return isOpen(task) ? "The task was taken from the run." : `The task was ${task.status} outside the run.`;
}

export async function letGo(
  tasks: TaskList,
  id: string,
  note?: string,
  status: "pending" | "cancelled" = "pending",
): Promise<void> {
  if (!(await whyNotHeld(tasks, id))) await tasks.update(id, { status, note });
}

/** A step that resolves a conflict means nothing outside its run, so its task is cancelled and not released. */
export async function releaseStep(tasks: TaskList, step: Step, note: string): Promise<void> {
  await letGo(tasks, step.id, note, step.resolves ? "cancelled" : "pending");
}

function verificationOf(run: Run, step?: Step): Omit<Verification, "at"> | undefined {
  if (!step?.verdict || !step.commit) return undefined;
  const { verdict, commit, tree } = step;
  return { verdict, commit, tree, command: run.verifyCommand ?? "", ...evidenceOf(step) };
}

/** A parent has no step of its own, so it gets the weakest verdict of the run. A list under proof completes none without. */
function verificationOfRun(run: Run): Omit<Verification, "at"> {
  const steps = committedSteps(run);
  const verdict =
    ACCEPTED_VERDICTS.findLast((each) => steps.some((step) => step.verdict === each)) ?? "unverified";
  const summary = `Its run tested ${someOf(steps.map(({ id }) => id))}.`;
  const { sandbox } = steps.find((step) => step.sandbox === false) ?? {};
  return { verdict, commit: gitOf(run).tip, command: run.verifyCommand ?? "", summary, sandbox };
}

async function recordVerification({ run, tasks }: Job, step: Step): Promise<void> {
  const [task, verification] = [await findTask(tasks, step.id), verificationOf(run, step)];
  if (!task || !verification) return;
  if (task.verification?.commit === step.commit && task.verification?.verdict === step.verdict) return;
  await tasks.setVerification(step.id, verification);
}

/** Committed steps get their verification and stay held. The others go back on the list, with the cause. */
export async function recordSteps(job: Job): Promise<void> {
  const { run, tasks } = job;
  for (const step of run.steps.filter(hasEnded)) {
    const what = step.state === "skipped" ? "Skipped" : "Rolled back";
    if (step.state !== "committed")
      await releaseStep(tasks, step, `${what} in the run of ${run.taskId}. ${causeForNote(step.detail)}`);
    else if (!(await whyNotHeld(tasks, step.id))) await recordVerification(job, step);
  }
  if (run.steps.every(hasEnded) && committedSteps(run).length === 0) {
    for (const id of run.parents) await letGo(tasks, id);
  }
}

/** Completing with force would cancel open subtasks, drop a question, or take the task from its holder. */
const mayComplete = (tasks: TaskList, task: Task): boolean =>
  isOpen(task) &&
  task.openSubtasks === 0 &&
  task.waitingOn === undefined &&
  [undefined, tasks.actor].includes(holderOf(task));

/** Why a task is not done though its run is merged, if that is so. */
async function whyStillOpen(job: Job, task: Task, step?: Step): Promise<string | undefined> {
  if (step && isRewritten(step, task)) return "its description changed after its step was committed";
  // No step was judged by the tests that a goal names, nor by those that were named after its commit.
  const { mustPass = [] } = task;
  if (mustPass.length === 0) return undefined;
  const { tip } = gitOf(job.run);
  const change = { base: tip, tree: await treeOf(job.run.root, tip), grants: [], once: true };
  const unmet: string[] = [];
  for (const name of mustPass) {
    const { verdict } = await judge(projectOf(job), { ...change, mustPass: [name] }, progressOf(job));
    if (!isAccepted(verdict)) unmet.push(name);
  }
  return unmet.length > 0 ? `these do not pass: ${someOf(unmet)}` : undefined;
}

/** A step's commit as its task's landed work, unless it holds the work of other steps too. */
async function landedWorkOf(run: Run, step?: Step): Promise<Work | undefined> {
  const { commit, resolves } = step ?? {};
  const { target } = gitOf(run);
  if (!commit || !target || resolves || run.steps.some((each) => each !== step && each.commit === commit))
    return undefined;
  const base = await git(run.root, ["rev-parse", `${commit}^`]);
  const files = (await changesBetween(run.root, base, commit)).map((change) => change.path);
  return { commit, base, files, landed: { branch: target, commit } };
}

export async function completeMergedTasks(job: Job, note: string): Promise<void> {
  const { run, tasks } = job;
  const finish = async (id: string, step?: Step): Promise<void> => {
    const task = await findTask(tasks, id);
    const isFree = task !== undefined && mayComplete(tasks, task);
    const why = isFree ? await whyStillOpen(job, task, step) : undefined;
    if (isFree && !why) {
      // The code is merged, so neither a blocker nor an ancestor's question keeps the task open.
      const force = task.blockedBy.length > 0 || task.pausedBy !== undefined;
      await tasks.complete(id, {
        note,
        force,
        ifVersion: task.version,
        verification: verificationOf(run, step) ?? verificationOfRun(run),
        work: await landedWorkOf(run, step),
      });
      return;
    }
    await letGo(tasks, id, why && `${note} It stays open, since ${why}.`);
    if (step) await recordVerification(job, step);
  };
  // A goal that is its run's only step is the parent of any step that resolved a conflict, and so comes after it.
  const goalLast = (step: Step): number => Number(step.id === run.taskId);
  for (const step of committedSteps(run).toSorted((a, b) => goalLast(a) - goalLast(b)))
    await finish(step.id, step);
  for (const id of run.parents) await finish(id);
}

/** Lets go of what the run holds, and reopens what its merge completed. */
export async function reopenTasks({ run, tasks }: Job, wasMerged: boolean, note: string): Promise<void> {
  const ownSteps = committedSteps(run).filter((step) => !step.resolves);
  const completed = wasMerged ? [...run.parents, ...ownSteps.map((step) => step.id)] : [];
  for (const step of run.steps) if (step.resolves) await releaseStep(tasks, step, note);
  for (const id of [...run.parents.toReversed(), ...run.steps.map((step) => step.id)]) {
    const task = await findTask(tasks, id);
    if (task?.status === "completed" && completed.includes(id))
      await tasks.update(id, { status: "pending", note });
    else await letGo(tasks, id, note);
    const commit = run.steps.find((step) => step.id === id)?.commit;
    if (commit && task?.verification?.commit === commit) await tasks.setVerification(id, null);
    if (commit && task?.work?.landed?.commit === commit)
      await tasks.recordWork(id, { work: { ...task.work, landed: undefined } });
  }
}
