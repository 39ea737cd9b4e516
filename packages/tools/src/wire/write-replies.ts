import type { Completion, EditResult, Handed, Task, Written } from "@taskloom/core";
import type { WireAboutCode, WireCompletion, WireMany, WireOne, WireWritten } from "./reply-schemas.js";
import { compact, onWire, toRow, totalIfCut, toWrittenTask } from "./to-wire.js";

export const toWritten = ({ change, replayed, unconfirmed }: Written): WireWritten =>
  compact({ change, replayed, unconfirmed });

export function toTargets(result: { task: Task } | { tasks: Task[]; taskCount: number }): WireOne | WireMany {
  if ("task" in result) return { task: toWrittenTask(result.task) };
  const tasks = result.tasks.map((task) =>
    compact({ ...toRow(task), verification: onWire(task.verification) }),
  );
  return { tasks, tasks_total: result.taskCount };
}

export const toCompletion = (result: Partial<Completion>): Partial<WireCompletion> =>
  compact({
    unblocked: result.unblocked,
    unblocked_total: totalIfCut(result.unblocked, result.unblockedTotal),
    ready_to_close: result.readyToClose,
    unchecked: result.unchecked,
    unchecked_total: totalIfCut(result.unchecked, result.uncheckedTotal),
  });

export const toAboutCode = ({
  missingWork,
  overlaps,
  builtOnIt,
  warning,
}: Handed & Pick<EditResult, "builtOnIt">): WireAboutCode =>
  compact({
    missing_work: onWire(missingWork),
    overlaps: onWire(overlaps),
    built_on_it: builtOnIt?.items,
    built_on_it_total: totalIfCut(builtOnIt?.items, builtOnIt?.total),
    warning,
  });
