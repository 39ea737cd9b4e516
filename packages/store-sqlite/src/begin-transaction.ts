import type { TaskloomError, WriteTx } from "@taskloom/core/store";
import { createTransaction, escapeName, type OwnerRow, refuseNewerFormat } from "@taskloom/store-sql";
import type { SqliteConnection } from "./connection.js";
import { SQLITE } from "./dialect.js";
import { Damage } from "./errors.js";
import { MIGRATIONS } from "./migrations.js";

const SELECT_OWNER = "SELECT version, id, counters FROM format LEFT JOIN owners ON name = ?";

export type Mode = "DEFERRED" | "IMMEDIATE";

/** Begins a transaction on one owner's list. The caller ends it. */
export function beginTransaction(
  db: SqliteConnection,
  { path, explain }: { path: string; explain(cause: unknown): TaskloomError },
  name: string,
  mode: Mode,
): WriteTx {
  db.run(`BEGIN ${mode}`);
  const [owner] = db.rows<OwnerRow & { version: number }>(SELECT_OWNER, escapeName(name));
  if (!owner) throw new Damage("its format version is missing");
  refuseNewerFormat(`The store ${path}`, owner.version, MIGRATIONS, path);
  if (mode === "IMMEDIATE" && owner.id === null) {
    db.run("INSERT INTO owners (name) VALUES (?)", escapeName(name));
    owner.id = db.value("SELECT last_insert_rowid()");
  }
  return createTransaction({ db, dialect: SQLITE, owner, now: new Date().toISOString(), explain });
}
