// The dispatcher's picture of the list: what is unfinished in its scope, and what can start.
import type { WireTask } from "@taskloom/tools";
import { chainLengths, inStartingOrder, reservedFor } from "./schedule.js";
import type { Scope, WorkList } from "./work-list.js";

/** Past these, the most urgent tasks are still worked first, and the rest come into view as those are done. */
const [MOST_PLANNED, MOST_READY] = [5000, 1000];

export class Backlog {
  /** The unfinished tasks in scope, as they were last read whole. */
  unfinished = new Map<string, WireTask>();
  /** How many more there are than were read. */
  unread = 0;
  /** In starting order. */
  ready: WireTask[] = [];
  /** Parents outside the scope whose last subtask has landed, or that the scope names. */
  private readonly parents = new Set<string>();
  private plan = new Map<string, WireTask>();
  private chains = new Map<string, number>();

  constructor(
    private readonly list: WorkList,
    private readonly scope: Scope,
  ) {
    if (scope.parent_id) this.parents.add(scope.parent_id);
  }

  reservedFor(task: WireTask): string | undefined {
    return reservedFor(task, this.plan);
  }

  hasLanded(id: string, readyToClose: readonly string[]): void {
    this.unfinished.delete(id);
    for (const parent of readyToClose) if (!this.unfinished.has(parent)) this.parents.add(parent);
  }

  private async readParents(): Promise<WireTask[]> {
    const found: WireTask[] = [];
    for (const id of this.parents) {
      const task = await this.list.find(id);
      if (task?.status === "pending" || task?.status === "in_progress") found.push(task);
      else this.parents.delete(id);
    }
    return found;
  }

  /** Reads everything, which only another writer's change calls for. */
  async readAll(): Promise<void> {
    const { tasks, total } = await this.list.read({ ...this.scope, status: "pending" }, MOST_PLANNED);
    this.unread = Math.max(total - tasks.length, 0);
    this.unfinished = new Map([...tasks, ...(await this.readParents())].map((task) => [task.id, task]));
    this.plan = new Map(this.unfinished);
    for (const { parent_id } of this.plan.values()) {
      const parent =
        parent_id === undefined || this.plan.has(parent_id) ? undefined : await this.list.find(parent_id);
      if (parent) this.plan.set(parent.id, parent);
    }
    this.chains = chainLengths(this.plan);
    await this.readReady();
  }

  async readReady(): Promise<void> {
    const { tasks } = await this.list.read({ ...this.scope, status: "ready" }, MOST_READY);
    const parents = (await this.readParents()).filter(
      ({ id, state }) => state === "ready" && !tasks.some((task) => task.id === id),
    );
    this.ready = inStartingOrder([...tasks, ...parents], this.plan, this.chains);
  }
}
