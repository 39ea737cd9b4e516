import { constants, existsSync, lstatSync, readdirSync } from "node:fs";
import { copyFile, lutimes, mkdir, readdir, readlink, symlink } from "node:fs/promises";
import { dirname, isAbsolute, join, resolve } from "node:path";
import { git, items, LIST_IGNORED } from "../../git/git.js";
import { relativeInside } from "../../project/safe-path.js";
import { clearWay } from "../sandbox/places.js";

const DEPENDENCIES =
  /(^|\/)(node_modules|bower_components|vendor|\.yarn(\/[^/]+)?|\.pnp\.(cjs|loader\.mjs))\/?$/;
/** What tools write into node_modules as they run. */
const TOOL_CACHE = /^\.(cache|vite|vite-temp|vitest|tmp)$/;

/** An ignored folder or file of installed packages, in the checkout that has it. */
export interface Dependency {
  checkout: string;
  path: string;
  isFolder: boolean;
}

/** Each is taken from the first of these checkouts that has it. */
export async function findDependencies(checkouts: readonly string[]): Promise<Dependency[]> {
  // Untracked as well as ignored, for a project that has no `.gitignore` yet.
  const listing = [...LIST_IGNORED, "--exclude=node_modules"];
  const found = new Map<string, Dependency>();
  for (const checkout of checkouts) {
    for (const entry of items(await git(checkout, listing))) {
      const path = entry.replace(/\/$/, "");
      if (!DEPENDENCIES.test(entry) || !existsSync(join(checkout, path))) continue;
      const isFolder = /(\/|node_modules|vendor)$/.test(entry);
      // Vite makes a node_modules for its cache even where nothing is installed.
      if (isFolder && readdirSync(join(checkout, path)).every((name) => TOOL_CACHE.test(name))) continue;
      if (!found.has(path)) found.set(path, { checkout, path, isFolder });
    }
  }
  return [...found.values()];
}

/** The times of a dependency's top entries, which change when a package is installed, replaced or removed. */
function timesOf({ checkout, path, isFolder }: Dependency): [name: string, ms: number][] {
  const names = isFolder ? readdirSync(join(checkout, path)).filter((name) => !TOOL_CACHE.test(name)) : [""];
  const timeOf = (name: string): number =>
    Math.round(lstatSync(join(checkout, path, name), { throwIfNoEntry: false })?.mtimeMs ?? 0);
  return names.map((name) => [name, timeOf(name)]);
}

/** Tells one install from another with no walk through the folder. A copy has the same stamp as its original. */
export const installStamp = (dependency: Dependency): unknown => [dependency.path, timesOf(dependency)];

function unlessThere(error: NodeJS.ErrnoException): void {
  if (error.code !== "EEXIST") throw error;
}

/**
 * Copies what the worktree lacks of one dependency. A link to it would not do: a workspace's own packages are links
 * inside it, which must lead to the worktree's code and not to the checkout's.
 */
export async function copyDependency(dependency: Dependency, worktree: string): Promise<void> {
  const { checkout, path: top, isFolder } = dependency;
  const copyLink = async (path: string): Promise<void> => {
    const target = await readlink(join(checkout, path));
    const absolute = resolve(checkout, dirname(path), target);
    const inside = relativeInside(checkout, absolute);
    const moved = inside === undefined ? absolute : isAbsolute(target) ? join(worktree, inside) : target;
    await symlink(moved, join(worktree, path), "junction").catch(unlessThere);
  };
  const mode = constants.COPYFILE_FICLONE | constants.COPYFILE_EXCL;
  const copyOne = (path: string): Promise<void> =>
    copyFile(join(checkout, path), join(worktree, path), mode).catch(unlessThere);
  const copyFolder = async (folder: string): Promise<void> => {
    await mkdir(join(worktree, folder), { recursive: true });
    const entries = await readdir(join(checkout, folder), { withFileTypes: true });
    await Promise.all(
      entries.map((entry) => {
        const path = join(folder, entry.name);
        return entry.isSymbolicLink() ? copyLink(path) : entry.isFile() ? copyOne(path) : undefined;
      }),
    );
    for (const entry of entries) if (entry.isDirectory()) await copyFolder(join(folder, entry.name));
  };
  clearWay(worktree, join(worktree, isFolder ? top : dirname(top)));
  if (!existsSync(join(worktree, dirname(top)))) return;
  await (isFolder ? copyFolder(top) : copyOne(top));
  for (const [name, ms] of timesOf(dependency)) {
    // A socket or a pipe was not copied, and has no time to set.
    await lutimes(join(worktree, top, name), new Date(ms), new Date(ms)).catch(() => {});
  }
}

export async function copyDependencies(checkouts: readonly string[], worktree: string): Promise<void> {
  for (const dependency of await findDependencies(checkouts)) await copyDependency(dependency, worktree);
}
