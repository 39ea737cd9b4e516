import { type Action, cutText, withPlainOutput } from "@taskloom/core";
import type { WireChange, WireEdit } from "@taskloom/tools";
import { fitted, joined, spaces, widest } from "../terminal/layout.js";
import { counted, type Line, styled } from "../terminal/line.js";
import { spendText } from "./spend.js";
import { localTime } from "./task-facts.js";
import { textDiff } from "./text-diff.js";
import { shortHash } from "./work-lines.js";

const VERBS: Record<Action, string> = {
  add: "added",
  update: "edited",
  complete: "completed",
  delete: "deleted",
  claim: "claimed",
  verify: "verified",
  undo: "undid change",
  import: "imported",
  answer: "answered",
  sync: "synced",
  purge: "purged the deleted tasks",
  work: "recorded work on",
};
// These only follow from a change of status.
const IMPLIED_FIELDS = ["completed_at", "completed_by", "completed_in", "lease_expires_at", "workplace"];
const EDITS_SHOWN = 5;
const LONGEST_VALUE = 200;
// Longer texts are shown by where they differ.
const LONGEST_WHOLE = 40;

function shown(value: unknown): string {
  // A record is shown by its heart: a proof by its verdict, a failure by its cause, work by its commit.
  const record = Object(value);
  const { verdict, answer, why, commit, landed, by } = record;
  if ("seconds" in record) return spendText(record);
  const work =
    typeof commit === "string" && `${shortHash(commit)}${landed ? `, landed on ${landed.branch}` : ""}`;
  const plain = why ?? verdict ?? answer ?? record.text ?? (work || (by && `by ${by}`) || value) ?? "";
  const text = Array.isArray(plain)
    ? plain.join(", ")
    : typeof plain === "object"
      ? JSON.stringify(plain)
      : String(plain);
  return cutText(withPlainOutput(text), LONGEST_VALUE) || "none";
}

function editDetails({ before = {}, after = {}, ...edit }: WireEdit, action: Action, room: number): Line[] {
  const names = edit.created ? [] : Object.keys({ ...before, ...after });
  const changed = names.flatMap((name): Line[] => {
    if (name === "deleted_at") return action === "delete" ? [] : [after[name] ? "removed" : "restored"];
    if (IMPLIED_FIELDS.includes(name)) return [];
    const [was, now] = [before[name], after[name]].map((value) =>
      Array.isArray(value) ? value.join(", ") : value,
    );
    if (
      typeof was === "string" &&
      typeof now === "string" &&
      was &&
      now &&
      Math.max(was.length, now.length) > LONGEST_WHOLE
    ) {
      return [
        `${name}:`,
        ...textDiff(withPlainOutput(was), withPlainOutput(now)).map((line) => joined(["  ", line], "")),
      ];
    }
    // The old value gets half the room at most, so that the new one shows too.
    const old = fitted([styled("dim", shown(before[name]))], (room - name.length - 5) / 2);
    return [[`${name}: `, ...old, " → ", shown(after[name])]];
  });
  return [
    ...changed,
    ...(edit.notes_added ?? []).slice(-EDITS_SHOWN).map(({ text }) => `note: ${shown(text)}`),
    ...(edit.notes_withdrawn ?? []).slice(-EDITS_SHOWN).map(({ text }) => `note withdrawn: ${shown(text)}`),
  ];
}

/** "completed 2 tasks". */
export function deedOf(action: Action, taskCount: number): string {
  if (action === "undo") return "undid another";
  return action === "purge" ? VERBS.purge : `${VERBS[action]} ${counted(taskCount, "task")}`;
}

function heading(change: WireChange): Line {
  const { at, actor, action, undoes, forced, undone_by, task_count } = change;
  const deed = [VERBS[action], undoes, !undoes && task_count > 1 && counted(task_count, "task")];
  return joined([
    [styled("dim", localTime(at))],
    [styled("cyan", actor), ` ${deed.filter(Boolean).join(" ")}`],
    forced && [styled("red", "forced")],
    undone_by !== undefined && [styled("yellow", `undone by ${undone_by}`)],
  ]);
}

/** Each change under its number, which `undo --change` takes. */
export function changeLog(changes: readonly WireChange[], width: number, editsShown = EDITS_SHOWN): Line[] {
  const numberWidth = widest(changes.map(({ change }) => String(change)));
  const indent = spaces(numberWidth + 2);
  const editLines = (edit: WireEdit, action: Action): Line[] => [
    [indent, styled("dim", edit.task_id), `  ${edit.title}`],
    ...editDetails(edit, action, width - indent.length - 2).map((line) => joined([`${indent}  `, line], "")),
  ];
  return changes
    .flatMap((change): Line[] => {
      const edits = change.edits.slice(0, editsShown);
      const more = change.task_count - edits.length;
      return [
        joined([[styled("bold", String(change.change).padStart(numberWidth))], heading(change)]),
        ...edits.flatMap((edit) => editLines(edit, change.action)),
        ...(more > 0 && edits.length > 0
          ? [
              [
                indent,
                styled("dim", `and ${counted(more, "other task")}: taskloom log --change ${change.change}`),
              ],
            ]
          : []),
      ];
    })
    .map((line) => fitted(line, width));
}
