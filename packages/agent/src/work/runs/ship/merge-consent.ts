import { cutText } from "@taskloom/core";
import { changesBetween } from "../../../git/changes.js";
import { conflict, someOf } from "../../../refusals.js";
import { saidYesTo } from "../../consent.js";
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
 * Under proof, work that no test vouches for is merged only once a person has said yes. The question names the run's
 * last commit, so a yes covers no step that is added later.
 */
export async function requireMergeConsent({ run, tasks, settings }: Job): Promise<void> {
  if (!settings.proof) return;
  const steps = committedSteps(run).filter(({ verdict }) =>
    [verdict, run.landing?.verdict].includes("unverified"),
  );
  if (steps.length === 0) return;
  const { target, tip } = gitOf(run);
  const commit = tip.slice(0, 12);
  const [ids, files] = [steps.map((step) => step.id), await filesOf(run, steps)];
  const untested = `No test vouches for the changes of ${someOf(ids)} to ${cutText(someOf(files, 20), 1400)}.`;
  const question = `${untested} May commit ${commit} be merged into ${target} anyway? Answer yes or no.`;
  const goal = await findTask(tasks, run.taskId);
  // A model can ask too, so a yes counts only for this very question.
  const answer = goal?.answered?.question === question ? goal.answered.answer : undefined;
  if (answer !== undefined && saidYesTo(goal, commit)) return;

  const isAsked = answer === undefined && (await askPerson(tasks, run, run.taskId, question));
  const next = isAsked
    ? `A person has to agree, and ${run.taskId} now asks for that. Tell the user, and call again once it is answered`
    : `${answer === undefined ? "Nobody has agreed to that" : `A person answered: ${cutText(answer, 500)}\nThat is no yes`}. Add a subtask with a test, and call execute_task`;
  throw conflict(`${untested} ${next}; or ship via pull_request.`, "consent_needed", {
    task_id: run.taskId,
    step_ids: ids,
    files: files.slice(0, 50),
  });
}
