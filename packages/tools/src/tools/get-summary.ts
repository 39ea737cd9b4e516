import { type SharingStatus, STANDINGS, type Standing } from "@taskloom/core";
import * as z from "zod";
import { defineTypedTool, READS } from "../catalogue/tool.js";
import type { OnWire } from "../wire/reply-schemas.js";
import * as s from "../wire/schema.js";
import { compact, onWire } from "../wire/to-wire.js";

const count = s.integer;
const byState = Object.fromEntries(
  STANDINGS.filter((state) => state !== "deleted").map((state) => [state, count]),
);
const reply = s.objectOf(
  {
    owner: s.text,
    actor: s.text,
    today: s.text,
    total: count,
    pending: count,
    ready: count,
    /** This includes `waiting` and `deferred`. */
    blocked: count,
    waiting: count,
    deferred: count,
    in_progress: count,
    completed: count,
    cancelled: count,
    /** Each task is counted once here, so these add up to `total`. */
    by_state: s.objectOf(byState as Record<Exclude<Standing, "deleted">, typeof count>),
    /** Tasks that were completed as `unverified`, or whose proof a person overrode. */
    unproven: count,
    high_priority_pending: count,
    overdue: count,
    last_change: count,
  },
  { store: s.text, read_only: s.mark, sync: s.anyObject<OnWire<SharingStatus>>() },
);
/** The `data` of `get_summary`, and the `tasks://summary` resource. */
export type WireSummary = s.TypeOf<typeof reply>;

export const getSummary = defineTypedTool({
  name: "get_summary",
  title: "Summarise the list",
  description: "Count the tasks by state, and say whose list this is and where it is stored.",
  hints: READS,
  hidden: true,
  input: z.object({}),
  reply,
  async run(_input, { tasks, storeName, readOnly }): Promise<WireSummary> {
    const { owner, actor } = tasks;
    const whose = compact({ store: storeName, owner, actor, read_only: readOnly || undefined });
    return { ...whose, ...onWire(await tasks.summary()) };
  },
});
