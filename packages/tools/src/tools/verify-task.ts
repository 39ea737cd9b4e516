import type { Verification } from "@taskloom/core";
import * as z from "zod";
import { defineTypedTool, WRITES } from "../catalogue/tool.js";
import { ID_ALIASES, text } from "../input/task-arguments.js";
import { cutToFit, REPLY_LIMITS } from "../wire/cut-to-fit.js";
import { fieldOf, type OnWire, task } from "../wire/reply-schemas.js";
import * as s from "../wire/schema.js";
import { onWire, toWrittenTask } from "../wire/to-wire.js";

const reply = s.objectOf(
  { outcome: s.oneOf("proven", "unverified", "failed", "running"), task },
  {
    /** With `proven` and `unverified`. */
    verification: fieldOf("verification") as s.Schema<OnWire<Omit<Verification, "at">>>,
    /** With `failed` and `running`. */
    message: s.text,
    failing: s.texts,
    failing_total: s.integer,
    details: s.anyObject(),
    truncated: s.mark,
  },
);
export type WireVerdict = s.TypeOf<typeof reply>;

export const verifyTask = defineTypedTool({
  name: "verify_task",
  title: "Test a task's work",
  description:
    "Test a task's work as completing it would, and change nothing. The server must have proof on.",
  // It changes no task, but it runs the project's code, which a read-only caller may not do.
  hints: { ...WRITES, idempotentHint: true },
  hidden: true,
  input: z.object({ task_id: z.string(), worktree: text }),
  aliases: ID_ALIASES,
  reply,
  async run({ task_id, worktree }, { tasks, signal, onProgress }): Promise<WireVerdict> {
    const { task, work, warning, ...judgement } = await tasks.verify(task_id, {
      worktree,
      signal,
      onProgress,
    });
    const found =
      "verification" in judgement
        ? { outcome: judgement.outcome, verification: onWire(judgement.verification) }
        : structuredClone(judgement);
    return cutToFit({ ...found, task: toWrittenTask(task) }, REPLY_LIMITS.long);
  },
});
