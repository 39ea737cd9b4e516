// What a confined command can reach of the disk, as plain data. Bubblewrap and the macOS profile are both made from it.
import {
  closeSync,
  constants,
  existsSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
} from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";

/** A file or folder, with all that is in it. Where places nest, the innermost counts. What is in none is hidden. */
export interface Place {
  path: string;
  access: "read" | "write" | "none";
  /** A folder of the sandbox's own, which commands find at `path` in place of what is really there. */
  standIn?: string;
  /** Later runs of the tests use it too, so what a run writes there is undone. */
  kept?: { isBuildCache: boolean; isLarge: boolean };
  /** Writes go to memory, and end with the command. */
  isOverlaid?: boolean;
}

export const placesAt = (access: Place["access"], paths: readonly string[]): Place[] =>
  paths.map((path) => ({ path, access }));

/** Both paths must be absolute and tidy. */
export const isWithin = (folder: string, path: string): boolean =>
  path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);

/** Where a path leads, also if its end does not exist. */
export const realPathOf = (path: string): string =>
  existsSync(path) || dirname(path) === path
    ? realpathSync.native(path)
    : join(realPathOf(dirname(path)), basename(path));

/** The places by their real paths, outermost first. Of two with the same path, the later is kept. */
export function inOrder(places: readonly Place[]): Place[] {
  const real = places
    .filter((place) => place.standIn || existsSync(place.path))
    .map((place) => ({ ...place, path: realPathOf(place.path) }));
  const byPath = new Map(real.map((place) => [place.path, place]));
  return [...byPath.values()].sort((one, other) => one.path.length - other.path.length);
}

/** The place that decides about a real path, among places that are in order. */
export const placeOf = (ordered: readonly Place[], path: string): Place | undefined =>
  ordered.findLast((place) => isWithin(place.path, path));

/** What a command may do with the file that is really at a path. */
export function accessTo(ordered: readonly Place[], path: string): Place["access"] {
  const place = placeOf(ordered, path);
  return !place || place.standIn ? "none" : place.access;
}

/** The links that are passed on the way to an existing path, each with what it says. */
export function linksOnWayTo(path: string): [link: string, target: string][] {
  if (!existsSync(path) || realpathSync.native(path) === path) return [];
  const last = join(realpathSync.native(dirname(path)), basename(path));
  const earlier = linksOnWayTo(dirname(path));
  if (!lstatSync(last).isSymbolicLink()) return earlier;
  const target = readlinkSync(last);
  return [...earlier, [last, target], ...linksOnWayTo(resolve(dirname(last), target))];
}

/**
 * Removes whatever is not a folder on the way from `folder` to a path inside it, that path included. Call it before
 * writing where a confined command could write, since a link that it left there may lead anywhere.
 */
export function clearWay(folder: string, path: string): void {
  if (path === folder || !isWithin(folder, path)) return;
  clearWay(folder, dirname(path));
  if (lstatSync(path, { throwIfNoEntry: false })?.isDirectory() === false) rmSync(path);
}

/** Reads a file while a confined command runs, which may have put a link or a pipe in its place. */
export function readWithoutWaiting(file: string): string {
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
  try {
    return readFileSync(descriptor, "utf8");
  } finally {
    closeSync(descriptor);
  }
}
