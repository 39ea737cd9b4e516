import { LIMITS, readPriority } from "@taskloom/core";
import { matchesName } from "@taskloom/core/fields";
import type { WireChange, WireTask } from "@taskloom/tools";
import type { Route } from "../state/route.js";
import { addDays, today } from "../text/dates.js";
import { readSearch } from "../toolbar/search-text.js";
import { callTool, hasCode, type InputOf } from "./request.js";

type ListArguments = Omit<InputOf<"list_tasks">, "detail" | "limit" | "cursor">;
export type TaskFilters = Omit<ListArguments, "status" | "sort">;

const MOST_HELD = 1000;

export const DUE_FILTERS = [
  { value: "overdue", label: "Overdue", days: -1 },
  { value: "today", label: "Due by today", days: 0 },
  { value: "week", label: "Due in 7 days", days: 7 },
];

export function filtersOf({ q, priority, project, tag, assigned, plan, due }: Route): TaskFilters {
  const search = readSearch(q);
  const tags = [tag?.split(/\s+#(?=\S)/) ?? [], search.tags].flat();
  const filters = {
    query: search.query,
    priority: readPriority(priority ?? ""),
    project: search.project ?? project,
    tags: tags.length > 0 ? tags : undefined,
    assigned_to: search.assigned ?? assigned,
    parent_id: plan,
  };
  const days = DUE_FILTERS.find(({ value }) => value === due)?.days;
  // Finished work is no longer due.
  return days === undefined
    ? filters
    : { ...filters, due_by: addDays(today(), days), include_completed: false };
}

export interface Listing {
  tasks: WireTask[];
  total: number;
  /** The server stopped counting at `total`. */
  capped: boolean;
  hasMore: boolean;
}

async function readPages(args: ListArguments, count: number): Promise<Listing> {
  const listing: Listing = { tasks: [], total: 0, capped: false, hasMore: false };
  let cursor: string | undefined;
  do {
    const limit = count - listing.tasks.length;
    const page = await callTool("list_tasks", { ...args, detail: true, limit, cursor });
    listing.tasks.push(...page.tasks);
    listing.total = page.total ?? listing.total;
    listing.capped ||= page.total_capped ?? false;
    cursor = page.next_cursor;
  } while (cursor && listing.tasks.length < count);
  return { ...listing, hasMore: cursor !== undefined };
}

/** The first `count` tasks that match. A name finds the tasks that it holds, beside those that are assigned to it. */
export async function listTasks(args: ListArguments, count: number): Promise<Listing> {
  const { assigned_to: name, status = "all" } = args;
  const listing = await readPages(args, count);
  if (!name || !["all", "pending", "in_progress"].includes(status)) return listing;
  const started = await readPages({ ...args, assigned_to: undefined, status: "in_progress" }, MOST_HELD);
  const held = started.tasks.filter(
    ({ id, assignee = "" }) => matchesName(name, assignee) && !listing.tasks.some((task) => task.id === id),
  );
  return { ...listing, tasks: [...held, ...listing.tasks], total: listing.total + held.length };
}

export const totalOf = ({ total, capped }: Pick<Listing, "total" | "capped">): string =>
  total.toLocaleString("en") + (capped ? "+" : "");

/** A task with the counts that its row in a listing has. A long description is cut. */
export async function readTask(task_id: string): Promise<WireTask> {
  const { task, subtasks_total } = await callTool("get_task", { task_id });
  const notes_total = task.notes_total ?? task.notes?.length;
  return { ...task, subtasks_total: subtasks_total || undefined, notes_total };
}

export function orIfMissing(error: unknown): undefined {
  if (!hasCode(error, "TASK_NOT_FOUND")) throw error;
}

export const findTask = (id: string): Promise<WireTask | undefined> => readTask(id).catch(orIfMissing);

/** For editing: saving a description that was cut short would lose its end. */
export async function readWholeTask(task_id: string): Promise<WireTask> {
  const { task, truncated } = await callTool("get_task", { task_id });
  return truncated ? (await callTool("get_task", { task_id, full: true })).task : task;
}

export type ChangeScope = Pick<InputOf<"list_changes">, "task_id" | "actor" | "before" | "after">;

/** The newest `count` changes, a page at a time. */
export async function listChanges(scope: ChangeScope, count: number): Promise<WireChange[]> {
  const found: WireChange[] = [];
  while (found.length < count) {
    const limit = Math.min(count - found.length, LIMITS.pageSize);
    const args = { ...scope, limit, before: found.at(-1)?.change ?? scope.before };
    const { changes, truncated } = await callTool("list_changes", args);
    found.push(...changes);
    if (changes.length < limit && !truncated) break;
  }
  return found;
}

/** A deleted task still has a history, from which it can be restored. */
export const wasDeleted = async (task_id: string): Promise<boolean> =>
  !(await findTask(task_id)) && (await listChanges({ task_id }, 1)).length > 0;

/** A change with at least `count` of its edits, if it has that many. */
export async function readChange(change: number, count = 1): Promise<WireChange> {
  const page = async (edits_from?: number): Promise<WireChange | undefined> =>
    (await callTool("list_changes", { change, edits_from })).changes[0];
  const found = await page();
  if (!found) throw new Error(`History no longer holds change ${change}.`);
  while (found.edits.length < Math.min(count, found.task_count)) {
    const more = (await page(found.edits.length))?.edits ?? [];
    if (more.length === 0) break;
    found.edits.push(...more);
  }
  return found;
}
