import { readFileSync } from "node:fs";
import { replaceFileSync } from "@taskloom/system";

/** Undefined where there is no such file. */
export function readJson<Value>(file: string): Value | undefined {
  try {
    return JSON.parse(readFileSync(file, "utf8"));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
    throw error;
  }
}

/** A reader, or a process that starts after a kill, sees the old value or the new one. */
export function writeJson(file: string, value: unknown): void {
  replaceFileSync(file, JSON.stringify(value, null, 2));
}
