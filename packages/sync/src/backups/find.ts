import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { isTaskloomError } from "@taskloom/core";
import { taskCount } from "../local/marks.js";
import { readSmallFile } from "../local/small-file.js";
import { ABOUT_FILE, type About, type Backup, backupsIn, startOf } from "./backup-files.js";
import { type Identity, identityOf, isSameRepository } from "./identity.js";
import { type BackupSite, Pointer, type PointerData } from "./pointer.js";

/** One folder of backups. */
export interface Series {
  folder: string;
  about: About;
  /** Whether it is this list's own, that of a list that is gone, or that of another clone that is still there. */
  kind: "own" | "lost" | "other";
}

const identities = new WeakMap<BackupSite, Identity>();

/** Every series of this owner's list in this repository. */
export async function findSeries(site: BackupSite, owner: string): Promise<Series[]> {
  const pointer = new Pointer(site, owner);
  const own = pointer.read().series;
  const all = readdirSync(site.folder).flatMap((name): Series[] => {
    const folder = join(site.folder, name);
    const about = readSmallFile<About>(join(folder, ABOUT_FILE));
    if (about?.owner !== owner || about.name !== site.name) return [];
    const isInUse = readSmallFile<PointerData>(about.pointer)?.series === name;
    return [{ folder, about, kind: name === own ? "own" : isInUse ? "other" : "lost" }];
  });
  if (!site.place) return all.filter(({ about }) => !about.repository);
  if (all.every(({ kind }) => kind === "own")) return all;
  const known = identities.get(site) ?? all.find(({ kind }) => kind === "own")?.about.repository;
  const here = await identityOf(site.place, known);
  identities.set(site, here);
  return all.filter(
    ({ kind, about }) =>
      kind === "own" || (about.repository?.remotes && isSameRepository(about.repository, here)),
  );
}

/** A store that is missing or damaged has no task left. */
async function sizeOfList({ place, store }: BackupSite, owner: string): Promise<number> {
  if (place && !existsSync(place.storePath)) return 0;
  return store.read(owner, taskCount).catch((error: unknown) => {
    if (isTaskloomError(error) && error.reason === "store_damaged") return 0;
    throw error;
  });
}

/**
 * Newest first, but for the one to restore. That is the last backup of a lost list, if it has more tasks than this list
 * does: someone who has added a few tasks to a new clone still means the old list. A list that was in use beside this
 * one, as a copy is, does not count as its old list.
 */
export async function findBackups(site: BackupSite, owner: string): Promise<Backup[]> {
  const series = (await findSeries(site, owner)).map(({ folder, about, kind }) => ({
    kind,
    startedAt: startOf(folder, about),
    backups: backupsIn(folder, about),
  }));
  const newestFirst = (a: Backup, b: Backup): number => b.savedAt.localeCompare(a.savedAt);
  const latestOf = (wanted: Series["kind"]): Backup[] =>
    series.flatMap(({ kind, backups }) => (kind === wanted ? backups.slice(0, 1) : [])).sort(newestFirst);
  const size = series.length > 0 ? await sizeOfList(site, owner) : 0;
  const ownStart = series.find(({ kind }) => kind === "own")?.startedAt;
  const [lost] = latestOf("lost").filter(
    ({ tasks, savedAt }) => tasks > size && !(ownStart && ownStart < savedAt),
  );
  const [own] = latestOf("own");
  const isOwnLost = own !== undefined && own.tasks > size;
  const first = (isOwnLost ? own : (lost ?? own)) ?? latestOf("other")[0];
  const all = series.flatMap(({ backups }) => backups).sort(newestFirst);
  return first ? [first, ...all.filter((backup) => backup !== first)] : all;
}
