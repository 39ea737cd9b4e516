import { existsSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Backups } from "./backups/backups.js";
import { hasReason, problemOf } from "./errors.js";
import type { SharedList } from "./shared-list.js";
import type { SyncOptions, Timing } from "./synced-store.js";

const LONGEST_PAUSE_MS = 5 * 60_000;

/** A clock that was set back counts as time gone by, so that nothing waits for it to catch up. */
const since = (time: string | undefined): number =>
  time === undefined ? Number.POSITIVE_INFINITY : Math.abs(Date.now() - Date.parse(time));

/** Decides when to sync and to back up: on timers in a process that stays, and through a helper in one that ends. */
export class Background {
  private readonly timer: NodeJS.Timeout | undefined;
  private readonly seen = new Set<string>();
  private hasUnsent = false;
  /** Renewing a claim and ending it are part of the claim, so they are sent even where autosync is off. */
  private hasUnsentHold = false;
  private syncing: Promise<void> | undefined;
  private saving: Promise<void> | undefined;
  private failures = 0;
  private lastFailure: string | undefined;
  private pausedUntil = 0;
  private isHelper = false;

  constructor(
    private readonly list: SharedList | undefined,
    private readonly backups: Backups,
    private readonly options: SyncOptions,
    private readonly timing: Timing,
  ) {
    if (list && !options.helper) this.timer = setInterval(() => this.tick(), timing.delay).unref();
  }

  noteUse(owner: string): void {
    this.backups.site.pace.noteCall();
    if (this.seen.has(owner)) return;
    this.seen.add(owner);
    // A process that was killed may have left changes that no backup has.
    if (this.timer) this.backups.noteChange(owner);
  }

  noteWrite(owner: string, changesHold = false): void {
    this.backups.site.pace.noteCall();
    this.seen.add(owner);
    this.hasUnsent = true;
    this.hasUnsentHold ||= changesHold;
    // A pause for autosync being off must not hold it up.
    if (changesHold && this.failures === 0) this.pausedUntil = 0;
  }

  async close(): Promise<void> {
    clearInterval(this.timer);
    this.backups.site.pace.hurry();
    if (this.isHelper) return;
    const { helper, join } = this.options;
    if (!helper || join || (this.hasUnsentHold && !(await this.isAutomatic()))) await this.sendLast();
    await this.saving;
    const isLeft = await this.backups.saveChanged({ onlySmall: helper !== undefined });
    if (helper && (isLeft || (!join && (await this.wantsHelper())))) await this.startHelper(helper);
  }

  /** The helper's work. While one helper waits its turn, later commands start no other. */
  async finish(): Promise<void> {
    const { list, timing } = this;
    this.isHelper = true;
    this.backups.site.pace.hurry();
    const { takeLock } = await import("@taskloom/system");
    const turn = list && existsSync(list.place.storePath) && (await takeLock(this.queueFolder(list)));
    if (!turn) return;
    await sleep(Math.max(timing.delay, timing.pushGap - since(list.state()?.pushedAt)));
    turn.release();
    if (!existsSync(list.place.storePath)) return;
    this.backups.noteChange(this.options.owner);
    await this.backups.saveChanged();
    if (list.state()?.on) await this.sync();
    await this.backups.saveChanged();
  }

  private tick(): void {
    if (!this.syncing && this.isSyncDue()) {
      this.syncing = this.sync().finally(() => {
        this.syncing = undefined;
      });
    }
    if (this.saving || !this.backups.isDue(this.timing)) return;
    this.backups.site.pace.startPatiently();
    this.saving = this.backups.saveChanged().then(() => {
      this.saving = undefined;
    });
  }

  /** Goes by the times in the state file, so that all the processes of one clone take turns. */
  private isSyncDue(): boolean {
    const { list, timing } = this;
    if (!list || performance.now() < this.pausedUntil) return false;
    if (list.joinProblem) return since(list.joinProblem.at) >= timing.poll;
    const state = list.state();
    if (!state?.on || since(state.pushedAt) < timing.pushGap) return false;
    return this.hasUnsent || since(state.triedAt) >= timing.poll;
  }

  /** It never rejects: the state file keeps the failure, for the status. */
  private async sync(patienceMs?: number): Promise<void> {
    const { list, timing, options } = this;
    const [hadUnsent, hadUnsentHold] = [this.hasUnsent, this.hasUnsentHold];
    try {
      if (!hadUnsentHold && !(await this.isAutomatic())) {
        if (!this.hasUnsentHold) this.pausedUntil = performance.now() + timing.poll;
        return;
      }
      [this.hasUnsent, this.hasUnsentHold] = [false, false];
      await list?.syncQuietly(patienceMs);
      [this.failures, this.lastFailure] = [0, undefined];
    } catch (error) {
      this.hasUnsent ||= hadUnsent;
      this.hasUnsentHold ||= hadUnsentHold;
      this.pausedUntil =
        performance.now() + Math.min(timing.pushGap * 2 ** this.failures++, LONGEST_PAUSE_MS);
      const { reason } = problemOf(error);
      const isHarmless = hasReason(error, "not_shared") || hasReason(error, "sync_running");
      if (reason !== this.lastFailure && !isHarmless) options.onError?.(error);
      this.lastFailure = reason;
    }
  }

  private async isAutomatic(): Promise<boolean> {
    return (await this.options.autosync?.()) ?? true;
  }

  /** Gives the remote a few seconds to take what this process wrote. */
  private async sendLast(): Promise<void> {
    const { list, timing } = this;
    if (!list) return;
    const limit = setTimeout(() => list.abort(), timing.claim);
    await list.firstJoin;
    await this.syncing;
    if (this.hasUnsent && list.state()?.on && !list.signal.aborted) await this.sync(timing.claim);
    clearTimeout(limit);
  }

  private async wantsHelper(): Promise<boolean> {
    const state = this.list?.state();
    if (!state?.on || !this.seen.has(state.owner)) return false;
    return (this.hasUnsent || since(state.triedAt) >= this.timing.poll) && this.isAutomatic();
  }

  private queueFolder({ place }: SharedList): string {
    return join(place.folder, "helper");
  }

  private async startHelper(args: readonly string[]): Promise<void> {
    try {
      const { isLocked, startProcess } = await import("@taskloom/system");
      if (!this.list || (await isLocked(this.queueFolder(this.list)))) return;
      // Windows cannot remove a folder that a process stands in.
      startProcess(process.execPath, args, { cwd: tmpdir(), detached: true, stdio: "ignore" })
        .on("error", (error) => this.options.onError?.(error))
        .unref();
    } catch (error) {
      this.options.onError?.(error);
    }
  }
}
