import { join } from "node:path";
import { TaskloomError } from "@taskloom/core";
import { readJson, writeJson } from "../../../state/json-file.js";
import { readFormat1 } from "./format-1.js";
import { RUN_FORMAT, type Run, runSchema } from "./run.js";

const stateFile = (folder: string): string => join(folder, "run.json");
export const workerLogIn = (folder: string): string => join(folder, "worker.log");

/** Undefined where the folder holds no run yet. */
export function readRun(folder: string): Run | undefined {
  const file = stateFile(folder);
  let format: unknown;
  try {
    const stored = readJson<{ format?: unknown }>(file);
    format = stored?.format;
    if (stored === undefined) return undefined;
    return format === 1 ? readFormat1(stored) : runSchema.parse(stored);
  } catch (cause) {
    const message =
      typeof format === "number" && format > RUN_FORMAT
        ? `${file} was written by a newer Taskloom. Update this one.`
        : `${file} is damaged. The run's commits are still on its branch; delete that file to forget the run.`;
    throw new TaskloomError("SERVER_ERROR", message, { cause });
  }
}

/** Only the holder of the run's lock may call this. */
export function writeRun(folder: string, run: Run): void {
  run.updatedAt = new Date().toISOString();
  writeJson(stateFile(folder), run);
}
