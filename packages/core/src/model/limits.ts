/** The most that Taskloom accepts. Lengths are in characters. */
export const LIMITS = {
  title: 500,
  description: 100_000,
  note: 20_000,
  notes: 1000,
  question: 2000,
  tags: 50,
  /** The entries of `links`, and those of `mustPass`. */
  listEntries: 50,
  listEntry: 1000,
  /** The files of one request for consent. */
  requestFiles: 200,
  dependencies: 200,
  subtaskLevels: 20,
  batch: 1000,
  /** A tag, project, source id, owner or actor. */
  label: 200,
  query: 500,
  pageSize: 200,
  requestBytes: 4 * 1024 * 1024,
  importBytes: 200 * 1024 * 1024,
} as const;

/** Rises when a client comes to need something of the JSON API that the last release's server lacks. */
export const API_VERSION = 3;
