// All that an agent can do to the list. It reads anything, but writes only as the holder of its own task.
import { cutText, formatTaskId, isTaskloomError, LIMITS, parseTaskId, TaskloomError } from "@taskloom/core";
import type { Reply, WireTask } from "@taskloom/tools";
import type { Assignment } from "./editor.js";
import type { Scope, WorkList } from "./work-list.js";

const READING_TOOLS = [
  "get_task",
  "list_tasks",
  "list_changes",
  "get_summary",
  "get_briefing",
  "get_standup",
];
const MOST_FILED = 20;
/** Marks a task that an agent filed, so that it cannot in turn start more work without a person. */
export const FILED_TAG = "filed-by-agent";

export type Arguments = Record<string, unknown>;
export type Handlers = Record<string, (args: Arguments) => Promise<Reply>>;

export const refusedReply = (message: string): Reply => ({
  success: false,
  error: { code: "FORBIDDEN", message, reason: "out_of_reach", details: {} },
});

export function failureReply(error: unknown): Reply {
  const { code, message, reason, details } = isTaskloomError(error)
    ? error
    : new TaskloomError("SERVER_ERROR", String(error));
  return { success: false, error: { code, message, reason, details } };
}

/** Models send a list as itself, as its JSON text, or as its one entry. */
export function listFrom(value: unknown): unknown[] {
  try {
    if (typeof value === "string" && /^\s*[[{]/.test(value)) return [JSON.parse(value)].flat();
  } catch {
    // It is text that only looks like JSON.
  }
  return [value ?? []].flat().filter((each) => each !== "");
}

/** The reading tools and these, as `actor`. Any other is refused with `advice`. */
export function reachOf(
  list: WorkList,
  actor: string,
  handlers: Handlers,
  advice: string,
): Assignment["call"] {
  return async (tool, given = {}) => {
    const args = Object.fromEntries(Object.entries(given).filter(([, value]) => (value ?? "") !== ""));
    const handle = Object.hasOwn(handlers, tool) ? handlers[tool] : undefined;
    if (handle) return handle(args).catch(failureReply);
    if (READING_TOOLS.includes(tool)) return list.reply(tool, args, { actor, isActive: true });
    return refusedReply(`${cutText(tool, 60)} is not open to you. ${advice}`);
  };
}

/** The handlers of `add_task` and `add_tasks`, from one function that takes either's items. */
export const filing = (
  file: (items: Arguments[], send: (items: Arguments[]) => [string, object]) => Promise<Reply>,
): Handlers => ({
  add_task: (args) => file([args], ([item = {}]) => ["add_task", item]),
  add_tasks: (args) => file(listFrom(args.tasks).map(Object), (tasks) => ["add_tasks", { tasks }]),
});

export interface Holder {
  list: WorkList;
  actor: string;
  task: WireTask;
  scope: Scope;
  /** The question is put to a person once the work has been saved. */
  ask(question: string): void;
  /** Judges the workspace as it is. Undefined means that the tests are still running. */
  judge(
    note: string | undefined,
  ): Promise<{ isAccepted: boolean; why: string; failing?: string[] } | undefined>;
  onFiled(ids: string[]): void;
}

/** The items that the task waits for: those that block it, and whatever those depend on. */
function neededBy(isOwn: (ref: unknown) => boolean, items: readonly Arguments[]): Set<Arguments> {
  const needed = new Set(items.filter((item) => listFrom(item.blocks).some(isOwn)));
  for (const item of needed)
    for (const other of items)
      if (listFrom(item.depends_on).includes(other.ref) || listFrom(other.blocks).includes(item.ref))
        needed.add(other);
  return needed;
}

export function holderReach({ list, actor, task, scope, ask, judge, onFiled }: Holder): Assignment["call"] {
  const advice = `You hold ${task.id}. You can read the list, add a note or set waiting_on with update_task, file tasks with add_task, and call complete_task.`;
  const send = (tool: string, args: object): Promise<Reply> =>
    list.reply(tool, args, { actor, isActive: true });
  const isOwn = (ref: unknown): boolean => formatTaskId(parseTaskId(String(ref)) ?? 0) === task.id;
  const namesOwn = (args: Arguments): boolean =>
    [args.task_id, args.id, args.task_ids, args.ids].flatMap(listFrom).every(isOwn);
  let filed = 0;

  /** The task as it is now, with any new notes, and with what the call is said to have done. */
  async function replyWith(data: object, changes: Partial<WireTask> = {}): Promise<Reply> {
    const read = await send("get_task", { task_id: task.id });
    if (!read.success) return read;
    const { description: _sentInThePrompt, notes: _too, ...now } = read.data.task as WireTask;
    return { success: true, data: { ...data, task: { ...now, ...changes }, new_notes: read.data.new_notes } };
  }

  async function complete(args: Arguments): Promise<Reply> {
    if (!namesOwn(args)) return refusedReply(advice);
    const verdict = await judge(args.note === undefined ? undefined : String(args.note));
    if (!verdict) {
      const message = "The tests are still running. Call complete_task again.";
      return replyWith({ status: "verifying", message, unblocked: [] });
    }
    const { isAccepted, why, failing = [] } = verdict;
    if (isAccepted)
      return replyWith({
        status: "completed",
        message: `${why} Stop now: Taskloom lands the work.`,
        unblocked: [],
      });
    const message = `${task.id} is not proven. ${why.split("\n", 1)[0]} Mend that and complete it again, or set waiting_on to ask a person.`;
    const details = { task: task.id, why, failing: failing.slice(0, 20), total: failing.length };
    return { success: false, error: { code: "CONFLICT", message, reason: "not_proven", details } };
  }

  async function update(args: Arguments): Promise<Reply> {
    const { task_id, id, task_ids, ids, note, waiting_on, status, if_version, lease, ...others } = args;
    if (!namesOwn(args) || Object.keys(others).length > 0) return refusedReply(advice);
    if (status === "completed") return complete(args);
    if (note === undefined && waiting_on === undefined) return refusedReply(advice);
    const noted = note === undefined ? undefined : await send("update_task", { task_id: task.id, note });
    if (noted && (!noted.success || waiting_on === undefined)) return noted;
    const question = cutText(String(waiting_on), LIMITS.question);
    ask(question);
    const message = "Stop now. Taskloom saves your work, and puts the question to a person.";
    return replyWith({ status: "updated", message }, { waiting_on: question });
  }

  const file = filing(async (given, toCall) => {
    if (filed + given.length > MOST_FILED) return refusedReply(`One attempt can file ${MOST_FILED} tasks.`);
    const isNew = (ref: unknown): boolean => given.some((item) => item.ref === ref);
    if (
      !given.every((item) =>
        [item.blocks, item.parent_id].flatMap(listFrom).every((ref) => isOwn(ref) || isNew(ref)),
      )
    )
      return refusedReply(`Of the tasks that exist, blocks and parent_id can name only ${task.id}.`);
    // A parent is closed when its subtasks have landed, and this task has work of its own to finish.
    const items = given.map((item) =>
      isOwn(item.parent_id)
        ? { ...item, parent_id: undefined, blocks: [...listFrom(item.blocks), task.id] }
        : item,
    );
    const needed = task.tags?.includes(FILED_TAG) ? new Set() : neededBy(isOwn, items);
    const forPerson = `${actor} filed this while it worked on ${task.id}. Answer to let agents take it, or cancel it.`;
    const placed = items.map((item) => ({
      ...item,
      tags: [
        ...listFrom(item.tags),
        FILED_TAG,
        ...(needed.has(item) ? [scope.tag ?? [], scope.tags ?? []].flat() : []),
      ],
      ...(needed.has(item)
        ? { project: scope.project ?? item.project, parent_id: item.parent_id ?? scope.parent_id }
        : { waiting_on: item.waiting_on || forPerson }),
    }));
    const reply = await send(...toCall(placed));
    if (!reply.success) return reply;
    filed += items.length;
    onFiled((reply.data.ids as string[] | undefined) ?? [(reply.data.task as WireTask).id]);
    return reply;
  });

  return reachOf(list, actor, { ...file, update_task: update, complete_task: complete }, advice);
}
