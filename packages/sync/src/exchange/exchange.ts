import { formatTaskId } from "@taskloom/core";
import { renumberTasks } from "@taskloom/core/sharing";
import { hasReason, messageOf, syncError } from "../errors.js";
import {
  closeBlocks,
  IDS_IN_HAND,
  idsLeft,
  isInBlocks,
  lastUsed,
  nextIds,
  recordUsed,
} from "../local/ids.js";
import type { Head } from "../remote/shared-ref.js";
import { describeHeldBack } from "../words.js";
import { fetchHead } from "./fetch-head.js";
import { fillInPages } from "./fill-in-pages.js";
import { pull } from "./pull.js";
import { push, takeBlock } from "./push.js";
import { describeMoves, NEWS_SHOWN } from "./report.js";
import { type Session, withProblem } from "./session.js";

export interface ExchangeOptions {
  /** Compares every task, for a store that people edit by hand. */
  everything?: boolean;
  /** Gives new ids to this clone's tasks wherever they clash, after a backup. */
  merge?: boolean;
  /** Takes a first block of ids now, so that tasks can be added offline. */
  takeIds?: boolean;
  /** Only receives. */
  readOnly?: boolean;
}

/** Makes sure that this clone has `count` ids in hand. It merges nothing, and sends no task. */
export async function reserveIds(session: Session, count: number): Promise<void> {
  const { store, place } = session;
  for (;;) {
    const { owner, blocks } = session.state;
    const { left, lastId } = await store.read(owner, async (tx) => ({
      left: (await nextIds(tx, place, blocks, count)).length,
      lastId: (await tx.counters()).lastId,
    }));
    if (left >= count) return;
    const head = await fetchHead(session);
    if (!head) await push(session, head);
    else await takeBlock(session, head, count - left + IDS_IN_HAND, Math.max(lastId, lastUsed(place)));
  }
}

async function renumber(session: Session, ids: readonly number[]): Promise<void> {
  const { store, place, report } = session;
  report.backup ??= await session.saveBackup();
  // Whoever gave out one id of a block of ours will give out the next.
  if (ids.some((id) => isInBlocks(session.state.blocks, id))) await session.save(closeBlocks(session.state));
  await reserveIds(session, ids.length);
  const moves = await store.write(session.state.owner, async (tx) => {
    const newIds = await nextIds(tx, place, session.state.blocks, ids.length);
    const planned = new Map(newIds.map((id, index) => [ids[index] ?? 0, id]));
    const changeSet = await renumberTasks(tx, planned);
    const touched = changeSet.tasks.map(({ record }) => record.id);
    const others = session.state.unpublished.filter((id) => !planned.has(id));
    await session.save({ unpublished: [...new Set([...others, ...touched])] });
    if (newIds.length > 0) recordUsed(place, newIds.at(-1) ?? 0);
    await tx.apply(changeSet);
    return planned;
  });
  for (const [from, to] of moves) report.renumbered.push({ from: formatTaskId(from), to: formatTaskId(to) });
}

/** Fetches and merges. It gives the remote's commit, or undefined if there is none and this clone may publish one. */
export async function catchUp(session: Session, options: ExchangeOptions = {}): Promise<Head | undefined> {
  for (;;) {
    const head = await fetchHead(session);
    try {
      if (head) await fillInPages(session, head);
      if (head) await pull(session, head, options);
      return head;
    } catch (error) {
      if (options.readOnly || !hasReason(error, "needs_merge") || !error.details.byCopy) throw error;
      // Nobody else has seen these tasks, and nobody could have known, so there is nothing to ask.
      await renumber(session, error.details.ids as number[]);
      const moves = describeMoves(session.report.renumbered);
      session.warn(
        "renumbered",
        `A copy of this clone, such as a machine image, gave out the same ids first. ${moves}`,
      );
    }
  }
}

export function noteSynced(session: Session): void {
  const at = new Date().toISOString();
  // A background sync has nobody to tell, so the status does.
  const problem = session.warning && !session.wasAsked ? { ...session.warning, at } : undefined;
  session.note({ on: true, syncedAt: at, problem });
  session.report.heldBack = session.state.heldBack
    .slice(0, NEWS_SHOWN)
    .map(([id, holds]) => ({ id: formatTaskId(id), holds }));
}

/** Looking costs a run of git, so only one commit in sixteen does. */
async function packNowAndThen({ ref, state, report }: Session): Promise<void> {
  if (report.receivedTotal + report.sentTotal > 0 && state.base?.startsWith("0"))
    await ref.objects.repository.packIfDue();
}

/** Fetches, merges and pushes, until a push goes through or there is nothing to send. */
export async function exchange(session: Session, options: ExchangeOptions): Promise<void> {
  const { everything, merge, takeIds, readOnly } = options;
  for (let isDone = false; !isDone; ) {
    try {
      const head = await catchUp(session, options);
      if (!head && readOnly)
        throw syncError("ref_deleted", `There is no list at ${session.ref.name} to read.`);
      isDone = readOnly || (await push(session, head, { everything }));
    } catch (error) {
      if (!merge || !hasReason(error, "needs_merge")) throw error;
      await renumber(session, error.details.ids as number[]);
    }
  }
  noteSynced(session);
  if (session.state.heldBack.length > 0)
    session.report.warnings.push(describeHeldBack(session.state.heldBack));
  await packNowAndThen(session);
  if (!takeIds || readOnly || idsLeft(session.place, session.state.blocks) > 0) return;
  await session.save({});
  await reserveIds(session, 1).catch((error: unknown) => {
    // The list has arrived and nothing is waiting, so this is no failure yet.
    session.report.warnings.push(`No ids could be taken for new tasks. ${messageOf(error)}`);
    session.note(withProblem(session.state, error));
  });
}
