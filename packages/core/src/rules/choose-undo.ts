import type { Draft } from "../draft/draft.js";
import type { Action, ChangeRecord } from "../model/change.js";
import { formatTaskId } from "../model/task-id.js";
import { conflict } from "../model/taskloom-error.js";
import type { HistoryQuery } from "../store/task-query.js";

export async function changeNumbered(
  draft: Draft,
  number: number,
  editLimit?: number,
): Promise<ChangeRecord | undefined> {
  if (number > draft.counters.lastChange) return undefined;
  const query = { after: number - 1, before: number + 1, order: "oldest", limit: 1, editLimit } as const;
  return (await draft.tx.history(query))[0];
}

/** The newest change that passes the test, with one of its edits at most. */
export async function findChange(
  draft: Draft,
  scope: Pick<HistoryQuery, "taskId" | "actor" | "after">,
  test: (change: ChangeRecord) => boolean,
): Promise<ChangeRecord | undefined> {
  for (let before: number | undefined, limit = 4; ; limit = Math.min(limit * 4, 256)) {
    const page = await draft.tx.history({ ...scope, before, order: "newest", limit, editLimit: 1 });
    const found = page.find(test);
    if (found || page.length < limit) return found;
    before = page.at(-1)?.number;
  }
}

export const stillStands = (change: ChangeRecord): boolean =>
  change.action !== "undo" && change.undoneBy === undefined;

/** Undone only by number: a merge holds many people's edits, and the others are not edits that someone regrets. */
const PASSED_OVER: readonly Action[] = ["claim", "sync", "work"];

async function latestNumber(draft: Draft, taskId: number | undefined): Promise<number> {
  const latest = await findChange(
    draft,
    taskId === undefined ? { actor: draft.actor } : { taskId },
    (change) => stillStands(change) && !PASSED_OVER.includes(change.action) && change.edits.length > 0,
  );
  if (latest) return latest.number;
  throw conflict(
    taskId === undefined
      ? `${draft.actor} has nothing left to undo. To undo someone else's change, name its task or its number.`
      : `${formatTaskId(taskId)} has nothing left to undo.`,
    "nothing_to_undo",
    taskId === undefined ? { actor: draft.actor } : { task: formatTaskId(taskId) },
  );
}

/** The numbered change, else the latest to the task, else the actor's latest. */
export async function chooseUndo(
  draft: Draft,
  target: { taskId?: number; change?: number },
): Promise<ChangeRecord> {
  const number = target.change ?? (await latestNumber(draft, target.taskId));
  const change = await changeNumbered(draft, number);
  if (!change)
    throw conflict(
      `History holds no change ${number}. The latest is ${draft.counters.lastChange}.`,
      "no_such_change",
      { change: number, latest: draft.counters.lastChange },
    );
  if (change.undoneBy !== undefined) {
    throw conflict(
      `Change ${number} is already undone, by change ${change.undoneBy}. Undo that one to redo it.`,
      "already_undone",
      { change: number, by: change.undoneBy },
    );
  }
  if (target.taskId !== undefined && !change.edits.some((edit) => edit.taskId === target.taskId)) {
    throw conflict(
      `Change ${number} did not touch ${formatTaskId(target.taskId)}. Name only one of the two.`,
      "undo_other_task",
      { change: number, task: formatTaskId(target.taskId) },
    );
  }
  return change;
}
