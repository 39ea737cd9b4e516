import { cutText, formatTaskId, type SavedTask, sameValue } from "@taskloom/core";
import {
  adoptProofNeed,
  applyMerges,
  foldTwins,
  isPurged,
  isSameTask,
  loadShared,
  type Merged,
  mergeTask,
  type PurgedTask,
} from "@taskloom/core/sharing";
import type { ChangeRecord, ReadTx, WriteTx } from "@taskloom/core/store";
import { redactSecrets } from "@taskloom/system";
import { copyIdOf } from "../local/copy.js";
import { closeBlocks, isInBlocks, isOwnId, lastUsed } from "../local/ids.js";
import { changesAfter, latestMark, taskCount } from "../local/marks.js";
import type { Progress } from "../local/state.js";
import { editLines, readEditTimes } from "../remote/commit-message.js";
import type { Head } from "../remote/shared-ref.js";
import { needsMerge } from "./clashes.js";
import { type Incoming, type PullOptions, readIncoming } from "./read-incoming.js";
import { addReceived, NEWS_SHOWN } from "./report.js";
import type { Session } from "./session.js";

interface Plan {
  merges: Merged[];
  local: Map<number, SavedTask>;
  /** The tasks that the remote has yet to hear of, once the merges are stored. */
  unpublished: number[];
}

async function wasReceived(tx: ReadTx, taskId: number): Promise<boolean> {
  return (await tx.history({ taskId, order: "oldest", limit: 1 }))[0]?.action === "sync";
}

/** Throws if the two sides use one id for two tasks, or may come to. */
async function refuseClashes({ state, ref }: Session, tx: ReadTx, incoming: Incoming, local: Plan["local"]) {
  const { theirs, base, onlyHere = [] } = incoming;
  const clashes = [...local.values()].flatMap((ours) => {
    const task = theirs.get(ours.id)?.task;
    return task && !base.has(ours.id) && !isSameTask(ours, task) ? ours.id : [];
  });
  // With a task in common, both are one list. A task that came from the remote is then one that the remote has lost.
  const isSameList = clashes.length === 0 && onlyHere.length < (await taskCount(tx));
  const wasShared = new Set([...incoming.lost, ...state.unpublished]);
  for (const id of onlyHere)
    if (!wasShared.has(id) && !isOwnId(state, id) && !(isSameList && (await wasReceived(tx, id))))
      clashes.push(id);
  if (clashes.length === 0) return;
  const byCopy = !incoming.onlyHere && !incoming.rewound && clashes.every((id) => isOwnId(state, id));
  throw needsMerge(clashes, ref.name, byCopy);
}

const idsCreatedIn = (changes: readonly ChangeRecord[]): number[] =>
  changes.flatMap(({ action, edits }) =>
    action === "sync" ? [] : edits.flatMap(({ created, taskId }) => (created ? taskId : [])),
  );

/** Merges each incoming task with this clone's, as other clones would see that. */
async function planMerges(session: Session, tx: ReadTx, incoming: Incoming): Promise<Plan> {
  const { state } = session;
  const { outward } = session.ref;
  const { theirs, onlyHere } = incoming;
  const local = await loadShared(tx, [...theirs.keys()]);
  await refuseClashes(session, tx, incoming, local);
  const changes = onlyHere ? [] : await changesAfter(tx, state.published);
  const ourTimes = readEditTimes(editLines(changes ?? []));
  const purgedHere = changes?.some((change) => change.action === "purge");
  const isAnyMissing = local.size < theirs.size;
  const purges = isAnyMissing || onlyHere ? session.ledger.purges() : new Map<number, PurgedTask>();

  const isJoining = state.base === undefined || incoming.replaced;
  const merges: Merged[] = [];
  const differing: number[] = [];
  for (const [id, { task, leaseLeftMs }] of theirs) {
    const [ours, base] = [local.get(id), incoming.base.get(id)];
    const mark: PurgedTask = { id, purged: true, createdAt: task.createdAt };
    // Without a purge to explain it, a task that is missing here was lost, and comes back.
    const isGone =
      (purges.has(id) && purges.get(id)?.createdAt === task.createdAt) ||
      (base && (isPurged(base) || (purgedHere ?? base.deletedAt !== undefined)));
    const merged = mergeTask({
      base,
      ours: ours ? outward.asSent(ours) : isGone ? mark : undefined,
      theirs: task,
      times: { ours: ourTimes.get(id), theirs: incoming.theirTimes.get(id) },
    });
    if (merged.task !== task) differing.push(id);
    // A note that quotes a secret could never be sent, and would hold its task back for good.
    const remarks = merged.remarks.map(redactSecrets);
    const isLeaseUnseen = isJoining && ours?.workplace?.clone !== copyIdOf(session.place);
    merges.push({
      ...merged,
      task: outward.withOwnValues(merged.task, ours),
      remarks,
      leaseLeftMs,
      isLeaseUnseen,
    });
  }
  const own = [...idsCreatedIn(changes ?? []), ...(onlyHere ?? []), ...state.unpublished];
  const unmarked = onlyHere ? [...purges.keys()].filter((id) => !theirs.has(id)) : [];
  return {
    merges: await foldTwins(tx, merges, new Set(own.filter((id) => !theirs.has(id)))),
    local,
    unpublished: [...state.unpublished, ...incoming.lost, ...(onlyHere ?? []), ...unmarked, ...differing],
  };
}

/** Which of this clone's blocks of ids may still be used. */
function blocksAfter({ state, place }: Session, head: Head, incoming: Incoming): Partial<Progress> {
  // A task with an id that this clone has yet to give out comes from a copy of it, such as a machine image.
  const ownIds = [...incoming.theirs.keys()].filter((id) => isInBlocks(state.blocks, id));
  const used = ownIds.length > 0 ? lastUsed(place) : 0;
  if (ownIds.some((id) => id > used)) return closeBlocks(state);
  // A rewound remote has forgotten that some blocks were taken, and may have given them out again.
  return incoming.rewound ? closeBlocks(state, ([, to]) => to >= head.header.nextId) : {};
}

async function merge(session: Session, tx: WriteTx, head: Head, incoming: Incoming): Promise<() => void> {
  const { state, report } = session;
  const { merges, local, unpublished } = await planMerges(session, tx, incoming);
  const { changeSet, changed, mended, remarks } = await applyMerges(tx, merges);
  const change = changeSet?.changes.at(-1);
  const seen = change ? { number: change.number, at: change.at } : await latestMark(tx);
  const hasOldCommits = (incoming.rewound || incoming.onlyHere) && !session.ref.objects.repository.isNew;
  const next: Partial<Progress> = {
    base: head.commit,
    nextId: Math.max(state.nextId, head.header.nextId),
    seen,
    published: incoming.replaced ? 0 : state.published,
    unpublished: [...new Set([...unpublished, ...mended])],
    ...blocksAfter(session, head, incoming),
    ...(hasOldCommits && { hasOldCommits }),
  };
  session.ledger.addPurges(merges.flatMap(({ task }) => (isPurged(task) ? task : [])));
  // Saved while the store is locked, so that any later write takes its ids from a block.
  if (change || !state.on)
    await session.save({ on: true, merging: change && seen && { change: seen, next } });
  if (changeSet) await tx.apply(changeSet);

  return () => {
    session.note({ ...next, merging: undefined });
    if (state.base === undefined) report.action = "joined";
    addReceived(report, changed, local);
    for (const { id, text } of remarks.slice(0, NEWS_SHOWN - report.conflicts.length))
      report.conflicts.push({ id: formatTaskId(id), note: cutText(text, 300) });
  };
}

async function pullTasks(session: Session, head: Head, incoming: Incoming): Promise<void> {
  const recordMerge = await session.store.write(session.state.owner, (tx) =>
    merge(session, tx, head, incoming),
  );
  recordMerge();
  if (incoming.rewound) {
    session.warn(
      "ref_rewound",
      `${session.ref.name} was rewound or replaced: it lacks commits that it had. Every task here was kept, and what the remote lost is sent again.`,
    );
  }
}

/** Brings the store up to the remote's commit, as one change in its history. */
export async function pull(session: Session, head: Head, options: PullOptions = {}): Promise<void> {
  const { store, state } = session;
  const incoming = await readIncoming(session, head, options);
  if (incoming) await pullTasks(session, head, incoming);
  const { proof } = head.header;
  if (!proof || sameValue(proof, (await store.read(state.owner, (tx) => tx.counters())).proof)) return;
  await store.write(state.owner, async (tx) => {
    const changeSet = await adoptProofNeed(tx, proof);
    if (changeSet) await tx.apply(changeSet);
  });
}
