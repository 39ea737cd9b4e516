import fs from "node:fs";
import { promisify } from "node:util";

// The other steps are synchronous. On a busy machine each trip to the thread pool can take longer than the whole
// write, while other writers wait, so only the wait for the disk makes one.
export const fsync = (descriptor: number): Promise<void> => promisify(fs.fsync)(descriptor);

/** Windows cannot sync a folder. */
const openFolder = (folder: string): number | undefined =>
  process.platform === "win32" ? undefined : fs.openSync(folder, "r");

/** Some mounts cannot either. */
function throwUnlessUnsupported(error: unknown): void {
  if (!["EINVAL", "ENOTSUP"].includes((error as NodeJS.ErrnoException).code ?? "")) throw error;
}

/** Makes a new name in the folder survive a power cut, where the system can. */
export async function syncFolder(folder: string): Promise<void> {
  const descriptor = openFolder(folder);
  if (descriptor === undefined) return;
  await fsync(descriptor)
    .catch(throwUnlessUnsupported)
    .finally(() => fs.closeSync(descriptor));
}

export function syncFolderSync(folder: string): void {
  const descriptor = openFolder(folder);
  if (descriptor === undefined) return;
  try {
    fs.fsyncSync(descriptor);
  } catch (error) {
    throwUnlessUnsupported(error);
  } finally {
    fs.closeSync(descriptor);
  }
}
