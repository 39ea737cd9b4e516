import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { sameValue } from "@taskloom/core";
import { streamListFile } from "@taskloom/core/format";
import { replaceFile } from "@taskloom/system";
import { continuesFrom } from "../local/marks.js";
import { StateFile } from "../local/state.js";
import { ABOUT_FILE, type About, backupName, backupsIn, type Occasion, outdated } from "./backup-files.js";
import { homeOf, identityOf } from "./identity.js";
import { type BackupSite, Pointer, readSmallFile, stateFolderOf } from "./pointer.js";
import { type Reading, readInSteps } from "./read-in-steps.js";
import { scrubBackups, withBackupLock } from "./scrub.js";

async function seriesOf(site: BackupSite, owner: string, pointer: Pointer): Promise<string> {
  const { series, mark } = pointer.read();
  if (series && (await site.store.read(owner, (tx) => continuesFrom(tx, mark)))) return series;
  const project = site.place
    ? basename(homeOf(site.place))
        .replace(/[^\p{L}\p{N}]+/gu, "-")
        .slice(0, 40)
    : "list";
  return `${project}-${Math.random().toString(36).slice(2, 10)}`;
}

function sharedPart({ place }: BackupSite, owner: string): About["shared"] {
  const state = place && readSmallFile<ReturnType<StateFile["read"]>>(new StateFile(place).path);
  if (state?.owner !== owner || !state.list) return undefined;
  return { list: state.list, blocks: [...state.closedBlocks, ...state.blocks] };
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
    shared: sharedPart(site, owner),
  };
  if (!sameValue(about, known)) await replaceFile(path, `${JSON.stringify(about, null, 2)}\n`);
  return about;
}

async function write(site: BackupSite, owner: string, occasion: Occasion | undefined, list: Reading) {
  if (list.lastId === 0 && list.lastChange === 0) return undefined;
  const pointer = new Pointer(site, owner);
  const series = await seriesOf(site, owner, pointer);
  const folder = join(site.folder, series);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const about = await describe(site, owner, folder, pointer);
  const file = join(folder, backupName({ savedAt: new Date().toISOString(), tasks: list.live, occasion }));
  await replaceFile(file, streamListFile(owner, list));
  pointer.update({ series, mark: list.mark, problem: undefined });

  const unfinished = readdirSync(folder).flatMap((name) => (name.endsWith(".tmp") ? join(folder, name) : []));
  const old = outdated(backupsIn(folder, about)).map((backup) => backup.file);
  for (const path of [...old, ...unfinished]) if (path !== file) rmSync(path, { force: true });
  return file;
}

/** Writes one backup and removes those that it outdates. Undefined if the list was never used. */
export async function saveBackup(
  site: BackupSite,
  owner: string,
  occasion?: Occasion,
): Promise<string | undefined> {
  // Finishes a purge that was cut short. A backup that cannot be scrubbed must not stop new ones.
  if (existsSync(site.folder)) await scrubBackups(site, owner).catch(() => {});
  return withBackupLock(site, (onProgress) => {
    const pause = (): Promise<void> => site.pace.pause().then(onProgress);
    const source = { store: site.store, owner, spoolPath: join(stateFolderOf(site), "spool"), pause };
    return readInSteps(source, (list) => write(site, owner, occasion, list));
  });
}
