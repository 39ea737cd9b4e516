import type { Status } from "@taskloom/core";
import type { ToolMap, WireMany, WireOne, WireTask } from "@taskloom/tools";
import type { InputOf } from "../api/request.js";
import { send } from "../api/send.js";
import { holdSignIn } from "../session/token.js";
import { pause } from "../state/use-live.js";
import { isFinished } from "../task/standing.js";
import { counted, named } from "../text/phrases.js";
import { showDuring, warn } from "./toast.js";
import { announceChange } from "./undo.js";
import { type Action, type Guards, withConsent } from "./with-consent.js";

const ASK_AGAIN_MS = 1000;

interface Subject {
  /** How the tools name these tasks. */
  ids: { task_id: string } | { task_ids: string[] };
  /** "T-007 “Its title”", or "3 tasks". */
  long: string;
  /** "T-007", or "3 tasks". */
  short: string;
}

function subjectOf(tasks: WireTask[]): Subject {
  const [first] = tasks;
  if (first && tasks.length === 1) return { ids: { task_id: first.id }, long: named(first), short: first.id };
  const several = counted(tasks.length, "task");
  return { ids: { task_ids: tasks.map(({ id }) => id) }, long: several, short: several };
}

/** The reply to a batch has only short rows, which nothing here needs. */
const tasksOf = (reply: WireOne | WireMany): WireTask[] => ("task" in reply ? [reply.task] : []);

function wordsFor(
  status: Status,
  isHeld: boolean,
  { long, short }: Subject,
): { name: string; outcome: string } {
  if (status === "in_progress") return { name: `Take ${long}`, outcome: `${short} is now yours` };
  if (status === "completed") return { name: `Mark ${long} done`, outcome: `${short} completed` };
  if (status === "cancelled") return { name: `Cancel ${long}`, outcome: `${short} cancelled` };
  return isHeld
    ? { name: `Release ${long}`, outcome: `${short} released` }
    : { name: `Reopen ${long}`, outcome: `${short} reopened` };
}

/** While tests run, the server answers `verifying` and changes nothing. The same call then waits for them again. */
async function update(args: InputOf<"update_task">): Promise<ToolMap["update_task"]["output"]> {
  const checkSignIn = holdSignIn();
  for (;;) {
    const reply = await send("update_task", args);
    if (reply.status !== "verifying") return reply;
    await pause(ASK_AGAIN_MS);
    checkSignIn();
  }
}

/** Gives undefined if nothing was done. After a change to one task, the list holds that task as it now is. */
export function setStatus(seen: WireTask[], status: Status): Promise<WireTask[] | undefined> {
  const subject = subjectOf(seen);
  const { name, outcome } = wordsFor(status, seen[0]?.status === "in_progress", subject);
  const dropsSubtasks = isFinished({ status }) && seen.some((task) => task.open_subtasks);
  const attempt = async (guards: Guards): Promise<WireTask[]> => {
    // A person holds a task until they let it go.
    const sent = update({ ...subject.ids, status, lease: false, ...guards });
    const mayBeTested = status === "completed" && !guards.force;
    const progress = `Marking ${subject.short} done. Where proof is on, this waits for the tests.`;
    const reply = await (mayBeTested ? showDuring(progress, sent) : sent);
    announceChange(
      dropsSubtasks ? `${outcome}, and its unfinished subtasks cancelled` : outcome,
      reply.change,
    );
    if (reply.unconfirmed) warn("The remote could not be reached, so another clone may take that work too.");
    return tasksOf(reply);
  };
  const action: Action<WireTask[]> = {
    seen,
    name,
    attempt,
    cascades: status === "cancelled",
    hint: status === "completed" ? "History will record this as forced. No tests are run." : undefined,
    // Taking up finished work again needs force, but no question if nothing else is in the way.
    goesWithoutSaying: ({ kind }) => kind === "finished" && status === "in_progress",
  };
  return withConsent(action);
}

export function deleteTasks(seen: WireTask[]): Promise<WireTask[] | undefined> {
  const { ids, long, short } = subjectOf(seen);
  const attempt = async (guards: Guards): Promise<WireTask[]> => {
    const reply = await send("delete_task", { ...ids, ...guards });
    const subtasks = seen.some((task) => task.subtasks_total) ? ", with subtasks" : "";
    announceChange(`${short} deleted${subtasks}`, reply.change);
    return tasksOf(reply);
  };
  const confirm = seen.length > 1;
  return withConsent({ seen, name: `Delete ${long}`, cascades: true, confirm, attempt });
}
