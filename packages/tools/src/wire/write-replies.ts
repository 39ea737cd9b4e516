import type { Completion, Task, Written } from "@taskloom/core";
import type { WireCompletion, WireMany, WireOne, WireWritten } from "./reply-schemas.js";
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
