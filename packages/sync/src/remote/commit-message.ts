import { randomUUID } from "node:crypto";
import { formatTaskId, parseTaskId, type SavedTask } from "@taskloom/core";
import type { ChangeRecord } from "@taskloom/core/store";
import { counted } from "../words.js";

/** For each task, when each of its fields was last changed. */
export type EditTimes = Map<number, Record<string, string>>;

const MOST_LINES = 2000;
const EDIT_LINE = /^(\d{4}-\S+Z) (T-\d+) \S+ \[([\w,]*)\] /;

const oneLine = (text: string): string => text.replace(/[\p{C}\s]+/gu, " ");

/** One line for each edit, such as `2027-01-31T09:30:00.000Z T-014 update [title,priority] by alice`. */
export function editLines(changes: readonly ChangeRecord[]): string[] {
  return changes.flatMap(({ at, actor, action, edits }) =>
    edits.map(({ taskId, after, notesAdded }) => {
      const fields = [...Object.keys(after ?? {}), ...(notesAdded ? ["notes"] : [])];
      return `${at} ${formatTaskId(taskId)} ${action} [${fields}] by ${oneLine(actor)}`;
    }),
  );
}

/** The task that one of `editLines` is about. */
export const idOfLine = (line: string): number | undefined => parseTaskId(EDIT_LINE.exec(line)?.[2] ?? "");

/** Reads `editLines` back. A merge uses them to tell which of two edits of one field came later. */
export function readEditTimes(lines: readonly string[]): EditTimes {
  const times: EditTimes = new Map();
  for (const line of lines) {
    const [, at = "", name = "", fields = ""] = EDIT_LINE.exec(line) ?? [];
    const id = parseTaskId(name);
    if (id === undefined || !fields) continue;
    times.set(id, { ...times.get(id), ...Object.fromEntries(fields.split(",").map((field) => [field, at])) });
  }
  return times;
}

/** `claimed` are tasks whose claim is published before it is in history. */
export function commitMessage(
  ids: readonly number[],
  changes: readonly ChangeRecord[],
  claimed: readonly SavedTask[] = [],
): string {
  const sent = new Set<number | undefined>(ids);
  const holders = claimed.filter((task) => task.status === "in_progress" && sent.has(task.id));
  const claims = holders.map(
    ({ id, updatedAt, assignee = "" }) =>
      `${updatedAt} ${formatTaskId(id)} claim [status] by ${oneLine(assignee)}`,
  );
  const actors = [
    ...changes.map((change) => change.actor),
    ...holders.flatMap((task) => task.assignee ?? []),
  ];
  const names = oneLine([...new Set(actors)].slice(0, 3).join(", "));
  const tasks = ids.length <= 3 ? ids.map(formatTaskId).join(", ") : counted(ids.length, "task");
  const subject = ids.length === 0 ? "Change the list's header" : `Change ${tasks}${names && ` (${names})`}`;
  const body = [...editLines(changes).filter((line) => sent.has(idOfLine(line))), ...claims]
    .slice(-MOST_LINES)
    .join("\n");
  // Without this, two clones could make the very same commit, and git would tell both that their push went through.
  return `${[subject, body, `Sync-Id: ${randomUUID()}`].filter(Boolean).join("\n\n")}\n`;
}
