// Which of the list's tasks wait to land, and in what order. The list is read through its tools, so it may be hosted.
import { isRefusal } from "@taskloom/core";
import type { ToolMap, ToolName, ToolOutput, WireTask } from "@taskloom/tools";
import { conflict } from "../../refusals.js";

const PAGE = 200;
const MOST_TASKS = 1000;

/** Gives the `data` of a tool's reply, and throws a refusal. */
export type CallTool = <Name extends ToolName, const Input extends ToolMap[Name]["input"]>(
  tool: Name,
  args: Input,
) => Promise<ToolOutput<Name, Input>>;

export type WorkedTask = WireTask & { work: NonNullable<WireTask["work"]> };

export interface Waiting {
  task: WorkedTask;
  /** The tasks with work that it builds on, and that have not landed. */
  needs: WorkedTask[];
}

export const findTask = (call: CallTool, id: string): Promise<WireTask | undefined> =>
  call("get_task", { task_id: id, full: true }).then(
    ({ task }) => task,
    (error) => (isRefusal(error, "task_not_found") ? undefined : Promise.reject(error)),
  );

async function listAll(call: CallTool, filter: ToolMap["list_tasks"]["input"]): Promise<WireTask[]> {
  const tasks: WireTask[] = [];
  let cursor: string | undefined;
  do {
    const page: ToolOutput<"list_tasks", { detail: true }> = await call("list_tasks", {
      ...filter,
      sort: "oldest",
      detail: true,
      limit: PAGE,
      cursor,
    });
    tasks.push(...page.tasks);
    cursor = page.next_cursor;
  } while (cursor !== undefined && tasks.length < MOST_TASKS);
  return tasks;
}

const hasWork = (task: WireTask | undefined): task is WorkedTask => task?.work !== undefined;

/** The named task, which has to have work. */
export async function workedTask(call: CallTool, id: string): Promise<WorkedTask> {
  const { task } = await call("get_task", { task_id: id, full: true });
  if (hasWork(task)) return task;
  const message = `${task.id} has no saved work. With proof on, a task's changes are saved when it is judged or put aside.`;
  throw conflict(message, "no_work", { task_id: task.id });
}

/** A named parent stands for its subtasks too. */
async function named(call: CallTool, id: string): Promise<WorkedTask[]> {
  const { task } = await call("get_task", { task_id: id, full: true });
  const below = task.subtasks_total ? await listAll(call, { status: "unlanded", parent_id: task.id }) : [];
  if (below.length > 0) return [...below, ...(task.completed ? [task] : [])].filter(hasWork);
  if (task.completed) return [await workedTask(call, id)];
  throw conflict(`${task.id} is not completed, so its work cannot land.`, "not_completed", {
    task_id: task.id,
  });
}

/** The named tasks or else all that wait, with the completed ones that they build on. Each comes after those. */
export async function waitingTasks(call: CallTool, ids: readonly string[]): Promise<Waiting[]> {
  const completedFirst = (a: WireTask, b: WireTask): number =>
    (a.completed_at ?? "").localeCompare(b.completed_at ?? "");
  const unlanded = (await listAll(call, { status: "unlanded" })).filter(hasWork).sort(completedFirst);
  const since = unlanded[0]?.completed_at ?? "";
  const known = new Map<string, WireTask | undefined>(unlanded.map((task) => [task.id, task]));
  const read = async (id: string): Promise<WireTask | undefined> => {
    if (!known.has(id)) known.set(id, await findTask(call, id));
    return known.get(id);
  };

  /** A task builds on its dependencies, on those of its ancestors, and on its own subtasks. */
  async function needsOf(task: WireTask, seen = new Set([task.id])): Promise<WorkedTask[]> {
    const direct = task.subtasks_total ? await listAll(call, { status: "unlanded", parent_id: task.id }) : [];
    for (
      let each: WireTask | undefined = task;
      each;
      each = each.parent_id ? await read(each.parent_id) : undefined
    )
      for (const id of each.depends_on ?? [])
        direct.push(...[await read(id)].flatMap((found) => found ?? []));
    const needs: WorkedTask[] = [];
    for (const each of direct) {
      if (seen.has(each.id) || each.status === "cancelled") continue;
      seen.add(each.id);
      if (hasWork(each)) needs.push(...(each.work.landed ? [] : [each]));
      // What was completed before all that waits cannot have built on any of it.
      else if (!each.completed_at || each.completed_at >= since) needs.push(...(await needsOf(each, seen)));
    }
    return needs;
  }

  const [ordered, placed]: [Waiting[], Set<string>] = [[], new Set()];
  async function place(task: WorkedTask): Promise<void> {
    if (placed.has(task.id)) return;
    placed.add(task.id);
    const needs = await needsOf(task);
    for (const need of needs) if (need.completed) await place(need);
    ordered.push({ task, needs });
  }
  const wanted =
    ids.length > 0
      ? (await Promise.all(ids.map((id) => named(call, id)))).flat().sort(completedFirst)
      : unlanded;
  for (const task of wanted) await place(task);
  return ordered;
}
