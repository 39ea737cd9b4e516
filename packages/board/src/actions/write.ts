import type { ToolOutput, WireTask } from "@taskloom/tools";
import { readWholeTask } from "../api/listings.js";
import { type InputOf, refusalOf } from "../api/request.js";
import { type Keys, send } from "../api/send.js";
import { navigate } from "../state/route.js";
import { spotlight } from "../state/spotlight.js";
import { firstFew } from "../text/phrases.js";
import { announceChange } from "./undo.js";

type Editing = "update_task" | "answer_task" | "allow_task" | "deny_task";

/** Writes, says what happened ("T-007 saved"), and offers to undo it. */
export async function write<Name extends Editing, const Input extends InputOf<Name>>(
  tool: Name,
  args: Input,
  outcome: string,
  keys?: Keys,
): Promise<ToolOutput<Name, Input>> {
  const reply = await send(tool, args, keys);
  announceChange(outcome, reply.change);
  return reply;
}

export const addNote = (id: string, note: string, keys: Keys): Promise<unknown> =>
  write("update_task", { task_id: id, note }, `${id} has your note`, keys);

export async function addTask(args: InputOf<"add_task">, keys: Keys): Promise<void> {
  const { task, change, similar = [] } = await send("add_task", args, keys);
  const twins = similar.map(({ id }) => id);
  const warning = twins.length > 0 ? `. It looks like ${firstFew(twins, 3)}.` : "";
  spotlight.set(task);
  announceChange(`${task.id} added${warning}`, change, [
    { label: "Open", act: () => navigate({ task: task.id }) },
  ]);
}

/**
 * Runs `attempt`, which must send the version of the task that it is given. Any note or claim raises a version, so
 * when that is refused, `attempt` gets the task as it now is, and decides whether its write still makes sense.
 */
export async function withLatest<Result>(
  seen: WireTask,
  attempt: (task: WireTask) => Promise<Result>,
): Promise<Result> {
  try {
    return await attempt(seen);
  } catch (error) {
    if (refusalOf(error)?.reason !== "version_changed") throw error;
    const latest = await readWholeTask(seen.id);
    if (latest.version === seen.version) throw error;
    return withLatest(latest, attempt);
  }
}
