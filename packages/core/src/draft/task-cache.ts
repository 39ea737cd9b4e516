import type { WorkplaceProbe } from "../list/seams.js";
import { INDEX_KEY } from "../model/index-keys.js";
import type { Workplace } from "../model/task.js";
import { formatTaskId } from "../model/task-id.js";
import { TASK_STATES, type TaskRecord } from "../model/task-record.js";
import { isLive, leaseHasEnded } from "../model/task-state.js";
import type { Counters } from "../store/change-set.js";
import type { ReadTx } from "../store/task-store.js";
import { localDate } from "../text/calendar-date.js";

type Links = Map<number, Set<number>>;

function setLink(links: Links, target: number, id: number, present: boolean): void {
  if (present) links.set(target, (links.get(target) ?? new Set<number>()).add(id));
  else links.get(target)?.delete(id);
}

/** The tasks that one transaction has loaded, as they stand with its changes so far. Nothing loads twice. */
export class TaskCache {
  /** Where the caller works, for the calls that record it or may resume a task. */
  here: Workplace | undefined;
  probe: WorkplaceProbe | undefined;
  private readonly endings = new Map<string, Promise<boolean> | undefined>();
  private readonly storedTasks = new Map<number, TaskRecord | undefined>();
  protected readonly changedTasks = new Map<number, TaskRecord>();
  private readonly subtaskLinks: Links = new Map();
  private readonly dependentLinks: Links = new Map();
  private readonly loadedKeys = new Set<string>();
  private readonly keysInUse = new Map<string, boolean>();
  private date: string | undefined;

  constructor(
    readonly tx: ReadTx,
    readonly now: string,
    /** As they were when the transaction began. */
    readonly counters: Counters,
  ) {}

  /** The date of `now` in the process's time zone. */
  get today(): string {
    this.date ??= localDate(new Date(this.now));
    return this.date;
  }

  /**
   * Whether nobody works on a task in progress any more: its lease has ended, or its holder's process has. The probe
   * is asked once about each process, so that the rules of one call cannot disagree.
   */
  async holderIsGone(task: TaskRecord): Promise<boolean> {
    if (leaseHasEnded(task, this.now)) return true;
    const { workplace } = task;
    if (workplace?.process === undefined || workplace.process === this.here?.process) return false;
    const key = `${workplace.machine} ${workplace.process}`;
    if (!this.endings.has(key)) this.endings.set(key, this.probe?.hasEnded(workplace));
    return (await this.endings.get(key)) ?? false;
  }

  /** The lowest ids that the store has under an index key, in order. */
  idsWith(key: string, limit: number): Promise<number[]> {
    return (
      this.tx.labelledIds?.(key, limit) ??
      this.tx
        .find({ states: TASK_STATES, labels: [key], sort: "oldest", limit })
        .then((tasks) => tasks.map((task) => task.id))
    );
  }

  /** Whether any stored task has an index key. Most keys have none, and asking costs less than the query that it saves. */
  async hasAny(key: string): Promise<boolean> {
    const known = this.keysInUse.get(key) ?? (await this.idsWith(key, 1)).length > 0;
    this.keysInUse.set(key, known);
    return known;
  }

  stored(id: number): TaskRecord | undefined {
    return this.storedTasks.get(id);
  }

  peek(id: number): TaskRecord | undefined {
    return this.changedTasks.get(id) ?? this.storedTasks.get(id);
  }

  /** For a task that is known to be loaded. */
  task(id: number): TaskRecord {
    const task = this.peek(id);
    if (!task) throw new Error(`${formatTaskId(id)} is linked to, but is not in the store.`);
    return task;
  }

  async load(ids: Iterable<number>): Promise<void> {
    const missing: number[] = [];
    for (const id of ids) {
      if (id < 1 || id > this.counters.lastId || this.storedTasks.has(id)) continue;
      this.storedTasks.set(id, undefined);
      missing.push(id);
    }
    if (missing.length > 0) this.remember(await this.tx.get(missing));
  }

  remember(tasks: readonly TaskRecord[]): TaskRecord[] {
    return tasks.map((task) => {
      if (!this.storedTasks.get(task.id)) {
        this.storedTasks.set(task.id, task);
        this.link(task, true);
      }
      return this.task(task.id);
    });
  }

  /** The tasks that the store has under any of these index keys, by id, as they stand in this transaction. */
  async labelled(labels: readonly string[]): Promise<TaskRecord[]> {
    if (labels.length === 0) return [];
    return this.remember(await this.tx.labelled(labels)).sort((a, b) => a.id - b.id);
  }

  /** Loads what `subtasksOf` and `dependentsOf` need for these loaded tasks. */
  async loadLinks(ids: { subtasksOf?: readonly number[]; dependentsOf?: readonly number[] }): Promise<void> {
    const labels = [
      ...(ids.subtasksOf ?? []).filter((id) => this.stored(id)?.subtaskCount).map(INDEX_KEY.subtaskOf),
      ...(ids.dependentsOf ?? []).filter((id) => this.stored(id)).map(INDEX_KEY.dependsOn),
    ].filter((label) => !this.loadedKeys.has(label));
    for (const label of labels) this.loadedKeys.add(label);
    await this.labelled(labels);
  }

  subtasksOf(id: number): number[] {
    return [...(this.subtaskLinks.get(id) ?? [])].sort((a, b) => a - b);
  }

  dependentsOf(id: number): number[] {
    return [...(this.dependentLinks.get(id) ?? [])].sort((a, b) => a - b);
  }

  /** The tasks and all their live descendants, level by level. */
  async withDescendants(ids: readonly number[]): Promise<number[]> {
    const found = new Set(ids);
    for (let level = [...found]; level.length > 0; ) {
      await this.loadLinks({ subtasksOf: level });
      level = level.flatMap((id) => this.subtasksOf(id)).filter((id) => !found.has(id));
      for (const id of level) found.add(id);
    }
    return [...found];
  }

  /** Replaces a task without making that an edit: no history, no new version. */
  put(task: TaskRecord): void {
    const previous = this.peek(task.id);
    this.changedTasks.set(task.id, task);
    const sameLinks = previous?.dependsOn === task.dependsOn && previous.parentId === task.parentId;
    if (sameLinks && isLive(previous) === isLive(task)) return;
    if (previous) this.link(previous, false);
    this.link(task, true);
  }

  private link(task: TaskRecord, present: boolean): void {
    if (!isLive(task)) return;
    if (task.parentId !== undefined) setLink(this.subtaskLinks, task.parentId, task.id, present);
    for (const dependency of task.dependsOn) setLink(this.dependentLinks, dependency, task.id, present);
  }
}
