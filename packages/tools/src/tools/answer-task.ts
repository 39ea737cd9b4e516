import * as z from "zod";
import { defineTypedTool, WRITES } from "../catalogue/tool.js";
import { forceArguments, ID_ALIASES } from "../input/task-arguments.js";
import { cutToFit } from "../wire/cut-to-fit.js";
import { task, written } from "../wire/reply-schemas.js";
import * as s from "../wire/schema.js";
import { toWrittenTask } from "../wire/to-wire.js";
import { toWritten } from "../wire/write-replies.js";

const reply = s.allOf(
  written,
  s.objectOf(
    { status: s.oneOf("answered"), task },
    {
      /** Says that the answer has not settled the task's open request. */
      warning: s.text,
    },
  ),
);
export type WireAnswered = s.TypeOf<typeof reply>;

const GRANTS_NOTHING = "An answer grants nothing. The request stays open until a person allows or denies it.";

export const answerTask = defineTypedTool({
  name: "answer_task",
  title: "Answer a task's question",
  description: "Record the answer to what a task waits on, and end the wait. Its next holder sees both.",
  hints: WRITES,
  hidden: true,
  input: z.object({ task_id: z.string(), answer: z.string(), if_version: forceArguments.if_version }),
  aliases: ID_ALIASES,
  reply,
  async run({ task_id, answer, if_version }, { tasks }): Promise<WireAnswered> {
    const result = await tasks.answer(task_id, answer, { ifVersion: if_version });
    const open = result.task.request && { warning: GRANTS_NOTHING };
    return cutToFit({ status: "answered", task: toWrittenTask(result.task), ...toWritten(result), ...open });
  },
});
