import type { WireTask } from "@taskloom/tools";
import { findTask, type Listing, listTasks } from "../api/listings.js";
import { canStart } from "../task/standing.js";
import { type ChosenTasks, chooseTasks, type GraphScope } from "./choose-tasks.js";
import type { Layout } from "./lay-out.js";
import { linksAmong } from "./links.js";
import { requestLayout } from "./request-layout.js";

// Past this, laying out takes too long, and nobody could read the result.
const MOST_LINKS = 400;
const MOST_READY_NAMED = 12;
const NARROW_IT = "Choose a project or a tag, or open a task and choose Focus.";

export interface TaskGraph {
  /** What was asked for. The view starts afresh only when this changes. */
  scope: GraphScope;
  tasks: WireTask[];
  /** The ids of tasks that are drawn although the filters do not match them. */
  context: Set<string>;
  /** What can start now, even if it is not drawn. Only the first few are named. */
  ready: Omit<Listing, "hasMore">;
  /** Absent if there are no links to draw, or too many. */
  layout?: Layout;
  /** What was left out, and why. */
  caveat?: string;
}

async function findReady({ filters, focus }: GraphScope, chosen: ChosenTasks): Promise<TaskGraph["ready"]> {
  const isCut = chosen.caveat && !focus;
  const listed = isCut ? await listTasks({ ...filters, status: "ready" }, MOST_READY_NAMED) : undefined;
  const drawn = [...(listed ? [] : chosen.tasks), ...chosen.context].filter(canStart);
  return {
    tasks: [...(listed?.tasks ?? []), ...drawn].slice(0, MOST_READY_NAMED),
    total: (listed?.total ?? 0) + drawn.length,
    capped: listed?.capped ?? false,
  };
}

/** `alsoShown` is drawn whatever the scope is. */
export async function loadGraph(scope: GraphScope, alsoShown?: string): Promise<TaskGraph> {
  const chosen = await chooseTasks(scope);
  const tasks = [...chosen.tasks, ...chosen.context];
  const extra = alsoShown && !tasks.some(({ id }) => id === alsoShown) && (await findTask(alsoShown));
  if (extra) tasks.push(extra);
  const context = new Set(chosen.context.map(({ id }) => id));
  const ready = await findReady(scope, chosen);
  const graph = { scope, tasks, context, ready, caveat: chosen.caveat && `${chosen.caveat} ${NARROW_IT}` };

  // In order of id, so that a new priority moves no node.
  const links = linksAmong(tasks.toSorted((a, b) => a.id.localeCompare(b.id, "en", { numeric: true })));
  if (links.length > MOST_LINKS) {
    const caveat = `These tasks have ${links.length} links, and a graph draws ${MOST_LINKS} at most. ${NARROW_IT}`;
    return { ...graph, caveat };
  }
  return links.length > 0 ? { ...graph, layout: await requestLayout(links) } : graph;
}
