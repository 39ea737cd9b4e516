import fs from "node:fs";
import { dirname, resolve } from "node:path";
import { syncFolderSync } from "./sync-folder.js";

/** Gives the place where the file really is, or would be created, behind any symbolic link. */
export function realTarget(path: string): string {
  // Throws where links form a loop.
  if (fs.statSync(path, { throwIfNoEntry: false })) return fs.realpathSync(path);
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return resolve(path);
  return realTarget(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

/** Gives the file that a write must replace so that a symbolic link stays one, and makes its folder if need be. */
export function prepareTarget(path: string, folderMode?: number): string {
  const target = realTarget(path);
  const first = fs.mkdirSync(dirname(target), { recursive: true, mode: folderMode });
  for (let made = dirname(target); first && made.length >= first.length; made = dirname(made))
    syncFolderSync(dirname(made));
  return target;
}
