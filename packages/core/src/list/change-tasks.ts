import { derive } from "../draft/derive.js";
import type { Draft } from "../draft/draft.js";
import type { Action } from "../model/change.js";
import { sameValue } from "../model/field-values.js";
import type { Status, Task, Verification } from "../model/task.js";
import { formatTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import { invalidValue } from "../model/taskloom-error.js";
import { MAX_RELATED } from "../queries/task-detail.js";
import { viewTasks } from "../queries/views.js";
import { completionOf } from "../rules/completion.js";
import { passObstacles, requireVersion } from "../rules/pass-obstacles.js";
import { resolveLinks } from "../rules/resolve-task.js";
import type { StatusOptions } from "../rules/status.js";
import { type Acted, earlierOutcome, type Facts, perform } from "./perform.js";
import { type Evidence, judgeAll, keepPersonsRights, overriddenBy, toVerification } from "./proof.js";
import type { Session } from "./session.js";
import type { CompleteOptions, TaskRef } from "./task-input.js";
import type { BatchResult, Completion, EditResult } from "./task-results.js";

/** A call on named tasks: an update, a completion, a deletion or an answer. */
export interface TaskCall {
  action: Action;
  refs: TaskRef[];
  options: CompleteOptions & { lease?: boolean | undefined };
  /** The status that it asks for, if any. */
  status?: Status | undefined;
  /** It may end a claim, so it has to know whether the holder was left in this worktree. */
  releases?: boolean;
  apply(draft: Draft, tasks: readonly TaskRecord[], options: StatusOptions): Promise<void> | void;
}

interface Changed extends Facts {
  taskCount: number;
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
    const evidence = evidenceFor(task);
    if (evidence) verifications.set(task.id, toVerification(evidence, draft.now));
  }
  const leaseExpiresAt =
    call.status === "in_progress" && call.options.lease !== false ? session.leaseEnd(draft) : undefined;
  await call.apply(draft, tasks, { leaseExpiresAt, verifications });
  passObstacles(draft, tasks, call.options);
  keepPersonsRights(session, draft);

  const facts: Changed = { ids: tasks.slice(0, MAX_RELATED).map((task) => task.id), taskCount: tasks.length };
  if (call.status === "completed") {
    await derive(draft);
    facts.completion = { alreadyDone: completing.length === 0, ...completionOf(draft, completing) };
  }
  return { action: completing.length > 0 ? "complete" : call.action, facts };
}

/** Thrown inside the write where a task is no longer the one that was judged, to judge it again. */
class JudgedAnother extends Error {}

/** What a verdict rests on, beside the caller's files. */
const basisOf = (task: TaskRecord): unknown => [task.mustPass, task.workplace?.commit];

/** Plays the call without saving it, so that obstacles are refused before any test runs. */
function rehearse(
  session: Session,
  call: TaskCall,
): Promise<{ named: Task[]; toJudge: Task[]; bases: Map<number, unknown> } | undefined> {
  return session.read(
    async (draft) => {
      if (await earlierOutcome(session, draft)) return undefined;
      const stored = await namedTasks(draft, call);
      const open = stored.filter((task) => task.status !== "completed");
      const [named, views] = [await viewTasks(draft, stored), await viewTasks(draft, open)];
      await act(session, draft, call, () => undefined);
      // Tests that this same call adds have to pass too.
      const toJudge = views.map((view, index) => ({
        ...view,
        mustPass: draft.task(open[index]?.id ?? 0).mustPass,
      }));
      return { named, toJudge, bases: new Map(open.map((task) => [task.id, basisOf(task)])) };
    },
    { workplace: true },
  );
}

export async function changeTasks(session: Session, call: TaskCall): Promise<ChangeResult> {
  const write = (
    evidenceFor: (draft: Draft, task: TaskRecord) => Evidence | undefined,
  ): Promise<ChangeResult> =>
    perform(session, {
      needs: { workplace: call.status !== undefined || call.releases },
      claims: call.status === "in_progress",
      act: (draft) => act(session, draft, call, (task) => evidenceFor(draft, task)),
      reply: async (draft, { ids, taskCount, completion }) => ({
        tasks: await viewTasks(
          draft,
          ids.map((id) => draft.task(id)),
        ),
        taskCount,
        ...completion,
      }),
    });

  const { prover, person } = session.options;
  const { verification, force } = call.options;
  if (!prover || call.status !== "completed" || verification) return write(() => verification);
  if (person && force) return write(overriddenBy);

  for (;;) {
    const { named = [], toJudge = [], bases } = (await rehearse(session, call)) ?? {};
    const evidence = await judgeAll(prover, toJudge, call.options);
    if (typeof evidence === "string")
      return { tasks: named.slice(0, MAX_RELATED), taskCount: named.length, verifying: evidence };
    try {
      return await write((_draft, task) => {
        if (!sameValue(bases?.get(task.id), basisOf(task))) throw new JudgedAnother(formatTaskId(task.id));
        return evidence.get(task.id);
      });
    } catch (error) {
      if (!(error instanceof JudgedAnother)) throw error;
    }
  }
}
