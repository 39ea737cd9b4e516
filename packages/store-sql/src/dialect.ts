import type { Counters } from "@taskloom/core/store";
import type { KeyRange } from "./keys.js";
import type { Sql, SqlValue } from "./sql.js";

/** How a database spells the rows that a write statement is run for. */
export interface RowSyntax {
  /** Follows `INSERT INTO table (columns)`. */
  values: string;
  /** A column's value in the current row. */
  column(name: string): string;
  /** Brings the rows into an UPDATE or a DELETE. */
  source(keyword: "FROM" | "USING"): string;
}

export interface RowStatement {
  /** In the order in which the text uses them, once each. */
  columns: Readonly<Record<string, "bigint" | "text">>;
  text(rows: RowSyntax): string;
}

export interface RowWrite {
  statement: RowStatement;
  rows: SqlValue[][];
}

/** All that differs between the databases' queries. */
export interface Dialect {
  /** Selects the given values as `value`. */
  list(values: readonly number[] | readonly string[], type: "bigint" | "text"): Sql;
  /** Names a table that must be read through this index. */
  indexed(table: string, index: string): Sql;
  /** One arm of a UNION ALL whose arms are merged in order, without reading any of them to its end. */
  mergeArm(select: Sql, orderAndLimit: Sql): Sql;
  /** Joins a table by looking up its rows for each row so far, and never the other way round. */
  lookUp(table: string, alias: string, on: Sql): Sql;
  /** Selects the `key` of each task in the range that has a term starting with each of these. */
  matching(owner: number, terms: readonly string[], range: KeyRange): Sql;
  /**
   * Selects the `task` of each of the owner's rows of `search_parts` that has a term starting with any of these.
   * A database without that table leaves this out, and all of a task's terms are then kept in one row.
   */
  matchingParts?(owner: number, terms: readonly string[]): Sql;
  /** The distinct terms of the owner's rows of `search`, each with a line break after it, if they can be had quickly. */
  allTerms?(scope: Scope): Promise<string | undefined>;
  /** Whether `matching` and INTERSECT find keys one by one in their order, and not all at once. */
  streamsKeys: boolean;
  /** A table of `key` and `terms`, where each term follows a space. */
  termsTable: Sql;
  contains(text: Sql, part: string): Sql;
  /** For rows of `key` and `terms`. */
  putTerms: RowStatement;
  /** For rows of `key`. */
  deleteTerms: RowStatement;
}

/** A connection inside a transaction. */
export interface Connection {
  all<Row>(statement: Sql): Promise<Row[]>;
  /** No two of the writes touch the same row, so they may run in any order, or as one statement. */
  write(writes: readonly RowWrite[]): Promise<void>;
}

/** One transaction on one owner's list. */
export interface Scope {
  db: Connection;
  dialect: Dialect;
  /** The owner's number: 0, which has no rows, for one who has never written. */
  owner: number;
  counters: Counters;
  /** What has been read of `search_parts`: whether the owner has any, and the matches of each search. */
  parts?: { exist: boolean; matches: Map<string, number[]> };
}
