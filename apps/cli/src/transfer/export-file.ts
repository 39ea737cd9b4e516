import { stat, writeFile } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { TaskloomError } from "@taskloom/core";
import { realTarget, replaceFile } from "@taskloom/system";

/** What stores keep beside their file, after its name. */
const STORE_SUFFIXES = ["", "-wal", "-shm", "-journal", ".lock", ".bak"];

async function isSameFile(first: string, second: string): Promise<boolean> {
  const [a, b] = await Promise.all(
    [first, second].map((path) => stat(path, { bigint: true }).catch(() => undefined)),
  );
  if (a && b) return a.dev === b.dev && a.ino === b.ino;
  if (a || b) return false;
  // Neither is there yet, but they may be two paths to one place.
  return (
    first === second || (basename(first) === basename(second) && isSameFile(dirname(first), dirname(second)))
  );
}

export async function refuseStoreFile(path: string, store: string): Promise<void> {
  const [target, realStore] = [await realTarget(path), await realTarget(store)];
  for (const suffix of STORE_SUFFIXES) {
    if (await isSameFile(target, realStore + suffix))
      throw new TaskloomError(
        "VALIDATION_ERROR",
        `${path} belongs to the store itself. Export to another file.`,
      );
  }
}

/** Goes at the reader's pace, and stops if it leaves early, as `head` does. */
export async function printExport(chunks: AsyncIterable<string>): Promise<void> {
  for await (const chunk of chunks) {
    if (await new Promise((resolve) => process.stdout.write(chunk, resolve))) return;
  }
}

export async function saveExport(path: string, chunks: AsyncIterable<string>): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (existing?.isDirectory())
    throw new TaskloomError("VALIDATION_ERROR", `${path} is a folder. Name a file in it.`);
  // A pipe or a device is written to, not replaced.
  if (existing && !existing.isFile()) return writeFile(path, chunks);
  await replaceFile(path, chunks).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall) throw error;
    // The system's own message names the temporary file.
    const cause = error.message.split(",")[0];
    throw new TaskloomError(
      "SERVER_ERROR",
      `Cannot write ${path} (${cause}). It is as it was; export to another place.`,
    );
  });
}
