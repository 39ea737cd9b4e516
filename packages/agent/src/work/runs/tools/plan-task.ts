import * as z from "zod";
import { invalid } from "../../../refusals.js";
import { apiKey, KEY_ADVICE } from "../../model/api-key.js";
import { replyAfterJob, startJob } from "../calls/call.js";
import { runForGoal } from "../calls/run-for-goal.js";
import { MOST_STEPS } from "../list/read-plan.js";
import { plannedStep } from "../list/save-plan.js";
import { ACTS, defineRunTool } from "./run-tool.js";

export const planTask = defineRunTool({
  name: "plan_task",
  title: "Plan a goal",
  description:
    "Save a goal as a task and its steps as subtasks, changing no file. Pass steps in order, each leaving the tests green; without them the server's model plans.",
  hints: ACTS,
  input: z.object({
    goal: z.string(),
    steps: z
      .array(plannedStep)
      .max(MOST_STEPS, `is over the limit of ${MOST_STEPS} steps in a run. Split the goal.`)
      .optional(),
    path: z.string().optional(),
  }),
  async run(input, call) {
    if (!input.steps && !apiKey())
      throw invalid(`There are no steps, and no key to plan them with. ${KEY_ADVICE}`, "api_key_missing");
    const found = await call.inTurn(() => runForGoal(call, input));
    const outcome = await startJob(call, found, async (run) =>
      run.needsPlan && !run.git ? "plan" : undefined,
    );
    return replyAfterJob(call, found, outcome === "idle");
  },
});
