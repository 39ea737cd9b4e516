import type { WireRow, WireTask } from "@taskloom/tools";
import { serverNow } from "../api/request.js";
import { today } from "../text/dates.js";

/**
 * How a task stands, as a person would say it, with the work that is under way or can start first. Each has an icon
 * and a colour of the same name.
 */
export const STANDINGS = {
  in_progress: "In progress",
  ready: "Ready",
  abandoned: "Abandoned",
  waiting: "Needs an answer",
  blocked: "Blocked",
  parent: "Waiting on subtasks",
  deferred: "Deferred",
  completed: "Done",
  cancelled: "Cancelled",
  deleted: "Deleted",
};
export type Standing = keyof typeof STANDINGS;

export const isFinished = ({ status }: Pick<WireRow, "status">): boolean =>
  status === "completed" || status === "cancelled";

export const leaseHasEnded = ({ lease_expires_at: end }: WireTask): boolean =>
  end !== undefined && Date.parse(end) <= serverNow();

/** A killed agent's task is abandoned at once, but is kept for its own worktree until the lease ends. */
export const canStart = (task: WireTask): boolean =>
  task.state === "ready" ||
  (task.state === "abandoned" &&
    leaseHasEnded(task) &&
    !task.blocked_by &&
    !task.open_subtasks &&
    !task.paused_by);

/** Also true of a task that is held or waits for an answer, whose state does not tell. */
export const isDeferred = (task: WireTask): boolean =>
  task.state === "deferred" || (!isFinished(task) && (task.not_before ?? "") > today());

/**
 * The question of a task that has failed too often quotes what its tests printed, which is not Markdown: a diff's + and
 * - would both become bullets. Its first line says enough, since the failure is shown apart.
 */
export const plainQuestionOf = ({ last_failure, waiting_on }: WireTask): string | undefined =>
  last_failure?.final ? waiting_on?.split("\n", 1)[0] : undefined;

/** A short row leaves out a `state` that its other keys tell. */
function stateOf({ state, status, blocked_by, open_subtasks, paused_by }: WireRow): Standing {
  if (state) return state;
  if (status !== "pending") return status;
  return blocked_by || open_subtasks || paused_by ? "blocked" : "ready";
}

/** The task's `state`, except that a parent which waits only for its own subtasks is not called blocked. */
export function standingOf(task: WireRow): Standing {
  const state = stateOf(task);
  return state === "blocked" && task.open_subtasks && !task.blocked_by && !task.paused_by ? "parent" : state;
}
