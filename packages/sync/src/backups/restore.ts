import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { createTaskList, formatTaskId, type ListSnapshot } from "@taskloom/core";
import { eraseOtherTasks, returnToSnapshot } from "@taskloom/core/sharing";
import { syncError } from "../errors.js";
import { withSyncLock } from "../exchange/session.js";
import { isInBlocks } from "../local/ids.js";
import { Ledger } from "../local/ledger.js";
import { readSmallFile } from "../local/small-file.js";
import { NO_PROGRESS } from "../local/state.js";
import type { SharedList } from "../shared-list.js";
import type { RestoreReport } from "../synced-store.js";
import { withoutSecrets } from "../words.js";
import { ABOUT_FILE, type About } from "./backup-files.js";
import type { Backups } from "./backups.js";
import { readBackup } from "./read-backup.js";

interface Restore {
  backups: Backups;
  list: SharedList | undefined;
  owner: string;
  actor: string;
  file: string;
  dryRun: boolean | undefined;
}

const ATTEMPTS = 5;
const LOCK_PATIENCE_MS = 40_000;
const UNUSED: ListSnapshot = { lastId: 0, lastChange: 0, tasks: [], history: [] };

const liveCount = ({ tasks }: ListSnapshot): number => tasks.filter((task) => !task.deletedAt).length;

const worded = (warnings: readonly { id: number; text: string }[] = []): string[] =>
  warnings.map(({ id, text }) => `${formatTaskId(id)}: ${text}`);

/**
 * Tasks that the lost clone added from its own blocks, and never sent, keep their ids when this clone joins.
 * What it purged stays purged, and a list that was on a private remote is not published to `origin`.
 */
async function inheritIds(
  { list, owner }: Restore,
  snapshot: ListSnapshot,
  shared: About["shared"],
): Promise<void> {
  if (!list || !Array.isArray(shared?.blocks)) return;
  new Ledger(list.place, shared.list).addPurges(shared.purged ?? []);
  await withSyncLock(list.place, LOCK_PATIENCE_MS, async () => {
    const fresh = {
      ...NO_PROGRESS,
      on: false,
      owner,
      remote: "",
      ref: "",
      ...shared.address,
      list: shared.list,
    };
    const known = list.stateFile.read({ fresh: true });
    const state = known?.list || known?.on ? known : fresh;
    if (state.owner !== owner || state.list !== shared.list) return;
    const own = snapshot.tasks.flatMap(({ id }) => (isInBlocks(shared.blocks, id) ? id : []));
    await list.stateFile.write({ ...state, unpublished: [...new Set([...state.unpublished, ...own])] });
  });
}

/** Undefined if someone wrote between the backup of the list and the restore. */
async function tryRestore(restore: Restore, snapshot: ListSnapshot): Promise<RestoreReport | undefined> {
  const { backups, list, owner, actor, file, dryRun } = restore;
  const { store } = backups;
  const hasStore = !list || existsSync(list.place.storePath);
  const current = hasStore ? await createTaskList(store, { owner, actor }).export() : UNUSED;
  const shared = list?.isShared(owner) ?? false;
  const report = { file, restored: liveCount(snapshot), replaced: liveCount(current), shared, warnings: [] };
  const plan =
    current.tasks.length === 0
      ? { erases: false, changed: snapshot.tasks.length > 0, warnings: [] }
      : await store.read(owner, async (tx) => {
          const erases = (await eraseOtherTasks(tx, actor, current, snapshot)) !== undefined;
          const outcome = erases
            ? undefined
            : await returnToSnapshot(tx, actor, current, snapshot, { shared });
          return { erases, changed: erases || outcome?.changeSet !== undefined, warnings: outcome?.warnings };
        });
  if (plan.erases && shared) {
    throw syncError(
      "other_list",
      `${file} is of another list than this shared one, and uses its ids for other tasks. \`taskloom import\` adds its tasks under new ids. To replace the list in this clone, run \`taskloom sync --off\` first.`,
    );
  }
  if (dryRun || !plan.changed) return { ...report, changed: plan.changed, warnings: worded(plan.warnings) };

  const saved = current.tasks.length > 0 ? await backups.save(owner, "before-restore") : undefined;
  const isErased =
    plan.erases &&
    (await store.write(owner, async (tx) => {
      if ((await tx.counters()).lastChange !== current.lastChange) return false;
      const changeSet = await eraseOtherTasks(tx, actor, current, snapshot);
      if (changeSet) await tx.apply(changeSet);
      return true;
    }));
  if (plan.erases && !isErased) return undefined;
  const warnings = await store.write(owner, async (tx) => {
    if (!isErased && (await tx.counters()).lastChange !== current.lastChange) return undefined;
    const outcome = await returnToSnapshot(tx, actor, current, snapshot, { shared });
    if (outcome?.changeSet) await tx.apply(outcome.changeSet);
    return worded(outcome?.warnings);
  });
  if (!warnings) return undefined;
  if (isErased) await forgetSharedList(restore);
  const described = readSmallFile<About>(join(dirname(file), ABOUT_FILE))?.shared;
  // A file from elsewhere must not choose where the list is sent.
  const isOwnBackup = dirname(dirname(file)) === backups.site.folder;
  const sharedThen = described && { ...described, address: isOwnBackup ? described.address : undefined };
  await inheritIds(restore, snapshot, sharedThen);
  if (sharedThen && !shared)
    warnings.push(
      `That list was shared${sharedThen.address ? ` through ${withoutSecrets(sharedThen.address.remote)}` : ""}. Run \`taskloom sync\` to join it again, before adding or claiming tasks.`,
    );
  return { ...report, changed: true, ...(saved && { saved }), warnings };
}

/** The tasks that were once synced are gone, so a later sync has to join afresh. */
async function forgetSharedList({ list, owner }: Restore): Promise<void> {
  const state = list?.state();
  if (!list || state?.owner !== owner) return;
  const fresh = { ...NO_PROGRESS, on: false, owner, remote: state.remote, ref: state.ref };
  await withSyncLock(list.place, LOCK_PATIENCE_MS, () => list.stateFile.write(fresh));
}

export async function restoreBackup(restore: Restore): Promise<RestoreReport> {
  const snapshot = await readBackup(restore.file, restore.owner);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const report = await tryRestore(restore, snapshot);
    if (report) return report;
  }
  throw syncError(
    "list_changed",
    "The list kept changing, so nothing was restored. Stop its agents, and try again.",
  );
}
