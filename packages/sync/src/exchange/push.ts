import { randomUUID } from "node:crypto";
import { type SavedTask, sameValue } from "@taskloom/core";
import { laterNeed, type PurgedTask } from "@taskloom/core/sharing";
import { syncError } from "../errors.js";
import { NewCommit } from "../git/objects.js";
import { type Block, blockFrom, IDS_IN_HAND, idsLeft, isOwnId, lastUsed } from "../local/ids.js";
import type { Progress } from "../local/state.js";
import { commitMessage } from "../remote/commit-message.js";
import { formatHeader, HEADER_PATH, type Header, LARGEST_NEXT_ID } from "../remote/layout.js";
import type { Head } from "../remote/shared-ref.js";
import { needsMerge } from "./clashes.js";
import { addDroppedVersions } from "./dropped-versions.js";
import { Outbox } from "./outbox.js";
import { pull } from "./pull.js";
import { type Outgoing, readOutgoing } from "./read-outgoing.js";
import { NEWS_SHOWN } from "./report.js";
import type { Session } from "./session.js";

export interface PushOptions {
  /** Compares every task, not only those that history names. */
  everything?: boolean;
  /** Tasks to publish as they will be once a claim is stored. */
  claimed?: readonly SavedTask[];
}

interface Publication {
  commit: NewCommit;
  header: Header;
  message: string;
  next: Partial<Progress>;
  hasClaim?: boolean;
}

/** A push can succeed and leave the list as it was: it went to a fork, or the host put the commit somewhere else. */
async function confirm({ ref }: Session, commit: string): Promise<void> {
  if (await ref.transport.isAt(commit)) return;
  const head = await ref.fetch();
  if (head && (await ref.objects.commonAncestor(commit, head.commit)) === commit) return;
  throw syncError(
    "push_refused",
    `The push went through, but ${ref.name}, where other clones look, does not have it. So changes stay in this clone. If git pushes to another address than it fetches from, name one address with --remote.`,
  );
}

/** False if the push was rejected, so that the caller has to fetch and try again. */
async function publish(session: Session, head: Head | undefined, publication: Publication): Promise<boolean> {
  const { header, message, next, hasClaim } = publication;
  const { transport } = session.ref;
  if (header.nextId > LARGEST_NEXT_ID)
    throw syncError("out_of_ids", "The shared list has used up all its ids.");
  if (!sameValue(header, head?.header)) await publication.commit.add(HEADER_PATH, formatHeader(header));
  const commit = await publication.commit.finish(head?.commit, message);
  // A commit that only takes ids is no base for a store that has not merged its parent.
  const isMerged = head === undefined || head.commit === session.state.base;
  const progress = { ...next, list: header.list, nextId: header.nextId, ...(isMerged && { base: commit }) };
  await session.save({ pushing: { commit, next: progress } });
  const refusal = await transport.push(commit);
  if (refusal) {
    await session.afterRejection(head?.commit, refusal);
    return false;
  }
  session.ref.remember({ commit, header });
  // For any other change it is enough that the next sync finds it missing, and sends it again.
  if (hasClaim || next.blocks || transport.mayPushElsewhere) await confirm(session, commit);
  session.note({ ...progress, pushing: undefined, pushedAt: new Date().toISOString() });
  return true;
}

/** Takes a block of at least `count` ids, and sends nothing else. False if the caller has to start again. */
export function takeBlock(session: Session, head: Head, count: number, lastId: number): Promise<boolean> {
  const block = blockFrom(Math.max(head.header.nextId, session.state.nextId, lastId + 1), count);
  return publish(session, head, {
    commit: new NewCommit(session.ref.objects),
    header: { ...head.header, nextId: block[1] + 1 },
    message: commitMessage([], []),
    next: { blocks: [...session.state.blocks, block] },
  });
}

/** The marks of purged tasks that the remote may lack. A ref that is published anew gets all of them again. */
async function marksToSend(
  session: Session,
  head: Head | undefined,
  outgoing: Outgoing,
): Promise<PurgedTask[]> {
  const { ref, ledger, store, state } = session;
  const { missing, allAfterPurge } = outgoing;
  if (head && !allAfterPurge && missing.length === 0) return [];
  const known = ledger.purges();
  if (!head) {
    const ids = [...known.keys()];
    // A purge is written down before it is stored, and may have failed.
    for (const { id } of await store.read(state.owner, (tx) => tx.get(ids))) known.delete(id);
    return [...known.values()];
  }
  const there = allAfterPurge ? [...(await ref.fileIds(head.commit)).keys()] : [];
  // A copy of this clone may still have, and send, a task that was purged here before it was ever sent.
  const own = allAfterPurge ? [...known.keys()].filter((id) => isOwnId(state, id)) : [];
  const gone = [...there, ...own].filter((id) => !allAfterPurge?.has(id));
  const unknown: PurgedTask[] = [];
  for await (const { task } of ref.eachTask(
    head.commit,
    gone.filter((id) => !known.has(id)),
  ))
    unknown.push({ id: task.id, purged: true, createdAt: task.createdAt });
  ledger.addPurges(unknown);
  return [...[...new Set([...missing, ...gone])].flatMap((id) => known.get(id) ?? []), ...unknown];
}

/** A program that knows nothing of sharing numbers its tasks from the highest id, which may be in another's block. */
function refuseStrays({ state, ref }: Session, head: Head, added: readonly number[]): void {
  const known = new Set(state.unpublished);
  const strays = added.filter((id) => id < head.header.nextId && !known.has(id) && !isOwnId(state, id));
  if (strays.length > 0) throw needsMerge(strays, ref.name);
}

/** Sends what has changed here, on top of `head`, which must be merged. False if the caller has to start again. */
export async function push(
  session: Session,
  head: Head | undefined,
  { everything, claimed = [] }: PushOptions = {},
): Promise<boolean> {
  const { store, place, report } = session;
  if (!head) session.note({ seen: undefined, published: 0 });
  const { state } = session;
  const claimedIds = claimed.map((task) => task.id);
  const outbox = new Outbox(session, head, claimedIds);
  const scope = head ? (everything ? "everything" : "changes") : "first push";
  const outgoing = await store.read(state.owner, (tx) => readOutgoing(tx, state, scope, outbox));
  if (!outgoing) return false;
  const marks = await marksToSend(session, head, outgoing);
  await outbox.add([...claimed, ...marks]);
  await outbox.finish();
  if (!head && state.list) await addDroppedVersions(session, outbox.commit);
  const { sent, added, heldBack, purgedThere } = outbox;
  if (head && purgedThere.length > 0) {
    await pull(session, head, { also: purgedThere });
    return false;
  }
  if (head) refuseStrays(session, head, added);

  const next: Partial<Progress> = {
    seen: outgoing.seen,
    published: outgoing.lastChange,
    // If the claim is never stored after all, the next push has to take it back.
    unpublished: [...new Set([...claimedIds, ...heldBack.keys()])],
    heldBack: [...heldBack],
    ...(!head && !session.ref.objects.repository.isNew && { hasOldCommits: true }),
  };
  const lastId = marks.reduce((most, { id }) => Math.max(most, id), outgoing.lastId);
  let nextId = Math.max(head?.header.nextId ?? 1, state.nextId, lastId + 1);
  const proof = laterNeed(head?.header.proof, outgoing.proof);
  if (sent.length === 0 && nextId === head?.header.nextId && sameValue(proof, head.header.proof)) {
    session.note(next);
    return true;
  }
  if (!head || (state.blocks.length > 0 && idsLeft(place, state.blocks) < IDS_IN_HAND)) {
    const block = blockFrom(Math.max(nextId, lastUsed(place) + 1), IDS_IN_HAND);
    const before: Block[] = head ? [] : [[state.nextId, nextId - 1]];
    Object.assign(next, {
      blocks: [...state.blocks, block],
      closedBlocks: [...state.closedBlocks, ...before],
    });
    nextId = block[1] + 1;
  }
  const header = {
    ...(head?.header ?? { list: state.list ?? randomUUID(), continues: state.base }),
    nextId,
    proof,
  };
  const message = commitMessage(sent, outgoing.changes, claimed);
  const publication = { commit: outbox.commit, header, message, next, hasClaim: claimed.length > 0 };
  if (!(await publish(session, head, publication))) return false;

  if (!head) report.action = "published";
  report.sentTotal += sent.length;
  report.sent.push(...outbox.news.slice(0, NEWS_SHOWN - report.sent.length));
  return true;
}
