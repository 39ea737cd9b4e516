import { type Claimed, type ClaimResult, cutText, type Task } from "@taskloom/core";
import * as z from "zod";
import { defineTypedTool, WRITES } from "../catalogue/tool.js";
import {
  flag,
  forceArguments,
  ID_ALIASES,
  LIST_LIMITS,
  readForce,
  text,
  texts,
} from "../input/task-arguments.js";
import { cutToFit } from "../wire/cut-to-fit.js";
import { aboutCode, detail, fieldOf, note, written } from "../wire/reply-schemas.js";
import * as s from "../wire/schema.js";
import { compact, onWire, toDetail, totalIfCut } from "../wire/to-wire.js";
import { toAboutCode, toWritten } from "../wire/write-replies.js";

const ancestor = s.objectOf(
  { id: s.text, title: s.text },
  { description: s.text, answered: fieldOf("answered") },
);
const passed = s.objectOf(
  {},
  {
    /** Ready tasks that were not taken, since the work of the task in `needs` is only on that machine. */
    passed_over: s.listOf(s.objectOf({ task_id: s.text, needs: s.text }, { machine: s.text })),
    passed_over_total: s.integer,
    message: s.text,
  },
);
const claimed = s.allOf(
  detail,
  aboutCode,
  passed,
  written,
  s.objectOf(
    {
      status: s.oneOf("claimed"),
      /** What its finished prerequisites have to say. */
      handover: s.listOf(
        s.allOf(
          s.objectOf(
            { task_id: s.text, title: s.text },
            { cancelled: s.mark, branch: s.text, commit: s.text },
          ),
          note,
        ),
      ),
    },
    {
      handover_total: s.integer,
      /** Its ancestors, from the root down, each with the answer to any question that was asked on it. */
      context: s.listOf(ancestor),
      context_total: s.integer,
      previous_holder: s.objectOf({ actor: s.text }, { machine: s.text, worktree: s.text, branch: s.text }),
      /** The caller's other tasks that are in progress. */
      also_holding: s.texts,
      also_holding_total: s.integer,
      already_yours: s.mark,
      /** It was left unfinished in this same worktree. */
      resumed: s.mark,
    },
  ),
);
export type WireClaimed = s.TypeOf<typeof claimed>;

const noneReady = s.allOf(
  passed,
  s.objectOf(
    { status: s.oneOf("none_ready"), blocked: s.integer, in_progress: s.integer },
    {
      waiting: s.integer,
      deferred: s.integer,
      /** Ready, but assigned to others. */
      reserved: s.integer,
    },
  ),
);
/** The counts say why nothing is ready. `blocked` includes `waiting` and `deferred`. */
export type WireNoneReady = s.TypeOf<typeof noneReady>;

const CONTEXT_CHARACTERS = 2000;

const toContext = ({ id, title, description, answered }: Task): s.TypeOf<typeof ancestor> =>
  compact({
    id,
    title,
    description: description && cutText(description, CONTEXT_CHARACTERS),
    answered: answered && { ...answered, answer: cutText(answered.answer, CONTEXT_CHARACTERS) },
  });

const toPassedOver = ({ passedOver, passedOverTotal }: ClaimResult): s.TypeOf<typeof passed> =>
  compact({
    passed_over: onWire(passedOver),
    passed_over_total: totalIfCut(passedOver, passedOverTotal),
    message:
      passedOver &&
      "Some ready tasks need code that is only on another machine or in another clone. A person can land and push it from there, or turn on taskloom.pushWork there.",
  });

const toClaimed = (result: Claimed): WireClaimed => ({
  status: "claimed",
  ...compact({ already_yours: result.alreadyYours, resumed: result.resumed }),
  ...toAboutCode(result),
  ...toPassedOver(result),
  ...toDetail(result),
  handover: onWire(result.handover),
  ...compact({
    handover_total: totalIfCut(result.handover, result.handoverTotal),
    context: result.context.map(toContext),
    previous_holder: onWire(result.previousHolder),
    also_holding: result.alsoHolding,
    also_holding_total: totalIfCut(result.alsoHolding, result.alsoHoldingTotal),
  }),
  ...toWritten(result),
});

export const claimTask = defineTypedTool({
  name: "claim_task",
  title: "Claim a task",
  description:
    "Take a task so that no other agent does: task_id, else the most urgent ready one that matches.",
  hints: WRITES,
  input: z.object({
    task_id: text,
    tag: text,
    project: text,
    parent_id: text,
    worktree: text,
    ...forceArguments,
    tags: texts.describe("It must have all of these"),
    lease: flag.describe("False holds the task until it is let go"),
  }),
  unadvertised: ["lease", "tags", "if_version", "if_obstacles"],
  aliases: ID_ALIASES,
  listLimits: LIST_LIMITS,
  reply: s.either(claimed, noneReady),
  async run(input, { tasks }): Promise<WireClaimed | WireNoneReady> {
    const { tag, tags, project, lease, worktree } = input;
    const target = { taskId: input.task_id, parentId: input.parent_id };
    const result = await tasks.claim({ ...target, tag, tags, project, lease, worktree, ...readForce(input) });
    if (result.claimed) return cutToFit(toClaimed(result));
    return compact({
      status: "none_ready",
      blocked: result.blocked,
      in_progress: result.inProgress,
      waiting: result.waiting || undefined,
      deferred: result.deferred || undefined,
      reserved: result.reserved || undefined,
      ...toPassedOver(result),
    });
  },
});
