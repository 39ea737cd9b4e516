import type { Sharing, SharingStatus, TaskStore } from "@taskloom/core";
import { Background } from "./background.js";
import { Backups } from "./backups/backups.js";
import { placeOf } from "./local/place.js";
import { SharedList } from "./shared-list.js";
import { statusOf } from "./status.js";
import { sharedReads, sharedWrites } from "./store/shared-transactions.js";
import type { SyncControl, SyncedStore, SyncOptions, Timing } from "./synced-store.js";

const TIMING: Timing = {
  claim: 5000,
  patience: 20_000,
  // GitHub asks for at most six pushes a minute.
  pushGap: 10_000,
  poll: 30_000,
  delay: 1000,
  backupGap: 120_000,
};

/**
 * Adds sharing and backups to a store, through its public interface alone. Nothing touches the network until sharing is
 * turned on, by `sync.run` or by `join`.
 *
 * @example
 * const store = withSync(await openSqliteStore(storePath), {
 *   owner: "local",
 *   place: { root, commonDir, storePath },
 *   backups: { folder, name: "", automatic: true },
 * });
 * await store.sync?.run();
 * await store.close();
 */
export function withSync(inner: TaskStore, options: SyncOptions): SyncedStore {
  const timing = { ...TIMING, ...options.timing };
  const place = options.place && placeOf(options.place);
  const backups = new Backups(inner, place, options);
  const list = place && new SharedList(place, backups, options, timing);
  const background = new Background(list, backups, options, timing);
  const controls = {
    backups: {
      list: () => backups.list(options.owner),
      async restore(file, { actor, dryRun }) {
        await list?.joining;
        const { restoreBackup } = await import("./backups/restore.js");
        const report = await restoreBackup({ backups, list, owner: options.owner, actor, file, dryRun });
        if (report.changed) background.noteWrite(options.owner);
        return report;
      },
    },
    finishInBackground: () => background.finish(),
    async close() {
      await background.close();
      await inner.close();
    },
  } satisfies Partial<SyncedStore>;
  if (!list) return { ...backups.store, ...controls };

  const status = async (owner: string): Promise<SharingStatus> => {
    await list.joining;
    return statusOf(list, backups, owner);
  };
  const sharing: Sharing = {
    async status(owner) {
      const found = await status(owner);
      return found.remote || found.backup || found.problem ? found : undefined;
    },
    claim: (owner, attempt) => list.claim(owner, attempt),
  };
  const sync: SyncControl = {
    run: (chosen) => list.run(chosen),
    status: () => status(options.owner),
    probe: () => list.probe(),
    async off() {
      await list.off();
      return status(options.owner);
    },
  };
  return {
    read: sharedReads(list, (owner) => background.noteUse(owner)),
    write: sharedWrites(list, (owner, changesHold) => background.noteWrite(owner, changesHold)),
    sharing,
    sync,
    ...controls,
  };
}
