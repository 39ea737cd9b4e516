import { Draft } from "../draft/draft.js";
import { type ChangeOptions, toChangeSet } from "../draft/to-change-set.js";
import { fieldSchema } from "../input/field-schemas.js";
import { checkerOfRepeats, parseInput } from "../input/parse-input.js";
import type { Action } from "../model/change.js";
import { sameValue, withoutUndefined } from "../model/field-values.js";
import type { Workplace } from "../model/task.js";
import { isTaskloomError } from "../model/taskloom-error.js";
import type { ChangeSet } from "../store/change-set.js";
import type { ReadTx, TaskStore } from "../store/task-store.js";
import { type ActorMemory, actorMemoryOf, type ListMemory, memoryOf } from "./list-memory.js";
import type { TaskListOptions } from "./list-options.js";
import { doUpkeep, needsUpkeep } from "./upkeep.js";

const DEFAULT_LEASE_MS = 30 * 60_000;
const STALE_INDEX = Symbol("stale index");

const checkWorkplace = checkerOfRepeats((here: Workplace) =>
  withoutUndefined(parseInput(fieldSchema("workplace"), here, "workplace") as Workplace),
);

/** What a write gives back: the changes to apply, if any, and the caller's reply. */
export interface Outcome<Result> {
  changeSet?: ChangeSet;
  result: Result;
}

/** What a transaction needs beside the list. */
export interface Needs {
  /** It finds or counts tasks by readiness, so deferred tasks whose day has come must be made ready first. */
  queue?: boolean;
  /** It reads `draft.here`. */
  workplace?: boolean;
  /** The worktree that the caller says it works in. */
  worktree?: string | undefined;
}

/** One actor's transactions on one owner's list. */
export class Session {
  readonly leaseMs: number;
  readonly memory: ListMemory;
  /** The number of the latest change that a transaction of this session has seen or made. */
  lastChangeSeen: number | undefined;

  constructor(
    readonly store: TaskStore,
    readonly options: TaskListOptions,
  ) {
    this.leaseMs = options.leaseMs ?? DEFAULT_LEASE_MS;
    this.memory = memoryOf(store, options.owner);
  }

  get actorMemory(): ActorMemory {
    return actorMemoryOf(this.memory, this.options.actor);
  }

  /** When a lease that is taken in this draft ends. */
  leaseEnd(draft: Draft): string {
    return new Date(Date.parse(draft.now) + this.leaseMs).toISOString();
  }

  async read<T>(work: (draft: Draft) => Promise<T>, needs: Needs = {}): Promise<T> {
    const here = this.mustLocate(needs) ? await this.locate(needs) : undefined;
    const attempt = (checks?: Needs): Promise<T | typeof STALE_INDEX> =>
      this.store.read(this.options.owner, (tx) => this.run(tx, here, work, checks));
    const result = await attempt(needs);
    if (result !== STALE_INDEX) return result;
    // A full disk must not stop reads.
    await this.upkeep().catch((error) => {
      if (!isTaskloomError(error)) throw error;
    });
    return (await attempt()) as T;
  }

  async write<T>(work: (draft: Draft) => Promise<Outcome<T>>, needs: Needs = {}): Promise<T> {
    const here = this.mustLocate(needs) ? await this.locate(needs) : undefined;
    const result = await this.commit(here, work, needs);
    if (result !== STALE_INDEX) return result;
    await this.upkeep();
    return (await this.commit(here, work)) as T;
  }

  /** Otherwise a call reaches the store before it first yields, so closing the store waits for it. */
  private mustLocate(needs: Needs): boolean {
    return Boolean(needs.workplace && this.options.workplace);
  }

  private async locate({ worktree }: Needs): Promise<Workplace | undefined> {
    const here = await this.options.workplace?.here(worktree);
    return here && checkWorkplace(here);
  }

  private async upkeep(): Promise<void> {
    await this.commit(undefined, async (draft) => {
      await doUpkeep(draft);
      return conclude(draft, "update", async () => undefined);
    });
  }

  /** With `checks`, it does no work on an index that needs upkeep. */
  private async run<T>(
    tx: ReadTx,
    here: Workplace | undefined,
    work: (draft: Draft) => Promise<T>,
    checks?: Needs,
  ): Promise<T | typeof STALE_INDEX> {
    const { actor, clock, workplace, prover } = this.options;
    const draft = new Draft(tx, clock?.().toISOString() ?? tx.now, await tx.counters(), actor);
    draft.here = here;
    draft.probe = workplace;
    if (prover?.forList && !draft.proof?.needed) draft.proof = { needed: true, at: draft.now };
    this.lastChangeSeen = draft.counters.lastChange;
    const mustCheck = checks && (checks.queue || !this.memory.isIndexCurrent);
    return mustCheck && (await needsUpkeep(draft, this.memory, checks.queue ?? false))
      ? STALE_INDEX
      : work(draft);
  }

  private async commit<T>(
    here: Workplace | undefined,
    work: (draft: Draft) => Promise<Outcome<T>>,
    checks?: Needs,
  ): Promise<T | typeof STALE_INDEX> {
    const outcome = await this.store.write(this.options.owner, async (tx) => {
      const made = await this.run(tx, here, work, checks);
      if (made !== STALE_INDEX && made.changeSet) await tx.apply(made.changeSet);
      return made;
    });
    if (outcome === STALE_INDEX) return outcome;
    const [change] = outcome.changeSet?.changes ?? [];
    if (change) this.afterOwnChange(change.number);
    return outcome.result;
  }

  /** An actor's own change leaves it no unread note, ends no deferral and abandons no task, so it need not check again. */
  private afterOwnChange(number: number): void {
    const memory = this.actorMemory;
    if (memory.notesCheckedAtChange === number - 1) memory.notesCheckedAtChange = number;
    for (const checked of [this.memory.deferralsChecked, memory.aloneHere])
      if (checked?.change === number - 1) checked.change = number;
    this.lastChangeSeen = number;
  }
}

/** Closes a draft. `reply` sees the tasks as they will be stored, and gets the change's number if there is one. */
export async function conclude<Result>(
  draft: Draft,
  action: Action,
  reply: (change: { change?: number }) => Promise<Result>,
  options?: ChangeOptions,
): Promise<Outcome<Result>> {
  const changeSet = await toChangeSet(draft, action, options);
  const isChange = changeSet.changes.length > 0;
  const result = await reply(isChange ? { change: changeSet.counters.lastChange } : {});
  const writesSomething =
    isChange ||
    draft.proof !== draft.counters.proof ||
    changeSet.tasks.some(({ record }) => !sameValue(record, draft.stored(record.id)));
  return { changeSet: writesSomething ? changeSet : undefined, result };
}
