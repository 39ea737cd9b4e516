import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { askGit } from "../../git/git.js";
import { relativeInside } from "../../project/safe-path.js";
import { conflict } from "../../refusals.js";
import type { Place } from "./places.js";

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

/** A file in a worktree does not count, even if the configuration includes it, since a task's work could change it. */
export async function readSandboxSettings(
  root: string,
  folders: Promise<Omit<RepositoryFolders, "root">> | Omit<RepositoryFolders, "root">,
): Promise<SandboxSettings> {
  const [listing = "", { common, worktrees }] = await Promise.all([
    askGit(root, ["config", "-z", "--show-origin", "--get-regexp", KEYS]),
    folders,
  ]);
  const isWorkFile = (file: string): boolean =>
    relativeInside(common, file) === undefined &&
    // A home folder that is itself a repository still holds the user's own settings.
    worktrees.some((worktree) => worktree !== homedir() && relativeInside(worktree, file) !== undefined);
  const given = [...listing.matchAll(/([^\0]*)\0taskloom\.(\w+)(?:\n([^\0]*))?\0/g)].filter(
    ([, origin = ""]) =>
      !origin.startsWith("file:") || !isWorkFile(resolve(root, origin.slice("file:".length))),
  );
  const valuesOf = (key: string): string[] =>
    given.filter(([, , name]) => name === key).map(([, , , value = "true"]) => value.trim());
  return {
    isOn: toSwitch("sandbox", valuesOf("sandbox").at(-1) ?? "on"),
    network: toSwitch("network", valuesOf("network").at(-1) ?? "off"),
    ports: [...new Set(valuesOf("allowport").map(toPort))],
    places: valuesOf("allowpath").map(toPlace),
  };
}
