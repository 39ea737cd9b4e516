// Consent is data. Taskloom words a request, a person allows or denies it, and nobody reads an answer's words for it.
import type { Draft } from "../draft/draft.js";
import type { RequestInput } from "../list/task-input.js";
import { sameValue } from "../model/field-values.js";
import { LIMITS } from "../model/limits.js";
import { formatTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import { isUnfinished } from "../model/task-state.js";
import { conflict, TaskloomError } from "../model/taskloom-error.js";
import type { ConsentRequest } from "../model/work.js";
import { cutText } from "../text/cut-text.js";
import { checkedValue, storable } from "./record-work.js";
import { setStatus } from "./status.js";
import { recordAnswer, waitsForConsent } from "./update-task.js";

export const personOnly = (act: string): TaskloomError =>
  new TaskloomError("FORBIDDEN", `Only a person can ${act}. Leave that to one, and tell the user.`, {
    reason: "person_only",
    details: { act },
  });

/** Replaces the task's open request, or withdraws it. One that asks for the same again keeps its time. */
export function setRequest(draft: Draft, task: TaskRecord, input: RequestInput | null): void {
  const request =
    input &&
    checkedValue("request", {
      ...input,
      // It may become the task's question, which is one line.
      text: storable(input.text.replace(/[\s\p{Cc}]+/gu, " ").trim(), LIMITS.question),
      files: input.files?.slice(0, LIMITS.requestFiles),
      diff: input.diff ? storable(input.diff, LIMITS.note) : undefined,
      by: draft.actor,
      at: draft.now,
    });
  const open = task.request;
  if (request ? open && sameValue({ ...request, by: open.by, at: open.at }, open) : !open) return;
  draft.edit(task.id, { request, ...(waitsForConsent(task) && { waitingOn: request?.text ?? null }) });
}

function settle(draft: Draft, task: TaskRecord, answer: string): ConsentRequest {
  const { request, waitingOn } = task;
  if (!request) {
    const id = formatTaskId(task.id);
    throw conflict(`${id} has no open request, so there is nothing to allow or deny.`, "no_request", {
      task: id,
    });
  }
  // The agent's own reason for asking would otherwise be lost with the wait.
  const reason = waitingOn && waitingOn !== request.text ? ` The reason given: ${waitingOn}` : "";
  recordAnswer(draft, task, cutText(request.text + reason, LIMITS.question), cutText(answer, LIMITS.note));
  draft.edit(task.id, { request: null, waitingOn: null });
  return request;
}

/** What was allowed before still holds, since one piece of work can need several requests. */
export function allowRequest(draft: Draft, task: TaskRecord): void {
  const { files = [], commit = task.allowed?.commit } = settle(draft, task, "Allowed.");
  const earlier = task.allowed?.files?.filter(({ path }) => !files.some((file) => file.path === path)) ?? [];
  const all = [...earlier, ...files].slice(-LIMITS.requestFiles);
  const allowed = { by: draft.actor, at: draft.now, files: all.length > 0 ? all : undefined, commit };
  draft.edit(task.id, { allowed: checkedValue("allowed", allowed) });
}

/** A plan's tasks are cancelled with it, since ending the wait alone would make them ready. */
export async function denyRequest(draft: Draft, task: TaskRecord, why: string | undefined): Promise<void> {
  const { kind } = settle(draft, task, why ? `Denied: ${why}` : "Denied.");
  if (kind === "plan") await setStatus(draft, [task.id], "cancelled");
}

/** Closes the ways round a person: undoing one's way back to an allowance, and ending a plan's wait for approval. */
export function refuseOwnConsent(draft: Draft): void {
  for (const id of draft.edited) {
    const [before, after] = [draft.stored(id), draft.task(id)];
    if (!before) continue;
    if (after.allowed && !sameValue(before.allowed, after.allowed)) throw personOnly("allow a request");
    const awaitsApproval = (task: TaskRecord): boolean =>
      task.request?.kind === "plan" && waitsForConsent(task);
    if (awaitsApproval(before) && !awaitsApproval(after) && isUnfinished(after))
      throw personOnly("approve a plan");
  }
}
