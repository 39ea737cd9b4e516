import { fieldNamed, snakeCase, specOf } from "@taskloom/core/fields";
import type { WireRefusal } from "@taskloom/tools";
import { capitalised, counted, firstFew } from "./phrases.js";

/** Where the board's word for a field is not the table's. */
const OWN_LABELS: Record<string, string> = { depends_on: "Waits for", not_before: "Deferred until" };

/** A field's name for people, from its name in core or on the wire. */
export function labelOf(name: string): string {
  const wire = snakeCase(name).replace(/^(add|remove)_/, "");
  const field = fieldNamed(wire);
  return OWN_LABELS[wire] ?? (field ? specOf(field).label : capitalised(wire.replaceAll("_", " ")));
}

function whyNotUndone({ reason, details }: WireRefusal): string | undefined {
  switch (reason) {
    case "nothing_to_undo":
      return "Nothing of it is left.";
    case "no_such_change":
      return "History no longer holds it.";
    case "already_undone":
      return "Someone has undone it already.";
    case "undo_field_changed":
      return `“${labelOf(details.field)}” of ${details.task} has changed since. Undo the later change first.`;
    case "undo_worked_on":
      return `${details.actor} has since worked on ${details.task}. Delete the task if it should go.`;
    case "undo_held":
      return `${details.holder} now holds ${details.task}.`;
    case "undo_task_deleted":
      return `${details.task} has since been deleted. Restore it first.`;
    case "undo_has_subtasks":
      return `${details.task} now has the subtasks ${firstFew(details.subtasks, 5)}. Move or delete them first.`;
    case "undo_parent_deleted":
      return `${details.task} would be under ${details.parent}, which is deleted. Restore that first.`;
    case "undo_newer_format":
      return "A newer version of Taskloom made it.";
    case "undo_breaks_rule":
      return (
        wordRefusal({ reason: details.rule, details } as WireRefusal) ??
        "The list has changed too much since."
      );
    default:
      return undefined;
  }
}

/**
 * The server words a refusal for a model. This words it for a person, or gives undefined for a reason that it does
 * not know. Where the person can override an obstacle, `consequences.ts` words it.
 */
export function wordRefusal(refusal: WireRefusal): string | undefined {
  const { reason, details } = refusal;
  switch (reason) {
    case "invalid_input":
      return details.field && `${labelOf(details.field)} ${details.problem}`;
    case "task_not_found":
      return `There is no task ${details.task}. It may have been deleted.`;
    case "ambiguous_id":
      return `“${details.source}” could mean ${firstFew(details.tasks, 5)}. Give one of those ids.`;
    case "cycle":
      return `Tasks would wait for each other in a circle: ${details.path.join(" → ")}.`;
    case "too_deep":
      return `Subtasks go at most ${details.limit} levels deep, and ${details.task} would be deeper.`;
    case "too_many_notes":
      return `${details.task} has ${counted(details.limit, "note")}, which is the most that a task can have.`;
    case "held": {
      const claims = details.obstacles.flatMap((each) =>
        each.kind === "held" ? `${each.holder} holds ${each.task}` : [],
      );
      return `${firstFew(claims, 3)}. Release that claim first.`;
    }
    case "version_changed":
      return `${details.task} has just changed. Look at it, and try again.`;
    case "not_waiting":
      return `${details.task} no longer waits for an answer.`;
    case "no_request":
      return `${details.task} has no open request. Someone may have settled it.`;
    case "work_changed":
      return `${details.task} has other work by now, so nothing was done. Look at it again.`;
    case "not_proven":
      return details.total > 0
        ? `${details.task} has ${counted(details.total, "failing test")}: ${firstFew(details.failing, 5)}.`
        : `The tests do not prove ${details.task}.`;
    case "must_pass_kept":
      return `${details.task} must keep the tests ${firstFew(details.tests, 5)}.`;
    case "read_only":
      return "Your token can only read this list.";
    case "request_too_large":
      return "That is more text than the server takes at once.";
    case "proof_off":
      return "This server does not run tests.";
    default: {
      const why = whyNotUndone(refusal);
      return why && `That change cannot be undone. ${why}`;
    }
  }
}
