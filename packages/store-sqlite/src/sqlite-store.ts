import { resolve } from "node:path";
import { createQueue, TaskloomError, type TaskStore, type WriteTx } from "@taskloom/core/store";
import { beginTransaction, type Mode } from "./begin-transaction.js";
import type { SqliteConnection } from "./connection.js";
import { type Driver, loadDriver } from "./driver.js";
import { logLostDuringCall, replacedDuringCall } from "./errors.js";
import { FileKeeper } from "./file-keeper.js";
import { WATCH_MS } from "./join-log.js";
import type { OpenFile } from "./open-file.js";
import { readingStore, writeRefusal } from "./reading-store.js";
import { retryWhileBusy } from "./retry-while-busy.js";
import { beginScrub, finishScrub } from "./scrub.js";

/** So soon after the last write, the file is made complete without its log. */
const IDLE_MS = 1000;

type Work<T> = (tx: WriteTx) => Promise<T>;

class SqliteStore implements TaskStore {
  /** There is one connection, so one transaction at a time. A write that waits for the lock lets reads pass. */
  private readonly turns = createQueue();
  private readonly writes = createQueue();
  private idle: NodeJS.Timeout | undefined;
  private watch: NodeJS.Timeout | undefined;
  private hasErased = false;

  constructor(private readonly keeper: FileKeeper) {}

  async open(): Promise<void> {
    await this.inTurn(async () => this.keeper.current());
    // A purge may have been cut short.
    this.keeper.tryTo(finishScrub);
    this.watch = setInterval(this.checkSideFiles, WATCH_MS).unref();
  }

  async read<T>(owner: string, work: Work<T>): Promise<T> {
    return (await this.inTurn(() => this.transact(owner, work, "DEFERRED")))();
  }

  write<T>(owner: string, work: Work<T>): Promise<T> {
    const since = performance.now();
    return this.writes(async () => {
      this.hasErased = false;
      const result = (await this.inTurn(() => this.transact(owner, work, "IMMEDIATE"), since))();
      if (this.hasErased) await this.scrub();
      this.idle = this.idle?.refresh() ?? setTimeout(this.rest, IDLE_MS).unref();
      return result;
    });
  }

  close(): Promise<void> {
    return this.writes(() =>
      this.inTurn(async () => {
        clearTimeout(this.idle);
        clearInterval(this.watch);
        await this.keeper.close();
      }),
    );
  }

  private readonly rest = (): void =>
    void this.turns(async () => this.keeper.tryTo((file) => file.checkpoint()));

  private readonly checkSideFiles = (): void =>
    void this.turns(() => this.keeper.leaveLostLog().catch(this.keeper.explain));

  private inTurn<T>(job: () => Promise<T>, since?: number): Promise<T> {
    return retryWhileBusy(() => this.turns(job), since).catch((error: unknown) => {
      throw this.keeper.explain(error);
    });
  }

  private scrub(): Promise<void> {
    return this.inTurn(async () => finishScrub(await this.keeper.current())).catch((cause: Error) => {
      const message = `The tasks were purged, but their text stays in the file until it is next opened. ${cause.message}`;
      throw new TaskloomError("SERVER_ERROR", message, {
        reason: "purge_unfinished",
        details: { store: this.keeper.path },
        cause,
      });
    });
  }

  private begin(db: SqliteConnection, name: string, mode: Mode): WriteTx {
    const tx = beginTransaction(db, this.keeper, name, mode);
    const apply: WriteTx["apply"] = async (changeSet) => {
      await tx.apply(changeSet);
      this.hasErased ||= changeSet.erased.length > 0;
    };
    return { ...tx, apply };
  }

  /** Only `begin` can find the file busy, so `work` runs once. What it throws is deferred, to pass by unchanged. */
  private async transact<T>(owner: string, work: Work<T>, mode: Mode): Promise<() => T> {
    const file = await this.keeper.current();
    let isOpen = true;
    try {
      const tx = this.begin(file.db, owner, mode);
      let result: T;
      try {
        result = await work(tx);
      } catch (error) {
        return () => {
          throw error;
        };
      }
      if (mode === "IMMEDIATE") await this.commit(file);
      else file.db.run("COMMIT");
      isOpen = false;
      return () => result;
    } finally {
      if (isOpen) file.db.rollBack();
    }
  }

  private async commit(file: OpenFile): Promise<void> {
    const { path } = this.keeper;
    if (file.sideFilesState() === "replaced") throw replacedDuringCall(path);
    if (this.hasErased) beginScrub(file.db);
    file.db.run("COMMIT");
    if (!file.acceptOwnWrite()) throw replacedDuringCall(path);
    if (!(await retryWhileBusy(() => file.saveLog()).catch(() => false))) throw logLostDuringCall(path);
  }
}

export async function openStore(given: string, chosen?: Driver): Promise<TaskStore> {
  const [path, driver] = [resolve(given), chosen ?? (await loadDriver())];
  const openForWriting = async (): Promise<TaskStore> => {
    const store = new SqliteStore(new FileKeeper(driver, path));
    await store.open();
    return store;
  };
  return writeRefusal(path) ? readingStore(path, driver, openForWriting) : openForWriting();
}
