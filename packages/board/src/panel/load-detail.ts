import type { WireDetail } from "@taskloom/tools";
import { wasDeleted } from "../api/listings.js";
import { callTool, hasCode } from "../api/request.js";
import { loadParser } from "../markdown/load-parser.js";

/** All of a task's text, notes, subtasks and dependants. Its history, which comes last, is not waited for. */
async function readInFull(task_id: string): Promise<WireDetail> {
  const whole = await callTool("get_task", { task_id, full: true });
  for (let page = whole; page.next_cursor && !page.history?.length; ) {
    page = await callTool("get_task", { task_id, full: true, cursor: page.next_cursor });
    whole.task.notes = [...(whole.task.notes ?? []), ...(page.task.notes ?? [])];
    whole.subtasks.push(...page.subtasks);
    whole.blocks.push(...page.blocks);
  }
  return { ...whole, truncated: undefined, task: { ...whole.task, notes_total: undefined } };
}

export async function loadDetail(task_id: string, full: boolean): Promise<WireDetail | "deleted"> {
  try {
    const [detail] = await Promise.all([
      full ? readInFull(task_id) : callTool("get_task", { task_id }),
      loadParser(),
    ]);
    return { ...detail, task: { ...detail.task, subtasks_total: detail.subtasks_total } };
  } catch (error) {
    if (hasCode(error, "TASK_NOT_FOUND") && (await wasDeleted(task_id))) return "deleted";
    throw error;
  }
}
