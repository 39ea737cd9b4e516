import { AsyncLocalStorage } from "node:async_hooks";
import { isTaskloomError, type SavedTask, TaskloomError } from "@taskloom/core";
import { tasksWritten } from "@taskloom/core/sharing";
import type { WriteTx } from "@taskloom/core/store";
import { hasReason, isRemoteDown } from "../errors.js";
import { hasRef } from "../git/transport.js";
import type { Mark } from "../local/marks.js";
import { catchUp, noteSynced } from "./exchange.js";
import { push } from "./push.js";
import { type Clone, inSession, type Session } from "./session.js";

/** Longer than a background sync waits for a silent remote, so that it is seen to end. */
const SLOW_SYNC_MS = 30_000;

type Claimed<T> = { result: T; unconfirmed?: true };

/** Rolls back a write whose claim is not published yet, and carries the tasks as it would have left them. */
class Rehearsal {
  constructor(
    readonly tasks: SavedTask[],
    readonly now: string,
  ) {}
}

/** Stands between one claim and the store. It lets a write through only if the tasks that it holds are published. */
class Gate {
  private published: Rehearsal | undefined;
  /** Set once the remote cannot be written: the claim then stands in this clone alone. */
  isOpen = false;
  passedUnpublished = false;
  /** The change that was stored last. */
  stored: Mark | undefined;

  allow(rehearsal: Rehearsal | undefined): void {
    this.published = rehearsal;
  }

  guard(tx: WriteTx): WriteTx {
    // At the rehearsal's time, the stored task is the very one that was published, and needs no second push.
    const now = this.published?.now ?? tx.now;
    const apply: WriteTx["apply"] = async (changeSet) => {
      const held = changeSet.tasks.filter(({ record }) => record.status === "in_progress");
      const isNew = held.some(({ record }) => !this.published?.tasks.some((task) => task.id === record.id));
      if (isNew && !this.isOpen) throw new Rehearsal(await tasksWritten(tx, changeSet), now);
      this.passedUnpublished ||= isNew;
      const [change] = changeSet.changes;
      this.stored = change && { number: change.number, at: change.at };
      return tx.apply(changeSet);
    };
    return { ...tx, now, apply };
  }
}

const gates = new AsyncLocalStorage<Gate>();
let claimsUnderWay = 0;

/** Gives a transaction as a claim has to see it. Undefined for any other call of this process. */
export function guardOfCaller(): ((tx: WriteTx) => WriteTx) | undefined {
  const gate = gates.getStore();
  return gate && ((tx) => gate.guard(tx));
}

async function tryThrough<T>(
  gate: Gate,
  attempt: () => Promise<T>,
): Promise<Claimed<T> | Rehearsal | { error: unknown }> {
  claimsUnderWay++;
  try {
    const result = await gates.run(gate, attempt);
    return gate.passedUnpublished ? { result, unconfirmed: true } : { result };
  } catch (error) {
    return error instanceof Rehearsal ? error : { error };
  } finally {
    // While it is enabled, every promise of the process is slower.
    if (--claimsUnderWay === 0) gates.disable();
  }
}

async function publishFirst<T>(session: Session, gate: Gate, attempt: () => Promise<T>) {
  for (;;) {
    const head = await catchUp(session);
    gate.allow(undefined);
    const rehearsal = await tryThrough(gate, attempt);
    if (!(rehearsal instanceof Rehearsal)) return rehearsal;
    if (!(await push(session, head, { claimed: rehearsal.tasks }))) continue;
    noteSynced(session);
    gate.allow(rehearsal);
    const outcome = await tryThrough(gate, attempt);
    // A write in between made it choose another task. The next push takes back the first.
    if (outcome instanceof Rehearsal) continue;
    const { stored } = gate;
    if ("result" in outcome && stored?.number === session.state.published + 1)
      session.note({ published: stored.number, seen: stored });
    return outcome;
  }
}

/** Another sync of this clone shows no progress. If the remote answers, that one is only slow, and worth waiting for. */
async function afterOtherSyncs(clone: Clone, patienceMs: number, work: (session: Session) => Promise<void>) {
  try {
    await inSession(clone, { patienceMs }, work);
  } catch (error) {
    const state = clone.stateFile.read();
    if (!hasReason(error, "sync_running") || !state) throw error;
    if ((await hasRef(clone.place, state, patienceMs)) !== undefined)
      await inSession(clone, { patienceMs, lockPatienceMs: SLOW_SYNC_MS }, work);
  }
}

function nothingClaimed(error: unknown): unknown {
  if (!isTaskloomError(error)) return error;
  const { code, reason, details } = error;
  return new TaskloomError(code, `Nothing was claimed. ${error.message}`, { reason, details, cause: error });
}

/**
 * Rehearses the claim, pushes its outcome, and only then stores it. A claim that loses the race to push leaves no
 * trace, and is made again on the newer list.
 */
export async function claimShared<T>(
  clone: Clone,
  attempt: () => Promise<T>,
  patienceMs: number,
): Promise<Claimed<T>> {
  const gate = new Gate();
  const askedAt = new Date().toISOString();
  let outcome: Awaited<ReturnType<typeof tryThrough<T>>> | undefined;
  const work = async (session: Session): Promise<void> => {
    const { problem } = session.state;
    // The claim that was ahead in the queue has just waited for this remote in vain.
    if (problem?.reason === "remote_timeout" && problem.at >= askedAt) return;
    outcome = await publishFirst(session, gate, attempt);
  };
  await afterOtherSyncs(clone, patienceMs, work).catch((error: unknown) => {
    // While other clones can use the remote, a claim that they cannot see would hand the task out twice.
    if (!outcome && !isRemoteDown(error) && !hasReason(error, "not_shared")) throw nothingClaimed(error);
  });
  gate.isOpen = true;
  gate.allow(undefined);
  outcome ??= await tryThrough(gate, attempt);
  if ("result" in outcome) return outcome;
  throw "error" in outcome ? outcome.error : outcome;
}
