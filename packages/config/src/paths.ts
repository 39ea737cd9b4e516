import { chmodSync, existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { UsageError } from "./flags.js";

// ${NAME}, ${env:NAME}, $(command), $NAME, $env:NAME and %NAME%. A name such as price$list.db is none of them.
const VARIABLE = /\$\{[^}]*\}?|\$\([^)]*\)|(?<=^|[\\/])\$[a-z_][\w:]*|\$[A-Z_][A-Z\d_]+|%[A-Za-z_]\w{2,}%/;

/**
 * Refuses a location in which a host left a variable unexpanded, since that would start a stray list in a folder named
 * after the variable. A file that is already at `path` is taken to be meant.
 */
export function refuseUnexpanded(source: string, given: string, path?: string): void {
  const variable = VARIABLE.exec(given)?.[0];
  if (variable === undefined || (path !== undefined && existsSync(path))) return;
  throw new UsageError(
    `${source} is ${given}, in which ${variable} was not expanded. Taskloom expands no variables: write out its value.`,
  );
}

/** Hosts start servers without a shell, so nothing else would expand a leading `~`. */
export function resolvePath(base: string, path: string): string {
  return /^~([\\/]|$)/.test(path) ? join(homedir(), path.slice(1)) : resolve(base, path);
}

/** Taskloom's own folder among the user's application data. */
export function dataFolder(env: NodeJS.ProcessEnv = process.env): string {
  if (process.platform === "win32")
    return join(env.LOCALAPPDATA || join(homedir(), "AppData", "Local"), "taskloom");
  if (process.platform === "darwin") return join(homedir(), "Library", "Application Support", "taskloom");
  return join(env.XDG_DATA_HOME || join(homedir(), ".local", "share"), "taskloom");
}

/** Takes other users' access to a file or folder away. Earlier releases left the data folder readable by all. */
export function makePrivate(path: string): void {
  try {
    const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
    if (mode & 0o077 && process.platform !== "win32") chmodSync(path, mode & 0o700);
  } catch {
    // It is someone else's, or on a disk that is read-only or has no modes.
  }
}

/** Holds the private clones and results that all of a user's programs share. */
export const proofFolder = (): string => join(dataFolder(), "proof");
