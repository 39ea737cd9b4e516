// A merge needs the version of each task that both sides started from. Mostly the last synced commit has it. It does
// not after a restore, a lost state file or a rewound ref, nor where a copy of this clone has sent our changes for us.
import type { SavedTask } from "@taskloom/core";
import { findBase, isPurged, isSameTask, loadShared, type SharedTask } from "@taskloom/core/sharing";
import { changesAfter } from "../local/marks.js";
import { editLines, idOfLine } from "../remote/commit-message.js";
import type { Head, TaskFile } from "../remote/shared-ref.js";
import { readDroppedVersions } from "./dropped-versions.js";
import type { Session } from "./session.js";

interface Evidence {
  theirs: ReadonlyMap<number, TaskFile>;
  /** The tasks in the last commit that both sides have. */
  before: ReadonlyMap<number, TaskFile>;
  /** The lines of the remote's messages since that commit. */
  messages: readonly string[];
  /** The commit that this clone last synced, if the remote no longer has it. */
  formerly: string | undefined;
  /** Whether the remote and the store both go on from the last synced commit. */
  isSure: boolean;
}

const TASKS_PER_READ = 200;

/**
 * The tasks of which the remote has an edit that this clone made but never sent, since a copy of it did. Each comes
 * with the number of edits that were made here after that one.
 */
async function sentByCopy(
  { store, state }: Session,
  messages: readonly string[],
): Promise<Map<unknown, number>> {
  const later = new Map<unknown, number>();
  if (messages.length === 0) return later;
  const unsent = await store.read(state.owner, (tx) => changesAfter(tx, state.published));
  const published = new Set(messages);
  for (const line of editLines(unsent?.filter(({ action }) => action !== "sync") ?? [])) {
    const id = idOfLine(line);
    const count = published.has(line) ? -1 : later.get(id);
    if (count !== undefined) later.set(id, count + 1);
  }
  return later;
}

/** The last commit of ours that a ref which was published anew goes on from. */
async function continuedCommit(
  { ref }: Session,
  { header }: Head,
  formerly: string,
): Promise<string | undefined> {
  if (!header.continues) return undefined;
  // A commit that never came here is later than ours.
  return (await ref.has(header.continues))
    ? ref.objects.commonAncestor(formerly, header.continues)
    : formerly;
}

/** The bases of those tasks that this clone has too, and the last synced version of the others. */
export async function findBases(
  session: Session,
  head: Head,
  evidence: Evidence,
): Promise<Map<number, SharedTask>> {
  const { store, state, ref } = session;
  const { asSent } = ref.outward;
  const { theirs, before, formerly, isSure } = evidence;
  const bases = new Map([...before].map(([id, { task }]) => [id, task]));
  const copied = await sentByCopy(session, evidence.messages);
  const doubtful = [...theirs.keys()].filter((id) => !isSure || !before.has(id) || copied.has(id));
  const ourPast = formerly ? await ref.objects.everHeld(formerly) : undefined;
  const continued = formerly && (await continuedCommit(session, head, formerly));
  const dropped = isSure ? undefined : await readDroppedVersions(ref, head.commit);

  while (doubtful.length > 0) {
    const page = doubtful.splice(0, TASKS_PER_READ);
    const local = await store.read(state.owner, (tx) => loadShared(tx, page));
    const both = [...local.values()].filter((ours) => {
      const task = theirs.get(ours.id)?.task;
      return task && !isPurged(task) && isSameTask(ours, task);
    });
    const ids = both.map(({ id }) => id);
    const versions = await ref.versions(head.commit, ids);
    const earlier = continued ? await ref.tasks(continued, ids) : undefined;
    for (const ours of both) {
      const files = versions.get(ours.id) ?? [];
      const published = wholeTasks(files.map(({ task }) => task));
      const unsentEdits = copied.get(ours.id);
      const found = await store.read(state.owner, (tx) =>
        findBase(tx, ours, { published, dropped: dropped?.get(ours.id) ?? [], asSent, unsentEdits }),
      );
      const onceHere = files.findLast(({ oid }) => ourPast?.has(oid))?.task;
      const latest = wholeTasks([theirs.get(ours.id)?.task])[0]?.version ?? 0;
      const candidates = wholeTasks([found, onceHere, earlier?.get(ours.id)?.task, bases.get(ours.id)]);
      const [newest] = candidates
        .filter(({ version }) => version <= latest)
        .sort((a, b) => b.version - a.version);
      if (newest) bases.set(ours.id, newest);
    }
  }
  return bases;
}

const wholeTasks = (tasks: readonly (SharedTask | undefined)[]): SavedTask[] =>
  tasks.flatMap((task) => (task && !isPurged(task) ? task : []));
