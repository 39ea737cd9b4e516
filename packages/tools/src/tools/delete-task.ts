import * as z from "zod";
import { defineTypedTool, WRITES } from "../catalogue/tool.js";
import {
  forceArguments,
  ID_ALIASES,
  LIST_LIMITS,
  readForce,
  readTargets,
  targetArguments,
} from "../input/task-arguments.js";
import { cutToFit } from "../wire/cut-to-fit.js";
import { targets, written } from "../wire/reply-schemas.js";
import * as s from "../wire/schema.js";
import { toTargets, toWritten } from "../wire/write-replies.js";

const reply = s.allOf(written, targets, s.objectOf({ status: s.oneOf("deleted"), change: s.integer }));
export type WireDeleted = s.TypeOf<typeof reply>;

export const deleteTask = defineTypedTool({
  name: "delete_task",
  title: "Delete a task",
  description: "Delete, with subtasks. undo restores.",
  hints: { ...WRITES, destructiveHint: true, idempotentHint: true },
  input: z.object({ ...targetArguments, ...forceArguments }),
  unadvertised: ["if_version", "if_obstacles"],
  aliases: ID_ALIASES,
  listLimits: LIST_LIMITS,
  reply,
  async run(input, { tasks }): Promise<WireDeleted> {
    const [target, options] = [readTargets(input), readForce(input)];
    const result = await (Array.isArray(target)
      ? tasks.deleteMany(target, options)
      : tasks.delete(target, options));
    return cutToFit({ status: "deleted", ...toTargets(result), change: result.change, ...toWritten(result) });
  },
});
