import * as z from "zod";
import { defineTypedTool, WRITES } from "../catalogue/tool.js";
import {
  forceArguments,
  ID_ALIASES,
  LIST_LIMITS,
  readForce,
  readTargets,
  targetArguments,
  text,
} from "../input/task-arguments.js";
import { cutToFit } from "../wire/cut-to-fit.js";
import { aboutCode, completion, targets, written } from "../wire/reply-schemas.js";
import * as s from "../wire/schema.js";
import { compact } from "../wire/to-wire.js";
import { toAboutCode, toCompletion, toTargets, toWritten } from "../wire/write-replies.js";

const reply = s.allOf(
  written,
  targets,
  completion,
  aboutCode,
  s.objectOf({ status: s.oneOf("completed", "already_done", "verifying"), unblocked: s.texts }),
);
export type WireCompleted = s.TypeOf<typeof reply>;

export const completeTask = defineTypedTool({
  name: "complete_task",
  title: "Complete a task",
  description: "Mark done. The note is handed to the tasks that depend on it.",
  hints: { ...WRITES, idempotentHint: true },
  input: z.object({ ...targetArguments, note: text, worktree: text, ...forceArguments }),
  unadvertised: ["if_version", "if_obstacles"],
  aliases: ID_ALIASES,
  listLimits: LIST_LIMITS,
  reply,
  async run(input, { tasks, signal, onProgress }): Promise<WireCompleted> {
    const target = readTargets(input);
    const options = { ...readForce(input), note: input.note, worktree: input.worktree, signal, onProgress };
    const result = await (Array.isArray(target)
      ? tasks.completeMany(target, options)
      : tasks.complete(target, options));
    const done = result.alreadyDone ? "already_done" : "completed";
    return cutToFit({
      status: result.verifying ? "verifying" : done,
      ...compact({ message: result.verifying }),
      ...toTargets(result),
      unblocked: [],
      ...toCompletion(result),
      ...toAboutCode(result),
      ...toWritten(result),
    });
  },
});
