import fs from "node:fs";
import { dirname, join } from "node:path";
import { codeOf } from "../errors.js";
import { isTicket, ownerHasExited } from "./ticket.js";

/** A ticket that is not touched for this long is taken to be abandoned. */
export const SILENCE_MS = 4000;

/** With this mode bit, one user could not remove another's abandoned ticket. */
const STICKY = 0o1000;

/** Whether the step worked; false if it failed with one of these codes. */
function attempt(step: () => void, ...expected: string[]): boolean {
  try {
    step();
    return true;
  } catch (error) {
    if (expected.includes(codeOf(error) ?? "")) return false;
    throw error;
  }
}

/** On Windows, a name that is being removed is refused for a moment, where elsewhere it is gone at once. */
const GONE = process.platform === "win32" ? ["ENOENT", "EPERM", "EBUSY"] : ["ENOENT"];

/**
 * `<file>.writers`, which holds a ticket for each writer and exists only while there is one. Its steps take
 * microseconds, so they are synchronous.
 */
export class LockFolder {
  private readonly folder: string;
  private readonly lastTouched = new Map<string, { mtimeMs: number; noticedAt: number }>();

  constructor(private readonly file: string) {
    // Not ".lock": the program that kept a plain list here may have left a file of that name.
    this.folder = `${file}.writers`;
  }

  pathOf(name: string): string {
    return join(this.folder, name);
  }

  /** False if the last writer took the folder away just then. */
  add(name: string): boolean {
    // Whoever may replace the file may join the queue, whatever the first writer's umask.
    if (attempt(() => fs.mkdirSync(this.folder), "EEXIST")) {
      const { mode } = fs.statSync(dirname(this.file));
      attempt(() => fs.chmodSync(this.folder, mode & ~STICKY), "ENOENT", "EPERM", "ENOTSUP");
    }
    // The ticket becomes the file: a new one is its owner's alone, and an existing one's mode is copied later.
    return attempt(() => fs.writeFileSync(this.pathOf(name), "", { flag: "wx", mode: 0o600 }), ...GONE);
  }

  /** False if the ticket was removed. */
  rename(name: string, to: string): boolean {
    return attempt(() => fs.renameSync(this.pathOf(name), this.pathOf(to)), ...GONE);
  }

  touch(name: string): void {
    const now = new Date();
    attempt(() => fs.utimesSync(this.pathOf(name), now, now), ...GONE);
  }

  /** In order of arrival. */
  tickets(): string[] {
    let names: string[] = [];
    attempt(() => {
      names = fs.readdirSync(this.folder);
    }, "ENOENT");
    return names.filter(isTicket).sort();
  }

  /** Removes those of the tickets that are abandoned, and gives the rest. */
  sweep(names: readonly string[]): string[] {
    return names.filter((name) => !((ownerHasExited(name) || this.isSilent(name)) && this.remove(name)));
  }

  remove(name: string): boolean {
    return attempt(() => fs.unlinkSync(this.pathOf(name)), ...GONE);
  }

  removeIfEmpty(): void {
    attempt(() => fs.rmdirSync(this.folder), "ENOTEMPTY", "EEXIST", ...GONE);
  }

  // Silence is timed by this process's own steady clock, so the clocks of machines need not agree.
  private isSilent(name: string): boolean {
    let mtimeMs = 0;
    attempt(
      () => {
        mtimeMs = fs.statSync(this.pathOf(name)).mtimeMs;
      },
      ...GONE,
    );
    const known = this.lastTouched.get(name);
    if (known?.mtimeMs === mtimeMs) return performance.now() - known.noticedAt > SILENCE_MS;
    this.lastTouched.set(name, { mtimeMs, noticedAt: performance.now() });
    return false;
  }
}
