import type { ImportFormat } from "./formats.js";
import type { Restoring } from "./json/own-export.js";
import type { ReaderOptions, Reading } from "./records/reading.js";

export interface DocumentOptions extends ReaderOptions {
  /** Whose list to take from an export that holds several. */
  owner: string;
  /** Told from the content unless given. */
  format?: ImportFormat;
}

/** Records for `tasks.import`, or a snapshot for `tasks.restore`. */
export type ReadDocument = { format: ImportFormat } & (Reading | Restoring);

export interface ReadOptions extends DocumentOptions {
  /** Of a file with no byte order mark; UTF-8 unless given. */
  encoding?: string;
}
