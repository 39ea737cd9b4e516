// A holder works from the text that it read at its claim, so it has to hear when somebody else rewrites that.
import { withoutUndefined } from "../model/field-values.js";
import type { Delivery, TaskRecord } from "../model/task-record.js";
import type { Draft } from "./draft.js";

/** Replaces parts of what the store owes the task's readers, and leaves no empty record behind. */
export function setDelivery(draft: Draft, id: number, parts: Delivery): void {
  const task = draft.task(id);
  const delivery = withoutUndefined({ ...task.delivery, ...parts });
  draft.put(withoutUndefined({ ...task, delivery: Object.keys(delivery).length > 0 ? delivery : undefined }));
}

export function markRewritten(draft: Draft, id: number): void {
  const [before, task] = [draft.stored(id), draft.task(id)];
  const holder = task.assignee;
  if (holder === undefined || holder !== before?.assignee) {
    if (task.delivery?.rewritten) setDelivery(draft, id, { rewritten: undefined });
  } else if (
    holder !== draft.actor &&
    (before.title !== task.title || before.description !== task.description)
  )
    setDelivery(draft, id, { rewritten: { by: draft.actor, at: draft.now } });
}

/** Whether the caller holds the task, and has not been given its present text. */
export const holdsOldText = (draft: Draft, task: TaskRecord): boolean =>
  task.delivery?.rewritten !== undefined && task.assignee === draft.actor;
