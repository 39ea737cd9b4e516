import * as z from "zod";
import { defineTypedTool, READS } from "../catalogue/tool.js";
import { count, ID_ALIASES, text } from "../input/task-arguments.js";
import { REPLY_LIMITS } from "../wire/cut-to-fit.js";
import { change } from "../wire/reply-schemas.js";
import * as s from "../wire/schema.js";
import { toChange } from "../wire/to-wire.js";

const reply = s.objectOf(
  { changes: s.listOf(change) },
  {
    /** The reply was full before `limit` was reached. Go on with `before` or `after`. */
    truncated: s.mark,
  },
);
export type WireChanges = s.TypeOf<typeof reply>;

export const listChanges = defineTypedTool({
  name: "list_changes",
  title: "List changes",
  description: "Read history: who changed what, with old and new values. A change shows its first 20 edits.",
  hints: READS,
  hidden: true,
  input: z.object({
    task_id: text,
    actor: text.describe("Only this actor's changes"),
    by: text.describe("Like actor, but codex also matches codex-v8m0ux"),
    after: count.describe("Only changes numbered above this"),
    before: count.describe("Only changes numbered below this"),
    change: count.describe("Only the change with this number"),
    edits_from: count.describe("Skips so many edits of each change, and shows the next 200"),
    order: z.enum(["newest", "oldest"]).optional(),
    limit: count.describe("Default 25, max 200"),
  }),
  aliases: ID_ALIASES,
  reply,
  async run({ task_id, edits_from, ...same }, { tasks }): Promise<WireChanges> {
    const options = { ...same, taskId: task_id, editsFrom: edits_from };
    const changes = await tasks.history({ ...options, maxCharacters: REPLY_LIMITS.long });
    return { changes: changes.map(toChange), ...(changes.at(-1)?.fillsPage && { truncated: true }) };
  },
});
