import type { Action } from "@taskloom/core";
import { EDITABLE_FIELDS, specOf } from "@taskloom/core/fields";
import type { WireChange, WireEdit } from "@taskloom/tools";
import { verdictLabel } from "../task/proof.js";
import { counted, named } from "../text/phrases.js";
import { labelOf } from "../text/word-refusal.js";

/** The fields worth showing, in order. The others follow from the verb. */
const SHOWN_FIELDS = ([...EDITABLE_FIELDS, "answered", "verification"] as const).map(
  (field) => specOf(field).wire,
);

const VERBS: Record<Exclude<Action, "update" | "sync" | "undo" | "purge" | "work">, string> = {
  add: "added",
  import: "imported",
  delete: "deleted",
  verify: "tested",
  claim: "claimed",
  complete: "completed",
  answer: "answered",
};

/** What an edit did to its task: "released", "wrote a note on". */
export function verbOfEdit({ before = {}, after = {}, created }: WireEdit): string {
  if (created) return "added";
  if ("deleted_at" in after) return after.deleted_at ? "deleted" : "restored";
  if (after.waiting_on) return "asked about";
  if (after.status === "pending") return before.status === "in_progress" ? "released" : "reopened";
  if (after.status === "completed" || after.status === "cancelled") return after.status;
  if (after.assignee || after.status === "in_progress") return "claimed";
  return Object.keys(after).length > 0 ? "edited" : "wrote a note on";
}

const hasLanded = (work: unknown): boolean => Boolean(Object(work).landed);

function verbOfWork({ before = {}, after = {} }: WireEdit): string {
  if (hasLanded(after.work) && !hasLanded(before.work)) return "landed";
  if (after.status === "pending" && before.status === "completed")
    return hasLanded(before.work) ? "reverted" : "reopened";
  if (after.last_failure) return "failed an attempt at";
  return after.request ? "asked for consent on" : "recorded work on";
}

/** What the actor did to the change's first task. */
export function verbOf({ action, undoes, task_count, edits: [edit] }: WireChange): string {
  if (action === "undo") return `undid change ${undoes}${edit ? " to" : ""}`;
  if (action === "purge") return "purged deleted tasks";
  if (!edit) return "changed a task that was since purged";
  if (action === "work") return verbOfWork(edit);
  // In a task's own history the first edit may be a side effect, as when its parent was completed.
  const isSideEffect = task_count > 1 && action === "complete";
  return action === "update" || action === "sync" || isSideEffect ? verbOfEdit(edit) : VERBS[action];
}

/** codex completed T-007 “Its title” and changed 2 other tasks. */
export function sentenceOf(change: WireChange): string {
  const [edit] = change.edits;
  const subject = edit ? ` ${named({ id: edit.task_id, title: edit.title })}${othersOf(change)}` : "";
  return `${change.actor} ${verbOf(change)}${subject}`;
}

export function othersOf({ action, task_count }: WireChange): string {
  const verb = ["update", "complete", "sync"].includes(action) ? "changed " : "";
  return task_count > 1 ? ` and ${verb}${counted(task_count - 1, "other task")}` : "";
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return value.join(", ");
  if (value && typeof value === "object" && "verdict" in value) return verdictLabel(String(value.verdict));
  if (value && typeof value === "object" && "answer" in value) return String(value.answer);
  return String(value ?? "");
}

export interface Difference {
  label: string;
  before: string;
  after: string;
}

export function differencesOf({ before = {}, after = {}, created }: WireEdit): Difference[] {
  if (created) return [];
  return SHOWN_FIELDS.filter((field) => field in after).map((field) => ({
    label: labelOf(field),
    // An answer is no edit of the one before it.
    before: field === "answered" && after[field] ? "" : shown(before[field]),
    after: shown(after[field]),
  }));
}
