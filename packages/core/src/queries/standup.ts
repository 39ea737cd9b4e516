import type { Draft } from "../draft/draft.js";
import type { Briefing, Group, NotedTask, Standup } from "../list/task-results.js";
import { INDEX_KEY } from "../model/index-keys.js";
import type { TaskRecord } from "../model/task-record.js";
import { HELD_STATES, isPaused } from "../model/task-state.js";
import { invalidValue } from "../model/taskloom-error.js";
import { isHere } from "../rules/resume.js";
import { positionOf } from "../store/compare-positions.js";
import { isCalendarDate } from "../text/calendar-date.js";
import { readTime } from "../text/time.js";
import { countSelected, findSelected } from "./find-selected.js";
import { closingNote, lastNotes } from "./notes.js";
import { findMostUrgent } from "./ready-queue.js";
import { dayBefore } from "./summary.js";
import { MAX_RELATED } from "./task-detail.js";
import { viewTask, viewTasks } from "./views.js";

const READ_AT_ONCE = 200;
const HELD_CHECKED = 1000;
const IN_BRIEFING = 5;

/** A day starts at midnight in the process's time zone. */
function startOf(since: string): string {
  const time = isCalendarDate(since) ? new Date(`${since}T00:00`).toISOString() : readTime(since);
  if (time === undefined)
    throw invalidValue(["since"], "must be a day as YYYY-MM-DD, or a time in ISO 8601.");
  return time;
}

async function noted(
  draft: Draft,
  tasks: readonly TaskRecord[],
  total = tasks.length,
): Promise<Group<NotedTask>> {
  const items: NotedTask[] = [];
  for (const record of draft.remember(tasks.slice(0, MAX_RELATED))) {
    const task = await viewTask(draft, record.id);
    const note =
      task.status === "completed" ? await closingNote(draft, record) : (await lastNotes(draft, record, 1))[0];
    items.push({ task, ...(note && { note }) });
  }
  return { items, total };
}

/** Page by page. Completing a task updates it, so nothing that was last updated before `since` has to be read. */
export async function* completedSince(draft: Draft, since: string): AsyncGenerator<TaskRecord[]> {
  for (let last: TaskRecord | undefined; ; ) {
    const after = last && positionOf(last, "updated");
    const page = await draft.tx.find({ states: ["completed"], sort: "updated", after, limit: READ_AT_ONCE });
    yield page.filter(({ completedAt = "" }) => completedAt >= since);
    last = page[READ_AT_ONCE - 1];
    if (!last || last.updatedAt < since) return;
  }
}

async function latestDone(draft: Draft, since: string): Promise<Group<NotedTask>> {
  let latest: TaskRecord[] = [];
  let total = 0;
  for await (const done of completedSince(draft, since)) {
    total += done.length;
    latest = [...latest, ...done]
      .sort((a, b) => Date.parse(b.completedAt ?? "") - Date.parse(a.completedAt ?? ""))
      .slice(0, MAX_RELATED);
  }
  return noted(draft, latest, total);
}

async function unlanded(draft: Draft, limit: number): Promise<Group> {
  const view = "unlanded";
  const tasks = draft.remember(await findSelected(draft, { view }, { sort: "oldest", limit }));
  const total = tasks.length < limit ? tasks.length : await countSelected(draft, { view });
  return { items: await viewTasks(draft, tasks), total };
}

export async function standup(draft: Draft, day = dayBefore(draft.today)): Promise<Standup> {
  const since = startOf(day);
  const [working, abandoned]: [TaskRecord[], TaskRecord[]] = [[], []];
  for (const task of await findSelected(
    draft,
    { view: "in_progress" },
    { sort: "priority", limit: HELD_CHECKED },
  ))
    ((await draft.holderIsGone(task)) ? abandoned : working).push(task);
  const waiting = await findSelected(draft, { view: "waiting" }, { sort: "priority", limit: MAX_RELATED });
  return {
    since,
    done: await latestDone(draft, since),
    inProgress: await noted(
      draft,
      working,
      (await countSelected(draft, { view: "in_progress" })) - abandoned.length,
    ),
    abandoned: await noted(draft, abandoned),
    waiting: await noted(draft, waiting, await countSelected(draft, { view: "waiting" })),
    unlanded: await unlanded(draft, MAX_RELATED),
  };
}

export async function briefing(draft: Draft): Promise<Briefing> {
  const key = draft.here ? INDEX_KEY.claimedIn(draft.here) : INDEX_KEY.heldBy(draft.actor);
  const here = await draft.tx.find({
    states: HELD_STATES,
    labels: [key, INDEX_KEY.started],
    sort: "updated",
    limit: MAX_RELATED,
  });
  const answers = await draft.tx.find({
    states: ["ready", "held", "blocked"],
    labels: [INDEX_KEY.answered],
    sort: "updated",
    limit: MAX_RELATED,
  });
  const answered = answers
    // A parent is never ready, but its answer is for whoever takes its subtasks.
    .filter((task) => task.status === "pending" && task.blockedBy.length === 0 && !isPaused(task))
    .sort((a, b) => Number(isHere(draft, b)) - Number(isHere(draft, a)));
  const ready = await findMostUrgent(draft, { view: "ready" }, { limit: IN_BRIEFING });
  return {
    here: await noted(draft, here.slice(0, IN_BRIEFING), here.length),
    answered: { items: await viewTasks(draft, answered.slice(0, IN_BRIEFING)), total: answered.length },
    ready: { items: await viewTasks(draft, ready), total: await countSelected(draft, { view: "ready" }) },
    unlanded: await unlanded(draft, IN_BRIEFING),
    waiting: await countSelected(draft, { view: "waiting" }),
  };
}
