// What starts next, and on which program. It is all plain data: nothing here reads the list or starts anything.
import { matchesName, PRIORITIES } from "@taskloom/core";
import type { WireTask } from "@taskloom/tools";

export type PlannedTask = Pick<
  WireTask,
  "id" | "priority" | "due" | "parent_id" | "blocked_by" | "assigned_to" | "status"
>;

/** The unfinished tasks in scope, and their ancestors. */
export type Plan<Task extends PlannedTask = PlannedTask> = ReadonlyMap<string, Task>;

/** The task and then its ancestors, nearest first. */
export function lineageOf<Task extends PlannedTask>(task: Task, plan: Plan<Task>): Task[] {
  const lineage = [task];
  for (let next = plan.get(task.parent_id ?? ""); next && !lineage.includes(next); ) {
    lineage.push(next);
    next = plan.get(next.parent_id ?? "");
  }
  return lineage;
}

export const reservedFor = (task: PlannedTask, plan: Plan): string | undefined =>
  lineageOf(task, plan).find((each) => each.assigned_to)?.assigned_to;

/** For each task, how many tasks have to be worked one after another, from it to the end of the plan. */
export function chainLengths(plan: Plan): Map<string, number> {
  const waitsFor = new Map([...plan.values()].map(({ id, blocked_by = [] }) => [id, [...blocked_by]]));
  const parents = new Set<string | undefined>();
  for (const { id, parent_id = "" } of plan.values()) {
    waitsFor.get(parent_id)?.push(id);
    parents.add(parent_id);
  }
  const waiters = new Map<string, number>();
  for (const id of [...waitsFor.values()].flat()) waiters.set(id, (waiters.get(id) ?? 0) + 1);

  // From the end of the plan backwards. A parent is only closed, so it adds no length.
  const lengths = new Map<string, number>();
  const settled = [...plan.keys()].filter((id) => !waiters.has(id));
  for (const id of settled) {
    const length = (lengths.get(id) ?? 0) + (parents.has(id) ? 0 : 1);
    lengths.set(id, length);
    for (const earlier of waitsFor.get(id) ?? []) {
      lengths.set(earlier, Math.max(lengths.get(earlier) ?? 0, length));
      waiters.set(earlier, (waiters.get(earlier) ?? 0) - 1);
      if (waiters.get(earlier) === 0) settled.push(earlier);
    }
  }
  return lengths;
}

/** The most urgent first, as `claim_task` has them, and among the equally urgent the longest chain. */
export function inStartingOrder<Task extends PlannedTask>(
  ready: readonly Task[],
  plan: Plan,
  chains: ReadonlyMap<string, number>,
): Task[] {
  const urgencyOf = (task: PlannedTask): string =>
    lineageOf(task, plan)
      .map(({ priority, due = "~" }) => PRIORITIES.indexOf(priority) + due)
      .sort()[0] ?? "";
  return ready
    .map((task) => ({ task, urgency: urgencyOf(task), chain: chains.get(task.id) ?? 1 }))
    .sort((a, b) => (a.urgency === b.urgency ? b.chain - a.chain : a.urgency < b.urgency ? -1 : 1))
    .map(({ task }) => task);
}

export interface Candidate {
  name: string;
  isPaused: boolean;
  /** How many tasks it has in hand. */
  busy: number;
}

/** Whether a task that is reserved for `name` is free for this program's sessions. */
export const answersTo = (program: string, name: string | undefined): boolean =>
  name === undefined || matchesName(name, `${program}-000000`);

/** The least busy program that may take the task now. One that has failed it comes last. */
export function chooseProgram<Program extends Candidate>(
  programs: readonly Program[],
  task: { reservedFor?: string | undefined; failedBy: readonly string[] },
): Program | undefined {
  const failures = ({ name }: Candidate): number => task.failedBy.filter((each) => each === name).length;
  return programs
    .filter(({ name, isPaused }) => !isPaused && answersTo(name, task.reservedFor))
    .sort((a, b) => failures(a) - failures(b) || a.busy - b.busy)[0];
}

/** After a failed attempt: why the task now goes to a person, or undefined if it gets another. */
export function reasonToGiveUp(essences: readonly string[], mostAttempts: number): string | undefined {
  if (essences.length > 1 && essences.at(-1) === essences.at(-2)) return "It failed in the same way twice.";
  if (essences.length < mostAttempts) return undefined;
  return essences.length === 1 ? "Its one attempt failed." : `All ${essences.length} attempts failed.`;
}
