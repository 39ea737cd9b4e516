// Packages and caches outlast a run of the tests, and what the run wrote to them must not. Where no overlay takes its
// writes, a copy is made first, and whatever it has touched is put back from there.
import { constants, existsSync, lstatSync, mkdirSync, readdirSync, rmSync, type Stats } from "node:fs";
import { chmod, cp } from "node:fs/promises";
import { dirname, join } from "node:path";
import { removeFolder } from "../../project/folders.js";
import { readJson, writeJson } from "../../state/json-file.js";
import { digestOf } from "../result-cache.js";
import { clearWay } from "./places.js";

/** For each path, its inode and the time of its last change, neither of which a command can set. */
type Stamps = Record<string, string>;

const originalsIn = (home: string): string => join(home, "originals");

function filesFor(home: string, path: string): Record<"folder" | "copy" | "stamps", string> {
  const folder = join(originalsIn(home), digestOf(path));
  return { folder, copy: join(folder, "copy"), stamps: join(folder, "stamps.json") };
}

/** Lists the paths that commands could write to since they were last put back. */
const exposedFile = (home: string): string => join(originalsIn(home), "exposed.json");
const exposedIn = (home: string): string[] => readJson<string[]>(exposedFile(home)) ?? [];

const statsOf = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });
const stampOf = ({ ino, ctimeMs }: Stats): string => `${ino} ${ctimeMs}`;

function noteStamps(path: string, stamps: Stamps): Stamps {
  const stats = lstatSync(path);
  stamps[path] = stampOf(stats);
  if (stats.isDirectory()) for (const name of readdirSync(path)) noteStamps(join(path, name), stamps);
  return stamps;
}

const copyExactly = (from: string, to: string): Promise<void> =>
  cp(from, to, {
    recursive: true,
    verbatimSymlinks: true,
    preserveTimestamps: true,
    mode: constants.COPYFILE_FICLONE,
    filter: (path) => !lstatSync(path).isSocket() && !lstatSync(path).isFIFO(),
  });

async function putBack(path: string, copy: string, stamps: Stamps): Promise<void> {
  const stats = statsOf(path);
  // A read-only folder has to be opened in any case, since a file in it may have changed.
  const isClosed = stats?.isDirectory() && (stats.mode & 0o200) === 0;
  if (stats && !isClosed && stampOf(stats) === stamps[path]) {
    for (const name of stats.isDirectory() ? readdirSync(path) : [])
      await putBack(join(path, name), join(copy, name), stamps);
    return;
  }
  const original = statsOf(copy);
  if (stats?.isDirectory() && original?.isDirectory()) {
    await chmod(path, 0o700);
    for (const name of new Set([...readdirSync(path), ...readdirSync(copy)]))
      await putBack(join(path, name), join(copy, name), stamps);
    await chmod(path, original.mode);
    stamps[path] = stampOf(lstatSync(path));
    return;
  }
  await removeFolder(path);
  if (!original) return;
  await copyExactly(copy, path);
  noteStamps(path, stamps);
}

/** Call it before a command may write to these files and folders of a site. */
export async function saveOriginals(home: string, paths: readonly string[]): Promise<void> {
  if (paths.length === 0) return;
  for (const path of paths) {
    const { folder, copy, stamps } = filesFor(home, path);
    if (existsSync(stamps) || !statsOf(path)) continue;
    await removeFolder(folder);
    await copyExactly(path, copy);
    writeJson(stamps, noteStamps(path, {}));
  }
  mkdirSync(originalsIn(home), { recursive: true });
  writeJson(exposedFile(home), [...new Set([...exposedIn(home), ...paths])]);
}

/** Undoes what commands have done to the paths whose originals were saved. */
export async function restoreOriginals(home: string): Promise<void> {
  for (const path of exposedIn(home)) {
    const files = filesFor(home, path);
    const stamps = readJson<Stamps>(files.stamps);
    if (!stamps) continue;
    clearWay(home, dirname(path));
    await putBack(path, files.copy, stamps);
    writeJson(files.stamps, stamps);
  }
  rmSync(exposedFile(home), { force: true });
}

/** For paths that are about to be changed on purpose, or else for all. */
export async function dropOriginals(home: string, paths?: readonly string[]): Promise<void> {
  for (const folder of paths?.map((path) => filesFor(home, path).folder) ?? [originalsIn(home)]) {
    await removeFolder(folder);
  }
}
