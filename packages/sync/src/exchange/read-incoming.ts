import { allIds, formatSharedTask, loadShared } from "@taskloom/core/sharing";
import { continuesFrom, remembersAfter } from "../local/marks.js";
import { type EditTimes, readEditTimes } from "../remote/commit-message.js";
import type { Head, TaskFile } from "../remote/shared-ref.js";
import { findBases } from "./find-bases.js";
import type { Session } from "./session.js";

/** All that a merge needs from git, read before the store is locked. */
export interface Incoming {
  theirs: Map<number, TaskFile>;
  /** The version of each task that both sides started from, where there is one. */
  base: Map<number, TaskFile["task"]>;
  theirTimes: EditTimes;
  /** Tasks that were once shared, and that the remote may have lost. */
  lost: number[];
  /** Set if no commit is known that both sides started from. These tasks are here, and not on the remote. */
  onlyHere?: number[];
  /** The store was replaced, so its history says nothing about what is published. */
  replaced: boolean;
  rewound: boolean;
}

export interface PullOptions {
  /** Also looks for tasks that are missing here, in a store that people edit by hand. */
  everything?: boolean | undefined;
  /** Tasks to merge even if the remote has not changed them. */
  also?: readonly number[];
}

const TASKS_PER_READ = 200;

/** Those of the remote's tasks that this clone lacks, or has in another form. None of them is read for this. */
async function differingIds({ store, state, ref }: Session, head: Head): Promise<number[]> {
  const theirs = await ref.fileIds(head.commit);
  const differing = new Set(theirs.keys());
  for (const ids = [...theirs.keys()]; ids.length > 0; ) {
    const page = ids.splice(0, TASKS_PER_READ);
    for (const [id, task] of await store.read(state.owner, (tx) => loadShared(tx, page)))
      if (ref.objects.blobId(formatSharedTask(ref.outward.asSent(task))) === theirs.get(id))
        differing.delete(id);
  }
  return [...differing];
}

/** Undefined if nothing has changed on the remote. */
export async function readIncoming(
  session: Session,
  head: Head,
  { everything, also = [] }: PullOptions,
): Promise<Incoming | undefined> {
  const { store, ref } = session;
  const { owner, seen, base: last, published } = session.state;
  const { replaced, hasEdits, mayLack } = await store.read(owner, async (tx) => ({
    replaced: !(await continuesFrom(tx, seen)),
    hasEdits: (await tx.counters()).lastChange > published,
    mayLack: everything || !(await remembersAfter(tx, published)),
  }));
  const isCurrent = last === head.commit && !replaced && also.length === 0;
  if (isCurrent && !mayLack) return undefined;

  const ancestor = last && (await ref.objects.commonAncestor(last, head.commit));
  const rewound = ancestor !== last;
  const common = replaced ? undefined : ancestor;
  const here = mayLack || !common ? new Set(await store.read(owner, allIds)) : undefined;
  const there = here && (await ref.fileIds(head.commit));
  const changed = common ? await ref.changedIds(common, head.commit) : await differingIds(session, head);
  const missing = [...(there?.keys() ?? [])].filter((id) => !here?.has(id));
  const ids = [...new Set([...changed, ...missing, ...also])].sort((a, b) => a - b);
  if (isCurrent && ids.length === 0) return undefined;

  const [theirs, before, messages] = await Promise.all([
    ref.tasks(head.commit, ids),
    common ? ref.tasks(common, ids) : new Map<number, TaskFile>(),
    common && hasEdits && ids.length > 0 ? ref.objects.messages(common, head.commit) : [],
  ]);
  // The old commits are gone if the private repository was removed.
  const formerly = rewound && !replaced && last && (await ref.has(last)) ? last : undefined;
  const dropped = formerly ? await ref.changedIds(formerly, head.commit) : [];
  return {
    theirs,
    base: await findBases(session, head, {
      theirs,
      before,
      messages,
      formerly,
      isSure: !!common && !rewound,
    }),
    theirTimes: readEditTimes(messages),
    lost: [...ids.filter((id) => !theirs.has(id)), ...dropped],
    onlyHere: common ? undefined : [...(here ?? [])].filter((id) => !there?.has(id)),
    replaced,
    rewound,
  };
}
