import type { Draft } from "../draft/draft.js";
import type { ActorMemory } from "../list/list-memory.js";
import { sameValue, withoutUndefined } from "../model/field-values.js";
import { INDEX_KEY, indexKeysOf } from "../model/index-keys.js";
import type { Workplace } from "../model/task.js";
import type { TaskRecord } from "../model/task-record.js";
import { isFreeFor } from "../queries/parts.js";
import type { Selection } from "../queries/selection.js";
import { totalIn } from "../queries/totals.js";

const CANDIDATES = 20;

/** Whether the task was last claimed in another clone or on another machine, where a name means someone else. */
export function isElsewhere({ tx, here }: Draft, { workplace }: TaskRecord): boolean {
  if (tx.clone && workplace?.clone) return workplace.clone !== tx.clone.id;
  const machine = tx.spansMachines ? here?.machine : tx.clone && (here ?? tx.clone).machine;
  return machine !== undefined && workplace !== undefined && workplace.machine !== machine;
}

/** Whether the caller is the one who claimed the task. Two machines that both have the login `ubuntu` are not one. */
export const isCallers = (draft: Draft, task: TaskRecord): boolean =>
  task.assignee === draft.actor && !isElsewhere(draft, task);

/** Whether the task was last claimed in the caller's own worktree. */
export function isHere(draft: Draft, task: TaskRecord): boolean {
  const [{ here }, { workplace }] = [draft, task];
  if (!here || isElsewhere(draft, task)) return false;
  return workplace?.machine === here.machine && workplace.worktree === here.worktree;
}

/** Whether the caller may take a task in progress at once. Only the same worktree has the dead holder's files. */
export const wasLeftHere = async (draft: Draft, task: TaskRecord): Promise<boolean> =>
  task.status === "in_progress" && isHere(draft, task) && (await draft.holderIsGone(task));

function isInScope(task: TaskRecord, { labels = [], ancestor }: Selection): boolean {
  const keys = indexKeysOf(task);
  const hasLabel = (label: string): boolean => keys.has(label) || keys.has(INDEX_KEY.withAncestors(label));
  return labels.every(hasLabel) && (ancestor === undefined || task.ancestors.includes(ancestor));
}

/** The task that a dead agent left in this worktree, which a claim offers before any other. */
export async function findLeftHere(
  draft: Draft,
  selection: Selection,
  memory: ActorMemory,
): Promise<TaskRecord | undefined> {
  const { here, counters } = draft;
  if (!here || totalIn(draft, ["held"]) === 0) return undefined;
  const alone = { place: `${here.machine} ${here.worktree} ${here.process}`, change: counters.lastChange };
  if (sameValue(memory.aloneHere, alone)) return undefined;

  const labels = [INDEX_KEY.claimedIn(here), INDEX_KEY.started];
  const held = await draft.tx.find({ states: ["held"], labels, sort: "oldest", limit: CANDIDATES });
  const others = held.filter(
    (task) => here.process === undefined || task.workplace?.process !== here.process,
  );
  for (const task of others) {
    const wanted = isInScope(task, selection) && isFreeFor(task, draft.actor);
    if (wanted && (await wasLeftHere(draft, task))) return draft.remember([task])[0];
  }
  if (others.length === 0 && here.process !== undefined) memory.aloneHere = alone;
  return undefined;
}

/**
 * What a claim records of its place. Work that goes on in the same worktree and branch keeps its first commit, so that
 * letting a task go and claiming it again hides no edit from proof.
 */
export function workplaceFor(draft: Draft, task: TaskRecord): Workplace | null {
  const { here } = draft;
  const { clone } = draft.tx;
  if (!here) return clone ? { machine: clone.machine, clone: clone.id, at: draft.now } : null;
  const goesOn =
    isHere(draft, task) && (task.status === "in_progress" || task.workplace?.branch === here.branch);
  const { commit, at } = goesOn && task.workplace ? task.workplace : { commit: here.commit, at: draft.now };
  return withoutUndefined({ ...here, clone: clone?.id, commit, at });
}
