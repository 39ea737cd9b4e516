import type { TaskStore, WriteTx } from "@taskloom/core/store";
import { createTransaction, refuseNewerFormat } from "@taskloom/store-sql";
import type { Pool, PoolClient } from "pg";
import { begin } from "./begin.js";
import { PostgresConnection } from "./connection.js";
import { POSTGRES } from "./dialect.js";
import { databaseError, explain, explainFailedCommit, isDisconnection, nameOf } from "./errors.js";
import { FairSlots, NoSlot } from "./fair-slots.js";
import { migrate } from "./migrate.js";
import { MIGRATIONS } from "./migrations.js";
import { createPool, POOL_SIZE, rollBackAndRelease } from "./pool.js";

/** After a write of so many rows, plans made for small tables must not wait for autovacuum to be replaced. */
const BULK_ROWS = 20_000;
const TABLES = ["tasks", "facets", "labels", "notes", "search", "search_parts", "changes", "edits"];
const ANALYZE = `ANALYZE (SKIP_LOCKED) ${TABLES.map((table) => `taskloom.${table}`)}`;

const SLOT_PATIENCE_MS = 30_000;

type Work<T> = (tx: WriteTx) => Promise<T>;

interface Transaction {
  client: PoolClient;
  db: PostgresConnection;
  tx: WriteTx;
}

class PostgresStore implements TaskStore {
  private readonly running = new Set<Promise<unknown>>();
  /** Each owner's last write. The next waits here, where it holds no connection that another owner could use. */
  private readonly lastWrites = new Map<string, Promise<unknown>>();
  private readonly slots = new FairSlots(POOL_SIZE, SLOT_PATIENCE_MS);
  private closing: Promise<void> | undefined;

  constructor(
    private readonly pool: Pool,
    private readonly name: string,
  ) {}

  read<T>(owner: string, work: Work<T>): Promise<T> {
    return this.track(() => this.inSlot(owner, work, false));
  }

  write<T>(owner: string, work: Work<T>): Promise<T> {
    return this.track(() => {
      const run = (): Promise<T> => this.inSlot(owner, work, true);
      const write: Promise<T> = (this.lastWrites.get(owner) ?? Promise.resolve())
        .then(run, run)
        .finally(() => {
          if (this.lastWrites.get(owner) === write) this.lastWrites.delete(owner);
        });
      this.lastWrites.set(owner, write);
      return write;
    });
  }

  close(): Promise<void> {
    this.closing ??= Promise.allSettled(this.running).then(() => this.pool.end());
    return this.closing;
  }

  private async track<T>(start: () => Promise<T>): Promise<T> {
    if (this.closing) throw databaseError(this.name, "store_closed", "has been closed.");
    const call = start();
    this.running.add(call);
    return call.finally(() => this.running.delete(call));
  }

  private inSlot<T>(owner: string, work: Work<T>, isWrite: boolean): Promise<T> {
    return this.slots
      .run(owner, isWrite, () => this.transact(owner, work, isWrite))
      .catch((error: unknown) => {
        throw error instanceof NoSlot ? explain(this.name, error) : error;
      });
  }

  /** After a restart of the server, any pooled connection may turn out to be dead. Nothing has happened on it yet. */
  private async begin(owner: string, isWrite: boolean): Promise<Transaction> {
    for (let tries = 0; ; tries++) {
      const client = await this.pool.connect();
      try {
        const { version, ownsSession, ...begun } = await begin(client, owner, isWrite);
        refuseNewerFormat(`The database ${this.name}`, version, MIGRATIONS, this.name);
        const db = new PostgresConnection(client, ownsSession);
        const parts = { ...begun, db, dialect: POSTGRES };
        const tx = createTransaction({ ...parts, explain: (error) => explain(this.name, error) });
        return { client, db, tx: { ...tx, spansMachines: true } };
      } catch (error) {
        client.release(true);
        if (!isDisconnection(error) || tries === POOL_SIZE) throw error;
      }
    }
  }

  private async transact<T>(owner: string, work: Work<T>, isWrite: boolean): Promise<T> {
    const { client, db, tx } = await this.begin(owner, isWrite).catch((error: unknown) => {
      throw explain(this.name, error);
    });
    let result: T;
    try {
      result = await work(tx);
    } catch (error) {
      await rollBackAndRelease(client);
      throw error;
    }
    if (!isWrite) {
      await rollBackAndRelease(client);
      return result;
    }
    const { command } = await client.query("COMMIT").catch((error: unknown) => {
      client.release(true);
      throw explainFailedCommit(this.name, error);
    });
    client.release();
    // COMMIT turns into this where a statement failed and `work` went on.
    if (command === "ROLLBACK") throw explain(this.name, { code: "25P02" });
    if (db.rowsWritten >= BULK_ROWS) await this.pool.query(ANALYZE).catch(() => {});
    return result;
  }
}

export async function openStore(url: string): Promise<TaskStore> {
  const name = nameOf(url);
  let pool: Pool | undefined;
  let client: PoolClient | undefined;
  try {
    pool = createPool(url);
    client = await pool.connect();
    await migrate(client, name);
    client.release();
    return new PostgresStore(pool, name);
  } catch (error) {
    client?.release(true);
    await pool?.end();
    throw explain(name, error);
  }
}
