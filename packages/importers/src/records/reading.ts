import { type Field, type ImportRecord, plainWord, quoted, TaskloomError } from "@taskloom/core";
import type { ChosenColumns, DATE_ORDERS } from "../formats.js";

export type DateOrder = (typeof DATE_ORDERS)[number];

/** What the user may say about a file that does not say it itself. */
export interface ReaderOptions {
  dateOrder?: DateOrder;
  columns?: ChosenColumns;
}

/** How a column or a key was read. One that has no `field` is kept as text in the description. */
export interface ColumnUse {
  column: string;
  field?: string;
}

/** What a reader makes of a file. */
export interface Reading {
  records: ImportRecord[];
  /** Each starts with where it applies. */
  warnings: string[];
  /** For a format whose columns or keys differ from file to file. */
  columns?: ColumnUse[];
  /** What to know about this kind of file, though nothing is wrong with it. */
  hints?: string[];
  /** What tells this list from another that is kept in the same file later, such as the branch that it is for. */
  edition?: string;
  /** The list's own address, where it has one that holds wherever the file is. */
  address?: string;
  /** The fields that this kind of source has, but that this file was written without. */
  unstated?: Field[];
}

/** Stops the import. The cause is worded to follow "Cannot import FILE: ". */
export const refusal = (cause: string, details?: Record<string, unknown>): TaskloomError =>
  new TaskloomError("VALIDATION_ERROR", cause, { reason: "unreadable_import", details });

/** "line 4", or "lines 4, 9, 12 and 30 more". */
export function places(unit: "line" | "row", numbers: readonly number[]): string {
  const rest = numbers.length > 10 ? ` and ${numbers.length - 10} more` : "";
  return `${unit}${numbers.length > 1 ? "s" : ""} ${numbers.slice(0, 10).join(", ")}${rest}`;
}

const NAMES_SHOWN = 30;

/** `"a", "b" and 4 more`. */
export function listed(names: readonly string[]): string {
  const rest = names.length > NAMES_SHOWN ? ` and ${names.length - NAMES_SHOWN} more` : "";
  return (
    names
      .slice(0, NAMES_SHOWN)
      .map((name) => quoted(name))
      .join(", ") + rest
  );
}

/** The option as it can be pasted into a shell. A name that would need more than plain quotes is left to the user. */
export function columnOption(field: string, name = ""): string {
  if (/^[\p{L}\p{N}_.-]+$/u.test(name)) return `--column ${field}=${name}`;
  return /^[\p{L}\p{N}_. ()/-]+$/u.test(name) ? `--column "${field}=${name}"` : `--column ${field}=NAME`;
}

/** Refuses a `--column` that names none of the file's columns or keys. */
export function refuseMissingColumns(chosen: ChosenColumns, names: readonly string[]): void {
  const known = new Set(names.map(columnWord));
  const missing = Object.values(chosen).find((name) => !known.has(columnWord(name)));
  if (missing !== undefined) throw refusal(`it has no column ${quoted(missing)}. It has ${listed(names)}.`);
}

/** A column's name as it is compared. A name of signs alone, such as "#", stays as it is. */
export const columnWord = (name: string): string => plainWord(name.slice(0, 100)) || name.trim();
