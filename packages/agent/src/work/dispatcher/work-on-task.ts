// One task in hand, attempt after attempt, until it lands, goes to a person, or goes back on the list.

import { cutText, withFencedOutput } from "@taskloom/core";
import { someOf } from "../../refusals.js";
import { attemptedTaskOf } from "../landing/land-tasks.js";
import { blanked, openAttempt } from "./attempt-log.js";
import { type Edited, editTask } from "./edit-task.js";
import {
  type AttemptResult,
  changedNothing,
  completeIfLanded,
  finishedEarlier,
  finishTask,
  forgetFinished,
  keepFinished,
  staleness,
} from "./finish-task.js";
import { closeParent, landPrerequisites } from "./prerequisites.js";
import { reasonToGiveUp } from "./schedule.js";
import type { Job } from "./shift.js";

const LONGEST_CAUSE = 1500;

export type JobOutcome =
  { outcome: "landed"; readyToClose: string[] } | { outcome: "waiting" } | { outcome: "released" };

const failed = (outcome: "rejected" | "timed_out", verdict: string, why: string): AttemptResult => ({
  outcome,
  failure: { verdict, why },
  essence: why,
});

/** What a turn comes to where its editor did not finish. A limit or a failed sign-in is held against the editor alone. */
function cutShort({ shift, editor }: Job, { ending, tree, usage }: Edited): AttemptResult | undefined {
  const { roster, emit } = shift;
  const agent = editor.name;
  switch (ending.outcome) {
    case "finished":
      return undefined;
    case "failed":
      return failed("rejected", "failed", `${agent} stopped before it was done. ${blanked(ending.why)}`);
    case "out_of_budget":
      if (!usage.cost)
        return failed("rejected", "failed", `${agent} could do nothing with its share of the budget.`);
      return { outcome: "stopped", why: "It has spent its share of the budget.", again: true };
    case "limited":
    case "unusable": {
      const why = blanked(ending.why);
      const now =
        ending.outcome === "limited" ? roster.pause(editor, why, ending.until) : roster.drop(editor, why);
      if (now === "dropped") emit({ event: "dropped", agent, why });
      else if (now !== "known")
        emit({ event: "paused", agent, why, until: new Date(now.until).toISOString() });
      return { outcome: "stopped", why: `${agent} cannot go on. ${why}` };
    }
    case "stopped":
      if (ending.cause === "timed_out") {
        const why = `The attempt was stopped at its time limit of ${shift.timeoutMs / 1000} s.`;
        // One that got further than the last has not failed in the same way.
        return { outcome: "timed_out", failure: { verdict: "timeout", why }, essence: `timeout ${tree}` };
      }
      if (ending.cause === "budget") return { outcome: "stopped", why: "The budget is spent." };
      return { outcome: "stopped", why: "The attempt was stopped.", again: ending.cause !== "interrupted" };
  }
}

async function resultOf(job: Job, edited: Edited): Promise<AttemptResult> {
  const { shift, held, editor, place } = job;
  const { ending, base, tree, work, told } = edited;
  if (ending.outcome !== "limited") shift.roster.hasWorked(editor);
  const short = cutShort(job, edited);
  const said = ending.outcome === "finished" ? ending.said && blanked(ending.said) : undefined;
  const finished = {
    base,
    tree,
    commits: work ? [work.commit] : [],
    basis: held.basis,
    note: told.note ?? said,
  };
  const isDone = !told.question && (!short || told.acceptedTree === tree);
  if (isDone) keepFinished(shift, held.task, finished);
  place.vacate();

  const stale = await staleness(held);
  if (told.question && stale?.outcome !== "stopped") return { outcome: "asked", question: told.question };
  if (stale) return stale;
  if (short && !isDone) return short;
  if (edited.submodules.length > 0)
    return failed(
      "rejected",
      "refused",
      `Edits inside a submodule cannot land, and were not kept: ${someOf(edited.submodules)}.`,
    );
  if (await held.takeNotes())
    return { outcome: "stopped", why: "A note came that the agent has not seen.", again: true };
  return work || held.task.must_pass ? finishTask(job, finished) : changedNothing(said);
}

async function attempt(job: Job): Promise<AttemptResult> {
  const { shift, held, editor, state } = job;
  const log = await openAttempt(shift.project, attemptedTaskOf(held.task), editor.name);
  Object.assign(state, { attempt: log.number, step: "preparing", since: new Date().toISOString() });
  shift.emit({ event: "started", ...held.named, agent: editor.name, attempt: log.number });
  let edited: Edited | undefined;
  let result: AttemptResult | undefined;
  try {
    edited = await editTask(job, log);
    result = await resultOf(job, edited);
    return result;
  } finally {
    if (result?.outcome === "stopped") log.write(`\n${result.why}\n`);
    log.end({
      outcome: result?.outcome ?? "stopped",
      failure: result && "failure" in result ? result.failure : undefined,
      said: edited?.ending.outcome === "finished" ? edited.ending.said : undefined,
      ...edited?.usage,
    });
  }
}

async function putToPerson(
  { shift, held }: Job,
  { question, request }: Extract<AttemptResult, { outcome: "asked" }>,
): Promise<JobOutcome> {
  await (request ? held.requestConsent(request) : held.ask(question));
  Object.assign(shift.memoryOf(held.task.id), { failedBy: [], essences: [] });
  shift.emit({ event: "waiting", ...held.named, question, needs: request ? "allow" : "answer" });
  return { outcome: "waiting" };
}

async function release({ shift, held }: Job, why: string): Promise<JobOutcome> {
  await held.release();
  shift.emit({ event: "released", ...held.named, why });
  return { outcome: "released" };
}

/** Acts on an attempt's result. Undefined means another attempt. */
async function settle(job: Job, result: AttemptResult): Promise<JobOutcome | undefined> {
  const { shift, held, editor, state } = job;
  const memory = shift.memoryOf(held.task.id);
  if (result.outcome !== "asked" || !result.request) forgetFinished(shift, held.task);
  switch (result.outcome) {
    case "landed": {
      const { commit, verdict, readyToClose } = result;
      shift.emit({
        event: "landed",
        ...held.named,
        agent: commit ? editor.name : undefined,
        commit,
        verdict,
      });
      return { outcome: "landed", readyToClose };
    }
    case "asked":
      return putToPerson(job, result);
    case "stopped":
      return result.again ? undefined : release(job, result.why);
    case "blocked": {
      // An agent could otherwise file one blocker after another for ever.
      memory.essences.push(`blocked ${memory.essences.length}`);
      if (memory.essences.length <= shift.mostAttempts) return release(job, "It now waits for another task.");
      return putToPerson(job, {
        outcome: "asked",
        question: "Each attempt found more that has to be done first. Answer to let it go on.",
      });
    }
  }
  const { failure, essence } = result;
  memory.failure = failure;
  memory.failedBy.push(editor.name);
  memory.essences.push(essence);
  const reason = reasonToGiveUp(memory.essences, shift.mostAttempts);
  await held.record({ failure: { ...failure, final: reason !== undefined || undefined } });
  shift.emit({
    event: "failed",
    ...held.named,
    agent: editor.name,
    attempt: state.attempt,
    verdict: failure.verdict,
    why: failure.why,
  });
  if (!reason) return undefined;
  const question = `${reason} ${withFencedOutput(cutText(failure.why, LONGEST_CAUSE))}\nAnswer with a hint to have it tried again.`;
  return putToPerson(job, { outcome: "asked", question });
}

/** Whatever can be settled with no model: work that is finished already, or a parent whose subtasks have landed. */
async function withoutEditor(job: Job): Promise<AttemptResult | undefined> {
  const found = (await completeIfLanded(job)) ?? (await landPrerequisites(job)) ?? (await closeParent(job));
  const finished = found ? undefined : finishedEarlier(job.shift, job.held.task);
  return finished ? finishTask(job, finished) : found;
}

/** `mayGoOn` is asked before each attempt, since the editor may be paused by then, or another be the better choice. */
export async function workOnTask(job: Job, mayGoOn: () => boolean): Promise<JobOutcome> {
  try {
    const early = await withoutEditor(job);
    let outcome = early && (await settle(job, early));
    while (!outcome)
      outcome = mayGoOn()
        ? await settle(job, await attempt(job))
        : await release(job, "It goes back in the queue.");
    return outcome;
  } catch (error) {
    // A person may cancel, block or take the task between any look at it and the next write.
    const hasChanged = (await job.held.look()) !== "same";
    const outcome = await release(
      job,
      hasChanged ? "Somebody else has changed it." : "The dispatcher has stopped.",
    );
    if (hasChanged || job.shift.signal.aborted) return outcome;
    throw error;
  }
}
