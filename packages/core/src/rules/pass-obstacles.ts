import type { Draft } from "../draft/draft.js";
import type { ForceOptions } from "../list/task-input.js";
import type { NamedTask, Obstacle, Obstacles } from "../model/refusals.js";
import { formatTaskId, parseTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import { isLive, isUnfinished } from "../model/task-state.js";
import { conflict } from "../model/taskloom-error.js";
import { fingerprint } from "../text/fingerprint.js";
import { nameTask } from "./obstacles.js";

const LISTED = 50;
const IN_MESSAGE = 10;
/** A run holds its steps under the id of its goal. */
const RUN_HOLDER = /^run-T-\d+-[\da-f]+$/;

function listed(tasks: readonly NamedTask[], total: number): string {
  const shown = tasks.slice(0, IN_MESSAGE).map(({ id }) => id);
  return shown.join(", ") + (total > shown.length ? ` and ${total - shown.length} more` : "");
}

function wordsFor(obstacle: Obstacle): { fact: string; advice: string } {
  const { task } = obstacle;
  const at = "at" in obstacle && obstacle.at !== task ? `${task} is under ${obstacle.at}, which` : task;
  switch (obstacle.kind) {
    case "held":
      return {
        fact: `${task} is claimed by ${obstacle.holder}${obstacle.until ? ` until ${obstacle.until}` : ""}.`,
        advice: RUN_HOLDER.test(obstacle.holder)
          ? "It is a step of a run, which submit_step completes. Call that"
          : "Leave it to them",
      };
    case "blocked":
      return {
        fact: `${task} is blocked by ${listed(obstacle.blockers, obstacle.total)}.`,
        advice: "Finish that first",
      };
    case "open_subtasks":
      return {
        fact: `${task} is blocked by its unfinished subtasks ${listed(obstacle.subtasks, obstacle.total)}.`,
        advice: "Finish those first",
      };
    case "waiting":
      return {
        fact: `${at} is waiting on ${JSON.stringify(obstacle.question)}.`,
        advice: "Wait for the answer",
      };
    case "deferred":
      return { fact: `${at} is deferred until ${obstacle.until}.`, advice: "Leave it until then" };
    case "finished":
      return { fact: `${task} is ${obstacle.status}.`, advice: "Reopen it by setting its status to pending" };
  }
}

function describe({ obstacles, cancels, totals }: Obstacles): string {
  const words = obstacles.slice(0, IN_MESSAGE).map(wordsFor);
  const facts = words.map(({ fact }) => fact);
  if (totals.obstacles > facts.length)
    facts.push(`${totals.obstacles - facts.length} more obstacles follow these.`);
  const effect = cancels.length > 0 ? ` That would cancel ${listed(cancels, totals.cancels)}.` : "";
  return `${facts.join(" ")} ${words[0]?.advice}, or override this with force.${effect}`;
}

/** What a caller agrees to by forcing: the holder, however their lease is renewed, and a question past where it is cut. */
function agreedPartOf(draft: Draft, obstacle: Obstacle): unknown {
  if (obstacle.kind === "held") return [obstacle.task, obstacle.holder];
  if (obstacle.kind !== "waiting") return obstacle;
  return [obstacle, draft.stored(parseTaskId(obstacle.at) ?? 0)?.waitingOn];
}

/** What the draft has met, and what it has done to tasks that the caller did not name. */
function obstaclesOf(draft: Draft, named: readonly TaskRecord[]): Obstacles {
  const ids = new Set(named.map((task) => task.id));
  const others = [...draft.edited].flatMap((id) => (ids.has(id) ? [] : (draft.stored(id) ?? [])));
  const cancels = others.filter((task) => isUnfinished(task) && draft.task(task.id).status === "cancelled");
  const deletes = others.filter((task) => !isLive(draft.task(task.id)));
  const nameFirst = (tasks: TaskRecord[]): NamedTask[] =>
    tasks.slice(0, LISTED).map((task) => nameTask(draft, task));
  const { obstacles } = draft;
  return {
    obstacles: obstacles.slice(0, LISTED),
    cancels: nameFirst(cancels),
    deletes: nameFirst(deletes),
    totals: { obstacles: obstacles.length, cancels: cancels.length, deletes: deletes.length },
    fingerprint: fingerprint([
      named.map(({ id, status }) => [id, status]),
      obstacles.map((obstacle) => agreedPartOf(draft, obstacle)),
      [...cancels, ...deletes].map(({ id }) => id),
    ]),
  };
}

/** Ends a call on the `named` tasks, as they were before it: refuses it if it met obstacles, unless it is forced. */
export function passObstacles(
  draft: Draft,
  named: readonly TaskRecord[],
  { force, ifObstacles }: ForceOptions,
): void {
  const [first] = draft.obstacles;
  if (ifObstacles !== undefined) {
    const details = obstaclesOf(draft, named);
    if (details.fingerprint !== ifObstacles) {
      const tasks = named.slice(0, LISTED).map((task) => ({ ...nameTask(draft, task), status: task.status }));
      const message = `${listed(tasks, named.length)} has changed since that refusal, so nothing was done. Read it again.`;
      throw conflict(message, "obstacles_changed", { ...details, tasks });
    }
  }
  if (!first) return;
  if (!force) {
    const details = obstaclesOf(draft, named);
    throw conflict(describe(details), ...([first.kind, details] as ["held", Obstacles]));
  }
  draft.forced = true;
}

export function requireVersion(task: TaskRecord, expected: number | undefined): void {
  if (expected === undefined || expected === task.version) return;
  const id = formatTaskId(task.id);
  throw conflict(
    `${id} has changed since version ${expected}, and is now at version ${task.version}. Read it again, then retry.`,
    "version_changed",
    { task: id, expected, version: task.version },
  );
}
