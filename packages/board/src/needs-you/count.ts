import { LIMITS } from "@taskloom/core/fields";
import type { WireSummary, WireTask } from "@taskloom/tools";
import { type Listing, listTasks } from "../api/listings.js";
import { refresh, useLive } from "../state/use-live.js";

const MOST_REMEMBERED = 2000;

// A completion stays unproven for good. So that the count can reach zero, each browser keeps which ones it has seen.
// It keeps them by name and not by time, since a completion can sync in long after it was made.
const keyFor = (owner: string): string => `taskloom.seen-completions:${location.pathname}:${owner}`;
const seenBy = (owner: string): string[] => localStorage.getItem(keyFor(owner))?.split(" ") ?? [];
const completionOf = ({ id, completed_at }: WireTask): string => `${id}@${completed_at}`;

export function unseenAmong(tasks: WireTask[], owner: string): WireTask[] {
  const seen = new Set(seenBy(owner));
  return tasks.filter((task) => !seen.has(completionOf(task)));
}

export function markSeen(tasks: WireTask[], owner: string): void {
  const all = new Set([...tasks.map(completionOf), ...seenBy(owner)]);
  localStorage.setItem(keyFor(owner), [...all].slice(0, MOST_REMEMBERED).join(" "));
  refresh();
}

/** The latest completions without proof: at least all that the count looks at. */
export const listUnproven = (count = 0): Promise<Listing> =>
  listTasks({ status: "unproven", sort: "updated" }, Math.max(count, LIMITS.pageSize));

/** How many questions, abandoned tasks and unseen unproven completions there are. */
export function useNeedsCount(summary?: WireSummary): number {
  const { owner = "", unproven = 0, by_state } = summary ?? {};
  const hasSeenSome = unproven > 0 && seenBy(owner).length > 0;
  const { data: unseen = 0 } = useLive(
    async () =>
      seenBy(owner).length > 0 && unproven > 0 ? unseenAmong((await listUnproven()).tasks, owner).length : 0,
    [owner, unproven],
  );
  return by_state ? by_state.waiting + by_state.abandoned + (hasSeenSome ? unseen : unproven) : 0;
}
