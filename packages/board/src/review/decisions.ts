import type { FolderToolMap, WireLanding, WireTask } from "@taskloom/tools";
import { ask } from "../actions/question.js";
import { announce, showDuring } from "../actions/toast.js";
import { withLatest, write } from "../actions/write.js";
import { callFolder } from "../api/folder.js";
import type { Keys } from "../api/send.js";
import { refresh } from "../state/use-live.js";
import { named } from "../text/phrases.js";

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

/** Lands the very work that was on show, and asks before its prerequisites land with it. Says whether it landed. */
export async function land(task: WireTask, into: string, along: string[] = []): Promise<boolean> {
  const { id, work } = task;
  const landing = untilEnded("land_task", { task_id: id, if_commit: work?.commit ?? "", into, along });
  const reply = await showDuring(`Landing ${id} on ${into}. This waits for the tests.`, landing);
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
  else await ask({ title: `${id} did not land`, consequences: [{ text: "The reason:", output: reply.why }] });
  return reply.status === "done";
}

/** Reopens a task with a note, and first takes its work off the branch if it has landed. */
export async function sendBack(seen: WireTask, note: string, keys: Keys): Promise<void> {
  const { id, work } = seen;
  if (work?.landed) {
    const reverting = untilEnded("revert_task", { task_id: id, if_commit: work.commit, note });
    await showDuring(`Reverting ${id}. This waits for the tests.`, reverting);
    return announce(`${id} reverted, and reopened with your note`);
  }
  await withLatest(seen, async (task) => {
    if (task.status !== "completed" || task.work?.commit !== work?.commit || task.work?.landed)
      throw new Error(`${id} has changed since you read it. Look at it again, then choose Change it.`);
    const args = { task_id: id, status: "pending", note, if_version: task.version } as const;
    await write("update_task", args, `${id} reopened with your note`, keys);
  });
}
