// The one rule of proof: with a prover, or on a list that needs proof, no call completes a task until its work has been judged.
import type { Draft } from "../draft/draft.js";
import { LIMITS } from "../model/limits.js";
import type { Verification } from "../model/task.js";
import { formatTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import { conflict, TaskloomError } from "../model/taskloom-error.js";
import { personOnly, refuseOwnConsent } from "../rules/consent.js";
import { checkedValue, FAILURES_LISTED, firstNames, storable } from "../rules/record-work.js";
import type { Judgement } from "./seams.js";
import type { Session } from "./session.js";
import type { WorkReport } from "./task-input.js";

export type Evidence = Omit<Verification, "at">;

/** Evidence as it is stored, with its lists cut to their limits. */
export function toVerification(evidence: Evidence, at: string): Verification {
  const flaky = evidence.flaky?.length ? firstNames(evidence.flaky, LIMITS.listEntries) : undefined;
  const notRun = evidence.lines?.notRun.slice(0, LIMITS.listEntries).map(({ path, lines }) => ({
    path: storable(path, LIMITS.listEntry),
    lines: lines.slice(0, LIMITS.listEntries),
  }));
  const lines = evidence.lines && { ...evidence.lines, notRun };
  return checkedValue("verification", { ...evidence, flaky, lines, at });
}

/** Evidence for a completion that no test was run for. */
function untested(draft: Draft, task: TaskRecord, verdict: string, summary: string): Evidence {
  return { verdict, command: "", commit: task.work?.commit ?? draft.here?.commit ?? "none", summary };
}

export const proofRequired = (details: { task?: string } = {}): TaskloomError =>
  conflict(
    'This list needs proof, which is not turned on here. Ask a person to run "git config taskloom.proof true" in this clone, and to restart its servers.',
    "proof_required",
    details,
  );

/** What stands in for a verdict where none was asked for. It refuses a caller who may not go without one. */
export function withoutVerdict(
  { options }: Session,
  draft: Draft,
  task: TaskRecord,
  force: boolean | undefined,
): Evidence | undefined {
  const { actor } = draft;
  if (!options.prover && !draft.proof?.needed) {
    const summary = "Proof is off, so the tests in must_pass were not run.";
    return task.mustPass?.length ? untested(draft, task, "unverified", summary) : undefined;
  }
  if (options.person && force)
    return {
      ...untested(draft, task, "overridden", `${actor} completed it without proof.`),
      overriddenBy: actor,
    };
  throw proofRequired({ task: formatTaskId(task.id) });
}

type Failed = Extract<Judgement, { outcome: "failed" }>;

/** What a red judgement leaves on its task. One with no verdict, such as a call from the wrong place, is no attempt. */
export function reportOf({ work, details, message, failing, request }: Failed): WorkReport {
  const verdict = details?.verdict;
  if (typeof verdict !== "string") return { work, request };
  return { work, failure: { verdict, why: message, failing }, request: request ?? null };
}

export function notProven(
  task: string,
  { message, failing, details, warning, reason }: Failed,
): TaskloomError {
  if (reason) return new TaskloomError("CONFLICT", message, { reason, details });
  // A model is shown the details too, so the rest of the account is given only there.
  const [opening] = message.split("\n", 1);
  return conflict(
    `${task} is not proven. ${opening} Mend that and complete it again, or set waiting_on to ask a person.`,
    "not_proven",
    {
      ...details,
      task,
      why: warning ? `${message}\n${warning}` : message,
      failing: firstNames(failing, FAILURES_LISTED),
      total: failing.length,
    },
  );
}

/** Once work has begun under proof, only a person may drop a test that the task names. */
function keepRequiredTests(draft: Draft): void {
  for (const id of draft.edited) {
    const before: TaskRecord | undefined = draft.stored(id);
    const tests = before?.workplace
      ? (before.mustPass ?? []).filter((test) => !draft.task(id).mustPass?.includes(test))
      : [];
    if (tests.length === 0) continue;
    const task = formatTaskId(id);
    throw conflict(
      `Work on ${task} has begun, so only a person can drop a test from must_pass. Set waiting_on to ask one.`,
      "must_pass_kept",
      { task, tests: firstNames(tests, FAILURES_LISTED) },
    );
  }
}

/** Refuses a draft in which an agent has done what only a person may. */
export function keepPersonsRights({ options }: Session, draft: Draft): void {
  if (options.person) return;
  refuseOwnConsent(draft);
  if (options.prover || draft.proof?.needed) keepRequiredTests(draft);
}

/** Under proof a question is the way to a person, so an agent cannot answer it for them. */
export function checkMayAnswer({ options }: Session): void {
  if (options.prover && !options.person) throw personOnly("answer a question while proof is on");
}
