import type { readImport as ReadImport } from "./read-import.js";
import type * as Writers from "./write-export.js";

export type { ReadOptions } from "./document.js";
export { findImportable } from "./find-importable.js";
export {
  type ChosenColumns,
  COLUMN_FIELDS,
  DATE_ORDERS,
  EXPORT_FORMATS,
  type ExportFormat,
  IMPORT_FORMATS,
} from "./formats.js";
export type { ImportSource } from "./read-import.js";
export type { ColumnUse } from "./records/reading.js";

// The parsers and writers load on first use, so that other commands start without them.
export const readImport: typeof ReadImport = async (...args) =>
  (await import("./read-import.js")).readImport(...args);

export const writeExport: typeof Writers.writeExport = async (...args) =>
  (await import("./write-export.js")).writeExport(...args);

export const streamExport: typeof Writers.streamExport = async function* (...args) {
  yield* (await import("./write-export.js")).streamExport(...args);
};
