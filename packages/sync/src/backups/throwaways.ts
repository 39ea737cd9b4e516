import { rmSync } from "node:fs";
import { backupsIn, startOf } from "./backup-files.js";
import { findSeries } from "./find.js";
import type { BackupSite } from "./pointer.js";

const LONGEST_LIFE_MS = 24 * 3_600_000;
/** How many of the latest throwaway clones keep their backups, among those that had sent everything and the others. */
const KEPT = { sent: 2, unsent: 8 };

/**
 * Removes the backups of this repository's older throwaway clones, as CI makes them: those that are gone, and were used
 * for less than a day. The one with the most tasks stays, and so do all of a clone that was used for longer.
 */
export async function removeThrowaways(site: BackupSite, owner: string): Promise<void> {
  const throwaways = (await findSeries(site, owner))
    .flatMap(({ folder, about, kind }) => {
      const [latest] = kind === "lost" ? backupsIn(folder, about) : [];
      const lifeMs = Date.parse(latest?.savedAt ?? "") - Date.parse(startOf(folder, about) ?? "");
      return latest && lifeMs < LONGEST_LIFE_MS ? { folder, isAllSent: about.isAllSent, ...latest } : [];
    })
    .sort((a, b) => b.savedAt.localeCompare(a.savedAt));
  const [largest] = throwaways.toSorted((a, b) => b.tasks - a.tasks);
  const old = [
    ...throwaways.filter(({ isAllSent }) => isAllSent).slice(KEPT.sent),
    ...throwaways.filter(({ isAllSent }) => !isAllSent).slice(KEPT.unsent),
  ];
  for (const each of old) if (each !== largest) rmSync(each.folder, { recursive: true, force: true });
}
