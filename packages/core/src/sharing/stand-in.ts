// A task whose text must not leave its clone is published as a stand-in, so that its id and the links to it hold.
import { sameValue, withoutUndefined } from "../model/field-values.js";
import type { SavedTask } from "../transfer/list-snapshot.js";
import { notesMissingFrom } from "./merge-notes.js";
import { statusOf } from "./merge-status.js";
import { isStandIn } from "./shared-task.js";

/** A stand-in's `waitingOn`, which keeps other clones from handing it out. */
const HELD_BACK = "The clone that added this holds it back until a secret is taken out of it.";

/** The task without anything that was written in it. */
export function standInFor(task: SavedTask): SavedTask {
  const { id, priority, deletedAt, createdAt, updatedAt, version } = task;
  const title = deletedAt ? "Deleted before it was shared" : "Held back";
  const facts = { id, title, priority, deletedAt, createdAt, updatedAt, version };
  const nothing = { tags: [], dependsOn: [], notes: [] };
  return withoutUndefined({ ...facts, ...nothing, status: "pending", extra: { stand_in: true } });
}

/**
 * What is published of a task that is held back: the remote's version, or else a stand-in, with this clone's status.
 * So nobody else is handed a task that is claimed or done here.
 */
export function statusOnly(ours: SavedTask, theirs: SavedTask = standInFor(ours)): SavedTask {
  const { deletedAt, updatedAt, status } = ours;
  const standInsQuestion = status === "pending" ? HELD_BACK : undefined;
  const waitingOn = isStandIn(theirs) ? standInsQuestion : ours.waitingOn;
  const task = withoutUndefined({ ...theirs, ...statusOf(ours), deletedAt, waitingOn });
  return sameValue(task, theirs)
    ? theirs
    : { ...task, updatedAt, version: Math.max(ours.version, theirs.version) };
}

/** A stand-in as the whole task that it stands for, so that a merge does not take its lack of text for an edit. */
export function filledIn(standIn: SavedTask, whole: SavedTask): SavedTask {
  const { deletedAt, updatedAt, version } = standIn;
  const notes = [...whole.notes, ...notesMissingFrom(whole.notes, standIn.notes)];
  const status = deletedAt && whole.status !== "in_progress" ? {} : statusOf(standIn);
  return withoutUndefined({ ...whole, ...status, deletedAt, updatedAt, version, notes });
}
