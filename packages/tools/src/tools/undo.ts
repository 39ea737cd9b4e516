import { ACTIONS } from "@taskloom/core";
import * as z from "zod";
import { defineTypedTool, WRITES } from "../catalogue/tool.js";
import { count, ID_ALIASES, text } from "../input/task-arguments.js";
import { cutToFit } from "../wire/cut-to-fit.js";
import { aboutCode, rows, written } from "../wire/reply-schemas.js";
import * as s from "../wire/schema.js";
import { toRow } from "../wire/to-wire.js";
import { toAboutCode, toWritten } from "../wire/write-replies.js";

const reply = s.allOf(
  written,
  aboutCode,
  s.objectOf({
    status: s.oneOf("undone"),
    tasks: rows,
    task_count: s.integer,
    /** The change that was reversed, what it did and who made it. */
    undone: s.integer,
    action: s.oneOf(...ACTIONS),
    actor: s.text,
    change: s.integer,
  }),
);
export type WireUndone = s.TypeOf<typeof reply>;

export const undo = defineTypedTool({
  name: "undo",
  title: "Undo a change",
  description: "Reverse your latest change, task_id's latest, or a numbered one.",
  hints: { ...WRITES, destructiveHint: true },
  input: z.object({ task_id: text, change: count }),
  aliases: ID_ALIASES,
  reply,
  async run(input, { tasks }): Promise<WireUndone> {
    const result = await tasks.undo({ taskId: input.task_id, change: input.change });
    const { undone, action, actor, change } = result;
    const touched = { tasks: result.tasks.map(toRow), task_count: result.taskCount, ...toAboutCode(result) };
    return cutToFit({ status: "undone", ...touched, undone, action, actor, change, ...toWritten(result) });
  },
});
