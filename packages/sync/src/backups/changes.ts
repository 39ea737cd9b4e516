// A large list's backup is mostly a small file of changes: an export that holds only the tasks and the history that
// differ from the last whole backup. Each such file builds on that backup alone, and never on another of its kind.
import { streamListFile, streamOf } from "@taskloom/core/format";
import { leasedIds, loadShared } from "@taskloom/core/sharing";
import type { ChangeRecord, ReadTx } from "@taskloom/core/store";
import { changeNumbered, changesAfter, idsEditedIn, latestMark, taskCount } from "../local/marks.js";
import type { WholeBackup } from "./pointer.js";
import { type Reading, sizeOf } from "./read-in-steps.js";

/** So that nothing takes the file for a list, and imports a part as the whole. */
export const CHANGES_FORMAT = "taskloom-changes";
/** A list with fewer tasks and changes is saved whole each time, as a plain export. */
const SMALLEST_LIST = 500;

/** The earlier changes that these undo or bring back, since each has gained or lost its mark of being undone. */
async function changesMarkedBy(tx: ReadTx, changes: readonly ChangeRecord[]): Promise<ChangeRecord[]> {
  const all = new Map(changes.map((change) => [change.number, change]));
  for (const { undoes } of all.values()) {
    const undone = undoes === undefined || all.has(undoes) ? undefined : await changeNumbered(tx, undoes);
    if (undone) all.set(undone.number, undone);
  }
  return [...all.values()].sort((a, b) => a.number - b.number);
}

/** What has changed since a whole backup. Undefined where that is much, or where history does not tell all of it. */
export async function readChanges(tx: ReadTx, whole: WholeBackup): Promise<Reading | undefined> {
  const counters = await tx.counters();
  const size = (await taskCount(tx)) + counters.lastChange;
  // Files of changes grow until the next whole backup. This bound keeps the two together smallest.
  const mostEdits = 2 * Math.sqrt(size);
  const limit = counters.lastChange - whole.lastChange;
  if (size <= SMALLEST_LIST || limit < 1 || limit > mostEdits) return undefined;
  const heads = await tx.history({ after: whole.lastChange, order: "oldest", limit, editLimit: 0 });
  // These also alter tasks that they do not name.
  if (heads.some(({ action }) => action === "purge" || action === "import")) return undefined;
  if (heads.reduce((sum, change) => sum + change.taskCount, 0) > mostEdits) return undefined;
  const since = await changesAfter(tx, whole.lastChange);
  const created = since?.flatMap(({ edits }) => edits.filter((edit) => edit.created)).length ?? 0;
  // History does not name a task that was already deleted when it came from another clone.
  if (!since || whole.tasks + created !== (await taskCount(tx))) return undefined;

  const history = await changesMarkedBy(tx, since);
  const ids = new Set([...idsEditedIn(history), ...(await leasedIds(tx))]);
  const tasks = [...(await loadShared(tx, [...ids])).values()].sort((a, b) => a.id - b.id);
  return { ...streamOf({ ...counters, tasks, history }), ...sizeOf(counters), mark: await latestMark(tx) };
}

export async function* streamChanges(owner: string, changes: Reading, since: string): AsyncGenerator<string> {
  let isFirst = true;
  for await (const chunk of streamListFile(owner, changes)) {
    yield isFirst ? chunk.replace('"taskloom",', `"${CHANGES_FORMAT}",\n  "since": "${since}",`) : chunk;
    isFirst = false;
  }
}

type Entries = Record<string, unknown>[];
export interface ExportJson {
  format?: string;
  since?: string;
  lists: { tasks: Entries; history: Entries }[];
}

/** The JSON of an export, from that of a whole backup and that of the changes since. */
export function withChanges(whole: ExportJson, changes: ExportJson): ExportJson {
  const [[before], [after]] = [whole.lists ?? [], changes.lists ?? []];
  if (!before?.tasks || !before.history || !after?.tasks || !after.history)
    throw new Error("It, or the backup that it builds on, has no list.");
  const merged = (part: "tasks" | "history", key: string): Entries => [
    ...new Map([...before[part], ...after[part]].map((entry) => [entry[key], entry])).values(),
  ];
  return {
    ...whole,
    lists: [{ ...after, tasks: merged("tasks", "id"), history: merged("history", "change") }],
  };
}
