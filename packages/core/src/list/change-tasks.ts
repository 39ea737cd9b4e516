import { derive } from "../draft/derive.js";
import type { Draft } from "../draft/draft.js";
import { holdsOldText, setDelivery } from "../draft/mark-rewritten.js";
import type { Action } from "../model/change.js";
import { sameValue } from "../model/field-values.js";
import type { Status, Task, Verification } from "../model/task.js";
import { formatTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import { conflict, invalidValue, isRefusal } from "../model/taskloom-error.js";
import { builtOnReopened } from "../queries/related-work.js";
import { MAX_RELATED } from "../queries/task-detail.js";
import { viewTasks } from "../queries/views.js";
import { completionOf } from "../rules/completion.js";
import { passObstacles, requireVersion } from "../rules/pass-obstacles.js";
import { followFailures, recordWork } from "../rules/record-work.js";
import { resolveLinks, resolveTask } from "../rules/resolve-task.js";
import type { StatusOptions } from "../rules/status.js";
import {
  basisOf,
  handOver,
  type Question,
  questionAbout,
  recordFindings,
  type Start,
  startOf,
} from "./handover.js";
import { type Acted, earlierOutcome, type Facts, perform } from "./perform.js";
import {
  type Evidence,
  keepPersonsRights,
  notProven,
  reportOf,
  toVerification,
  withoutVerdict,
} from "./proof.js";
import type { Saved } from "./seams.js";
import { conclude, type Needs, type Session } from "./session.js";
import type { CompleteOptions, TaskPatch, TaskRef, WorkReport } from "./task-input.js";
import type { BatchResult, Completion, EditResult, Group } from "./task-results.js";

/** A call on named tasks: an update, a completion, a deletion or an answer. */
export interface TaskCall {
  action: Action;
  refs: TaskRef[];
  options: CompleteOptions & Pick<TaskPatch, "lease" | "mustPass">;
  /** The status that it asks for, if any. */
  status?: Status | undefined;
  /** It may end a claim, so it has to know whether the holder was left in this worktree. */
  releases?: boolean;
  apply(draft: Draft, tasks: readonly TaskRecord[], options: StatusOptions): Promise<void> | void;
}

interface Changed extends Facts {
  taskCount: number;
  builtOnIt?: Group<string>;
  starts?: Start[];
  completion?: Completion & { alreadyDone: boolean };
}

export type ChangeResult = BatchResult<EditResult> & { alreadyDone?: boolean };

async function namedTasks(draft: Draft, { refs, options }: TaskCall): Promise<TaskRecord[]> {
  const tasks = (await resolveLinks(draft, refs)).map((id) => draft.task(id));
  if (options.ifVersion !== undefined && tasks.length > 1)
    throw invalidValue(["ifVersion"], "is the version of one task, so it cannot go with several.");
  for (const task of tasks) requireVersion(task, options.ifVersion);
  return tasks;
}

/** What the prover said of one task. */
type Finding = Saved & { question: Question; evidence?: Evidence };

/** Thrown inside the write where a task is no longer the one that the prover was asked about, to ask again. */
class MovedOn extends Error {}

function refuseOldText(draft: Draft, record: TaskRecord): void {
  if (!holdsOldText(draft, record)) return;
  const { title, description, delivery } = record;
  const [task, by] = [formatTaskId(record.id), delivery?.rewritten?.by ?? ""];
  throw conflict(
    `${by} rewrote ${task} while you held it. Check your work against the new text, and complete it again.`,
    "task_changed",
    { task, by, title, description },
  );
}

async function act(
  session: Session,
  draft: Draft,
  call: TaskCall,
  evidenceFor: (task: TaskRecord) => Evidence | undefined,
): Promise<Acted<Changed>> {
  const tasks = await namedTasks(draft, call);
  const completing = call.status === "completed" ? tasks.filter((task) => task.status !== "completed") : [];
  const verifications = new Map<number, Verification>();
  for (const task of completing) {
    if (!call.options.verification) refuseOldText(draft, task);
    const evidence = evidenceFor(task);
    if (evidence) verifications.set(task.id, toVerification(evidence, draft.now));
  }
  const isStart = call.status === "in_progress";
  const leaseExpiresAt = isStart && call.options.lease !== false ? session.leaseEnd(draft) : undefined;
  await call.apply(draft, tasks, { leaseExpiresAt, verifications });
  passObstacles(draft, tasks, call.options);
  keepPersonsRights(session, draft);
  await followFailures(draft);

  const shown = tasks.slice(0, MAX_RELATED);
  const facts: Changed = { ids: shown.map((task) => task.id), taskCount: tasks.length };
  if (isStart && session.options.prover) facts.starts = shown.map((task) => startOf(draft, task));
  if (call.status === "completed") {
    await derive(draft);
    facts.completion = { alreadyDone: completing.length === 0, ...completionOf(draft, completing) };
  } else
    facts.builtOnIt = await builtOnReopened(
      draft,
      tasks.map(({ id }) => id),
    );
  return { action: completing.length > 0 ? "complete" : call.action, facts };
}

const needsOf = ({ status, releases, options }: TaskCall): Needs => ({
  workplace: status !== undefined || releases,
  worktree: options.worktree,
});

/**
 * Plays the call without saving it, so that obstacles are refused before any test runs. It gives a question about each
 * task that the call completes or lets go of.
 */
async function rehearse(session: Session, call: TaskCall): Promise<{ named: Task[]; questions: Question[] }> {
  return session.read(async (draft) => {
    if (await earlierOutcome(session, draft)) return { named: [], questions: [] };
    const named = await viewTasks(draft, await namedTasks(draft, call));
    await act(session, draft, call, () => undefined);
    const questions: Question[] = [];
    for (const id of draft.edited) {
      const [before, { status, mustPass }] = [draft.stored(id), draft.task(id)];
      if (!before || before.status === status || (status !== "completed" && before.status !== "in_progress"))
        continue;
      const question = await questionAbout(draft, before, call.options.worktree);
      // Tests that this same call adds have to pass too.
      question.task.mustPass = mustPass;
      question.surroundings.completes = status === "completed";
      questions.push(question);
    }
    return { named, questions };
  }, needsOf(call));
}

/** Has the work of each task judged or put aside. It gives a message where the caller has to ask again. */
async function ask(
  session: Session,
  call: TaskCall,
  questions: Question[],
): Promise<Map<number, Finding> | string> {
  const { prover, person } = session.options;
  const { force, signal, onProgress } = call.options;
  const findings = new Map<number, Finding>();
  const inBatch = questions.filter(({ surroundings }) => surroundings.completes).length > 1;
  for (const question of questions) {
    const { id, task } = question;
    // What has been accepted in this call is no longer unfinished.
    const accepted = [...findings.values()]
      .filter((each) => each.evidence)
      .map((each) => each.question.task.id);
    const others = question.surroundings.others?.filter((other) => !accepted.includes(other.id));
    const surroundings = { ...question.surroundings, others, inBatch };
    if (!prover || !surroundings.completes || (person && force)) {
      findings.set(id, { question, ...(await prover?.putAside?.(task, surroundings)) });
      continue;
    }
    const judgement = await prover.judge(task, { ...surroundings, signal, onProgress });
    if (judgement.outcome === "running") return judgement.message;
    if (judgement.outcome === "failed") {
      const saved = [...findings.values()].map((each): [Question, WorkReport] => [
        each.question,
        { work: each.work },
      ]);
      await recordFindings(session, [...saved, [question, reportOf(judgement)]], needsOf(call));
      throw notProven(task.id, judgement);
    }
    const { work, warning, verification: evidence } = judgement;
    findings.set(id, { question, work, warning, evidence });
  }
  return findings;
}

async function write(
  session: Session,
  call: TaskCall,
  findings?: Map<number, Finding>,
): Promise<ChangeResult> {
  const { verification, force, worktree } = call.options;
  const { starts, ...written } = await perform<Changed, ChangeResult & Pick<Changed, "starts">>(session, {
    needs: needsOf(call),
    claims: call.status === "in_progress",
    async act(draft) {
      if (findings) await draft.load(findings.keys());
      const acted = await act(session, draft, call, (task) => {
        if (findings && !findings.has(task.id)) throw new MovedOn();
        const { evidence, work = task.work } = findings?.get(task.id) ?? {};
        const { mustPass = task.mustPass } = call.options;
        return (
          verification ??
          evidence ??
          withoutVerdict(session, draft, { ...task, mustPass, work: work ?? undefined }, force)
        );
      });
      for (const [id, { question, work }] of findings ?? []) {
        const stored = draft.stored(id);
        if (!stored || !sameValue(question.basis, basisOf(stored))) throw new MovedOn();
        await recordWork(draft, stored, { work });
      }
      return acted;
    },
    async reply(draft, { ids, completion, builtOnIt, ...facts }) {
      const tasks = await viewTasks(
        draft,
        ids.map((id) => draft.task(id)),
      );
      return { tasks, ...facts, ...completion, ...(builtOnIt && { builtOnIt }) };
    },
  });
  const result: ChangeResult = written;
  const warning = [...(findings?.values() ?? [])].find((each) => each.warning)?.warning;
  if (warning) result.warning = warning;
  for (const [index, start] of starts?.entries() ?? []) {
    const { task, missingWork = [], ...handed } = await handOver(session, start, worktree);
    if (task) result.tasks[index] = task;
    const more = missingWork.filter(
      ({ taskId }) => !result.missingWork?.some((each) => each.taskId === taskId),
    );
    if (more.length > 0) result.missingWork = [...(result.missingWork ?? []), ...more].slice(0, MAX_RELATED);
    Object.assign(result, handed);
  }
  return result;
}

async function askAndWrite(session: Session, call: TaskCall): Promise<ChangeResult> {
  for (;;) {
    const { named, questions } = await rehearse(session, call);
    const findings = await ask(session, call, questions);
    if (typeof findings === "string")
      return { tasks: named.slice(0, MAX_RELATED), taskCount: named.length, verifying: findings };
    try {
      return await write(session, call, findings);
    } catch (error) {
      if (!(error instanceof MovedOn)) throw error;
    }
  }
}

export async function changeTasks(session: Session, call: TaskCall): Promise<ChangeResult> {
  const { prover } = session.options;
  const { status, releases, options } = call;
  const mayLetGo = status !== "in_progress" && (status !== undefined || releases);
  const asks = prover && !options.verification && (status === "completed" || (mayLetGo && prover.putAside));
  try {
    return await (asks ? askAndWrite(session, call) : write(session, call));
  } catch (error) {
    // The refusal gives the holder the new text, so the next call is let through.
    if (isRefusal(error, "task_changed"))
      await session.write(async (draft) => {
        const { id, title, description } = await resolveTask(draft, error.details.task);
        if (title === error.details.title && description === error.details.description)
          setDelivery(draft, id, { rewritten: undefined });
        return conclude(draft, "update", async () => undefined);
      });
    throw error;
  }
}
