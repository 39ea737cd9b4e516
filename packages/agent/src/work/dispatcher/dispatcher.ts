// The loop. Each turn reads what has changed, fills the free places, and ends in a named outcome.

import { setMaxListeners } from "node:events";
import { rmSync } from "node:fs";
import type { WireTask } from "@taskloom/tools";
import { writeJson } from "../../state/json-file.js";
import type { Backlog } from "./backlog.js";
import type { Editor } from "./editor.js";
import { isDispatcherFolder } from "./folders.js";
import { HeldTask } from "./held-task.js";
import { type AgentState, type DispatcherState, stateFileIn } from "./live-state.js";
import type { DispatchOptions, Happening, Landed, WorkReport } from "./options.js";
import { Place } from "./place.js";
import { wasClaimedIn } from "./recover.js";
import { waitingOf } from "./report.js";
import type { Job, Shift, TaskMemory } from "./shift.js";
import { workOnTask } from "./work-on-task.js";

const POLL_MS = 1000;
/** A lease can end, and a deferred task's day can come, with no change to the list. */
const READ_ALL_MS = 30_000;
const STATE_EVERY_MS = 250;
const QUEUE_SHOWN = 20;
/** For a turn that is reporting its cost as it ends. */
const BUDGET_GRACE_MS = 3000;

type Given = Omit<Shift, "editorsSignal" | "memoryOf" | "emit" | "touch" | "onFiled">;
type Next = WorkReport["ended"] | "carry_on";

export class Dispatcher {
  readonly landed: Landed[] = [];
  readonly filed = new Set<string>();
  /** The first error that no attempt can be blamed for. Work in hand is finished, and nothing new starts. */
  error: unknown;

  private readonly shift: Shift;
  private readonly free: Place[];
  private readonly inHand = new Map<string, { state: AgentState; held?: HeldTask }>();
  private readonly memories = new Map<string, TaskMemory>();
  /** Tasks whose claim was refused. They are tried again when the list has been read anew. */
  private readonly refused = new Set<string>();
  private readonly editorsStop = new AbortController();
  private readonly startedAt = new Date().toISOString();
  private stale: "all" | "ready" | undefined = "all";
  private readAllAt = 0;
  private wake = (): void => {};
  private stateTimer: NodeJS.Timeout | undefined;
  private budgetTimer: NodeJS.Timeout | undefined;

  constructor(
    given: Given,
    private readonly backlog: Backlog,
    private readonly jobs: number,
    private readonly options: DispatchOptions,
  ) {
    this.free = Array.from(
      { length: jobs },
      (_, index) => new Place(given.project, given.folder, `work-${index + 1}`),
    );
    setMaxListeners(0, given.signal, this.editorsStop.signal);
    this.shift = {
      ...given,
      editorsSignal: this.editorsStop.signal,
      memoryOf: (id) => this.memoryOf(id),
      emit: (happening) => this.emit(happening),
      touch: () => this.touch(),
      onFiled: (ids) => void this.noteFiled(ids).catch(() => {}),
    };
  }

  private memoryOf(id: string): TaskMemory {
    const memory = this.memories.get(id) ?? { failedBy: [], essences: [] };
    this.memories.set(id, memory);
    return memory;
  }

  private emit(happening: Happening): void {
    if (happening.event === "landed") {
      const { event: _, ...landed } = happening;
      this.landed.push(landed);
    }
    this.options.onEvent?.({ ...happening, at: new Date().toISOString() });
    this.touch();
  }

  private async noteFiled(ids: readonly string[]): Promise<void> {
    for (const id of ids) this.filed.add(id);
    for (const id of ids) {
      const task = await this.shift.list.find(id);
      if (task?.waiting_on) this.emit({ event: "waiting", ...waitingOf(task) });
    }
  }

  /** The ready tasks that are not in hand, and that some editor can take now or after a pause. */
  private get queue(): WireTask[] {
    const { backlog, inHand, refused, shift } = this;
    return backlog.ready.filter(
      (task) =>
        !inHand.has(task.id) && !refused.has(task.id) && shift.roster.serves(backlog.reservedFor(task)),
    );
  }

  private get state(): DispatcherState {
    const { queue, backlog, shift, options } = this;
    return {
      ...{ target: shift.lander.target.branch, startedAt: this.startedAt, jobs: this.jobs },
      agents: [...this.inHand.values()].map(({ state }) => ({ ...state })),
      queue: queue.slice(0, QUEUE_SHOWN).map(({ id, title }) => ({ task: id, title })),
      queueTotal: queue.length,
      paused: shift.roster.paused,
      landed: this.landed.length,
      waiting: [...backlog.unfinished.values()].filter((task) => task.waiting_on).length,
      left: backlog.unfinished.size + backlog.unread,
      spend: { ...shift.purse.spent, budget: options.budget, maxTokens: options.maxTokens },
    };
  }

  private touch(): void {
    if (this.shift.purse.isEmpty)
      this.budgetTimer ??= setTimeout(() => this.editorsStop.abort(), BUDGET_GRACE_MS);
    this.stateTimer ??= setTimeout(() => {
      this.stateTimer = undefined;
      const { state } = this;
      try {
        writeJson(stateFileIn(this.shift.folder), state);
        this.options.onState?.(state);
      } catch (error) {
        this.error ??= error;
      }
    }, STATE_EVERY_MS);
  }

  private get mayStart(): boolean {
    return !this.shift.signal.aborted && this.error === undefined && !this.shift.purse.isEmpty;
  }

  private editorFor(task: WireTask): Editor | undefined {
    return this.shift.roster.choose({
      reservedFor: this.backlog.reservedFor(task),
      failedBy: this.memories.get(task.id)?.failedBy ?? [],
    });
  }

  /** An editor keeps its task unless it is paused, or another that has failed at it less is there to take it. */
  private mayGoOn({ held, editor }: Job): boolean {
    const { failedBy } = this.memoryOf(held.task.id);
    const failures = (each: Editor | undefined): number =>
      failedBy.filter((name) => name === each?.name).length;
    const wish = { reservedFor: this.backlog.reservedFor(held.task), failedBy };
    const isAble = this.shift.roster.choose(wish, (each) => each === editor) !== undefined;
    return this.mayStart && isAble && failures(this.shift.roster.choose(wish)) >= failures(editor);
  }

  private async work(task: WireTask, editor: Editor, place: Place): Promise<void> {
    const { shift } = this;
    const state: AgentState = {
      agent: editor.name,
      task: task.id,
      title: task.title,
      attempt: 0,
      step: "preparing",
      since: new Date().toISOString(),
    };
    const disengage = shift.roster.engage(editor);
    this.inHand.set(task.id, { state });
    try {
      const held = await HeldTask.take(shift.list, task.id, editor.name);
      if (!held) return void this.refused.add(task.id);
      this.inHand.set(task.id, { state, held });
      const job = { shift, held, editor, place, state };
      const ended = await workOnTask(job, () => this.mayGoOn(job));
      if (ended.outcome === "landed") {
        this.backlog.hasLanded(task.id, ended.readyToClose);
        this.memories.delete(task.id);
      } else this.stale = "all";
    } catch (error) {
      this.error ??= error;
    } finally {
      disengage();
      this.inHand.delete(task.id);
      // Edits that could not be saved stay where they are, for the next run.
      if (!place.occupation) this.free.unshift(place);
      else
        this.error ??= new Error(
          `The edits in ${place.workspace} could not be saved. The next run tries again.`,
        );
      this.stale ??= "ready";
      this.wake();
    }
  }

  private async refresh(): Promise<void> {
    const { list } = this.shift;
    const hasNews = await list.hasOthersChanges();
    const readsAll = hasNews || this.stale === "all" || Date.now() - this.readAllAt > READ_ALL_MS;
    const readsReady = this.stale === "ready";
    this.stale = undefined;
    for (const { held } of this.inHand.values()) {
      if (hasNews) await held?.look();
      await held?.keepLease();
    }
    if (readsAll) {
      this.refused.clear();
      this.readAllAt = Date.now();
      await this.backlog.readAll();
    } else if (readsReady) await this.backlog.readReady();
    if (readsAll || readsReady) this.touch();
  }

  private fillPlaces(): void {
    for (const task of this.queue) {
      if (this.free.length === 0 || !this.mayStart) return;
      const editor = this.editorFor(task);
      if (!editor) continue;
      // A conversation can be resumed only in the folder where it began.
      const wanted = this.free.findIndex(
        ({ workspace }) => workspace === this.memories.get(task.id)?.conversation?.workspace,
      );
      void this.work(task, editor, this.free.splice(Math.max(wanted, 0), 1)[0] as Place);
    }
  }

  /** Whether a dispatcher on another machine is at work on this target, so that more may become ready. */
  private get othersAreAtWork(): boolean {
    const { folder, lander } = this.shift;
    return [...this.backlog.unfinished.values()].some(
      (task) =>
        task.state === "in_progress" &&
        task.workplace?.branch === lander.target.branch &&
        isDispatcherFolder(task.workplace.worktree) &&
        !wasClaimedIn(folder, task),
    );
  }

  private async turn(): Promise<Next> {
    const { signal, purse, roster } = this.shift;
    if (!signal.aborted)
      await this.refresh().catch((error) => {
        this.error ??= error;
      });
    // A task that ended during the reading may still be among the ready.
    if (this.stale && this.mayStart) return "carry_on";
    this.fillPlaces();
    if (this.inHand.size > 0) return "carry_on";
    if (signal.aborted) return "interrupted";
    if (this.error !== undefined) return "error";
    if (purse.isEmpty && (this.queue.length > 0 || this.options.watch)) return "budget";
    if (!roster.serves()) return "no_agent";
    return this.queue.length > 0 || this.othersAreAtWork || this.options.watch ? "carry_on" : "finished";
  }

  async run(): Promise<WorkReport["ended"]> {
    const { signal, folder } = this.shift;
    const wake = (): void => this.wake();
    signal.addEventListener("abort", wake);
    let next = await this.turn();
    for (; next === "carry_on"; next = await this.turn()) {
      if (this.stale && this.mayStart) continue;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, POLL_MS);
        this.wake = () => resolve(clearTimeout(timer));
      });
    }
    signal.removeEventListener("abort", wake);
    for (const timer of [this.stateTimer, this.budgetTimer]) clearTimeout(timer);
    rmSync(stateFileIn(folder), { force: true });
    for (const place of this.free) await place.remove();
    return next;
  }
}
