import { quoted, type Task } from "@taskloom/core";
import { conflict } from "../../../refusals.js";

/** Why no work on the task may start, in words that follow its id. Undefined if it waits for no answer or day. */
export function whyPaused({ waitingOn, state, notBefore, pausedBy }: Task): string | undefined {
  if (waitingOn !== undefined) return `is waiting on ${quoted(waitingOn)}`;
  if (state === "deferred") return `is deferred until ${notBefore}`;
  return pausedBy && `is under ${pausedBy}, which is waiting or deferred`;
}

/** A run takes its tasks with `force`, which would drop a question or pass a date that a person has set. */
export function refusePaused(task: Task): void {
  const why = whyPaused(task);
  if (why)
    throw conflict(`${task.id} ${why}. Call again once it is ready.`, "task_paused", { task_id: task.id });
}
