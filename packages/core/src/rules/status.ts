// Every change of status, whichever call asked for it. The rules note what is in their way in `draft.obstacles` and
// go on, and the call ends with `passObstacles`. They read readiness, so the draft must be derived.
import { derive } from "../draft/derive.js";
import type { Draft } from "../draft/draft.js";
import type { FieldValues } from "../model/change.js";
import { withoutUndefined, withValues } from "../model/field-values.js";
import type { Status, Verification } from "../model/task.js";
import { isBlocked, isUnfinished } from "../model/task-state.js";
import { heldByAnother, notWorkable } from "./obstacles.js";
import { isCallers, wasLeftHere, workplaceFor } from "./resume.js";

export const UNHELD = { assignee: null, leaseExpiresAt: null } as const;
const NOT_COMPLETED = { completedAt: null, completedBy: null, completedIn: null } as const;

export interface StatusOptions {
  /** For a claim. It is absent where the task is held until it is let go. */
  leaseExpiresAt?: string;
  /** For a completion: what proof found, by task. */
  verifications?: ReadonlyMap<number, Verification>;
}

async function release(draft: Draft, id: number, values: FieldValues<number>): Promise<void> {
  draft.obstacles.push(...(await heldByAnother(draft, draft.task(id))));
  draft.edit(id, { ...UNHELD, ...values });
}

async function cancelDescendants(draft: Draft, ids: readonly number[]): Promise<void> {
  for (const id of await draft.withDescendants(ids)) {
    if (isUnfinished(draft.task(id))) await release(draft, id, { status: "cancelled" });
  }
}

async function start(draft: Draft, id: number, { leaseExpiresAt }: StatusOptions): Promise<void> {
  const task = draft.task(id);
  if (task.status === "in_progress" && isCallers(draft, task)) {
    // An agent with a fixed name has restarted, so the claim must name its new process.
    const restarted = task.workplace?.process !== draft.here?.process && (await wasLeftHere(draft, task));
    if (restarted) draft.edit(id, { workplace: workplaceFor(draft, task) });
    // A renewal is no edit, and it never puts a time limit on a hold that had none.
    if (task.leaseExpiresAt)
      draft.put(withValues(draft.task(id), { leaseExpiresAt: leaseExpiresAt ?? null }));
    return;
  }
  draft.obstacles.push(...(await heldByAnother(draft, task)), ...(await notWorkable(draft, task, "start")));
  draft.edit(id, {
    status: "in_progress",
    assignee: draft.actor,
    leaseExpiresAt: leaseExpiresAt ?? null,
    workplace: workplaceFor(draft, task),
    waitingOn: null,
    ...(isUnfinished(task) ? {} : { ...NOT_COMPLETED, verification: null }),
  });
}

async function complete(draft: Draft, id: number, verification: Verification | undefined): Promise<void> {
  const task = draft.task(id);
  const { branch, commit } = draft.here ?? {};
  await release(draft, id, {
    status: "completed",
    completedAt: draft.now,
    completedBy: draft.actor,
    completedIn: branch || commit ? withoutUndefined({ branch, commit }) : null,
    waitingOn: null,
    request: null,
    verification,
  });
  draft.obstacles.push(...(await notWorkable(draft, task, "complete")));
}

/** Completes first the tasks that nothing blocks, so that a batch may name a task together with what it waits for. */
async function completeAll(
  draft: Draft,
  ids: readonly number[],
  { verifications }: StatusOptions,
): Promise<void> {
  const left = new Set(ids);
  const waitsForBatch = (id: number): boolean => {
    const task = draft.task(id);
    return isBlocked(task) && [...task.blockedBy, ...draft.subtasksOf(id)].some((other) => left.has(other));
  };
  while (left.size > 0) {
    const free = [...left].filter((id) => !waitsForBatch(id));
    // A hand-edited file can hold a cycle, in which no task is free.
    for (const id of free.length > 0 ? free : [...left]) {
      await complete(draft, id, verifications?.get(id));
      left.delete(id);
    }
    if (left.size > 0) await derive(draft);
  }
  if (ids.some((id) => draft.task(id).subtaskCount > 0)) await cancelDescendants(draft, ids);
}

export async function setStatus(
  draft: Draft,
  named: readonly number[],
  status: Status,
  options: StatusOptions = {},
): Promise<void> {
  const ids = named.filter((id) => status === "in_progress" || draft.task(id).status !== status);
  if (status === "completed") return completeAll(draft, ids, options);
  for (const id of ids) {
    if (status === "in_progress") await start(draft, id, options);
    else
      await release(draft, id, {
        status,
        ...NOT_COMPLETED,
        ...(status === "pending" && { verification: null }),
      });
  }
  if (status === "cancelled") await cancelDescendants(draft, ids);
}

/** A deleted task is held by nobody. */
export function markDeleted(draft: Draft, id: number): void {
  const held = draft.task(id).status === "in_progress";
  draft.edit(id, { deletedAt: draft.now, ...(held ? { ...UNHELD, status: "pending" } : {}) });
}

export async function deleteTasks(draft: Draft, ids: readonly number[]): Promise<void> {
  for (const id of await draft.withDescendants(ids)) {
    draft.obstacles.push(...(await heldByAnother(draft, draft.task(id))));
    markDeleted(draft, id);
  }
}
