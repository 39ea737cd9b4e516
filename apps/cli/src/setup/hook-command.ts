import { CLI_SCRIPT } from "../clients/installation.js";
import type { Table } from "../config-file/syntax.js";
import { hasPassword, settingOf } from "./server-arguments.js";

const LIST_SETTINGS = ["dir", "store", "url", "user", "actor", "sync", "sync-ref"];
const PLAIN_WORD = /^[\w@:./+-]+$/;

/** Whether a hook's command is one that `setup` wrote, from this installation or another. */
export const isOwnCommand = (command: unknown): boolean =>
  typeof command === "string" &&
  /(cli[\\/]dist[\\/]main\.js|taskloom(\.cmd)?)['"]? (prime --hook|worktree-hook)\b/.test(command);

/**
 * A command line for the shell that a client runs hooks in. On Windows that is bash, cmd or PowerShell, by client.
 * All three read double quotes alike, unless they hold one of a few characters, and then there is no such line.
 */
export function shellLine(words: readonly string[], platform = process.platform): string | undefined {
  if (platform !== "win32") {
    return words
      .map((word) => (PLAIN_WORD.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`))
      .join(" ");
  }
  if (words.some((word) => /["$%`!\r\n]/.test(word))) return undefined;
  return words
    .map((word) => word.replaceAll("\\", "/"))
    .map((word) => (PLAIN_WORD.test(word) && !word.startsWith("@") ? word : `"${word}"`))
    .join(" ");
}

// PowerShell would take a quoted path at the start of a line for text, and not for a program.
const taskloomLine = (args: readonly string[]): string | undefined =>
  shellLine([process.platform === "win32" ? "node" : process.execPath, CLI_SCRIPT, ...args]);

/** The command that tells the entry's server which worktree a call comes from. */
export function worktreeHookCommand(entry: Table, mustAllow: boolean | undefined): string | undefined {
  const dir = settingOf(entry, "dir");
  return taskloomLine(["worktree-hook", ...(dir ? ["--dir", dir] : []), ...(mustAllow ? ["--allow"] : [])]);
}

/** The command that primes an agent from the list that the entry opens, or why there can be none. */
export function hookCommand(entry: Table, url: unknown): { command: string } | { obstacle: string } {
  const settings = LIST_SETTINGS.flatMap((name) => {
    const value = name === "url" && url ? String(url) : settingOf(entry, name);
    return value === undefined ? [] : [`--${name}`, value];
  });
  if (settings.some(hasPassword)) return { obstacle: "its command would show a password" };
  if (settings.some((value) => value.includes("${"))) {
    return { obstacle: "the entry names its list by a variable that only the client fills in" };
  }
  const command = taskloomLine(["prime", "--hook", ...settings]);
  return command
    ? { command }
    : { obstacle: "a path holds a character that shells on Windows read differently" };
}
