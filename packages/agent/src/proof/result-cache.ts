import { createHash } from "node:crypto";
import { mkdirSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { readJson, writeJson } from "../state/json-file.js";

const KEPT_MS = 14 * 24 * 3_600_000;

export const digestOf = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 32);

/** What is known about git trees. Any number of processes may share one folder. */
export interface ResultCache {
  get<Value>(key: readonly unknown[]): Value | undefined;
  set(key: readonly unknown[], value: unknown, lifeMs?: number): void;
}

/** `context` is whatever else a result depends on, such as the test command. */
export function openCache(folder: string, context: unknown): ResultCache {
  const fileOf = (key: readonly unknown[]): string => join(folder, `${digestOf([context, key])}.json`);
  return {
    get<Value>(key: readonly unknown[]) {
      try {
        const entry = readJson<{ value: Value; until: number }>(fileOf(key));
        return entry && entry.until > Date.now() ? entry.value : undefined;
      } catch {
        // A damaged entry costs one run of the tests, which replaces it.
        return undefined;
      }
    },
    set(key, value, lifeMs = KEPT_MS) {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      writeJson(fileOf(key), { value, until: Date.now() + lifeMs });
    },
  };
}

export function dropOldResults(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  for (const name of readdirSync(folder)) {
    const written = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (written < Date.now() - KEPT_MS) rmSync(join(folder, name), { force: true });
  }
}
