// A run and a private clone each have a folder of their own, laid out alike.
import { chmod, lstat, readdir, rm } from "node:fs/promises";
import { join } from "node:path";

export const worktreeIn = (folder: string): string => join(folder, "tree");
/** Holds logs and reports, and is removed with the worktree. */
export const scratchIn = (folder: string): string => join(folder, "scratch");

export async function makeWritable(folder: string): Promise<void> {
  await chmod(folder, (await lstat(folder)).mode | 0o700);
  // A removal that has failed may still be at work on other folders.
  for (const entry of await readdir(folder, { withFileTypes: true }))
    if (entry.isDirectory()) await makeWritable(join(folder, entry.name)).catch(() => {});
}

/** Also where a command has left read-only folders in it, as Go does with the modules that it downloads. */
export async function removeFolder(path: string): Promise<void> {
  const remove = (): Promise<void> => rm(path, { recursive: true, force: true, maxRetries: 5 });
  await remove().catch(async (error) => {
    if (error.code !== "EACCES") throw error;
    await makeWritable(path);
    await remove();
  });
}
