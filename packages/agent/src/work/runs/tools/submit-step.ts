import { existsSync } from "node:fs";
import { formatTaskId, parseTaskId } from "@taskloom/core";
import * as z from "zod";
import { worktreeIn } from "../../../project/folders.js";
import { conflict, invalid } from "../../../refusals.js";
import { applyEdits } from "../../model/apply-edits.js";
import { replyAfterJob, startJob } from "../calls/call.js";
import { runOfTask } from "../calls/find-runs.js";
import { askPerson, endQuestion } from "../list/ask-person.js";
import { stateOf } from "../state/lifecycle.js";
import { activeStep } from "../state/run.js";
import { ACTS, defineRunTool } from "./run-tool.js";

const MOST_EDITS = 200;

const edit = z.object({
  path: z.string(),
  old_text: z.string().optional().describe("Must match once; leave out to create the file"),
  new_text: z.string().optional(),
  delete: z.boolean().optional(),
});

export const submitStep = defineRunTool({
  name: "submit_step",
  title: "Submit a step",
  description:
    "Host mode: have the current step's changes in the run's worktree tested, and committed if they pass. Send edits if you cannot write there.",
  hints: { ...ACTS, idempotentHint: false },
  input: z.object({
    task_id: z.string(),
    edits: z
      .array(edit)
      .max(MOST_EDITS, `is over the limit of ${MOST_EDITS} edits. Split the step.`)
      .optional(),
    give_up: z.boolean().optional().describe("Roll this step back and go on"),
    waiting_on: z.string().optional().describe("Ask a person this first; the edits stay"),
  }),
  verbatim: ["old_text", "new_text"],
  async run({ task_id, edits, give_up, waiting_on }, call) {
    const [first, second] = Object.entries({ edits, give_up, waiting_on }).flatMap(([name, value]) =>
      value ? name : [],
    );
    if (second)
      throw invalid(`Send ${first} or ${second}, not both.`, "invalid_input", {
        field: first,
        problem: `cannot be sent with ${second}`,
      });
    const found = await runOfTask(call.options, call.tasks, task_id);
    const { taskId } = found.run;
    const outcome = await startJob(call, found, async (run, tasks) => {
      const [state, step] = [stateOf(run, false), activeStep(run)];
      if (state !== "awaiting_edits" || !step) {
        const advice = state === "planned" || state === "interrupted" ? "execute_task first" : "check_status";
        throw conflict(`${taskId} is ${state}, and awaits no edits. Call ${advice}.`, "wrong_run_state", {
          task_id: taskId,
          state,
        });
      }
      const named = parseTaskId(task_id);
      if (named && ![taskId, step.id].includes(formatTaskId(named))) {
        throw conflict(
          `The current step is ${step.id}, not ${formatTaskId(named)}. Call check_status.`,
          "wrong_step",
          { step_id: step.id },
        );
      }
      const worktree = worktreeIn(found.folder);
      if (!existsSync(worktree))
        throw conflict(`${worktree} is gone. Call execute_task to have it made again.`, "no_worktree", {
          task_id: taskId,
        });
      await endQuestion(tasks, run, { withdraw: Boolean(give_up || waiting_on) });
      if (waiting_on) {
        if (await askPerson(tasks, run, step.id, waiting_on)) return undefined;
        throw conflict(`${step.id} is no longer the run's. Pass give_up.`, "wrong_step", {
          step_id: step.id,
        });
      }
      if (edits) await applyEdits(worktree, edits);
      step.request = give_up ? "give_up" : "judge";
      return "work";
    });
    if (outcome === "busy" && first) {
      throw conflict(
        `${taskId} is still working, so nothing was done. Call check_status until it awaits edits.`,
        "run_busy",
        { task_id: taskId },
      );
    }
    return replyAfterJob(call, found, outcome === "idle");
  },
});
