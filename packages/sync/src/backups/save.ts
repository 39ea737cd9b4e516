import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { sameValue } from "@taskloom/core";
import { streamListFile } from "@taskloom/core/format";
import { replaceFile } from "@taskloom/system";
import { Ledger } from "../local/ledger.js";
import { continuesFrom } from "../local/marks.js";
import { readSmallFile } from "../local/small-file.js";
import { StateFile } from "../local/state.js";
import {
  ABOUT_FILE,
  type About,
  type Backup,
  backupName,
  backupsIn,
  type Occasion,
  outdated,
  startOf,
  wholeBackupAt,
} from "./backup-files.js";
import { readChanges, streamChanges } from "./changes.js";
import { homeOf, identityOf } from "./identity.js";
import { type BackupSite, Pointer, type PointerData, stateFolderOf } from "./pointer.js";
import { type Reading, readInSteps } from "./read-in-steps.js";
import { scrubBackups, withBackupLock } from "./scrub.js";
import { noteIfSent } from "./sent.js";
import { tidyThrowaways } from "./throwaways.js";

/** A whole backup is made at least this often, which bounds what one damaged file can take with it. */
const WHOLE_EVERY_MS = 24 * 3_600_000;

/** What this list remembers of its backups, unless its store was replaced since. */
async function ownSeries(site: BackupSite, owner: string): Promise<PointerData> {
  const known = new Pointer(site, owner).read();
  return known.series && (await site.store.read(owner, (tx) => continuesFrom(tx, known.mark))) ? known : {};
}

function newSeriesName({ place }: BackupSite): string {
  const project = place
    ? basename(homeOf(place))
        .replace(/[^\p{L}\p{N}]+/gu, "-")
        .slice(0, 40)
    : "list";
  return `${project}-${Math.random().toString(36).slice(2, 10)}`;
}

function sharedPart({ place }: BackupSite, owner: string): About["shared"] {
  const state = place && new StateFile(place).readIfSound();
  if (!place || state?.owner !== owner || !state.list) return undefined;
  const purged = [...new Ledger(place, state.list).purges().values()].map(({ id, createdAt }) => ({
    id,
    createdAt,
  }));
  const address = { remote: state.remote, ref: state.ref };
  return { list: state.list, address, blocks: [...state.closedBlocks, ...state.blocks], purged };
}

async function describe(site: BackupSite, owner: string, folder: string, pointer: Pointer): Promise<About> {
  const { place, name } = site;
  const path = join(folder, ABOUT_FILE);
  const known = readSmallFile<About>(path);
  const about = {
    owner,
    name,
    from: place ? homeOf(place) : name,
    repository: place && (await identityOf(place, known?.repository)),
    pointer: pointer.path,
    startedAt: (known && startOf(folder, known)) ?? new Date().toISOString(),
    shared: sharedPart(site, owner),
  };
  if (!sameValue(about, known)) await replaceFile(path, `${JSON.stringify(about, null, 2)}\n`);
  return about;
}

/** Backups go by their times, so a clock that was set back must not make the latest seem older. */
function timeAfter([latest]: readonly Backup[]): string {
  return new Date(Math.max(Date.now(), latest ? Date.parse(latest.savedAt) + 1 : 0)).toISOString();
}

async function write(
  site: BackupSite,
  owner: string,
  list: Reading,
  { series = newSeriesName(site), ...kind }: Pick<Backup, "occasion" | "since"> & Pick<PointerData, "series">,
): Promise<string | undefined> {
  if (list.lastId === 0 && list.lastChange === 0) return undefined;
  const pointer = new Pointer(site, owner);
  const folder = join(site.folder, series);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const about = await describe(site, owner, folder, pointer);
  const savedAt = timeAfter(backupsIn(folder, about));
  const file = join(folder, backupName({ savedAt, tasks: list.live, ...kind }));
  await replaceFile(file, kind.since ? streamChanges(owner, list, kind.since) : streamListFile(owner, list));
  const whole = { savedAt, lastChange: list.lastChange, tasks: list.total };
  pointer.update({ series, mark: list.mark, problem: undefined, ...(!kind.since && { whole }) });

  const unfinished = readdirSync(folder).flatMap((name) => (name.endsWith(".tmp") ? join(folder, name) : []));
  const old = outdated(backupsIn(folder, about)).map((backup) => backup.file);
  for (const path of [...old, ...unfinished]) if (path !== file) rmSync(path, { force: true });
  return file;
}

/** Saves only what has changed since the last whole backup. Undefined where a whole one is due. */
async function saveChanges(
  site: BackupSite,
  owner: string,
  { series, whole }: PointerData,
): Promise<string | undefined> {
  // People edit a JSON store by hand, which leaves no history.
  if (!series || !whole || site.place?.storePath.endsWith(".json")) return undefined;
  const isRecent = Date.now() - Date.parse(whole.savedAt) < WHOLE_EVERY_MS;
  if (!isRecent || !wholeBackupAt(join(site.folder, series), whole.savedAt)) return undefined;
  const changes = await site.store.read(owner, (tx) => readChanges(tx, whole));
  return changes && write(site, owner, changes, { series, since: whole.savedAt });
}

/** Writes one backup and removes those that it outdates. Undefined if the list was never used. */
export async function saveBackup(
  site: BackupSite,
  owner: string,
  occasion?: Occasion,
): Promise<string | undefined> {
  // Finishes a purge that was cut short. A backup that cannot be scrubbed must not stop new ones.
  if (existsSync(site.folder)) await scrubBackups(site, owner).catch(() => {});
  return withBackupLock(site, async (onProgress) => {
    const own = await ownSeries(site, owner);
    const pause = (): Promise<void> => site.pace.pause().then(onProgress);
    const source = { store: site.store, owner, spoolPath: join(stateFolderOf(site), "spool"), pause };
    const file =
      (occasion ? undefined : await saveChanges(site, owner, own)) ??
      (await readInSteps(source, (list) => write(site, owner, list, { series: own.series, occasion })));
    await noteIfSent(site, owner);
    // Another new clone may be tidying at this moment. What is left waits for the next one.
    if (file && !own.series) await tidyThrowaways(site, owner).catch(() => {});
    return file;
  });
}
