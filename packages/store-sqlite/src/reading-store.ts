// A store that this process may read and not write, as `.git` is for the shell of some agents.
import { accessSync, constants } from "node:fs";
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import type { TaskStore } from "@taskloom/core/store";
import { beginTransaction } from "./begin-transaction.js";
import { connect } from "./connect.js";
import type { Driver } from "./driver.js";
import { Busy, explain } from "./errors.js";
import { readVersion } from "./inspect.js";
import { MIGRATIONS } from "./migrations.js";
import { retryWhileBusy } from "./retry-while-busy.js";
import { checkSize, isUnchanged, sideFile, statOf } from "./store-file.js";

const MOST_TRIES = 5;

/** The system's refusal to let this process write an existing store, if it refuses. */
export function writeRefusal(path: string): Error | undefined {
  try {
    for (const each of [path, dirname(path)]) accessSync(each, constants.W_OK);
    return undefined;
  } catch (error) {
    return ["EROFS", "EACCES", "EPERM"].includes((error as NodeJS.ErrnoException).code ?? "")
      ? (error as Error)
      : undefined;
  }
}

/** It gives way to the store that `openForWriting` gives, at the first write after the file has become writable. */
export function readingStore(
  path: string,
  driver: Driver,
  openForWriting: () => Promise<TaskStore>,
): TaskStore {
  let writable: Promise<TaskStore> | undefined;
  const explained = (error: unknown): ReturnType<typeof explain> => explain(path, error);

  /** SQLite cannot make a log here. With none in use, it is told that the file never changes, and that is checked after. */
  function open(hasLog: boolean): ReturnType<typeof connect> {
    checkSize(path);
    return connect(driver, hasLog ? path : `${pathToFileURL(path)}?immutable=1`, true, (db) => {
      // An older format has to be migrated first, which is a write.
      if (readVersion(db, path) < MIGRATIONS.length) throw writeRefusal(path);
    });
  }

  return {
    async read(owner, work) {
      if (writable) return (await writable).read(owner, work);
      for (let tries = 1; ; tries++) {
        const [before, hasLog] = [statOf(path), statOf(sideFile(path, "wal")) !== undefined];
        if (tries > MOST_TRIES) throw explained(new Busy());
        const isSettled = (): boolean =>
          hasLog ? statOf(sideFile(path, "wal")) !== undefined : isUnchanged(before, statOf(path));
        try {
          const db = await retryWhileBusy(async () => open(hasLog)).catch((error) =>
            Promise.reject(explained(error)),
          );
          try {
            const result = await work(beginTransaction(db, { path, explain: explained }, owner, "DEFERRED"));
            if (hasLog || isSettled()) return result;
          } finally {
            db.rollBack();
            db.close();
          }
        } catch (error) {
          if (isSettled()) throw error;
        }
      }
    },
    async write(owner, work) {
      const refusal = writeRefusal(path);
      if (refusal) throw explained(refusal);
      writable ??= openForWriting();
      return (await writable).write(owner, work);
    },
    close: async () => (await writable?.catch(() => undefined))?.close(),
  };
}
