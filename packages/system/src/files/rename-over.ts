import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

const TRIES = 200;
const PAUSE_MS = 10;

/** On Windows a rename is refused for as long as a reader or a virus scanner has either file open. */
function tryRename(draft: string, target: string, tries: number): boolean {
  try {
    fs.renameSync(draft, target);
    return true;
  } catch (error) {
    const isBusy = ["EPERM", "EACCES", "EBUSY"].includes((error as NodeJS.ErrnoException).code ?? "");
    if (process.platform === "win32" && isBusy && tries < TRIES) return false;
    throw error;
  }
}

/** Renames a file over another, and waits for up to two seconds while Windows finds either of them busy. */
export async function renameOver(draft: string, target: string): Promise<void> {
  for (let tries = 1; !tryRename(draft, target, tries); tries++) await sleep(PAUSE_MS);
}

export function renameOverSync(draft: string, target: string): void {
  for (let tries = 1; !tryRename(draft, target, tries); tries++)
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
}
