import type { TaskRecord, TaskState } from "../model/task-record.js";
import type { ReadTx } from "../store/task-store.js";

const PAGE = 5000;

/** By id. For export, purge and an upgrade, which are the only calls that may read a whole list. */
export async function allTasks(tx: ReadTx, states: readonly TaskState[]): Promise<TaskRecord[]> {
  const tasks: TaskRecord[] = [];
  for (;;) {
    const last = tasks.at(-1);
    const page = await tx.find({
      states,
      sort: "oldest",
      after: last && { key: "", id: last.id },
      limit: PAGE,
    });
    tasks.push(...page);
    if (page.length < PAGE) return tasks;
  }
}
