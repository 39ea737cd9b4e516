// A throwaway clone, as CI makes them, is one that is gone and was used for less than a day.
import { mkdirSync, renameSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { replaceFile } from "@taskloom/system";
import { changeNumbered } from "../local/marks.js";
import { readSmallFile } from "../local/small-file.js";
import { ABOUT_FILE, type About, type Backup, backupsIn, startOf, wholeBackupAt } from "./backup-files.js";
import { findSeries, type Series } from "./find.js";
import type { BackupSite } from "./pointer.js";
import { readBackup } from "./read-backup.js";
import { sentUpTo } from "./sent.js";

const LONGEST_LIFE_MS = 24 * 3_600_000;
/** How many of the latest throwaway clones keep a folder, among those that had sent everything and the others. */
const KEPT = { sent: 2, unsent: 4 };

interface Throwaway extends Series {
  latest: Backup;
}

/** Whether this list goes on from that backup, as it does in a CI cache that each run copies from the last. */
async function isContinued({ store }: BackupSite, owner: string, { file }: Backup): Promise<boolean> {
  const last = (await readBackup(file, owner).catch(() => undefined))?.history.at(-1);
  return !!last && (await store.read(owner, (tx) => changeNumbered(tx, last.number, 0)))?.at === last.at;
}

/** Moves a clone's last backup, and those from before a restore or a merge, to the folder that holds many clones'. */
async function gather({ folder, about, latest }: Throwaway, into: string): Promise<void> {
  const path = join(into, ABOUT_FILE);
  const known = readSmallFile<About>(path)?.shared;
  const purged = [...(known?.purged ?? []), ...(about.shared?.purged ?? [])];
  const shared = about.shared && {
    ...about.shared,
    blocks: [...(known?.blocks ?? []), ...about.shared.blocks],
    purged: [...new Map(purged.map((mark) => [mark.id, mark])).values()],
  };
  const gathered: About = { ...about, from: "a deleted clone", isGathered: true, shared };
  mkdirSync(into, { recursive: true, mode: 0o700 });
  await replaceFile(path, `${JSON.stringify(gathered, null, 2)}\n`);
  const forOccasions = backupsIn(folder, about).flatMap(({ file, occasion }) => (occasion ? file : []));
  const base = latest.since && wholeBackupAt(folder, latest.since);
  // The latest goes last, so that a move which is cut short is taken up again.
  for (const file of new Set([...forOccasions, base, latest.file]))
    if (file) renameSync(file, join(into, basename(file)));
}

/**
 * Keeps the folders of this repository's throwaway clones few. The latest keep theirs, and so does the one with the
 * most tasks. Of the others, a backup is removed only if all of its changes are in the shared list or in this one.
 */
export async function tidyThrowaways(site: BackupSite, owner: string): Promise<void> {
  const series = await findSeries(site, owner);
  const throwaways = series
    .flatMap((each): Throwaway[] => {
      const { folder, about, kind } = each;
      const [latest] = kind === "lost" && !about.isGathered ? backupsIn(folder, about) : [];
      const lifeMs = Date.parse(latest?.savedAt ?? "") - Date.parse(startOf(folder, about) ?? "");
      return latest && lifeMs < LONGEST_LIFE_MS ? [{ ...each, latest }] : [];
    })
    .sort((a, b) => b.latest.savedAt.localeCompare(a.latest.savedAt));
  const [largest] = throwaways.toSorted((a, b) => b.latest.tasks - a.latest.tasks);
  const sent = throwaways.filter(({ folder, latest }) => sentUpTo(folder) === latest.savedAt);
  const unsent = throwaways.filter((each) => !sent.includes(each));
  // One folder for each shared list, since a restore takes ids and purges from the description beside its file.
  const gathered = new Map(
    series.flatMap(({ folder, about }) => (about.isGathered ? [[about.shared?.list, folder] as const] : [])),
  );
  for (const each of [...sent.slice(KEPT.sent), ...unsent.slice(KEPT.unsent)]) {
    if (each === largest) continue;
    if (unsent.includes(each) && !(await isContinued(site, owner, each.latest))) {
      const list = each.about.shared?.list;
      const into = gathered.get(list) ?? join(site.folder, `deleted-${basename(each.folder)}`);
      gathered.set(list, into);
      await gather(each, into);
    }
    rmSync(each.folder, { recursive: true, force: true });
  }
}
