import type { Draft } from "../draft/draft.js";
import { holdsOldText, setDelivery } from "../draft/mark-rewritten.js";
import { INDEX_KEY } from "../model/index-keys.js";
import { formatTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import { HELD_STATES } from "../model/task-state.js";
import { totalIn } from "../queries/totals.js";
import { isCallers } from "../rules/resume.js";
import { conclude, type Session } from "./session.js";
import type { TaskList } from "./task-list.js";
import type { Group, NewNote } from "./task-results.js";

const NOTES_DELIVERED = 10;
const REWRITE_DELIVERED = 1000;
/** Leases are due once this share of their time is left, and are checked this often, so half is always left. */
const [DUE_SHARE, CHECK_SHARE] = [2 / 3, 1 / 6];

async function leasedTasks(draft: Draft): Promise<TaskRecord[]> {
  if (totalIn(draft, HELD_STATES) === 0) return [];
  const leased = await draft.labelled([INDEX_KEY.leasedBy(draft.actor)]);
  return leased.filter((task) => isCallers(draft, task));
}

const withUnread = (draft: Draft): Promise<TaskRecord[]> => draft.labelled([INDEX_KEY.unreadBy(draft.actor)]);

/** A short text goes with the news. A long one would be cut, so its holder is still given it before it completes. */
function takeRewrite(draft: Draft, task: TaskRecord): NewNote[] {
  const { rewritten } = task.delivery ?? {};
  if (!rewritten || rewritten.told || !holdsOldText(draft, task)) return [];
  const whole = `${task.title}\n${task.description ?? ""}`.trim();
  const fits = whole.length <= REWRITE_DELIVERED;
  setDelivery(draft, task.id, { rewritten: fits ? undefined : { ...rewritten, told: true } });
  const text = `The task was rewritten. ${fits ? `It now reads: ${whole}` : "Read it again before you go on."}`;
  return [{ taskId: formatTaskId(task.id), at: rewritten.at, by: rewritten.by, text }];
}

async function takeUnread(draft: Draft): Promise<Group<NewNote>> {
  const notes: NewNote[] = [];
  for (const task of await withUnread(draft)) {
    notes.push(...takeRewrite(draft, task));
    const { unread = [] } = task.delivery ?? {};
    const from = Math.min(
      unread.find(({ actor }) => actor === draft.actor)?.from ?? Infinity,
      task.noteCount,
    );
    for (const note of await draft.tx.notes(task.id, from))
      if (note.by !== draft.actor) notes.push({ taskId: formatTaskId(task.id), ...note });
    const others = unread.filter(({ actor }) => actor !== draft.actor);
    setDelivery(draft, task.id, { unread: others.length > 0 ? others : undefined });
  }
  notes.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  return { items: notes.slice(-NOTES_DELIVERED), total: notes.length };
}

/** What keeps a holder in touch with the list. Each of these reads first, and takes the write lock only if it must. */
export function holderMethods(
  session: Session,
): Pick<TaskList, "renewLeases" | "expireLeases" | "takeNewNotes"> {
  const moveLeases = async (
    end: (draft: Draft) => string,
    isDue = (_task: TaskRecord, _draft: Draft): boolean => true,
  ): Promise<number> => {
    const isAnyDue = async (draft: Draft): Promise<boolean> =>
      (await leasedTasks(draft)).some((task) => isDue(task, draft));
    if (!(await session.read(isAnyDue))) return 0;
    return session.write(
      async (draft) => {
        const tasks = await leasedTasks(draft);
        for (const task of tasks) draft.put({ ...task, leaseExpiresAt: end(draft) });
        return conclude(draft, "claim", async () => tasks.length);
      },
      { workplace: true },
    );
  };
  const leaseEnd = (draft: Draft): string => session.leaseEnd(draft);

  return {
    async renewLeases({ whenDue } = {}) {
      if (!whenDue) return moveLeases(leaseEnd);
      // By the wall clock, which jumps when a laptop wakes, as timers do not.
      const now = session.options.clock?.().getTime() ?? Date.now();
      const memory = session.actorMemory;
      if (Math.abs(now - (memory.leasesCheckedAt ?? 0)) < session.leaseMs * CHECK_SHARE) return 0;
      const renewed = await moveLeases(
        leaseEnd,
        ({ leaseExpiresAt = "" }, draft) =>
          Date.parse(leaseExpiresAt) - Date.parse(draft.now) < session.leaseMs * DUE_SHARE,
      );
      memory.leasesCheckedAt = now;
      return renewed;
    },

    expireLeases() {
      session.actorMemory.leasesCheckedAt = undefined;
      return moveLeases((draft) => draft.now);
    },

    async takeNewNotes() {
      const memory = session.actorMemory;
      const none = { items: [], total: 0 };
      // The call before this one has seen the latest change, so a quiet list costs no transaction.
      const seen = session.lastChangeSeen;
      session.lastChangeSeen = undefined;
      if (seen !== undefined && seen === memory.notesCheckedAtChange) return none;
      const { change, waiting } = await session.read(async (draft) => ({
        change: draft.counters.lastChange,
        waiting: (await withUnread(draft)).length > 0,
      }));
      const notes = waiting
        ? await session.write(async (draft) => {
            const taken = await takeUnread(draft);
            return conclude(draft, "update", async () => taken);
          })
        : none;
      memory.notesCheckedAtChange = change;
      session.lastChangeSeen = undefined;
      return notes;
    },
  };
}
