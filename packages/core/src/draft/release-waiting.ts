import { LIMITS } from "../model/limits.js";
import type { TaskFacts } from "../model/task-record.js";
import { quoted } from "../text/cut-text.js";
import type { Draft } from "./draft.js";

/** No task may stay like this: a held task is in no list of questions, so nobody would answer. */
export const isHeldAndWaiting = ({ status, waitingOn }: TaskFacts): boolean =>
  status === "in_progress" && waitingOn !== undefined;

/** Lets the question win over the claim. It gives the note that tells the holder, if there was one. */
export function releaseWaiting(draft: Draft, id: number): string | undefined {
  const { assignee, waitingOn } = draft.task(id);
  draft.edit(id, { status: "pending", assignee: null, leaseExpiresAt: null });
  return (
    assignee &&
    `This waits for an answer to ${quoted(waitingOn)}, so ${assignee} no longer holds it, and should stop.`
  );
}

/** Mends every task that the draft would leave both held and waiting, as undoing an answer after a claim would. */
export function releaseAllWaiting(draft: Draft): void {
  for (const { id, noteCount } of draft.changed().filter(isHeldAndWaiting)) {
    const text = releaseWaiting(draft, id);
    if (text && noteCount < LIMITS.notes) draft.addNote(id, { at: draft.now, by: draft.actor, text });
  }
}
