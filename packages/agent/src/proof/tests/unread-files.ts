import { lstatSync, readFileSync, utimesSync } from "node:fs";

/** File systems that save on writes still note the first read after a file has changed. */
const LONG_AGO = new Date("2000-01-01T00:00:00Z");

function seemsUnread(file: string): boolean {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  return stats?.isFile() === true && stats.atimeMs === LONG_AGO.getTime();
}

/** Sets back the time at which the file was last read. */
export function markUnread(file: string): void {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (stats?.isFile()) utimesSync(file, LONG_AGO, stats.mtime);
}

/** Whether no program has read the file since `markUnread`. It is false on a disk that does not note reads. */
export function isUnread(file: string): boolean {
  if (!seemsUnread(file)) return false;
  readFileSync(file);
  return !seemsUnread(file);
}
