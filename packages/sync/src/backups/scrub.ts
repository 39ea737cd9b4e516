import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { ListSnapshot } from "@taskloom/core";
import { streamListFile, streamOf } from "@taskloom/core/format";
import type { TaskFacts } from "@taskloom/core/store";
import { replaceFile, takeLock } from "@taskloom/system";
import { linesOf } from "@taskloom/system/large";
import { shortHash } from "../local/place.js";
import { readSmallFile, writeSmallFile } from "../local/small-file.js";
import { type Backup, backupName, backupsIn, wholeBackupAt } from "./backup-files.js";
import { findSeries } from "./find.js";
import { type BackupSite, Pointer, stateFolderOf } from "./pointer.js";
import { readBackup } from "./read-backup.js";

/** Names a purged task without its text. */
interface Purged {
  id: number;
  createdAt: string;
  titleHash: string;
}

const LOCK_PATIENCE_MS = 60_000;

const pendingFolder = (site: BackupSite, owner: string): string =>
  join(stateFolderOf(site), `purged-${shortHash(owner)}`);

/** Runs `work` while no other process writes this store's backups. */
export async function withBackupLock<T>(
  site: BackupSite,
  work: (onProgress: () => void) => Promise<T>,
): Promise<T> {
  mkdirSync(site.folder, { recursive: true, mode: 0o700 });
  const lock = await takeLock(join(stateFolderOf(site), "backup-lock"), { patienceMs: LOCK_PATIENCE_MS });
  if (!lock) throw new Error("Another process is stuck in a backup.");
  try {
    return await work(lock.progress);
  } finally {
    lock.release();
  }
}

/** Call it before the purge is stored, so that a crash in between cannot leave the text in backups for good. */
export function notePurged(site: BackupSite, owner: string, tasks: readonly TaskFacts[]): void {
  const purged = tasks.map(
    ({ id, createdAt, title }): Purged => ({ id, createdAt, titleHash: shortHash(title) }),
  );
  writeSmallFile(join(pendingFolder(site, owner), `${Math.random().toString(36).slice(2)}.json`), { purged });
}

function without(list: ListSnapshot, gone: ReadonlySet<number>): ListSnapshot {
  const tasks = list.tasks
    .filter(({ id }) => !gone.has(id))
    .map((task) => ({
      ...task,
      parentId: gone.has(task.parentId ?? 0) ? undefined : task.parentId,
      dependsOn: task.dependsOn.filter((id) => !gone.has(id)),
    }));
  const history = list.history.map((change) => ({
    ...change,
    edits: change.edits.filter(({ taskId }) => !gone.has(taskId)),
  }));
  return { ...list, tasks, history };
}

function mentionsAny(file: string, times: ReadonlySet<string>): boolean {
  for (const line of linesOf(readFileSync(file)))
    if (line.match(/\d{4}-[\d-]+T[\d:.]+Z/g)?.some((time) => times.has(time))) return true;
  return false;
}

/** A file of changes is saved again as a whole backup, so it has to be scrubbed before the one that it builds on. */
async function scrubFile(
  backup: Backup,
  folder: string,
  owner: string,
  purged: readonly Purged[],
): Promise<void> {
  const times = new Set(purged.map(({ createdAt }) => createdAt));
  const parts = [backup.file, backup.since && wholeBackupAt(folder, backup.since)];
  if (!parts.some((part) => part && mentionsAny(part, times))) return;
  const list = await readBackup(backup.file, owner);
  const keys = new Set(
    purged.flatMap(({ id, createdAt, titleHash }) => [`${createdAt} ${id}`, `${createdAt}#${titleHash}`]),
  );
  // Before a merge, a task had another id.
  const isPurged = ({ id, createdAt, title }: TaskFacts): boolean =>
    keys.has(`${createdAt} ${id}`) ||
    (backup.occasion === "before-merge" && keys.has(`${createdAt}#${shortHash(title)}`));
  const gone = new Set(list.tasks.filter(isPurged).map(({ id }) => id));
  if (gone.size === 0) return;
  const rest = without(list, gone);
  const file = join(
    folder,
    backupName({ ...backup, since: undefined, tasks: rest.tasks.filter((task) => !task.deletedAt).length }),
  );
  await replaceFile(file, streamListFile(owner, streamOf(rest)));
  if (file !== backup.file) rmSync(backup.file, { force: true });
}

/** Takes the tasks that `notePurged` named out of every backup of this repository's list. */
export async function scrubBackups(site: BackupSite, owner: string): Promise<void> {
  const pending = pendingFolder(site, owner);
  if (!existsSync(pending) || readdirSync(pending).length === 0) return;
  await withBackupLock(site, async (onProgress) => {
    const notes = readdirSync(pending).flatMap((name) => (name.endsWith(".json") ? join(pending, name) : []));
    const named = notes.flatMap((path) => readSmallFile<{ purged: Purged[] }>(path)?.purged ?? []);
    // Under the store's lock, a purge is either stored or has failed.
    const kept = await site.store.write(owner, (tx) => tx.get(named.map(({ id }) => id)));
    const keptIds = new Set(kept.map(({ id }) => id));
    const purged = named.filter(({ id }) => !keptIds.has(id));
    const failures: unknown[] = [];
    if (purged.length > 0) new Pointer(site, owner).update({ whole: undefined });
    for (const { folder, about } of purged.length > 0 ? await findSeries(site, owner) : []) {
      for (const backup of backupsIn(folder, about)) {
        await scrubFile(backup, folder, owner, purged).catch((error: unknown) => failures.push(error));
        onProgress();
      }
    }
    if (failures.length > 0) throw failures[0];
    for (const path of notes) rmSync(path, { force: true });
  });
}
