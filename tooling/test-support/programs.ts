import { execFileSync } from "node:child_process";
import { randomInt } from "node:crypto";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The full path of the first of these programs that is on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  const suffix = process.platform === "win32" ? ".exe" : "";
  return names.flatMap((name) => folders.map((folder) => join(folder, name + suffix))).find(existsSync);
}

/**
 * For `describe.skipIf(isMissing("Chromium", path))`. It says what is skipped, and where
 * TASKLOOM_TEST_NO_SKIPS is set, as in CI, it fails instead.
 */
export function isMissing(what: string, found: unknown): boolean {
  if (found) return false;
  if (process.env.TASKLOOM_TEST_NO_SKIPS)
    throw new Error(`${what} is not installed, and skips are not allowed.`);
  process.stderr.write(`Skipping the tests that need ${what}, which is not installed.\n`);
  return true;
}

/**
 * A command that sleeps, and a way to see whether it still runs. It is known by its arguments, since the id that a
 * process has inside Taskloom's sandbox names another process outside.
 */
export function sleeper(): { command: string; isRunning(): boolean } {
  const command = `sleep 120.${process.pid}${randomInt(1e9)}`;
  const running = (): string[] => execFileSync("ps", ["-A", "-o", "args="], { encoding: "utf8" }).split("\n");
  return { command, isRunning: () => running().some((line) => line.trim() === command) };
}
