import * as z from "zod";
import { defineTypedTool, WRITES } from "../catalogue/tool.js";
import {
  ADD_ALIASES,
  hintedFieldArguments,
  LIST_LIMITS,
  readFields,
  texts,
} from "../input/task-arguments.js";
import { cutToFit } from "../wire/cut-to-fit.js";
import { rows, task, written } from "../wire/reply-schemas.js";
import * as s from "../wire/schema.js";
import { compact, toRow, toWrittenTask } from "../wire/to-wire.js";
import { toWritten } from "../wire/write-replies.js";

const reply = s.allOf(
  written,
  s.objectOf(
    { status: s.oneOf("created"), task, change: s.integer },
    {
      /** Unfinished tasks with nearly the same title. */
      similar: rows,
      similar_total: s.integer,
    },
  ),
);
export type WireAdded = s.TypeOf<typeof reply>;

export const addTask = defineTypedTool({
  name: "add_task",
  title: "Add a task",
  description: "Add one task.",
  hints: WRITES,
  input: z.object({
    ...hintedFieldArguments,
    title: z.string(),
    blocks: texts.describe("Ids that must wait for it"),
  }),
  aliases: ADD_ALIASES,
  listLimits: LIST_LIMITS,
  reply,
  async run(input, { tasks }): Promise<WireAdded> {
    const result = await tasks.add({
      ...(await readFields(input)),
      title: input.title,
      blocks: input.blocks,
    });
    return cutToFit({
      status: "created",
      task: toWrittenTask(result.task),
      ...compact({ similar: result.similar?.map(toRow) }),
      change: result.change,
      ...toWritten(result),
    });
  },
});
