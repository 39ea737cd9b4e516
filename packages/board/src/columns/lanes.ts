import type { Sort } from "@taskloom/core";
import type { WireTask } from "@taskloom/tools";
import { findTask, type Listing, listTasks, type TaskFilters } from "../api/listings.js";

export const COLUMNS = ["blocked", "ready", "in_progress", "completed"] as const;
export type ColumnName = (typeof COLUMNS)[number];

/** Cancelled tasks fold away under Done. */
const LANES = [...COLUMNS, "cancelled"] as const;
export type Lane = (typeof LANES)[number];
export type Lanes = Record<Lane, Listing>;

export const PAGE_SIZE = 30;

/** Whatever someone has started stays under In progress, even if it is blocked or its lease has expired. */
function laneOf({ status, state }: WireTask): Lane {
  if (status !== "pending") return status;
  return state === "ready" ? "ready" : "blocked";
}

export function columnOf(task: WireTask): ColumnName {
  const lane = laneOf(task);
  return lane === "cancelled" ? "completed" : lane;
}

/** A task that changes between two of the reads can come back in both; its newer version wins. */
function withoutRepeats(listings: Listing[]): Listing[] {
  const newest = new Map<string, WireTask>();
  for (const task of listings.flatMap(({ tasks }) => tasks)) {
    if (task.version >= (newest.get(task.id)?.version ?? 0)) newest.set(task.id, task);
  }
  return listings.map((listing) => {
    const tasks = listing.tasks.filter((task) => newest.get(task.id) === task);
    return { ...listing, tasks, total: listing.total - (listing.tasks.length - tasks.length) };
  });
}

/**
 * Even where no page holds them, `alsoShown` is put at the top of its lane, and the `selected` cards at the end of
 * theirs.
 */
export async function loadLanes(
  filters: TaskFilters,
  sizes: Partial<Record<Lane, number>>,
  alsoShown: string | undefined,
  selected: () => string[],
): Promise<Lanes> {
  const load = (status: Lane): Promise<Listing> => {
    const sort: Sort = status === "completed" || status === "cancelled" ? "updated" : "priority";
    const args = { ...filters, status, sort, include_in_progress: status === "in_progress" };
    return listTasks(args, sizes[status] ?? PAGE_SIZE);
  };
  const listings = withoutRepeats(await Promise.all(LANES.map(load)));
  const lanes = Object.fromEntries(LANES.map((lane, index) => [lane, listings[index]])) as Lanes;
  const loaded = new Set(tasksIn(lanes).map(({ id }) => id));
  const missing = [...new Set([...(alsoShown ? [alsoShown] : []), ...selected()])].filter(
    (id) => !loaded.has(id),
  );
  for (const task of await Promise.all(missing.map(findTask))) {
    if (!task) continue;
    const lane = lanes[laneOf(task)];
    lane.tasks[task.id === alsoShown ? "unshift" : "push"](task);
    lane.total = Math.max(lane.total, lane.tasks.length);
  }
  return lanes;
}

export const tasksIn = (lanes?: Lanes): WireTask[] =>
  Object.values(lanes ?? {}).flatMap(({ tasks }) => tasks);
