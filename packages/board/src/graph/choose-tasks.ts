import { LIMITS } from "@taskloom/core";
import type { WireTask } from "@taskloom/tools";
import { findTask, type Listing, listTasks, readTask, type TaskFilters, totalOf } from "../api/listings.js";

export const MOST_TASKS = LIMITS.pageSize;
// Tasks that no listing brought cost a call each.
const MOST_SINGLE_READS = 40;

export interface GraphScope {
  filters: TaskFilters;
  /** Draws this task with all that it waits for. */
  focus?: string;
  withFinished: boolean;
}

export interface ChosenTasks {
  tasks: WireTask[];
  /** Tasks outside the filters, which are drawn because a match is linked to them. */
  context: WireTask[];
  /** What was left out, and why. */
  caveat?: string;
}

const listUnfinished = (filters: TaskFilters = {}): Promise<Listing> =>
  listTasks({ ...filters, status: "pending", sort: "priority" }, MOST_TASKS);

/** Unfinished tasks come first, and finished ones fill what room is left. */
async function listMatches({ filters, withFinished }: GraphScope): Promise<Omit<ChosenTasks, "context">> {
  const open = await listUnfinished(filters);
  if (!withFinished || open.hasMore) {
    const caveat = `Showing the ${MOST_TASKS} most urgent unfinished of ${totalOf(open)} tasks.`;
    return { tasks: open.tasks, caveat: open.hasMore ? caveat : undefined };
  }
  const all = await listTasks({ ...filters, sort: "updated" }, MOST_TASKS);
  const tasks = withoutRepeats([...open.tasks, ...all.tasks]).slice(0, MOST_TASKS);
  const caveat = `Showing ${MOST_TASKS} of ${totalOf(all)} tasks: the unfinished, and the last finished.`;
  return { tasks, caveat: all.hasMore ? caveat : undefined };
}

export const withoutRepeats = (tasks: WireTask[]): WireTask[] => [
  ...new Map(tasks.map((task) => [task.id, task])).values(),
];

const waitedFor = ({ blocked_by = [], depends_on = [] }: WireTask, withFinished: boolean): string[] =>
  withFinished ? [...blocked_by, ...depends_on] : blocked_by;

/** Finds tasks by id among those already listed, and reads a bounded number of others. */
function lookUpIn(listed: WireTask[]): (ids: string[]) => Promise<WireTask[]> {
  const known = new Map(listed.map((task) => [task.id, task]));
  let readsLeft = MOST_SINGLE_READS;
  return async (ids) => {
    const found = [...new Set(ids)].map(
      (id) => known.get(id) ?? (readsLeft-- > 0 ? findTask(id) : undefined),
    );
    return (await Promise.all(found)).filter((task) => task !== undefined);
  };
}

async function focusOn(id: string, withFinished: boolean): Promise<ChosenTasks> {
  const [first, open] = await Promise.all([readTask(id), listUnfinished()]);
  const lookUp = lookUpIn(open.tasks);
  const found = new Map<string, WireTask>();
  // A listing of a task's descendants has its subtasks' descendants too.
  const listedUnder = new Set<string>();
  let isCut = false;
  for (let next = [first]; next.length > 0 && !isCut; ) {
    for (const task of next) found.set(task.id, task);
    const wanted = new Set(
      next.flatMap((task) => waitedFor(task, withFinished)).filter((each) => !found.has(each)),
    );
    const blockers = await lookUp([...wanted]);
    const parents = next.filter(
      (task) => (withFinished ? task.subtasks_total : task.open_subtasks) && !listedUnder.has(task.id),
    );
    const below = await Promise.all(
      parents.map((task) => listMatches({ filters: { parent_id: task.id }, withFinished })),
    );
    const subtasks = below.flatMap(({ tasks }) => tasks);
    for (const task of subtasks) listedUnder.add(task.id);
    next = withoutRepeats([...blockers, ...subtasks]).filter((task) => !found.has(task.id));
    isCut = blockers.length < wanted.size || found.size + next.length > MOST_TASKS;
    if (isCut) for (const task of next.slice(0, MOST_TASKS - found.size)) found.set(task.id, task);
  }
  // An ancestor that waits for an answer or a date holds a task back, but its other subtasks do not.
  const pausing = [...found.values()].flatMap(({ paused_by }) => paused_by ?? []);
  for (const task of await lookUp(pausing)) found.set(task.id, task);
  const caveat = `${id} waits for more than the ${found.size - 1} nearest tasks, which are drawn.`;
  return { tasks: [...found.values()], context: [], caveat: isCut ? caveat : undefined };
}

/** What holds the matches up. A search also keeps their parents, their subtasks and what waits for them. */
async function linkedTo(matches: WireTask[], { filters, withFinished }: GraphScope): Promise<WireTask[]> {
  const ids = new Set(matches.map(({ id }) => id));
  const linksOf = (task: WireTask): string[] => [
    ...waitedFor(task, withFinished),
    ...(task.paused_by ? [task.paused_by] : []),
    ...(filters.query && task.parent_id ? [task.parent_id] : []),
  ];
  const wanted = matches.flatMap(linksOf).filter((id) => !ids.has(id));
  if (wanted.length === 0 && !filters.query) return [];
  const { tasks: others } = await listMatches({ filters: {}, withFinished });
  const later = filters.query ? others.filter((task) => linksOf(task).some((id) => ids.has(id))) : [];
  const linked = withoutRepeats([...(await lookUpIn(others)(wanted)), ...later]);
  return linked.filter(({ id }) => !ids.has(id)).slice(0, MOST_TASKS - matches.length);
}

export async function chooseTasks(scope: GraphScope): Promise<ChosenTasks> {
  if (scope.focus) return focusOn(scope.focus, scope.withFinished);
  const { tasks, caveat } = await listMatches(scope);
  if (scope.filters.parent_id) tasks.push(await readTask(scope.filters.parent_id));
  return { tasks, caveat, context: tasks.length < MOST_TASKS ? await linkedTo(tasks, scope) : [] };
}
