import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** A small JSON file, or undefined if it is missing or damaged. */
export function readSmallFile<T>(path: string): T | undefined {
  try {
    return Object(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return undefined;
  }
}

/** Readers see it whole. It does not wait for the disk, since a crash that loses it loses no task. */
export function writeSmallFile(path: string, value: object): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  writeFileSync(`${path}.${process.pid}.tmp`, `${JSON.stringify(value)}\n`, { mode: 0o600 });
  renameSync(`${path}.${process.pid}.tmp`, path);
}
