// A step is an attempt, and then a landing on the run's own branch.
import { changesBetween } from "../../../git/changes.js";
import { treeOf } from "../../../git/git.js";
import { type Case, evidenceOf, type Ruling, refused } from "../../../proof/ruling.js";
import { addToFirstLine, oneLine, someOf } from "../../../refusals.js";
import { type AttemptedTask, endAttempt } from "../../attempt.js";
import { grantsFor, howToGetConsent, requestFor } from "../../consent.js";
import { prepareLanding } from "../../landing/queue.js";
import { shareWork } from "../../prover/remote-work.js";
import { dropSavedWork, refOfWork, saveWork } from "../../saved-work.js";
import { undoSubmoduleEdits } from "../../workspace.js";
import { findTask } from "../list/hold-tasks.js";
import { committedSteps, resolutionOf, type Step } from "../state/run.js";
import { baseOf, gitOf, type Job, progressOf, projectOf } from "./job.js";
import { ignoredEdits, readEdits, setFiles } from "./worktree.js";

export function commitMessage({ settings }: Job, step: Step, subject = step.title): string {
  return `${oneLine(`${settings.commitPrefix} ${subject}`)}\n\nTaskloom-Task: ${step.id}\n`;
}

/** The step's task may have been deleted, and its edits are kept all the same. */
const taskOf = (
  { run }: Job,
  { id, title, mustPass }: Pick<Step, "id" | "title" | "mustPass">,
): AttemptedTask => ({
  id,
  title,
  mustPass,
  createdAt: run.taskCreatedAt,
});

async function grantsOfStep(
  job: Job,
  step: Step,
  change: Pick<Case, "base" | "tree">,
): Promise<Case["grants"]> {
  const { run, tasks, settings } = job;
  if (run.allowTestChanges && !settings.proof) return "all";
  // A step that resolves a conflict holds the work of the steps before it.
  const grants = step.resolves ? run.steps.flatMap((each) => each.granted ?? each.changedTests ?? []) : [];
  for (const id of [step.id, run.taskId])
    grants.push(...(await grantsFor(projectOf(job), await findTask(tasks, id), change)));
  return grants;
}

/** Records on the step's task what a person would have to allow, or withdraws what the edits no longer need. Says how to ask. */
async function updateRequest(
  job: Job,
  step: Step,
  change: Pick<Case, "base" | "tree">,
  ruling?: Ruling,
): Promise<string | undefined> {
  const { run, tasks, settings } = job;
  const task = settings.proof ? await findTask(tasks, step.id) : undefined;
  if (task?.assignee !== run.actor) return undefined;
  const request = ruling?.needsConsent ? await requestFor(projectOf(job), change, ruling) : null;
  if (request || task.request) await tasks.recordWork(step.id, { request });
  return request ? howToGetConsent(task, "call submit_step with waiting_on", request) : undefined;
}

/** Adds to a rejection what only a run can say: how to get consent, and which files the tests never saw. */
async function withAdvice(job: Job, ruling: Ruling, howToAsk: string | undefined): Promise<Ruling> {
  const { needsConsent, verdict, detail = "" } = ruling;
  if (needsConsent) {
    const advice = job.settings.proof
      ? (howToAsk ?? "")
      : "Only the user can allow more, with execute_task's allow_test_changes.";
    return { ...ruling, detail: `${detail}\n${advice}` };
  }
  const ignored = verdict === "refused" ? [] : await ignoredEdits(job);
  if (ignored.length === 0) return ruling;
  return {
    ...ruling,
    detail: addToFirstLine(detail, `\nThe tests do not get ignored files: ${someOf(ignored)}.`),
  };
}

async function markCommitted(
  job: Job,
  step: Step,
  landed: { commit: string; tree: string; ruling: Ruling },
): Promise<void> {
  const { commit, tree, ruling } = landed;
  const { verdict, detail, changedTests } = ruling;
  const attempts = step.attempts + 1;
  Object.assign(step, evidenceOf(ruling), {
    state: "committed",
    commit,
    tree,
    verdict,
    detail,
    changedTests,
    attempts,
  });
  step.request = step.lastFailure = undefined;
  gitOf(job.run).tip = commit;
  if (step.resolves) gitOf(job.run).base = step.resolves.onto;
  // With one parent, the earlier steps' commits have left the branch, and this one holds their work.
  if (step.resolves?.parents.length === 1) for (const each of committedSteps(job.run)) each.commit = commit;
  await setFiles(job, commit);
}

/** Judges what is in the workspace, and commits it if it passes. If it does not, the edits stay there. */
export async function attemptStep(job: Job, step: Step): Promise<Ruling | "unchanged"> {
  const { run, worktree } = job;
  const { id, resolves, mustPass = [] } = step;
  const [project, progress, base] = [projectOf(job), progressOf(job, step), baseOf(run, step)];
  job.save(`Checking the changes of ${id}`);
  const tree = await readEdits(job);
  const submodules = await undoSubmoduleEdits(worktree);
  if (submodules.length > 0)
    return refused(
      `Edits inside a submodule cannot be committed here, and were undone: ${someOf(submodules)}.`,
    );
  if (!resolves && tree === (await treeOf(run.root, base))) return "unchanged";

  const grants = await grantsOfStep(job, step, { base, tree });
  const attempt = await endAttempt(project, { task: taskOf(job, step), base, tree, grants }, progress);
  const { work, ruling } = attempt.outcome === "unchanged" ? { work: undefined, ruling: undefined } : attempt;
  const howToAsk = await updateRequest(job, step, { base, tree }, ruling);
  if (attempt.outcome === "rejected") return withAdvice(job, attempt.ruling, howToAsk);

  const candidate = {
    id,
    // A conflict may be resolved wholly in the target's favour.
    work: work ?? { base, commit: base },
    message: commitMessage(job, step, resolves && `Merge "${run.title}" into ${gitOf(run).target}`),
    merges: resolves?.parents.slice(1),
    mustPass,
    grants,
    dependsOn: [],
    ruling,
  };
  job.save(`Committing ${id}`);
  const [outcome] = (await prepareLanding(project, base, [candidate], progress)).outcomes;
  if (outcome?.outcome === "failed") return outcome.ruling;
  if (outcome?.outcome !== "landed") return refused("The commit hooks undid every edit.");
  step.granted = grants === "all" ? work?.files : [...grants];
  await markCommitted(job, step, outcome);
  if (work) await dropSavedWork(run.root, [work.commit]);
  return outcome.ruling;
}

/** Saves the workspace's edits as the step's work, and takes them out of the workspace. Says where they went, if any. */
export async function setAside(job: Job, step: Pick<Step, "id" | "title">): Promise<string | undefined> {
  const { run, tasks } = job;
  const { tip } = gitOf(run);
  const [task, tree] = [taskOf(job, step), await readEdits(job)];
  const edited = await changesBetween(run.root, resolutionOf(run)?.tree ?? tip, tree);
  const work = edited.length > 0 ? await saveWork(projectOf(job), task, { base: tip, tree }) : undefined;
  if (work && (await findTask(tasks, step.id))?.assignee === run.actor)
    await tasks.recordWork(step.id, { work: (await shareWork(run.root, task, work)).work });
  await setFiles(job, tip);
  if (edited.length === 0) return undefined;
  if (!work) return "The edits were not kept, since they hold a secret.";
  const isWhole = tree === (await treeOf(run.root, work.commit));
  return `The edits are kept${isWhole ? "" : ", but for the files that hold a secret,"} as ${refOfWork(task, work.commit)}.`;
}
