import { cutText } from "@taskloom/core";
import { changesBetween } from "../../../git/changes.js";
import { conflict, oneLine, someOf } from "../../../refusals.js";
import { diffToShow } from "../../consent.js";
import { askPerson } from "../list/ask-person.js";
import { findTask } from "../list/hold-tasks.js";
import { committedSteps, type Run, type Step } from "../state/run.js";
import { gitOf, type Job } from "../steps/job.js";

async function filesOf({ root }: Run, steps: readonly Step[]): Promise<string[]> {
  const paths = new Set<string>();
  for (const { commit = "" } of steps)
    for (const { path } of await changesBetween(root, `${commit}^`, commit)) paths.add(path);
  return [...paths];
}

/**
 * Under proof, work that no test vouches for is merged only once a person has allowed it. The request names the run's
 * last commit, so it covers no step that is added later.
 */
export async function requireMergeConsent({ run, tasks, settings }: Job): Promise<void> {
  if (!settings.proof) return;
  const steps = committedSteps(run).filter(({ verdict }) =>
    [verdict, run.landing?.verdict].includes("unverified"),
  );
  if (steps.length === 0) return;
  const { target, base, tip } = gitOf(run);
  const goal = await findTask(tasks, run.taskId);
  if (goal?.allowed?.commit === tip) return;

  const [ids, files] = [steps.map((step) => step.id), await filesOf(run, steps)];
  const untested = `No test vouches for the changes of ${someOf(ids)} to ${cutText(someOf(files, 20), 1400)}.`;
  const text = oneLine(`${untested} May commit ${tip.slice(0, 12)} be merged into ${target} anyway?`);
  // The request was settled, and the commit is not allowed.
  const denial = !goal?.request && goal?.answered?.question === text ? goal.answered.answer : undefined;
  const diff = await diffToShow(run.root, { base, tree: tip }, files);
  const isAsked = denial === undefined && (await askPerson(tasks, run, run.taskId, text));
  if (isAsked) await tasks.recordWork(run.taskId, { request: { kind: "merge", text, commit: tip, diff } });
  const next = isAsked
    ? `A person has to agree, with: taskloom allow ${run.taskId}. Tell the user, and call again after that`
    : `${denial === undefined ? "Nobody has agreed to that." : cutText(denial, 500)}\nAdd a subtask with a test, and call execute_task`;
  throw conflict(`${untested} ${next}; or ship via pull_request.`, "consent_needed", {
    task_id: run.taskId,
    step_ids: ids,
    files: files.slice(0, 50),
  });
}
