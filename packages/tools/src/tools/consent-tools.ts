import type { EditResult } from "@taskloom/core";
import * as z from "zod";
import { defineTypedTool, WRITES } from "../catalogue/tool.js";
import { forceArguments, ID_ALIASES } from "../input/task-arguments.js";
import { cutToFit } from "../wire/cut-to-fit.js";
import { task, written } from "../wire/reply-schemas.js";
import * as s from "../wire/schema.js";
import { toWrittenTask } from "../wire/to-wire.js";
import { toWritten } from "../wire/write-replies.js";

const replyWith = <Status extends string>(status: Status) =>
  s.allOf(written, s.objectOf({ status: s.oneOf(status), task }));

const toReply = <Status extends string>(status: Status, result: EditResult) =>
  cutToFit({ status, task: toWrittenTask(result.task), ...toWritten(result) });

const common = { hints: WRITES, hidden: true, aliases: ID_ALIASES };
const decision = { task_id: z.string(), if_version: forceArguments.if_version };

const PLAN_QUESTION =
  "Is this plan right? Edit its subtasks as you like, and allow it to let agents take them.";

/** It takes no words or files from its caller, who could otherwise show a person one edit and have another allowed. */
export const requestConsent = defineTypedTool({
  ...common,
  name: "request_consent",
  title: "Ask a person to approve a plan",
  description:
    "Have a task and its subtasks wait until a person allows the plan. A request to change tests comes only from a verdict.",
  input: z.object({ task_id: z.string() }),
  reply: replyWith("requested"),
  run: async ({ task_id }, { tasks }) =>
    toReply("requested", await tasks.request(task_id, { kind: "plan", text: PLAN_QUESTION })),
});

export const allowTask = defineTypedTool({
  ...common,
  name: "allow_task",
  title: "Allow a task's request",
  description: "Allow exactly what the task's open request asks for, and end the wait. Only a person can.",
  input: z.object(decision),
  reply: replyWith("allowed"),
  run: async ({ task_id, if_version }, { tasks }) =>
    toReply("allowed", await tasks.allow(task_id, { ifVersion: if_version })),
});

export const denyTask = defineTypedTool({
  ...common,
  name: "deny_task",
  title: "Deny a task's request",
  description:
    "Turn the task's open request down, and end the wait. A denied plan is cancelled. Only a person can.",
  input: z.object({ ...decision, why: z.string().optional() }),
  reply: replyWith("denied"),
  run: async ({ task_id, why, if_version }, { tasks }) =>
    toReply("denied", await tasks.deny(task_id, why, { ifVersion: if_version })),
});
