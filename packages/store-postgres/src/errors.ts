import { type StoreFailure, storeError, TaskloomError } from "@taskloom/core/store";
import { NoSlot } from "./fair-slots.js";

const PLAIN_TEXT = "On a network that you trust, sslmode=disable in the URL connects in plain text.";

/** By the start of PostgreSQL's SQLSTATE, or of Node's error code. */
const CAUSES: [RegExp, StoreFailure, string][] = [
  [/^28/, "store_misconfigured", "refused the user name or password. Check them in the URL."],
  [
    /^08P01/,
    "store_misconfigured",
    "was refused by the pooler in front of it. Check the user, password and database in the URL, and the pooler's log.",
  ],
  [/^3D000/, "store_misconfigured", "does not exist. Create the database, or correct its name in the URL."],
  [
    /^42501/,
    "store_misconfigured",
    "denies this user a privilege. It needs to create the schema taskloom, or to own it.",
  ],
  [/^25006/, "store_misconfigured", "is read-only. Point the URL at the primary server."],
  [/^53100/, "store_full", "cannot be written: its disk is full. Free some space and try again."],
  [/^53300/, "store_busy", "has too many connections. Try again, or raise its max_connections."],
  [/^55P03/, "store_busy", "is busy with another write to this list. Try again."],
  [/^(57014|25P03)/, "store_busy", "took too long, and the call was cancelled. Try again."],
  [
    /^(42P01|42P07|42703|XX00[12])/,
    "store_unusable",
    "is damaged, or its schema taskloom is not Taskloom's. Restore a backup, or use another database.",
  ],
  [
    /^ERR_INVALID_URL/,
    "store_misconfigured",
    "has a malformed URL. Write postgres://user:password@host:port/database, and percent-encode the password.",
  ],
  [
    /CERT|^ERR_TLS|^UNABLE_TO_VERIFY/,
    "store_misconfigured",
    `has a TLS certificate that cannot be trusted, or is for another host. Name its authority's file with sslrootcert in the URL. ${PLAIN_TEXT}`,
  ],
];

const codeOf = (error: unknown): string => String((error as { code?: unknown } | undefined)?.code ?? "");

/** True unless the server answered and is staying. pg's own errors for a lost connection have no code. */
export const isDisconnection = (error: unknown): boolean =>
  error instanceof Error &&
  ["Error", "error", "AggregateError"].includes(error.name) &&
  /^($|E[A-Z_]+$|08|57P)/.test(codeOf(error));

function describe(error: unknown): [StoreFailure, string] {
  if (error instanceof NoSlot)
    return ["store_busy", "is busy: earlier calls have kept its connections in use. Try again."];
  const code = error instanceof SyntaxError ? "XX001" : codeOf(error);
  const message = error instanceof Error ? error.message : "";
  if (message.startsWith("SASL:"))
    return ["store_misconfigured", "needs a password. Put it in the URL, or in PGPASSWORD."];
  if (message.includes("does not support SSL"))
    return ["store_misconfigured", `does not offer TLS. Turn it on there. ${PLAIN_TEXT}`];
  if (/^ERR_SSL|^EPROTO$/.test(code) || /establishing an SSL connection|before secure TLS/.test(message))
    return ["store_unreachable", `broke off while TLS was being set up. Try again. ${PLAIN_TEXT}`];
  if (message.includes("requires specifying a CA"))
    return ["store_misconfigured", "has sslmode=verify-ca in its URL, which needs sslrootcert too."];
  const { syscall, routine } = (error ?? {}) as { syscall?: string; routine?: string };
  // pg opens no files but those that the URL names.
  if (syscall === "open" || code === "EISDIR")
    return [
      "store_misconfigured",
      `needs a file that cannot be read (${code}). Check the paths of sslrootcert, sslcert and sslkey in the URL.`,
    ];
  // The server words this in its own language, and gives an unknown user the same code.
  if (code === "28000" && routine === "ClientAuthentication")
    return [
      "store_misconfigured",
      "does not let this user connect from here in this way. If it requires TLS, add sslmode=verify-full to the URL. Otherwise, check its pg_hba.conf.",
    ];
  const cause = CAUSES.find(([pattern]) => pattern.test(code));
  if (cause) return [cause[1], cause[2]];
  if (isDisconnection(error))
    return ["store_unreachable", "cannot be reached. Check that PostgreSQL is running, and try again."];
  return [
    "store_failed",
    `failed with error ${code}. Try again, and see PostgreSQL's log if it keeps failing.`,
  ];
}

/** The URL without its user, password and options, any of which may hold a secret. */
export const nameOf = (url: string): string => url.replace(/\/\/.*@/s, "//").replace(/[?#].*/s, "");

/** `words` go on from the database's name. The driver's error is never the cause: it can quote the URL or a task. */
export const databaseError = (store: string, reason: StoreFailure, words: string): TaskloomError =>
  storeError(reason, `The database ${store} ${words}`, { store });

export const explain = (name: string, error: unknown): TaskloomError =>
  error instanceof TaskloomError ? error : databaseError(name, ...describe(error));

export function explainFailedCommit(name: string, error: unknown): TaskloomError {
  if (!isDisconnection(error)) return explain(name, error);
  const words =
    "went away while saving, so the change may or may not have been made. Check before repeating it.";
  return databaseError(name, "store_outcome_unknown", words);
}
