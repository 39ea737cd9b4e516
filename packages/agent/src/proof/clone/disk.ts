// The disk that private clones take, which is mostly their copies of installed packages.
import { existsSync, lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { takeLock } from "@taskloom/system";
import { removeFolder } from "../../project/folders.js";
import type { Project } from "../project.js";
import { cloneFoldersOf, dropUnusedClones } from "./private-clone.js";

/** Leaves the repository one clone. The others were for tests that ran side by side. */
export async function dropSpareClones(project: Project): Promise<void> {
  for (const home of (await cloneFoldersOf(project)).filter(existsSync).slice(1)) {
    const lock = await takeLock(home);
    if (!lock) continue;
    // The lock's own folder stays, as another process may be looking at it. The state goes first, in case of a kill.
    const names = readdirSync(home).filter((name) => name !== "turns");
    for (const name of names.sort((a, b) => Number(b.endsWith(".json")) - Number(a.endsWith(".json"))))
      await removeFolder(join(home, name));
    lock.release();
  }
}

function bytesIn(path: string): number {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.size ?? 0;
  return readdirSync(path).reduce((sum, name) => sum + bytesIn(join(path, name)), 0);
}

/** Removes the clones that are no longer used, and gives the bytes that all of proof's files take. */
export async function tidyDisk(stateFolder: string): Promise<number> {
  await dropUnusedClones(stateFolder);
  return bytesIn(stateFolder);
}
