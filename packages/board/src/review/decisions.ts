import type { FolderToolMap, WireLanding, WireTask } from "@taskloom/tools";
import { ask } from "../actions/question.js";
import { announce, showDuring } from "../actions/toast.js";
import { withLatest, write } from "../actions/write.js";
import { callFolder } from "../api/folder.js";
import { type Keys, mayHaveHappened } from "../api/send.js";
import { refresh } from "../state/use-live.js";
import { firstFew, named } from "../text/phrases.js";

/** The server answers `working` while the tests run, and the same call then waits for them again. */
async function untilEnded<Name extends "land_task" | "revert_task">(
  name: Name,
  args: FolderToolMap[Name]["input"],
): Promise<Exclude<WireLanding, { status: "working" }>> {
  try {
    for (;;) {
      const reply: WireLanding = await callFolder(name, args);
      if (reply.status !== "working") return reply;
    }
  } finally {
    refresh();
  }
}

/**
 * Lands the very work that was on show, and asks before its prerequisites land with it. Says whether the task is settled:
 * landed, or turned away by the branch or its tests.
 */
export async function land(task: WireTask, into: string, along: string[] = []): Promise<boolean> {
  const { id, work } = task;
  const landing = untilEnded("land_task", { task_id: id, if_commit: work?.commit ?? "", into, along });
  // The person may have looked away while the tests ran, so a failure waits to be read.
  const explain = (output: string): Promise<boolean> =>
    ask({ title: `${id} did not land`, consequences: [{ text: "The reason:", output }] });
  const reply = await showDuring(`Landing ${id} on ${into}. This waits for the tests.`, landing).catch(
    async (error: Error) => {
      if (mayHaveHappened(error)) throw error;
      await explain(error.message);
    },
  );
  if (!reply) return false;
  if (reply.status === "needs") {
    const consequences = [{ text: "It builds on work that has not landed:", items: reply.tasks.map(named) }];
    const agreed = await ask({ title: `Land ${named(task)}?`, consequences, yes: "Land them all" });
    return (
      agreed &&
      land(
        task,
        into,
        reply.tasks.map((each) => each.id),
      )
    );
  }
  if (reply.status === "done") announce(`${[...along, id].join(", ")} landed on ${reply.branch}`);
  else await explain(reply.why);
  return true;
}

/** Reopens a task with a note, and first takes its work off the branch if it has landed. */
export async function sendBack(seen: WireTask, note: string, keys: Keys): Promise<void> {
  const { id, work } = seen;
  if (work?.landed) {
    const reverting = untilEnded("revert_task", { task_id: id, if_commit: work.commit, note });
    const reply = await showDuring(`Reverting ${id}. This waits for the tests.`, reverting);
    const built = (reply.status === "done" && reply.built_on_it) || [];
    const warning = built.length > 0 ? `. Look at what was built on it: ${firstFew(built, 5)}.` : "";
    return announce(`${id} reverted, and reopened with your note${warning}`);
  }
  await withLatest(seen, async (task) => {
    if (task.status !== "completed" || task.work?.commit !== work?.commit || task.work?.landed)
      throw new Error(`${id} has changed since you read it. Look at it again, then choose Change it.`);
    const args = { task_id: id, status: "pending", note, if_version: task.version } as const;
    await write("update_task", args, `${id} reopened with your note`, keys);
  });
}
