import { derive } from "../draft/derive.js";
import type { Draft } from "../draft/draft.js";
import type { ChangeRecord, FieldValues, TaskEdit } from "../model/change.js";
import { FIELD_TABLE, FIELDS, type Field, specOf } from "../model/field-table.js";
import { sameValue } from "../model/field-values.js";
import type { Reason, Refusals } from "../model/refusals.js";
import { formatTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import { isLive } from "../model/task-state.js";
import { isTaskloomError, TaskloomError } from "../model/taskloom-error.js";
import type { ChangeSet } from "../store/change-set.js";
import { changeNumbered, findChange, stillStands } from "./choose-undo.js";
import { otherHolder } from "./obstacles.js";
import { listIds } from "./resolve-task.js";
import { markDeleted, UNHELD } from "./status.js";

function cannotUndo<Name extends Reason>(
  { number }: ChangeRecord,
  why: string,
  reason: Name,
  details: Omit<Refusals[Name], "change">,
): TaskloomError {
  return new TaskloomError("CONFLICT", `Change ${number} cannot be undone. ${why}`, {
    reason,
    details: { ...details, change: number },
  });
}

/** Whether the change took the task from an agent by force, and that agent's lease would still be running. */
function displacedHolder({ before }: TaskEdit<number>, change: ChangeRecord, now: string): boolean {
  return change.forced === true && before?.assignee !== change.actor && (before?.leaseExpiresAt ?? "") > now;
}

/** A task that was claimed comes back pending, since its holder may have moved on. */
function withoutLease(values: FieldValues<number>): FieldValues<number> {
  return values.leaseExpiresAt ? { ...values, ...UNHELD, status: "pending" } : values;
}

/** The values that an undo deals in. Saved work outlasts it, and links to purged tasks are only left in history. */
function undoable(draft: Draft, recorded: FieldValues<number> = {}): FieldValues<number> {
  const values = { ...recorded };
  for (const field of FIELDS) if (specOf(field).outlastsUndo) delete values[field];
  return values.dependsOn
    ? { ...values, dependsOn: values.dependsOn.filter((id) => draft.peek(id)) }
    : values;
}

function changedSince(task: TaskRecord, after: FieldValues<number>): Field | undefined {
  const differs = (values: FieldValues<number>): Field | undefined =>
    FIELDS.find(
      (field) => field in values && field !== "leaseExpiresAt" && !sameValue(values[field], task[field]),
    );
  return differs(withoutLease(after)) && differs(after);
}

/** A field that later changes took elsewhere and back. It looks untouched, but its value is now someone's choice. */
async function chosenAgain(
  draft: Draft,
  task: TaskRecord,
  after: FieldValues<number>,
  change: ChangeRecord,
): Promise<Field | undefined> {
  if (task.updatedAt === change.at) return undefined;
  const sharedWith = ({ edits }: ChangeRecord): Field | undefined =>
    FIELDS.find((field) => field in after && field in (edits[0]?.after ?? {}));
  const later = await findChange(
    draft,
    { taskId: task.id, after: change.number },
    (each) => stillStands(each) && each.action !== "claim" && sharedWith(each) !== undefined,
  );
  return later && sharedWith(later);
}

/** A verdict that an undo brings back must not come to stand for work that was saved after it. */
async function hasNewerWork(draft: Draft, task: TaskRecord, change: ChangeRecord): Promise<boolean> {
  const replacesWork = ({ edits: [edit] }: ChangeRecord): boolean =>
    edit?.before?.work?.commit !== edit?.after?.work?.commit;
  const since = { taskId: task.id, after: change.number };
  return task.work !== undefined && (await findChange(draft, since, replacesWork)) !== undefined;
}

async function refuseRemoval(draft: Draft, task: TaskRecord, undone: ChangeRecord): Promise<void> {
  if (task.version === 1) return;
  const work = await findChange(
    draft,
    { taskId: task.id, after: undone.number },
    (change) => stillStands(change) && change.actor !== draft.actor,
  );
  if (!work) return;
  const id = formatTaskId(task.id);
  throw cannotUndo(
    undone,
    `${work.actor} has since worked on ${id}. Delete it if it should go.`,
    "undo_worked_on",
    { task: id, actor: work.actor },
  );
}

async function reverse(draft: Draft, edit: TaskEdit<number>, change: ChangeRecord): Promise<void> {
  const task = draft.task(edit.taskId);
  const id = formatTaskId(task.id);
  if (edit.created || edit.before?.deletedAt) await refuseRemoval(draft, task, change);
  if (edit.created) return markDeleted(draft, task.id);

  const unknown = Object.keys(edit.before ?? {}).find((field) => !Object.hasOwn(FIELD_TABLE, field));
  if (unknown)
    throw cannotUndo(
      change,
      `It changed ${unknown}, which only a newer Taskloom knows. Upgrade Taskloom.`,
      "undo_newer_format",
      { field: unknown },
    );
  const [earlier, after] = [undoable(draft, edit.before), undoable(draft, edit.after)];
  const before = displacedHolder(edit, change, draft.now) ? earlier : withoutLease(earlier);
  if (!isLive(task) && !("deletedAt" in after))
    throw cannotUndo(change, `${id} has since been deleted. Undo that first.`, "undo_task_deleted", {
      task: id,
    });
  // Nobody would see a question that came back on finished work.
  const asksTooLate = before.waitingOn && !before.status && task.status === "completed";
  const field =
    (asksTooLate ? "status" : changedSince(task, after)) ??
    (await chosenAgain(draft, task, after, change)) ??
    (before.status === "completed" && (await hasNewerWork(draft, task, change)) ? "work" : undefined);
  if (field) {
    const why = `${id} has changed since (${FIELD_TABLE[field].wire}). Undo the later change first, or update it.`;
    throw cannotUndo(change, why, "undo_field_changed", { task: id, field });
  }
  const holder = before.status && otherHolder(draft, task);
  if (holder)
    throw cannotUndo(change, `${id} is claimed by ${holder}. Leave it to them.`, "undo_held", {
      task: id,
      holder,
    });

  draft.edit(task.id, before.status ? { ...UNHELD, ...before } : before);
  if (before.deletedAt && draft.task(task.id).status === "in_progress") markDeleted(draft, task.id);
  for (const note of edit.notesAdded ?? []) await draft.withdrawNote(task.id, note);
  for (const note of edit.notesWithdrawn ?? []) await draft.restoreNote(task.id, note);
}

async function refuseOrphans(draft: Draft, ids: readonly number[], change: ChangeRecord): Promise<void> {
  const tasks = ids.map((id) => draft.task(id));
  await draft.load(tasks.flatMap((task) => task.parentId ?? []));
  await draft.loadLinks({ subtasksOf: tasks.filter((task) => !isLive(task)).map((task) => task.id) });
  for (const task of tasks) {
    const id = formatTaskId(task.id);
    const left = isLive(task) ? [] : draft.subtasksOf(task.id);
    if (left.length > 0) {
      const why = `${id} now has the subtasks ${listIds(left)}. Delete or move them first.`;
      throw cannotUndo(change, why, "undo_has_subtasks", {
        task: id,
        subtasks: left.slice(0, 10).map(formatTaskId),
      });
    }
    if (task.parentId === undefined) continue;
    const above = draft.peek(task.parentId);
    if (!above || (isLive(task) && !isLive(above))) {
      const parent = formatTaskId(task.parentId);
      throw cannotUndo(
        change,
        `${id} would be under ${parent}, which is deleted. Restore that first.`,
        "undo_parent_deleted",
        { task: id, parent },
      );
    }
  }
}

/** Reverses the change in the draft, and gives the tasks it touched. */
export async function undoChange(draft: Draft, change: ChangeRecord): Promise<number[]> {
  const links = (values?: FieldValues<number>): number[] => values?.dependsOn ?? [];
  await draft.load(
    change.edits.flatMap((edit) => [edit.taskId, ...links(edit.before), ...links(edit.after)]),
  );
  const edits = change.edits.filter((edit) => {
    const task = draft.peek(edit.taskId);
    return task && (isLive(task) || !edit.created);
  });
  if (change.action === "work")
    throw cannotUndo(change, "It only records what became of a task's code.", "nothing_to_undo", {});
  const ids = edits.map((edit) => edit.taskId);
  // An undo that had only a lease to bring back touched no task, and can be undone all the same.
  const wasEmptyUndo = change.action === "undo" && change.taskCount === 0;
  if (edits.length === 0 && !wasEmptyUndo)
    throw cannotUndo(change, "Nothing of it is left.", "nothing_to_undo", {});
  try {
    for (const edit of edits) await reverse(draft, edit, change);
    await refuseOrphans(draft, ids, change);
    await derive(draft);
  } catch (error) {
    if (!isTaskloomError(error) || error.code !== "VALIDATION_ERROR") throw error;
    throw cannotUndo(change, error.message, "undo_breaks_rule", { ...error.details, rule: error.reason });
  }
  return ids;
}

/** Undoing an undo brings back what that had undone, and so on down the chain. */
export async function undoMarks(draft: Draft, change: ChangeRecord, by: number): Promise<ChangeSet["marks"]> {
  const marks: ChangeSet["marks"] = [];
  let undoneBy: number | undefined = by;
  for (let next: ChangeRecord | undefined = change; next; ) {
    marks.push(undoneBy === undefined ? { number: next.number } : { number: next.number, undoneBy });
    undoneBy = undoneBy === undefined ? next.number : undefined;
    next = next.undoes === undefined ? undefined : await changeNumbered(draft, next.undoes, 1);
  }
  return marks;
}
