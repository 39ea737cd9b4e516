// The one rule of proof: with a prover, no call completes a task until its work has been judged.
import type { Draft } from "../draft/draft.js";
import { LIMITS } from "../model/limits.js";
import type { Task, Verification } from "../model/task.js";
import { formatTaskId, parseTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import { conflict } from "../model/taskloom-error.js";
import { personOnly, refuseOwnConsent } from "../rules/consent.js";
import { checkedValue, FAILURES_LISTED, firstNames, storable } from "../rules/record-work.js";
import type { Prover } from "./seams.js";
import type { Session } from "./session.js";
import type { ProofOptions } from "./task-input.js";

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

export function overriddenBy(draft: Draft): Evidence {
  return {
    verdict: "overridden",
    command: "",
    commit: draft.here?.commit ?? "none",
    summary: `${draft.actor} completed it without proof.`,
    overriddenBy: draft.actor,
  };
}

/** The evidence for each task, or what to tell a caller who has to ask again. Refuses work that fails. */
export async function judgeAll(
  prover: Prover,
  tasks: readonly Task[],
  options: ProofOptions,
): Promise<Map<number, Evidence> | string> {
  const evidence = new Map<number, Evidence>();
  for (const task of tasks) {
    const judgement = await prover.judge(task, { signal: options.signal, onProgress: options.onProgress });
    if (judgement.outcome === "running") return judgement.message;
    if (judgement.outcome === "failed") {
      const { message, failing, details } = judgement;
      // A model is shown the details too, so the rest of the account is given only there.
      const [opening] = message.split("\n", 1);
      throw conflict(
        `${task.id} is not proven. ${opening} Mend that and complete it again, or set waiting_on to ask a person.`,
        "not_proven",
        {
          ...details,
          task: task.id,
          why: message,
          failing: firstNames(failing, FAILURES_LISTED),
          total: failing.length,
        },
      );
    }
    evidence.set(parseTaskId(task.id) ?? 0, judgement.verification);
  }
  return evidence;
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
  if (options.prover) keepRequiredTests(draft);
}

/** Under proof a question is the way to a person, so an agent cannot answer it for them. */
export function checkMayAnswer({ options }: Session): void {
  if (options.prover && !options.person) throw personOnly("answer a question while proof is on");
}
