import {
  type EntryCache,
  ForeignFileError,
  formatListFile,
  type ListFile,
  readListFile,
} from "@taskloom/core/format";
import { createMemoryStore, type MemoryStore, storeError, TaskloomError } from "@taskloom/core/store";
import { parseBytes } from "./parse-bytes.js";
import { plainSnapshot } from "./plain-snapshot.js";
import type { FileVersion } from "./watched-file.js";

const CHANGES_KEPT = 1000;

/** The file's lists, in memory. */
export interface Contents {
  memory: MemoryStore;
  /** The file as it should be for what is now in memory. */
  toBytes(): Buffer;
  /** For a plain list: what did not fit our format. */
  plain?: { warnings: string[] };
}

export function refusalOf(path: string, error: unknown): unknown {
  if (!(error instanceof TaskloomError)) return error;
  if (error instanceof ForeignFileError)
    return storeError(
      "store_unusable",
      `${path} cannot be the task store, and was left as it is. ${error.message}`,
      { store: path },
    );
  return storeError(
    "store_damaged",
    `The task file ${path} is damaged, and was left as it is. ${error.message} Mend it by hand, or run \`taskloom doctor --repair\`.`,
    { store: path, problem: error.message },
  );
}

export async function loadContents(
  { bytes, savedAt }: FileVersion,
  plainOwner: string,
  cache: EntryCache,
): Promise<Contents> {
  const file: ListFile = bytes
    ? readListFile(parseBytes(bytes), { savedAt, cache })
    : { kind: "taskloom", lists: new Map(), addedKeys: new Map() };
  const memory = createMemoryStore({ changesKept: CHANGES_KEPT });
  const options = { addedKeys: file.addedKeys, cache };
  const toBytes = (): Buffer => Buffer.from(formatListFile(memory.snapshots(), options));
  if (file.kind === "taskloom") {
    for (const [owner, snapshot] of file.lists) await memory.load(owner, snapshot);
    return { memory, toBytes };
  }
  const { snapshot, warnings } = await plainSnapshot(file.records, plainOwner, savedAt);
  await memory.load(plainOwner, snapshot);
  // Keys beside the tasks are left out of an import, but a store keeps them.
  const aboutTasks = file.warnings.filter((warning) => !warning.startsWith("file:"));
  return { memory, toBytes, plain: { warnings: [...aboutTasks, ...warnings] } };
}
