import { existsSync } from "node:fs";
import type { TaskStore } from "@taskloom/core";
import type { WriteTx } from "@taskloom/core/store";
import { messageOf, type Problem, problemOf, syncError } from "../errors.js";
import { latestMark, taskCount } from "../local/marks.js";
import type { Place } from "../local/place.js";
import type { SyncOptions, Timing } from "../synced-store.js";
import type { Backup, Occasion } from "./backup-files.js";
import { Pace } from "./pace.js";
import { type BackupSite, Pointer } from "./pointer.js";

/** Up to this many tasks and changes, a backup takes less time than starting a helper for it. */
const SMALL_LIST = 500;

/** One store's backups. It watches the writes, and loads the rest on first use. */
export class Backups {
  /** The store, with its writes watched. */
  readonly store: TaskStore;
  readonly site: BackupSite;
  /** When this process last tried to make a backup, by `performance.now()`. */
  private triedAt = Number.NEGATIVE_INFINITY;
  /** When the oldest change that no backup has was made. */
  private changedAt = 0;
  private readonly changed = new Set<string>();

  constructor(
    inner: TaskStore,
    place: Place | undefined,
    private readonly options: SyncOptions,
  ) {
    this.site = { ...options.backups, store: inner, place, pace: new Pace() };
    this.store = {
      read: (owner, work) => inner.read(owner, work),
      write: (owner, work) => this.write(owner, work),
      close: () => inner.close(),
    };
  }

  /** A backup waits for a pause in the calls, but for no longer than the gap between two backups. */
  isDue({ backupGap, delay }: Timing): boolean {
    const now = performance.now();
    if (this.changed.size === 0 || now - this.triedAt < backupGap) return false;
    return this.site.pace.idleMs >= 2 * delay || now - this.changedAt >= backupGap;
  }

  noteChange(owner: string): void {
    if (this.changed.size === 0) this.changedAt = performance.now();
    if (this.options.backups.automatic) this.changed.add(owner);
  }

  /** Gives the backup's path, or undefined if the list was never used. */
  async save(owner: string, occasion?: Occasion): Promise<string | undefined> {
    try {
      this.triedAt = performance.now();
      return await (await import("./save.js")).saveBackup(this.site, owner, occasion);
    } catch (cause) {
      throw syncError(
        "backup_failed",
        `No backup could be saved in ${this.site.folder} (${messageOf(cause)}).`,
      );
    }
  }

  /** Backs up each list that has changed, and never rejects. True if `onlySmall` left one for later. */
  async saveChanged({ onlySmall = false } = {}): Promise<boolean> {
    let isLeft = false;
    for (const owner of [...this.changed]) {
      this.changed.delete(owner);
      const pointer = new Pointer(this.site, owner);
      const { mark, problem } = pointer.read();
      // A store that cannot be read has told its callers so.
      const found = await this.measure(owner).catch(() => undefined);
      if (!found?.size || (mark && found.mark?.at === mark.at && found.mark.number === mark.number)) continue;
      if (onlySmall && found.size > SMALL_LIST) {
        isLeft = true;
        continue;
      }
      await this.save(owner).catch((error: unknown) => {
        this.changed.add(owner);
        pointer.update({ problem: problemOf(error) });
        if (!problem) this.options.onError?.(error);
      });
    }
    return isLeft;
  }

  /** Call it after a sync. It never rejects: a backup that is not known to be sent is only kept for longer. */
  async noteSynced(owner: string): Promise<void> {
    if (!this.options.backups.automatic) return;
    await (await import("./sent.js")).noteIfSent(this.site, owner).catch(() => {});
  }

  /** Why the last backup failed, if it did. */
  problem(owner: string): Problem | undefined {
    return this.options.backups.automatic ? new Pointer(this.site, owner).read().problem : undefined;
  }

  async list(owner: string): Promise<Backup[]> {
    if (!existsSync(this.site.folder)) return [];
    return (await import("./find.js")).findBackups(this.site, owner);
  }

  /** The backup that an empty list should mention. */
  async offer(owner: string): Promise<Backup | undefined> {
    if (!this.options.backups.automatic) return undefined;
    const [first] = await this.list(owner).catch(() => []);
    // A list whose own last backup is empty was emptied on purpose.
    return first?.tasks ? first : undefined;
  }

  private async measure(owner: string) {
    if (!existsSync(this.site.place?.storePath ?? "")) return undefined;
    return this.site.store.read(owner, async (tx) => ({
      size: (await taskCount(tx)) + (await tx.counters()).lastChange,
      mark: await latestMark(tx),
    }));
  }

  private async write<T>(owner: string, work: (tx: WriteTx) => Promise<T>): Promise<T> {
    let [hasWritten, erasedBy] = [false, ""];
    const result = await this.site.store.write(owner, (tx) => {
      const apply: WriteTx["apply"] = async (changeSet) => {
        hasWritten = true;
        const action = changeSet.changes.at(-1)?.action ?? "";
        // An import erases only what it has just saved a backup of: a merge's old ids, or a list that a restore replaces.
        if (changeSet.erased.length > 0 && action !== "import" && existsSync(this.site.folder)) {
          const erased = await tx.get(changeSet.erased.map(({ id }) => id));
          (await import("./scrub.js")).notePurged(this.site, owner, erased);
          erasedBy = action;
        }
        return tx.apply(changeSet);
      };
      return work({ ...tx, apply });
    });
    if (hasWritten) this.noteChange(owner);
    if (!erasedBy) return result;
    await (await import("./scrub.js")).scrubBackups(this.site, owner).catch((cause: unknown) => {
      const error = syncError(
        "backup_failed",
        `The tasks were purged, but a backup still has them. ${messageOf(cause)}`,
      );
      if (erasedBy === "purge") throw error;
      this.options.onError?.(error);
    });
    return result;
  }
}
