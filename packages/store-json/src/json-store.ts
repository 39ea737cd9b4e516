import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { EntryCache } from "@taskloom/core/format";
import {
  createQueue,
  type ReadTx,
  type StoreDriver,
  storeError,
  type TaskStore,
  type WriteTx,
} from "@taskloom/core/store";
import { fillDraft, prepareTarget, renameOver, syncFolder } from "@taskloom/system";
import { onFile } from "./errors.js";
import { keepBackup } from "./file/keep-backup.js";
import { type Contents, loadContents, refusalOf } from "./file/load-contents.js";
import { type FileVersion, WatchedFile } from "./file/watched-file.js";
import { type Lock, takeLock } from "./lock/take-lock.js";

export interface JsonStoreOptions {
  /** Whose tasks a plain list holds, as it names nobody. Unless given, the first owner to use this store. */
  owner?: string;
  /** Told when a plain list is rewritten in Taskloom's format, and of anything in it that did not fit. */
  onNotice?(message: string): void;
}

/** How often a write starts again, when its lock was broken or an editor saved the file under it. */
const ATTEMPTS = 5;

class JsonStore implements TaskStore {
  private readonly file: WatchedFile;
  private readonly cache = new EntryCache();
  private loaded: { version: FileVersion; contents: Promise<Contents> } | undefined;
  private plainOwner: string | undefined;
  /** Guards `loaded`, so that no read sees a write that is not yet on disk. */
  private readonly turns = createQueue();
  /** A queue of its own, so that reads go on while a write waits for the lock. */
  private readonly writes = createQueue();

  constructor(
    private readonly path: string,
    private readonly options: JsonStoreOptions,
  ) {
    this.file = new WatchedFile(path);
    this.plainOwner = options.owner;
  }

  read<T>(owner: string, work: (tx: ReadTx) => Promise<T>): Promise<T> {
    return this.turns(async () => (await this.refresh(owner, false)).contents.memory.read(owner, work));
  }

  write<T>(owner: string, work: (tx: WriteTx) => Promise<T>): Promise<T> {
    return this.writes(async () => {
      // A process's first reading is its slowest, so it does not make the others wait for it.
      if (!this.loaded) await this.turns(() => this.refresh(owner, false));
      for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
        const target = await onFile(this.path, "write", () => prepareTarget(this.path));
        const lock = await onFile(this.path, "write", () => takeLock(target));
        const done = await this.turns(() => this.tryWrite(owner, work, target, lock)).finally(lock.release);
        if (done) return done.result;
      }
      throw storeError(
        "store_changed",
        `The task file ${this.path} kept changing during this write, so nothing was written. Try again.`,
        { store: this.path },
      );
    });
  }

  close(): Promise<void> {
    return this.writes(() => this.turns(async () => {}));
  }

  private async refresh(
    owner: string,
    compareBytes: boolean,
  ): Promise<{ version: FileVersion; contents: Contents }> {
    const version = await onFile(this.path, "read", () => this.file.current({ compareBytes }));
    this.plainOwner ??= owner;
    // A refusal is kept too, so that a damaged file is not parsed again at every poll.
    if (this.loaded?.version !== version) {
      const contents = loadContents(version, this.plainOwner, this.cache).catch((error: unknown) => {
        throw refusalOf(this.path, error);
      });
      this.loaded = { version, contents };
    }
    return { version, contents: await this.loaded.contents };
  }

  /** Undefined if nothing was written and the write has to start again. */
  private async tryWrite<T>(
    owner: string,
    work: (tx: WriteTx) => Promise<T>,
    target: string,
    lock: Lock,
  ): Promise<{ result: T } | undefined> {
    const { version, contents } = await this.refresh(owner, true);
    lock.keepAlive();
    let changed = false;
    const result = await contents.memory.write(owner, (tx) =>
      work({
        ...tx,
        apply(changeSet) {
          changed = true;
          return tx.apply(changeSet);
        },
      }),
    );
    if (!changed) return { result };

    // Memory is now ahead of the file, and is trusted again only if the file catches up.
    this.loaded = undefined;
    lock.keepAlive();
    const bytes = contents.toBytes();
    const saved = await onFile(this.path, "write", async () => {
      let backup: string | undefined;
      try {
        await fillDraft(lock.path, target, bytes);
        if (contents.plain && version.bytes) backup = await keepBackup(target, version.bytes);
        if (this.file.wasTouched()) return undefined;
        await renameOver(lock.path, target);
      } catch (error) {
        if (existsSync(lock.path)) throw error;
        return undefined;
      }
      await syncFolder(dirname(target));
      return { backup };
    });
    if (!saved) return undefined;

    const { plain, ...converted } = contents;
    this.loaded = { version: this.file.wrote(bytes), contents: Promise.resolve(converted) };
    if (plain) {
      this.options.onNotice?.(`${this.path} is now in Taskloom's format. The original is ${saved.backup}.`);
      for (const warning of plain.warnings) this.options.onNotice?.(`${this.path}, ${warning}`);
    }
    return { result };
  }
}

/** Touches nothing until it is used: the file and its folder are made by the first write. */
export async function openJsonStore(path: string, options: JsonStoreOptions = {}): Promise<TaskStore> {
  return new JsonStore(resolve(path), options);
}

export const jsonDriver: StoreDriver = {
  pattern: "*.json",
  accepts: (location) => /\.json$/i.test(location) && !location.includes("://"),
  open: (location, { owner } = {}) =>
    openJsonStore(location, { owner, onNotice: (message) => console.error(`taskloom: ${message}`) }),
};
