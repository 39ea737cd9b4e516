// Core keeps the index current by writes that nobody asked for, and that leave no history.
import { deriveAgain } from "../draft/derive.js";
import type { Draft } from "../draft/draft.js";
import { INDEX_KEY } from "../model/index-keys.js";
import type { TaskRecord } from "../model/task-record.js";
import { BLOCKED_STATES, isUnfinished, LIVE_STATES } from "../model/task-state.js";
import { allTasks } from "../queries/all-tasks.js";
import { totalIn } from "../queries/totals.js";
import type { ListMemory } from "./list-memory.js";

/** A task is indexed as deferred only while its day lies ahead, so none is deferred until before this year. */
const FIRST_YEAR = 2020;

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

/** The years, the months of this year and the days of this month that have begun by `today`, each once. */
function periodsUpTo(today: string): string[] {
  const [year = 0, month = 0, day = 0] = today.split("-").map(Number);
  const within = (period: string, count: number): string[] =>
    range(1, count).map((part) => `${period}-${String(part).padStart(2, "0")}`);
  return [
    ...range(FIRST_YEAR, year - 1).map(String),
    ...within(today.slice(0, 4), month - 1),
    ...within(today.slice(0, 7), day),
  ];
}

async function endedDeferrals(draft: Draft): Promise<TaskRecord[]> {
  return totalIn(draft, BLOCKED_STATES) > 0
    ? draft.labelled(periodsUpTo(draft.today).map(INDEX_KEY.deferredUntil))
    : [];
}

/** All live tasks are upgraded in one transaction, so any one of them tells. */
async function isIndexOld(draft: Draft): Promise<boolean> {
  const states = LIVE_STATES.filter((state) => totalIn(draft, [state]) > 0).slice(0, 1);
  const [task] = states.length > 0 ? await draft.tx.find({ states, sort: "oldest", limit: 1 }) : [];
  return task !== undefined && (isUnfinished(task) ? task.titleKey : task.inherited) === undefined;
}

/** Whether the index must be brought up to date first. Only calls that `readsQueue` care about deferrals. */
export async function needsUpkeep(draft: Draft, memory: ListMemory, readsQueue: boolean): Promise<boolean> {
  memory.isIndexCurrent ||= !(await isIndexOld(draft));
  if (!memory.isIndexCurrent) return true;
  if (!readsQueue) return false;
  const checked = memory.deferralsChecked;
  if (checked?.today === draft.today && checked.change === draft.counters.lastChange) return false;
  if ((await endedDeferrals(draft)).length > 0) return true;
  memory.deferralsChecked = { today: draft.today, change: draft.counters.lastChange };
  return false;
}

/** Indexes anew a list that an earlier release stored, and makes ready the deferred tasks whose day has come. */
export async function doUpkeep(draft: Draft): Promise<void> {
  const stale = (await isIndexOld(draft))
    ? draft.remember(await allTasks(draft.tx, LIVE_STATES))
    : await endedDeferrals(draft);
  await deriveAgain(
    draft,
    stale.map((task) => task.id),
  );
}
