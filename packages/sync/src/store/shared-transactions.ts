import { hostname } from "node:os";
import type { TaskStore } from "@taskloom/core";
import type { ChangeSet, ReadTx, WriteTx } from "@taskloom/core/store";
import { copyIdOf } from "../local/copy.js";
import { nextIds, recordUsed } from "../local/ids.js";
import { Ledger } from "../local/ledger.js";
import type { SharedList } from "../shared-list.js";
import { CreationOrder } from "./creation-order.js";

/** Another machine's lease counts as running for this long after its end, since a renewal takes a while to arrive. */
const CLOCK_ALLOWANCE_MS = 5 * 60_000;

/** Rolls back a write, so that the store is not locked while ids are fetched. */
class NeedsIds {
  constructor(readonly count: number) {}
}

const orders = new WeakMap<SharedList, CreationOrder>();

function inCreationOrder<Tx extends ReadTx>(list: SharedList, tx: Tx): Tx {
  const order = orders.get(list) ?? new CreationOrder(list.place);
  orders.set(list, order);
  return {
    ...tx,
    findByCreation: (query) => order.find(tx, query),
    clone: { id: copyIdOf(list.place), machine: hostname() },
  };
}

function withBlockIds(list: SharedList, owner: string, tx: WriteTx): WriteTx {
  let highest = 0;
  return {
    ...inCreationOrder(list, tx),
    clockAllowanceMs: CLOCK_ALLOWANCE_MS,
    async newIds(count) {
      const ids = await nextIds(tx, list.place, list.stateFile.read()?.blocks ?? [], count);
      if (ids.length < count && list.isShared(owner)) throw new NeedsIds(count);
      if (ids.length < count) return undefined;
      highest = ids.at(-1) ?? 0;
      return ids;
    },
    apply(changeSet) {
      const used =
        highest > 0 ? changeSet.tasks.filter(({ isNew, record }) => isNew && record.id <= highest) : [];
      if (used.length > 0)
        recordUsed(
          list.place,
          used.reduce((most, { record }) => Math.max(most, record.id), 0),
        );
      return tx.apply(changeSet);
    },
  };
}

/** The store keeps no trace of a purged task, so another clone's copy of it would look new. */
async function recordPurge(list: SharedList, tx: ReadTx, { erased }: ChangeSet): Promise<void> {
  const name = erased.length > 0 && list.state()?.list;
  if (name) new Ledger(list.place, name).addPurges(await tx.get(erased.map(({ id }) => id)));
}

/** Whether a write ends a hold, as a completion does, or moves the end of a lease, which leaves no history. */
async function changesHold(tx: ReadTx, { changes, tasks }: ChangeSet): Promise<boolean> {
  if (changes.some(({ edits }) => edits.some(({ before }) => before?.status === "in_progress"))) return true;
  const leased = changes.length === 0 ? tasks.filter(({ record }) => record.leaseExpiresAt) : [];
  const ends = new Map(leased.map(({ record }) => [record.id, record.leaseExpiresAt]));
  const stored = ends.size > 0 ? await tx.get([...ends.keys()]) : [];
  return stored.some(({ id, leaseExpiresAt }) => ends.get(id) !== leaseExpiresAt);
}

export function sharedReads(list: SharedList, onUse: (owner: string) => void): TaskStore["read"] {
  return async (owner, work) => {
    if (list.joining) await list.joining;
    onUse(owner);
    const { hasBlockIds } = list.standing(owner);
    return list.store.read(owner, hasBlockIds ? (tx) => work(inCreationOrder(list, tx)) : work);
  };
}

export function sharedWrites(
  list: SharedList,
  onWrite: (owner: string, changesHold: boolean) => void,
): TaskStore["write"] {
  return async (owner, work) => {
    const guard = list.guardOfCaller();
    if (list.joining) await list.joining;
    for (;;) {
      let [hasWritten, hasChangedHold] = [false, false];
      try {
        return await list.store.write(owner, (stored) => {
          // Looked up under the store's lock, since another process may be joining at this moment.
          const { hasBlockIds, isShared } = list.standing(owner);
          const tx = hasBlockIds || isShared ? withBlockIds(list, owner, stored) : stored;
          const apply: WriteTx["apply"] = async (changeSet) => {
            hasWritten = true;
            if (hasBlockIds) await recordPurge(list, stored, changeSet);
            hasChangedHold = isShared && !guard && (await changesHold(stored, changeSet));
            return tx.apply(changeSet);
          };
          return work(guard ? guard({ ...tx, apply }) : { ...tx, apply });
        });
      } catch (error) {
        if (!(error instanceof NeedsIds)) throw error;
        await list.takeIds(error.count);
      } finally {
        if (hasWritten) onWrite(owner, hasChangedHold);
      }
    }
  };
}
