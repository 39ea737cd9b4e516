import { parseInput, TaskloomError } from "@taskloom/core";
import * as z from "zod";
import { sourceFiles } from "../../project/source-files.js";
import { conflict, invalid } from "../../refusals.js";
import { plannedStep, stepsAsTasks } from "../runs/list/save-plan.js";
import { findVerify } from "../runs/steps/choose-branch.js";
import type { Job } from "../runs/steps/job.js";
import { startConversation } from "./conversation.js";
import { readingTools } from "./file-tools.js";
import { PLAN_REQUEST, PLANNER, planRejected, projectContext } from "./prompts.js";

const MOST_PLANNED_STEPS = 8;
const TRIES = 3;

// The API's formats take no limits on an array's length, so those are checked here.
const { $schema: _, ...PLAN_FORMAT } = z.toJSONSchema(z.object({ steps: z.array(plannedStep.required()) }));

async function savePlan({ run, tasks }: Job, reply: string): Promise<void> {
  let json: unknown;
  try {
    json = JSON.parse(reply);
  } catch {
    throw invalid("It is not JSON.");
  }
  const { steps } = parseInput(z.object({ steps: z.array(plannedStep) }), json);
  if (steps.length === 0 || steps.length > MOST_PLANNED_STEPS) {
    throw invalid(`It has ${steps.length} steps, and must have from 1 to ${MOST_PLANNED_STEPS}.`);
  }
  // Core would read any other name as the id of a task elsewhere on the list.
  const earlier = new Set<string | undefined>();
  for (const step of steps) {
    const unknown = step.depends_on?.find((ref) => !earlier.has(ref));
    if (unknown !== undefined) throw invalid(`${JSON.stringify(unknown)} is not the ref of an earlier step.`);
    step.ref ||= undefined;
    earlier.add(step.ref);
  }
  await tasks.addMany(stepsAsTasks(steps, run.taskId));
}

/** Has the model study the checkout, which it can only read, and saves its steps as the goal's subtasks. */
export async function planWithModel(job: Job): Promise<void> {
  const { run, settings } = job;
  const [{ files }, { command }] = await Promise.all([sourceFiles(run.root), findVerify(run, settings)]);
  const say = startConversation(job, {
    instructions: PLANNER,
    context: projectContext(run, files, command),
    tools: readingTools(run.root),
    format: PLAN_FORMAT,
  });
  let [words, cause] = [PLAN_REQUEST, ""];
  for (let tries = 0; tries < TRIES; tries++) {
    const { text, failure } = await say(words);
    cause = failure ?? "";
    if (text === undefined) break;
    try {
      return await savePlan(job, text);
    } catch (error) {
      if (!(error instanceof TaskloomError) || error.code !== "VALIDATION_ERROR") throw error;
      [words, cause] = [planRejected(error.message), error.message];
    }
  }
  throw conflict(
    `No plan was made. ${cause} Call again, or add the steps as subtasks and call execute_task.`,
    "no_plan",
  );
}
