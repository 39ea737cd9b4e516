import {
  LIST_SORTS,
  type ListOptions,
  MORE_VIEWS,
  type TaskList,
  type TaskPage,
  VIEWS,
} from "@taskloom/core";
import * as z from "zod";
import { defineTypedTool, READS } from "../catalogue/tool.js";
import { readDueDate } from "../input/due-date.js";
import { count, fieldArguments, flag, LIST_LIMITS, text, texts } from "../input/task-arguments.js";
import { cutToFit, REPLY_LIMITS, roomIn, shrinkToFit, sizeOf } from "../wire/cut-to-fit.js";
import { row, task, type WireRow } from "../wire/reply-schemas.js";
import * as s from "../wire/schema.js";
import { compact, toDetailedRow, toRow } from "../wire/to-wire.js";

const pageKeys = s.objectOf(
  { count: s.integer },
  {
    total: s.integer,
    total_capped: s.mark,
    next_cursor: s.text,
    similar_total: s.integer,
    /** Named when the list is empty, in case it is not the one that was meant. */
    store: s.text,
    /** Where the list is empty but a backup of it is not, this says how to get it back. */
    message: s.text,
    truncated: s.mark,
  },
);
const listed = s.listOf(s.either(row, task));
const reply = s.allOf(pageKeys, s.objectOf({ tasks: listed }, { similar: listed }));
/** The `data` of `list_tasks`. Where a query has few exact matches, `similar` has up to 10 near ones, best first. */
export type WirePage<Row = WireRow> = s.TypeOf<typeof pageKeys> & { tasks: Row[]; similar?: Row[] };

function toPage({ tasks, total, totalCapped, nextCursor, similar }: TaskPage, detail?: boolean): WirePage {
  const convert = detail ? toDetailedRow : toRow;
  const near = compact({ similar: similar?.map(convert) });
  if (similar && !detail) shrinkToFit(near, REPLY_LIMITS.short / 2);
  return {
    ...compact({ count: tasks.length, total, total_capped: totalCapped }),
    tasks: tasks.map(convert),
    ...compact({ next_cursor: nextCursor }),
    ...near,
  };
}

/** A page of the default size ends early rather than grow too large, and its cursor leads on from there. */
async function readPage(tasks: TaskList, options: ListOptions, detail?: boolean): Promise<WirePage> {
  let page = toPage(await tasks.list(options), detail);
  if (options.limit !== undefined) return page;
  const characters = detail ? REPLY_LIMITS.long : REPLY_LIMITS.short;
  for (let size = sizeOf(page); size > roomIn(characters); size = sizeOf(page)) {
    if (page.count <= 1) return cutToFit(page, characters);
    const limit = Math.max(1, Math.floor((page.count * roomIn(characters)) / size));
    page = toPage(await tasks.list({ ...options, limit }), detail);
  }
  return page;
}

/** An empty list may be the wrong one, or one that was lost with its clone. */
async function explainEmpty(tasks: TaskList, store?: string): Promise<Pick<WirePage, "store" | "message">> {
  if ((await tasks.list({ limit: 1 })).total !== 0) return {};
  const { sync } = await tasks.summary();
  return compact({ store, message: sync?.backup ? sync.message : undefined });
}

export const listTasks = defineTypedTool({
  name: "list_tasks",
  title: "List tasks",
  description:
    "List or search tasks. Status pending: all unfinished; ready: can start now. For more, send next_cursor as cursor.",
  hints: READS,
  input: z.object({
    status: z.enum([...VIEWS, ...MORE_VIEWS]).optional(),
    priority: fieldArguments.priority,
    query: text,
    tag: text,
    project: text,
    parent_id: text,
    assigned_to: text,
    due_by: text,
    sort: z.enum(LIST_SORTS).optional(),
    limit: count,
    cursor: text,
    include_completed: flag,
    tags: texts.describe("It must have all of these"),
    only_pending: flag.describe("The opposite of include_completed"),
    include_in_progress: flag.describe("False keeps ready and blocked from overlapping in_progress"),
    include_paused: flag.describe("False leaves waiting and deferred tasks out of blocked"),
    detail: flag.describe("Rows have all of a task's fields but its description and notes"),
  }),
  unadvertised: ["tags", "only_pending", "include_in_progress", "include_paused", "detail"],
  aliases: { prioridad: "priority" },
  listLimits: LIST_LIMITS,
  reply,
  async run(input, { tasks, storeName }): Promise<WirePage> {
    const { status, priority, query, tag, tags, project, sort, limit, cursor } = input;
    const options: ListOptions = {
      ...{ status, priority, query, tag, tags, project, sort, limit, cursor },
      includeCompleted: input.only_pending ? false : input.include_completed,
      includeInProgress: input.include_in_progress,
      includePaused: input.include_paused,
      parentId: input.parent_id,
      assignedTo: input.assigned_to,
      dueBy: await readDueDate(input.due_by, new Date(), ["due_by"]),
    };
    const page = await readPage(tasks, options, input.detail);
    return page.total === 0 ? { ...page, ...(await explainEmpty(tasks, storeName)) } : page;
  },
});
