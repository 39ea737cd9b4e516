import type { Sharing, TaskStore } from "@taskloom/core";
import type { WriteTx } from "@taskloom/core/store";
import type { Backups } from "./backups/backups.js";
import { hasReason, isRemoteDown, messageOf, type Problem, problemOf, syncError } from "./errors.js";
import type { SyncReport } from "./exchange/report.js";
import type { Clone } from "./exchange/session.js";
import type { Place } from "./local/place.js";
import { StateFile, type SyncState } from "./local/state.js";
import type { RunOptions, SyncControl, SyncOptions, Timing } from "./synced-store.js";

type Operations = typeof import("./exchange/operations.js");

/** One process's hold on a list that may be shared. All that needs git is loaded on first use. */
export class SharedList implements Clone {
  readonly store: TaskStore;
  readonly stateFile: StateFile;
  /** Set while calls have to wait for the list to arrive. It never rejects. */
  joining: Promise<void> | undefined;
  /** Why the list that `join` names has not arrived. */
  joinProblem: Problem | undefined;
  private readonly ending = new AbortController();
  readonly signal: AbortSignal = this.ending.signal;
  /** The sync that `join` asked for at the start. It never rejects. */
  readonly firstJoin: Promise<void> | undefined;
  private loaded: Operations | undefined;

  constructor(
    readonly place: Place,
    private readonly backups: Backups,
    readonly options: SyncOptions,
    private readonly timing: Timing,
  ) {
    this.store = backups.store;
    this.stateFile = new StateFile(place);
    if (!options.join) return;
    this.firstJoin = this.join().catch((error: unknown) => options.onError?.(error));
    // A server that has the list already answers from it at once.
    if (this.hasJoined() && !options.helper) return;
    this.joining = this.firstJoin.then(() => {
      this.joining = undefined;
    });
  }

  /** Undefined if the list was never shared, or if its state is damaged, which must not stop other work. */
  state(): SyncState | undefined {
    return this.stateFile.readIfSound();
  }

  /** Whether other clones may be working on this owner's list. */
  isShared(owner: string): boolean {
    return this.standing(owner).isShared;
  }

  /** A list keeps the ids that it has from blocks after sharing is turned off. */
  standing(owner: string): { isShared: boolean; hasBlockIds: boolean } {
    const isOwn = owner === this.options.owner;
    try {
      const state = this.stateFile.read();
      return {
        isShared: state?.on ? state.owner === owner : isOwn && this.joinProblem !== undefined,
        hasBlockIds: state?.owner === owner && (state.on || state.list !== undefined),
      };
    } catch {
      return { isShared: isOwn, hasBlockIds: false };
    }
  }

  /** Gives a claim its own view of a transaction. It has to be called in the caller's async context. */
  guardOfCaller(): ((tx: WriteTx) => WriteTx) | undefined {
    return this.loaded?.guardOfCaller();
  }

  async run(chosen: RunOptions = {}): Promise<SyncReport> {
    await this.joining;
    const report = await this.runNow(chosen);
    this.joinProblem = undefined;
    await this.backups.noteSynced(this.options.owner);
    return report;
  }

  /** A sync that nobody asked for. It changes no setting, and tries again a join that failed. */
  async syncQuietly(patienceMs = this.timing.patience): Promise<void> {
    if (this.joinProblem) return this.join(patienceMs);
    await (await this.operations()).syncQuietly(this, patienceMs, this.options.readOnly);
    await this.backups.noteSynced(this.options.owner);
  }

  readonly claim: Sharing["claim"] = async (owner, attempt) => {
    await this.joining;
    if (!this.isShared(owner)) return { result: await attempt() };
    if (this.joinProblem) {
      await this.join(this.timing.claim).catch((error: unknown) => {
        if (!isRemoteDown(error)) throw error;
      });
    }
    return (await this.operations()).claimShared(this, attempt, this.timing.claim);
  };

  async takeIds(count: number): Promise<void> {
    try {
      if (this.joinProblem) await this.join(this.timing.claim);
      await (await this.operations()).takeIds(this, count, 2 * this.timing.claim);
    } catch (error) {
      if (hasReason(error, "damaged_state")) throw error;
      const needed = count === 1 ? "no id left for a new task" : `too few ids left for ${count} new tasks`;
      throw syncError(
        "out_of_ids",
        `This clone of the shared list has ${needed}, and could not take more. ${messageOf(error)} Tasks that exist can still be changed.`,
        { cause: problemOf(error).reason },
      );
    }
  }

  async off(): Promise<void> {
    await this.joining;
    this.joinProblem = undefined;
    await (await this.operations()).turnOff(this, this.timing.patience);
  }

  async probe(): ReturnType<SyncControl["probe"]> {
    return (await this.operations()).probe(this, this.timing.claim);
  }

  saveBackup(owner: string): Promise<string | undefined> {
    return this.backups.save(owner, "before-merge");
  }

  /** Ends any git that is still waiting for the remote. */
  abort(): void {
    this.ending.abort();
  }

  private hasJoined(): boolean {
    const [state, { join, owner }] = [this.state(), this.options];
    const isSameRef =
      join?.ref === undefined || [join.ref, `refs/heads/${join.ref}`].includes(state?.ref ?? "");
    return state?.on === true && state.owner === owner && state.remote === join?.remote && isSameRef;
  }

  private async join(patienceMs = this.timing.patience): Promise<void> {
    try {
      if (this.hasJoined())
        await (await this.operations()).syncQuietly(this, patienceMs, this.options.readOnly);
      else await this.runNow({ ...this.options.join }, patienceMs);
      this.joinProblem = undefined;
    } catch (error) {
      this.joinProblem = this.hasJoined() ? undefined : problemOf(error);
      throw error;
    }
  }

  private async runNow(chosen: RunOptions, patienceMs = this.timing.patience): Promise<SyncReport> {
    const { owner, readOnly } = this.options;
    return (await this.operations()).run(this, { ...chosen, owner, readOnly, patienceMs });
  }

  private async operations(): Promise<Operations> {
    this.loaded ??= await import("./exchange/operations.js");
    return this.loaded;
  }
}
