import * as z from "zod";
import { defineTypedTool, WRITES } from "../catalogue/tool.js";
import { count, flag, ID_ALIASES, text, texts } from "../input/task-arguments.js";
import { cutToFit, REPLY_LIMITS } from "../wire/cut-to-fit.js";
import { aboutCode, task, written } from "../wire/reply-schemas.js";
import * as s from "../wire/schema.js";
import { compact, toTask } from "../wire/to-wire.js";
import { toAboutCode, toWritten } from "../wire/write-replies.js";

const CLEARABLE = ["work", "failure", "spend"] as const;

const reply = s.allOf(written, aboutCode, s.objectOf({ status: s.oneOf("recorded"), task }));

export const recordWork = defineTypedTool({
  name: "record_work",
  title: "Record a task's work",
  description:
    "For programs that run attempts and landings: record saved work, a failure, or what was spent.",
  hints: WRITES,
  hidden: true,
  input: z.object({
    task_id: z.string(),
    work: z
      .object({
        commit: z.string(),
        base: z.string(),
        files: z.array(z.string()),
        files_total: count,
        machine: text,
        pushed: flag,
        behind: text,
        landed: z.object({ branch: z.string(), commit: z.string() }).optional(),
      })
      .optional(),
    failure: z
      .object({ verdict: z.string(), why: z.string(), failing: texts, final: flag })
      .optional()
      .describe("It counts as one more of `attempts`"),
    spend: z
      .object({ agent: z.string(), seconds: z.number(), tokens: count, cost: z.number().optional() })
      .optional()
      .describe("It is added to the task's"),
    clear: z.array(z.enum(CLEARABLE)).optional(),
    reopen: flag.describe("Sets a finished task back to pending"),
    note: text,
    if_commit: text.describe("Refuses unless the task's work is still this commit"),
  }),
  aliases: ID_ALIASES,
  reply,
  async run({ task_id, work, clear = [], if_commit, ...report }, { tasks }): Promise<s.TypeOf<typeof reply>> {
    const result = await tasks.recordWork(task_id, {
      ...Object.fromEntries(clear.map((name) => [name, null])),
      ...compact({ ...report, work: work && { ...work, filesTotal: work.files_total } }),
      ifCommit: if_commit,
    });
    return cutToFit(
      { status: "recorded", task: toTask(result.task), ...toAboutCode(result), ...toWritten(result) },
      REPLY_LIMITS.long,
    );
  },
});
