import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { askGit } from "@taskloom/system";
import { conflict } from "../../refusals.js";
import { isWithin, type Place } from "./places.js";

/** How the user has widened the sandbox, in their own git configuration. */
export interface SandboxSettings {
  isOn: boolean;
  network: boolean;
  /** Ports of the machine's loopback that commands may connect to. */
  ports: number[];
  places: Place[];
}

/** The folders of a repository. Every worktree is listed, the main one first. */
export interface RepositoryFolders {
  root: string;
  common: string;
  worktrees: string[];
}

const KEYS = "^taskloom\\.(sandbox|network|allowport|allowpath)$";
/** Lower ports could be opened in the sandbox only with rights that it has given up. */
const LOWEST_PORT = 1024;

const badSetting = (key: string, value: string, wanted: string): Error =>
  conflict(`git config taskloom.${key} must be ${wanted}, and is ${JSON.stringify(value)}.`, "cannot_test", {
    setting: `taskloom.${key}`,
  });

function toSwitch(key: string, value: string): boolean {
  if (/^(true|yes|on|1)$/i.test(value)) return true;
  if (/^(false|no|off|0)$/i.test(value)) return false;
  throw badSetting(key, value, "on or off");
}

function toPort(value: string): number {
  if (/^\d+$/.test(value) && Number(value) >= LOWEST_PORT && Number(value) <= 65_535) return Number(value);
  throw badSetting("allowPort", value, `one port from ${LOWEST_PORT} to 65535`);
}

function toPlace(value: string): Place {
  const given = value.replace(/:ro$/, "");
  const path = /^~(\/|$)/.test(given) ? join(homedir(), given.slice(1)) : given;
  if (!isAbsolute(path)) throw badSetting("allowPath", value, "a path that starts with / or ~/");
  return { path: resolve(path), access: given === value ? "write" : "read" };
}

/** An entry of git's configuration. `file` is absent for one that was given in the environment. */
export interface Setting {
  key: string;
  value: string;
  file?: string;
}

export async function configEntries(dir: string, keys: string): Promise<Setting[]> {
  const listing = (await askGit(dir, ["config", "-z", "--show-origin", "--get-regexp", keys])) ?? "";
  return [...listing.matchAll(/([^\0]*)\0([^\0\n]*)(?:\n([^\0]*))?\0/g)].map(
    ([, origin = "", key = "", value = "true"]) => ({
      key,
      value: value.trim(),
      file: origin.startsWith("file:") ? resolve(dir, origin.slice("file:".length)) : undefined,
    }),
  );
}

/** Whether a task's work could have written the setting, in a file that the configuration includes. */
export const isFromWorktree = (
  { file }: Setting,
  { common, worktrees }: Omit<RepositoryFolders, "root">,
): boolean =>
  file !== undefined &&
  !isWithin(common, file) &&
  // A home folder that is itself a repository still holds the user's own settings.
  worktrees.some((worktree) => worktree !== homedir() && isWithin(worktree, file));

export async function readSandboxSettings(
  root: string,
  finding: Promise<Omit<RepositoryFolders, "root">> | Omit<RepositoryFolders, "root">,
): Promise<SandboxSettings> {
  const [entries, folders] = await Promise.all([configEntries(root, KEYS), finding]);
  const given = entries.filter((entry) => !isFromWorktree(entry, folders));
  const valuesOf = (name: string): string[] =>
    given.filter(({ key }) => key === `taskloom.${name}`).map(({ value }) => value);
  return {
    isOn: toSwitch("sandbox", valuesOf("sandbox").at(-1) ?? "on"),
    network: toSwitch("network", valuesOf("network").at(-1) ?? "off"),
    ports: [...new Set(valuesOf("allowport").map(toPort))],
    places: valuesOf("allowpath").map(toPlace),
  };
}
