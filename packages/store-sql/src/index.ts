export { createTransaction, type OwnerRow } from "./create-transaction.js";
export type { Connection, Dialect, RowStatement, RowWrite } from "./dialect.js";
export { migrationFrom, refuseNewerFormat } from "./format.js";
export { escapeName, keysBetween, splitKey, unescapeName } from "./keys.js";
export { type ChangeRow, toChange } from "./query/find-changes.js";
export { allOf, raw, type Sql, type SqlValue, sql } from "./sql.js";
export { put, remove } from "./write/statements.js";
