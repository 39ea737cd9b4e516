import type {
  WireAboutCode,
  WireCompletion,
  WireMany,
  WireOne,
  WireTask,
  WireWritten,
} from "@taskloom/tools";
import { type Field, fields } from "../terminal/layout.js";
import { counted, type Line, styled } from "../terminal/line.js";
import { evidenceFields } from "./proof-evidence.js";
import { someOf } from "./section.js";
import { headline, UNCONFIRMED } from "./task-card.js";
import { indentedTable } from "./task-table.js";
import { aboutCodeFields, missingWorkLines, workFields } from "./work-lines.js";

/** The reply to a write, on one task or on a batch. */
type Written = Partial<WireWritten & WireAboutCode & WireCompletion & WireOne & WireMany>;

/** One task with the fields that `details` picks, or a batch as a table. */
export function writtenLines(
  verb: string,
  data: Written,
  width: number,
  details: (task: WireTask) => Field[] = () => [],
): Line[] {
  const { task, tasks = [], tasks_total: total = tasks.length } = data;
  const warning = [...(data.unconfirmed ? [UNCONFIRMED] : []), ...aboutCodeFields(data)];
  const missing = missingWorkLines(data, width);
  if (task)
    return [...headline(verb, task, width), ...fields([...details(task), ...warning], width), ...missing];
  return [
    [styled("green", verb), ` ${counted(total, "task")}`],
    ...indentedTable(tasks, width),
    ...(total > tasks.length ? [`  and ${counted(total - tasks.length, "other task")}`] : []),
    ...fields(warning, width),
    ...missing,
  ];
}

/** What completing tasks led to, and what it left open. */
export function completionLines(data: Written, width: number): Line[] {
  const { task, tasks = [], unchecked = [], unchecked_total = unchecked.length } = data;
  const more = unchecked_total > unchecked.length ? [`and ${unchecked_total - unchecked.length} more`] : [];
  const { unblocked = [], unblocked_total = unblocked.length } = data;
  const ready = unblocked.filter((id) => !data.ready_to_close?.includes(id));
  const proofs = tasks.flatMap(({ id, verification }) =>
    evidenceFields(verification)
      .slice(0, 1)
      .map(([, ...rest]): Field => [`Proof of ${id}`, ...rest]),
  );
  return fields(
    [
      ...evidenceFields(task?.verification),
      ...(task?.status === "completed" ? workFields(task) : []),
      ...proofs,
      ["Now ready", someOf(ready, unblocked_total - (unblocked.length - ready.length))],
      ["Ready to close", someOf(data.ready_to_close), "green"],
      ["Unchecked", [...unchecked.map((box) => `[ ] ${box}`), ...more].join("\n"), "yellow"],
    ],
    width,
  );
}
