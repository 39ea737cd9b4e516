import { type ClearableField, fieldNamed, STATUSES, type TaskPatch } from "@taskloom/core";
import * as z from "zod";
import { defineTypedTool, WRITES } from "../catalogue/tool.js";
import {
  clearable,
  FIELD_ALIASES,
  fieldArguments,
  flag,
  forceArguments,
  ID_ALIASES,
  LIST_LIMITS,
  readFields,
  readForce,
  readTargets,
  targetArguments,
  text,
  texts,
} from "../input/task-arguments.js";
import { cutToFit } from "../wire/cut-to-fit.js";
import { aboutCode, completion, targets, written } from "../wire/reply-schemas.js";
import * as s from "../wire/schema.js";
import { toAboutCode, toCompletion, toTargets, toWritten } from "../wire/write-replies.js";

const reply = s.allOf(
  written,
  targets,
  completion,
  aboutCode,
  s.objectOf({ status: s.oneOf("updated", "verifying") }, { unchanged: s.mark }),
);
export type WireUpdated = s.TypeOf<typeof reply>;

export const updateTask = defineTypedTool({
  name: "update_task",
  title: "Update a task",
  description:
    "Change only the fields given; lists replace, a note appends. Need a person? Put the question in waiting_on. That, or status pending, releases a claim.",
  hints: { ...WRITES, destructiveHint: true },
  input: z.object({
    ...targetArguments,
    ...fieldArguments,
    add_tags: texts,
    remove_tags: texts,
    add_depends_on: texts,
    remove_depends_on: texts,
    status: z.enum(STATUSES).optional(),
    note: text,
    clear: z.array(clearable).optional(),
    ...forceArguments,
    worktree: text,
    lease: flag.describe("With in_progress: false holds the task until it is let go"),
  }),
  unadvertised: ["lease", "worktree", "if_obstacles"],
  aliases: { ...ID_ALIASES, ...FIELD_ALIASES },
  listLimits: LIST_LIMITS,
  reply,
  async run(input, { tasks, signal, onProgress }): Promise<WireUpdated> {
    const { status, note, lease, worktree } = input;
    const target = readTargets(input);
    const patch: TaskPatch = {
      ...(await readFields(input)),
      ...readForce(input),
      ...{ status, note, lease, worktree, signal, onProgress },
      clear: input.clear?.map((name) => fieldNamed(name) as ClearableField),
      addTags: input.add_tags,
      removeTags: input.remove_tags,
      addDependsOn: input.add_depends_on,
      removeDependsOn: input.remove_depends_on,
    };
    const result = await (Array.isArray(target)
      ? tasks.updateMany(target, patch)
      : tasks.update(target, patch));
    if (result.verifying)
      return cutToFit({ status: "verifying", message: result.verifying, ...toTargets(result) });
    return cutToFit({
      status: "updated",
      ...toTargets(result),
      ...toCompletion(result),
      ...toAboutCode(result),
      ...toWritten(result),
      ...(result.change === undefined && { unchanged: true }),
    });
  },
});
