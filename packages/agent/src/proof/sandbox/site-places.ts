import { homedir } from "node:os";
import { join } from "node:path";
import { scratchIn } from "../../project/folders.js";
import type { TestSite } from "../test-site.js";
import { isWithin, type Place, placesAt, realPathOf } from "./places.js";
import type { Sandbox } from "./sandbox.js";
import { type Filled, ownHomeIn, packagePlaces } from "./stand-ins.js";
import { findToolchains, SYSTEM_FOLDERS } from "./toolchains.js";

/** What any confined command finds of the machine. `folder` is the project's, relative to the repository's top. */
export function machinePlaces({ root, common, worktrees, stateFolder }: Sandbox, folder = ""): Place[] {
  const { TASKLOOM_STORE, TASKLOOM_BACKUP_DIR } = process.env;
  // Most of these are hidden anyway. They matter where they lie in a system folder, as /usr/src/app does.
  const ours = [stateFolder, TASKLOOM_STORE, TASKLOOM_BACKUP_DIR].filter(
    (path): path is string => path?.[0] === "/",
  );
  const hidden = [homedir(), common, ...worktrees, ...ours].map(realPathOf).filter((path) => path !== "/");
  const projects = [root, worktrees[0] ?? root].flatMap((checkout) => [join(checkout, folder), checkout]);
  const toolchains = findToolchains([...new Set(projects)], worktrees).filter((path) => {
    const real = realPathOf(path);
    return !hidden.some((each) => isWithin(real, each));
  });
  return [
    ...placesAt("read", [...SYSTEM_FOLDERS, "/etc/resolv.conf", ...toolchains]),
    ...placesAt("none", hidden),
  ];
}

/** What every command of a site can reach, before the user widens it. */
export function sitePlaces({ sandbox, home, worktree, recipe, kept }: TestSite, fills?: Filled): Place[] {
  return [
    ...machinePlaces(sandbox, recipe.folder),
    {
      path: homedir(),
      access: "write",
      standIn: ownHomeIn(home),
      kept: { isBuildCache: false, isLarge: true },
    },
    ...packagePlaces(home, recipe.prepare !== undefined, fills),
    { path: scratchIn(home), access: "read" },
    { path: worktree, access: "write" },
    ...(kept?.places() ?? []),
  ];
}
