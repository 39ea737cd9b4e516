// Which backups hold nothing that the shared list lacks. Only those may go once their clone is deleted.
import { join } from "node:path";
import { continuesFrom } from "../local/marks.js";
import { readSmallFile, writeSmallFile } from "../local/small-file.js";
import { StateFile } from "../local/state.js";
import { backupsIn } from "./backup-files.js";
import { type BackupSite, Pointer } from "./pointer.js";

const SENT_FILE = "sent.json";
const MERGES_READ = 100;

/** When the latest backup of a folder that is known to hold nothing unsent was saved. */
export const sentUpTo = (folder: string): string | undefined =>
  readSmallFile<{ savedAt?: string }>(join(folder, SENT_FILE))?.savedAt;

async function isAllSent({ place, store }: BackupSite, owner: string): Promise<boolean> {
  const state = place && new StateFile(place).readIfSound();
  if (!state?.on || state.owner !== owner || state.unpublished.length !== 0) return false;
  const query = { after: state.published, order: "oldest", limit: MERGES_READ, editLimit: 0 } as const;
  return store.read(owner, async (tx) => {
    const later = await tx.history(query);
    const onlyMerges = later.length < MERGES_READ && later.every(({ action }) => action === "sync");
    return onlyMerges && (await continuesFrom(tx, state.seen));
  });
}

/** Call it after a backup and after a sync. It needs no lock, since it picks the backup before it looks at the list. */
export async function noteIfSent(site: BackupSite, owner: string): Promise<void> {
  const { series, mark } = new Pointer(site, owner).read();
  if (!series) return;
  const folder = join(site.folder, series);
  const savedAt = backupsIn(folder, { from: "" })[0]?.savedAt;
  if (!savedAt || savedAt === sentUpTo(folder)) return;
  // A store that was replaced since has sent nothing of what the backup holds.
  if ((await isAllSent(site, owner)) && (await site.store.read(owner, (tx) => continuesFrom(tx, mark))))
    writeSmallFile(join(folder, SENT_FILE), { savedAt });
}
