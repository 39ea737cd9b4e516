import { type StoreFailure, storeError, TaskloomError } from "@taskloom/core/store";

const CODES = {
  perm: 3,
  busy: 5,
  readOnly: 8,
  io: 10,
  corrupt: 11,
  full: 13,
  cantOpen: 14,
  protocol: 15,
  notADatabase: 26,
};

/** Damage that this store finds by itself, where SQLite would go on. */
export class Damage extends Error {}

/** For what SQLite reports as a result, not an error. */
export class Busy extends Error {
  readonly errcode = CODES.busy;
}

/** `all` of `@photostructure/sqlite` throws SQLite's message with no code. */
const CODES_BY_MESSAGE: [RegExp, number][] = [
  [/^database is locked/, CODES.busy],
  [/^locking protocol/, CODES.protocol],
  [/^attempt to write a readonly/, CODES.readOnly],
  [/^disk I\/O error/, CODES.io],
  [/malformed|^fts5: (corrupt|missing row)/, CODES.corrupt],
  [/^database or disk is full/, CODES.full],
  [/^unable to open database/, CODES.cantOpen],
  [/^file is not a database/, CODES.notADatabase],
];

/** SQLite's primary result code, or 0 for an error that is not SQLite's. */
function codeOf(error: unknown): number {
  const {
    code,
    errcode,
    message = "",
  } = (error ?? {}) as Partial<Error> & { code?: string; errcode?: number };
  if (errcode !== undefined) return errcode & 0xff;
  if (code !== "ERR_SQLITE_ERROR") return 0;
  return CODES_BY_MESSAGE.find(([pattern]) => pattern.test(message))?.[1] ?? 0;
}

export const isBusy = (error: unknown): boolean => [CODES.busy, CODES.protocol].includes(codeOf(error));

export function isDamage(error: unknown): boolean {
  if (error instanceof Damage || error instanceof SyntaxError) return true;
  if ([CODES.corrupt, CODES.notADatabase].includes(codeOf(error))) return true;
  // SQLite has no code of their own for these.
  return (
    error instanceof Error &&
    /^(no such (table|column|index)|unsupported file format|invalid fts5|vtable constructor)/.test(
      error.message,
    )
  );
}

export function describeDamage(error: unknown): string {
  if (error instanceof Damage) return error.message;
  if (codeOf(error) === CODES.notADatabase) return "it is not a SQLite database";
  return "part of it is missing or garbled";
}

function describe(error: unknown): [StoreFailure, string] {
  if (isBusy(error))
    return ["store_busy", "is locked by another process. Try again, or end the process that holds it."];
  const [code, systemCode = ""] = [codeOf(error), (error as NodeJS.ErrnoException | undefined)?.code];
  if (code === CODES.full || ["ENOSPC", "EDQUOT"].includes(systemCode))
    return ["store_full", "cannot be written: the disk is full. Free some space and try again."];
  if (
    [CODES.readOnly, CODES.perm, CODES.cantOpen].includes(code) ||
    ["EACCES", "EPERM", "EROFS"].includes(systemCode)
  )
    return [
      "store_misconfigured",
      "cannot be opened for writing: the file or its folder is read-only. Give this user write permission on both, or choose another store.",
    ];
  if (["ENOTDIR", "EEXIST", "EISDIR"].includes(systemCode))
    return [
      "store_misconfigured",
      "cannot be opened: it is a folder, or a folder in its path is a file. Choose another path.",
    ];
  if (code === CODES.io)
    return [
      "store_failed",
      "could not be read or written. Check that the disk is not full or failing, and try again.",
    ];
  return ["store_failed", "failed unexpectedly. Try again, and run `taskloom doctor` if it keeps failing."];
}

export function explain(store: string, cause: unknown): TaskloomError {
  if (cause instanceof TaskloomError) return cause;
  if (isDamage(cause)) {
    const problem = describeDamage(cause);
    const message = `The store ${store} is damaged, or is not a Taskloom store: ${problem}. It was left as it is. Run \`taskloom doctor --repair\` to save what can be read, or restore a backup with \`taskloom restore\`.`;
    return storeError("store_damaged", message, { store, problem, cause });
  }
  const [reason, words] = describe(cause);
  return storeError(reason, `The store ${store} ${words}`, { store, cause });
}

export const replacedDuringCall = (store: string): TaskloomError =>
  storeError(
    "store_changed",
    `The store ${store} or its log was deleted or replaced during the call, and it lacks this change. Try again.`,
    { store },
  );

export const logLostDuringCall = (store: string): TaskloomError =>
  storeError(
    "store_outcome_unknown",
    `The log of the store ${store} was deleted while saving, so the change may or may not have been made. Check before repeating it.`,
    { store },
  );
