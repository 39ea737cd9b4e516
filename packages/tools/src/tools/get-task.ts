import * as z from "zod";
import { defineTypedTool, READS } from "../catalogue/tool.js";
import { flag, ID_ALIASES, text } from "../input/task-arguments.js";
import { cutToFit, REPLY_LIMITS } from "../wire/cut-to-fit.js";
import { detail, type WireDetail } from "../wire/reply-schemas.js";
import { toDetail } from "../wire/to-wire.js";

export const getTask = defineTypedTool({
  name: "get_task",
  title: "Read a task",
  description: "Read a task with notes and subtasks. full: uncut, with history.",
  hints: READS,
  input: z.object({ task_id: z.string(), full: flag, cursor: text }),
  aliases: ID_ALIASES,
  reply: detail,
  async run({ task_id, full, cursor }, { tasks }): Promise<WireDetail> {
    if (!full && cursor === undefined) return cutToFit(toDetail(await tasks.get(task_id)));
    return toDetail(await tasks.get(task_id, { full: true, cursor, maxCharacters: REPLY_LIMITS.long }));
  },
});
