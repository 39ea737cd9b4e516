import type { PlannedTask } from "@taskloom/core";
import * as z from "zod";
import { defineTypedTool, WRITES } from "../catalogue/tool.js";
import {
  ADD_ALIASES,
  fieldArguments,
  LIST_LIMITS,
  readFields,
  text,
  texts,
} from "../input/task-arguments.js";
import { REPLY_LIMITS, roomIn, sizeOf } from "../wire/cut-to-fit.js";
import { written } from "../wire/reply-schemas.js";
import * as s from "../wire/schema.js";
import { toWritten } from "../wire/write-replies.js";

const reply = s.allOf(
  written,
  s.objectOf(
    {
      status: s.oneOf("created"),
      /** The new ids, in the order given. */
      ids: s.texts,
      change: s.integer,
    },
    {
      /** The id of each item that had a `ref`. */
      refs: s.anyObject<Record<string, string>>(),
    },
  ),
);
export type WirePlan = s.TypeOf<typeof reply>;

export const addTasks = defineTypedTool({
  name: "add_tasks",
  title: "Add a plan",
  description:
    "Add a whole plan, all or nothing. An item's ref names it in others' parent_id, depends_on and blocks.",
  hints: WRITES,
  input: z.object({
    tasks: z.array(z.object({ ref: text, ...fieldArguments, title: z.string(), blocks: texts })),
  }),
  aliases: ADD_ALIASES,
  listLimits: LIST_LIMITS,
  reply,
  async run(input, { tasks }): Promise<WirePlan> {
    const plan: PlannedTask[] = [];
    for (const [index, item] of input.tasks.entries()) {
      const { ref, title, blocks } = item;
      plan.push({ ...(await readFields(item, ["tasks", index])), ref, title, blocks });
    }
    const result = await tasks.addMany(plan);
    const reply: WirePlan = {
      status: "created",
      ids: result.ids,
      change: result.change,
      ...toWritten(result),
    };
    if (Object.keys(result.refs).length === 0) return reply;
    const withRefs = { ...reply, refs: result.refs };
    // The ids are in the order given, so they still say what the refs would.
    return sizeOf(withRefs) <= roomIn(REPLY_LIMITS.short) ? withRefs : { ...reply, truncated: true };
  },
});
