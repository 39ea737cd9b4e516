import { formatTaskId } from "@taskloom/core";
import { isPurged, type SharedTask } from "@taskloom/core/sharing";

/** What happened to one task. A purged task has no title. */
export interface TaskNews {
  id: string;
  title?: string;
  change: "added" | "changed" | "claimed" | "completed" | "cancelled" | "deleted" | "purged";
}

/** What one call of `sync` did. `received`, `sent`, `conflicts` and `heldBack` hold the first 50 tasks. */
export interface SyncReport {
  /** `published` made the ref, and `joined` took up a list that was there. */
  action: "published" | "joined" | "synced";
  remote: string;
  ref: string;
  received: TaskNews[];
  receivedTotal: number;
  sent: TaskNews[];
  sentTotal: number;
  /** The notes that the merge left, where two clones' edits could not both stand. Long ones are cut. */
  conflicts: { id: string; note: string }[];
  /** This clone's own tasks that `merge` gave new ids. */
  renumbered: { from: string; to: string }[];
  /** Tasks whose edits stay in this clone, each with the kind of secret that it `holds`. */
  heldBack: { id: string; holds: string }[];
  /** The backup that was saved before tasks were renumbered. */
  backup?: string;
  warnings: string[];
}

export const NEWS_SHOWN = 50;

export function emptyReport(remote: string, ref: string): SyncReport {
  const lists = { received: [], sent: [], conflicts: [], renumbered: [], heldBack: [], warnings: [] };
  return { action: "synced", remote, ref, receivedTotal: 0, sentTotal: 0, ...lists };
}

export function addReceived(
  report: SyncReport,
  tasks: readonly SharedTask[],
  before?: ReadonlyMap<number, SharedTask>,
): void {
  report.receivedTotal += tasks.length;
  for (const task of tasks.slice(0, NEWS_SHOWN - report.received.length))
    report.received.push(newsOf(before?.get(task.id), task));
}

/** Such as "T-001 is now T-101." */
export function describeMoves(renumbered: SyncReport["renumbered"]): string {
  const moves = renumbered.slice(0, 10).map(({ from, to }) => `${from} is now ${to}`);
  return moves.length > 0 ? `${moves.join(", ")}${renumbered.length > 10 ? ", …" : "."}` : "";
}

export function newsOf(before: SharedTask | undefined, after: SharedTask): TaskNews {
  const id = formatTaskId(after.id);
  if (isPurged(after)) return { id, change: "purged" };
  const news = (change: TaskNews["change"]): TaskNews => ({ id, title: after.title, change });
  if (after.deletedAt) return news("deleted");
  if (!before || isPurged(before)) return news("added");
  if (after.status === "pending" || (after.status === before.status && after.assignee === before.assignee))
    return news("changed");
  return news(after.status === "in_progress" ? "claimed" : after.status);
}
