import { existsSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import type { StoreDriver } from "@taskloom/core";
import { type ListPlace, type SyncedStore, type SyncOptions, wasShared, withSync } from "@taskloom/sync";
import { type Flag, type FlagValues, UsageError } from "./flags.js";
import { findGitFolders } from "./git-folders.js";
import { lazyStore } from "./lazy-store.js";
import type { StoreLocation } from "./locate-store.js";
import { dataFolder, makePrivate, refuseUnexpanded, resolvePath } from "./paths.js";
import { findListRepository } from "./repository.js";

export type { SyncedStore };

export const AUTOSYNC_KEY = "taskloom.autosync";

export const SYNC_FLAGS: readonly Flag[] = [
  { name: "sync", value: "REMOTE", help: "Join the list on this git remote at start-up" },
  { name: "sync-ref", value: "REF", help: "The ref for --sync (default: refs/taskloom-sync/list)" },
];

export type OpenOptions = Pick<SyncOptions, "readOnly" | "join" | "onError" | "helper" | "timing">;

/** The `join` option, from the flags of `SYNC_FLAGS`. */
export function readJoin(values: Pick<FlagValues, "text">): SyncOptions["join"] {
  const [remote, ref] = [values.text("sync"), values.text("sync-ref")];
  if (remote?.trim() === "") throw new UsageError("--sync is blank. Name a remote, such as origin.");
  if (ref?.trim() === "") throw new UsageError("--sync-ref is blank. Give it a value, or leave it out.");
  if (remote === undefined && ref !== undefined) throw new UsageError("--sync-ref needs --sync REMOTE.");
  return remote === undefined ? undefined : { remote, ref };
}

function pathWithin(folder: string, path: string): string | undefined {
  const inner = relative(folder, path);
  return inner.split(sep)[0] === ".." || isAbsolute(inner) ? undefined : inner.replaceAll(sep, "/");
}

/** A store that `--store` named belongs to the project folder's repository, unless its own folder's shares it. */
function placeOf({
  location: storePath,
  isFile,
  reason,
  repository,
  dir,
}: StoreLocation): ListPlace | undefined {
  if (!isFile || reason === "personal") return undefined;
  if (repository) return { root: repository.root, commonDir: repository.commonDir, storePath };
  const places = [dir, dirname(storePath)].flatMap((folder) => {
    const found = folder !== undefined && existsSync(folder) ? findGitFolders(folder) : undefined;
    return found ? { root: found.root, commonDir: found.commonDir, storePath } : [];
  });
  return places.find(wasShared) ?? places[0];
}

/** A repository's own list has the empty name, whichever store holds it. Only what goes with a clone is backed up. */
function backupsOf(location: StoreLocation, place: ListPlace | undefined): SyncOptions["backups"] {
  const given = process.env.TASKLOOM_BACKUP_DIR;
  const folder = resolvePath(process.cwd(), given || join(dataFolder(), "backups"));
  if (given) refuseUnexpanded("TASKLOOM_BACKUP_DIR", given, folder);
  const inGit = place && pathWithin(place.commonDir, place.storePath);
  if (place && (location.repository || inGit === "taskloom/tasks.db"))
    return { folder, name: "", automatic: true };
  const inside = place && (pathWithin(place.root, place.storePath) ?? inGit);
  return { folder, name: inside ?? location.name, automatic: inside !== undefined };
}

/** A server reads the setting anew, so that it need not be restarted. */
function autosyncOf(place: ListPlace, location: StoreLocation, staysUp: boolean): () => Promise<boolean> {
  let [repository, readAt] = [location.repository, performance.now()];
  return async () => {
    if (!repository || (staysUp && performance.now() - readAt > 5000))
      [repository, readAt] = [await findListRepository(place.root), performance.now()];
    return repository?.config.isOn(AUTOSYNC_KEY) ?? true;
  };
}

/**
 * Opens a list as every app does: lazily, with sharing and backups. Close it, so that its last changes are sent and
 * saved. `helper` gets the flags that name this list added to it.
 */
export function openStore(
  location: StoreLocation,
  drivers: readonly StoreDriver[],
  options: OpenOptions = {},
): SyncedStore {
  makePrivate(dataFolder());
  if (location.reason === "personal") makePrivate(location.location);
  const store = lazyStore(location, drivers);
  const place = placeOf(location);
  if (options.join && !place)
    throw new UsageError(
      `--sync needs a SQLite or JSON store in a git repository, and the list is in ${location.name}.`,
    );
  const owner = location.owner ?? "local";
  const helper = options.helper && [
    ...options.helper,
    `--dir=${location.dir ?? place?.root}`,
    `--user=${owner}`,
    ...(location.reason === "flag" ? [`--store=${location.location}`] : []),
    ...(options.readOnly ? ["--read-only"] : []),
  ];
  const autosync = place && autosyncOf(place, location, !helper);
  return withSync(store, { ...options, owner, place, helper, autosync, backups: backupsOf(location, place) });
}
