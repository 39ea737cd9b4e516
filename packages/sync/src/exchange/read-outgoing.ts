import type { ProofNeed } from "@taskloom/core";
import { allIds, leasedIds, loadShared } from "@taskloom/core/sharing";
import type { ChangeRecord, ReadTx } from "@taskloom/core/store";
import { changesAfter, continuesFrom, idsEditedIn, latestMark, type Mark } from "../local/marks.js";
import type { SyncState } from "../local/state.js";
import type { Outbox } from "./outbox.js";

/** How the list stood when its tasks were read. */
export interface Outgoing {
  /** This clone's own changes since the last push. */
  changes: ChangeRecord[];
  /** The tasks that were looked for and are not here. */
  missing: number[];
  /** Every task here. It is set if a task that the remote has beyond these was purged. */
  allAfterPurge?: Set<number>;
  seen: Mark | undefined;
  lastChange: number;
  lastId: number;
  proof: ProofNeed | undefined;
}

/** A task may be several megabytes long. */
const TASKS_PER_READ = 50;

/**
 * Puts the tasks that may differ from the remote's in the outbox, a few at a time. Undefined if the store was replaced since
 * the merge.
 *
 * History names the tasks that were edited, so the work does not grow with the list. It does not name leases that
 * were renewed, links that a purge removed, or edits made by hand to a JSON file (`everything`).
 */
export async function readOutgoing(
  tx: ReadTx,
  state: SyncState,
  scope: "changes" | "everything" | "first push",
  outbox: Outbox,
): Promise<Outgoing | undefined> {
  if (!(await continuesFrom(tx, state.seen))) return undefined;
  const { lastChange, lastId, proof } = await tx.counters();
  const history = scope === "first push" ? [] : await changesAfter(tx, state.published);
  const changes = history?.filter((change) => change.action !== "sync") ?? [];
  const purged = !history || changes.some((change) => change.action === "purge");
  const all = scope !== "changes" || purged ? await allIds(tx) : undefined;
  const leased = await leasedIds(tx);
  const wanted = all ?? [...idsEditedIn(changes), ...leased];
  for (const { id, leaseExpiresAt } of leased.length > 0 ? await tx.get(leased) : [])
    outbox.leaseEnds.set(id, leaseExpiresAt);
  const ids = [...new Set([...state.unpublished, ...wanted])].sort((a, b) => a - b);
  const missing: number[] = [];
  for (let start = 0; start < ids.length; start += TASKS_PER_READ) {
    const page = ids.slice(start, start + TASKS_PER_READ);
    const tasks = await loadShared(tx, page);
    missing.push(...page.filter((id) => !tasks.has(id)));
    await outbox.addStored(page.flatMap((id) => tasks.get(id) ?? []));
  }
  const allAfterPurge = purged ? new Set(all) : undefined;
  return { changes, missing, allAfterPurge, seen: await latestMark(tx), lastChange, lastId, proof };
}
