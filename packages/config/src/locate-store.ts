import { join } from "node:path";
import { dataFolder, refuseUnexpanded, resolvePath } from "./paths.js";
import { findListRepository, type Repository } from "./repository.js";
import type { Settings } from "./settings.js";

export interface StoreLocation {
  /** What a driver opens: an absolute path, or a URL that may hold a password. */
  location: string;
  /** Safe to show. */
  name: string;
  isFile: boolean;
  reason: "flag" | "git-config" | "repository" | "personal";
  /** Who gets any tasks there that name no owner, as in a plain JSON list. */
  owner?: string;
  /** The project folder, by which a store that `--store` named finds its repository. */
  dir?: string;
  /** The repository that chose it. Unset outside one, and when `--store` named the store. */
  repository?: Repository;
}

const STORE_KEY = "taskloom.store";

function at(given: string, base: string, reason: StoreLocation["reason"]): StoreLocation {
  const source = reason === "git-config" ? `git config ${STORE_KEY}` : "--store (TASKLOOM_STORE)";
  if (given === "memory:" || /^[a-z][a-z0-9+]+:\/\//i.test(given)) {
    const name = given.replace(/\/\/.*@/s, "//").replace(/\?.*/s, "");
    refuseUnexpanded(source, name);
    return { location: given, name, isFile: false, reason };
  }
  const location = resolvePath(base, given);
  refuseUnexpanded(source, given, location);
  return { location, name: location, isFile: true, reason };
}

async function locate(store: string | undefined, dir: string): Promise<StoreLocation> {
  if (store !== undefined) return at(store, dir, "flag");
  const repository = await findListRepository(dir);
  if (!repository) return at("tasks.db", dataFolder(), "personal");
  const configured = repository.config.get(STORE_KEY);
  if (configured) return { ...at(configured, await repository.mainWorktree(), "git-config"), repository };
  return { ...at(join("taskloom", "tasks.db"), repository.commonDir, "repository"), repository };
}

/** Depends on settings and git alone, so the list never changes because a file appeared. */
export async function locateStore(
  settings: Pick<Settings, "store" | "dir"> & { user?: string },
): Promise<StoreLocation> {
  return { ...(await locate(settings.store, settings.dir)), owner: settings.user, dir: settings.dir };
}
