// The untracked files that stay in a private clone from one run of the tests to the next: installed packages, what
// `prepare` made, and compilers' caches.
import { existsSync, lstatSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Place, realPathOf } from "../sandbox/places.js";

/** Compilers keep these true to the sources themselves, and filling them again takes minutes. */
const BUILD_CACHE = /(^|\/)(target\/(debug|release|CACHEDIR\.TAG|\.rustc_info\.json)|\.gradle)\/?$/;
const PACKAGES = /(^|\/)(node_modules|bower_components|vendor|\.yarn(\/[^/]+)?|\.?venv|env|\.[nt]ox)\/$/;

export const isBuildCache = (path: string): boolean => BUILD_CACHE.test(path);

/** Git ends a folder's name with a slash. */
const isLarge = (path: string): boolean => path.endsWith("/") && (PACKAGES.test(path) || isBuildCache(path));

/** Of the untracked paths that git lists, those that are worth keeping. */
export function worthKeeping(worktree: string, untracked: readonly string[]): string[] {
  const namesIn = (folder: string): string[] =>
    readdirSync(join(worktree, folder), { withFileTypes: true }).map(
      (entry) => `${folder}${entry.name}${entry.isDirectory() ? "/" : ""}`,
    );
  // Cargo's folder also gets the reports of test runners.
  const isCargos = (path: string): boolean =>
    /(^|\/)target\/$/.test(path) && existsSync(join(worktree, path, "CACHEDIR.TAG"));
  return (
    untracked
      .flatMap((path) => (isCargos(path) ? namesIn(path) : [path]))
      // Python trusts a compiled file whose source has the same size and second.
      .filter((path) => !/(^|\/)__pycache__\/$|\.pyc$/.test(path))
  );
}

const placeOf = (worktree: string, path: string): string => join(worktree, path.replace(/\/$/, ""));

/** False where it has gone, or where a command has left a link on the way to it. */
const isInPlace = (worktree: string, path: string): boolean =>
  existsSync(join(worktree, path)) &&
  realPathOf(dirname(placeOf(worktree, path))) === dirname(placeOf(realPathOf(worktree), path)) &&
  lstatSync(placeOf(worktree, path)).isDirectory();

export const keptPlaces = (worktree: string, kept: readonly string[]): Place[] =>
  kept
    .filter((path) => !isLarge(path) || isInPlace(worktree, path))
    .map((path) => ({
      path: placeOf(worktree, path),
      access: "write",
      kept: { isBuildCache: isBuildCache(path), isLarge: isLarge(path) },
    }));

/** An overlay shields what is in a folder, but a command could move the folder above it, and put another in its place. */
export const inodesOf = (worktree: string, kept: readonly string[]): Record<string, number> =>
  Object.fromEntries(
    kept
      .filter(isLarge)
      .map((path) => [path, isInPlace(worktree, path) ? lstatSync(placeOf(worktree, path)).ino : 0]),
  );
