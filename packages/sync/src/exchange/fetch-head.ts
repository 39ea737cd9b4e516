import { allIds, isPurged } from "@taskloom/core/sharing";
import { syncError } from "../errors.js";
import { changeNumbered, changesAfter, continuesFrom } from "../local/marks.js";
import { NO_PROGRESS } from "../local/state.js";
import type { Head } from "../remote/shared-ref.js";
import type { Session } from "./session.js";

/** Finds out whether the merge or the push that an earlier sync announced took place. */
async function finishInterrupted(session: Session, head: Head | undefined): Promise<void> {
  const { merging, pushing, owner } = session.state;
  if (merging) {
    const change = await session.store.read(owner, (tx) => changeNumbered(tx, merging.change.number, 0));
    if (change?.action === "sync" && change.at === merging.change.at) session.note(merging.next);
  }
  if (pushing && head) {
    const common = await session.ref.objects.commonAncestor(pushing.commit, head.commit);
    if (common === pushing.commit) session.note(pushing.next);
  }
  session.note({ merging: undefined, pushing: undefined });
}

/** Version 2 kept no ledger, so its purges are worked out from its last synced commit. */
async function recordEarlierPurges(session: Session): Promise<void> {
  const { store, ref, state } = session;
  if (state.copy !== undefined || !state.base || !(await ref.has(state.base))) return;
  const { here, unsent } = await store.read(state.owner, async (tx) => ({
    here: new Set(await allIds(tx)),
    unsent: (await continuesFrom(tx, state.seen)) ? await changesAfter(tx, state.published) : undefined,
  }));
  const hasUnsentPurge = unsent?.some(({ action }) => action === "purge");
  const gone = [...(await ref.fileIds(state.base)).keys()].filter((id) => !here.has(id));
  const marks = [];
  for await (const { task } of ref.eachTask(state.base, gone))
    if (isPurged(task) || hasUnsentPurge) marks.push(task);
  session.ledger.addPurges(marks);
}

/** Fetches the remote's latest commit. Undefined if there is none, and this clone may publish one. */
export async function fetchHead(session: Session): Promise<Head | undefined> {
  const { name } = session.ref;
  const head = await session.ref.fetch();
  session.refuseIfStuck(head?.commit);
  await finishInterrupted(session, head);
  await recordEarlierPurges(session);
  const { list, on } = session.state;
  // Both may have been done on purpose, so only the user's own command carries on.
  if (!head && !session.wasAsked) {
    throw syncError(
      "ref_deleted",
      `${name} was deleted. No task here was changed. \`taskloom sync\` publishes them again, and \`taskloom sync --off\` stops sharing.`,
    );
  }
  if (!head || head.header.list === list) return head;
  if (on && list !== undefined && !session.wasAsked)
    throw syncError("other_list", `${name} now holds another list. \`taskloom sync --merge\` joins it.`);
  session.note({ ...NO_PROGRESS, list: head.header.list });
  return head;
}
