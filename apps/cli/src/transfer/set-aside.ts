import { existsSync, realpathSync, renameSync } from "node:fs";

/** SQLite keeps its newest commits beside the file, under the file's name. */
export const COMPANIONS = ["-wal", "-shm", "-journal", ""];

export const timeStamp = (): string => new Date().toISOString().replace(/[-:.]/g, "");

/** Renames a damaged store, which must be closed, so that a new one can take its place. It gives the new name. */
export function setAside(location: string): string {
  const file = realpathSync(location);
  const aside = `${file}.damaged-${timeStamp()}`;
  for (const suffix of COMPANIONS) if (existsSync(file + suffix)) renameSync(file + suffix, aside + suffix);
  return aside;
}
