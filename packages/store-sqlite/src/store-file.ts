import {
  type BigIntStats,
  existsSync,
  mkdirSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { Damage } from "./errors.js";

// Nothing here opens a database file that is in use: on POSIX, closing any descriptor of it drops this process's locks on it.

const SMALLEST_PAGE = 512n;

export const statOf = (path: string): BigIntStats | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false });

export const isSameFile = (a: BigIntStats | undefined, b: BigIntStats | undefined): boolean =>
  a !== undefined && a.ino === b?.ino && a.dev === b.dev;

export const isUnchanged = (a: BigIntStats | undefined, b: BigIntStats | undefined): boolean =>
  isSameFile(a, b) && a?.mtimeNs === b?.mtimeNs && a?.size === b?.size;

/** SQLite keeps these beside the file that a link leads to. */
export const sideFile = (path: string, kind: "wal" | "shm"): string =>
  `${existsSync(path) ? realpathSync(path) : path}-${kind}`;

export const hasLog = (path: string): boolean => Boolean(statOf(sideFile(path, "wal"))?.size);

export function removeSideFiles(path: string): void {
  for (const kind of ["wal", "shm"] as const) rmSync(sideFile(path, kind), { force: true });
}

/** Stands beside a file while it is being created, which is the only time that it may be empty. */
const markerOf = (path: string): string => `${path}-new`;

/** SQLite would make a file that everyone can read. It gives its log the mode of the file that it finds. */
export function beginCreation(path: string): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(markerOf(path), "");
  writeFileSync(path, "", { flag: "a", mode: 0o600 });
}

export function endCreation(path: string): void {
  if (existsSync(markerOf(path))) rmSync(markerOf(path), { force: true });
}

/** SQLite would take an emptied file for a new database, and fill a page that was cut short with zeros. */
export function checkSize(path: string): void {
  // In this order: the marker goes only once the file has been written.
  const isBeingCreated = existsSync(markerOf(path));
  const stats = statOf(path);
  if (stats?.isDirectory()) throw Object.assign(new Error("Not a file."), { code: "EISDIR" });
  if (!stats || isBeingCreated || existsSync(markerOf(path))) return;
  if (stats.size === 0n) throw new Damage("the file is empty (delete it, if it is meant to be a new store)");
  // A full disk can cut a checkpoint short, but then the log still has the page.
  if (stats.size < SMALLEST_PAGE || (stats.size % SMALLEST_PAGE !== 0n && !hasLog(path)))
    throw new Damage("it was cut short, or is not a SQLite database");
}
