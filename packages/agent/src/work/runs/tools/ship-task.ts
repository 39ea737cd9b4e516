import * as z from "zod";
import { conflict } from "../../../refusals.js";
import { readSnapshot, replyAfterJob, startJob } from "../calls/call.js";
import { runOfTask } from "../calls/find-runs.js";
import { endQuestion } from "../list/ask-person.js";
import { stateOf } from "../state/lifecycle.js";
import { hasEnded, type Run } from "../state/run.js";
import { ACTS, defineRunTool } from "./run-tool.js";

function obstacleTo(run: Run): string | undefined {
  if (run.phase === "rolled_back") return "was rolled back. Call execute_task to start afresh";
  if (run.job === "rollback") return "was being rolled back. Call rollback_all to finish that";
  if (run.phase === "planned" || run.job === "work") return "has steps left to run. Call execute_task";
  // A step that resolves a conflict does not stand in the way: the user may have dealt with the conflict elsewhere.
  const hasStepsLeft = run.steps.some((step) => !hasEnded(step) && !step.resolves);
  if (hasStepsLeft) return "has steps left. Finish them, or give them up with submit_step";
  return run.phase === "failed" ? "has no committed step to ship. Call rollback_all" : undefined;
}

export const shipTask = defineRunTool({
  name: "ship_task",
  title: "Ship a run",
  description:
    "Deliver a finished run to the branch it started from. merge fast-forwards it and completes the tasks; pull_request pushes, and opens or updates one.",
  hints: ACTS,
  input: z.object({ task_id: z.string(), via: z.enum(["merge", "pull_request"]) }),
  async run({ task_id, via }, call) {
    if (via === "merge") await call.tasks.requireProof();
    const found = await runOfTask(call.options, call.tasks, task_id);
    const { taskId } = found.run;
    const outcome = await startJob(call, found, async (run, tasks) => {
      const obstacle = obstacleTo(run);
      if (obstacle)
        throw conflict(`${taskId} ${obstacle}.`, "wrong_run_state", {
          task_id: taskId,
          state: stateOf(run, false),
        });
      // Whoever merges a pull request has seen its verdicts, so it needs no consent beforehand.
      await endQuestion(tasks, run, { withdraw: via === "pull_request" });
      return run.phase === "merged" && !run.job ? undefined : via;
    });
    if (outcome === "busy" && ((await readSnapshot(found)).run.job ?? found.run.job) !== via) {
      throw conflict(`${taskId} is still working. Call check_status until it has finished.`, "run_busy", {
        task_id: taskId,
      });
    }
    return replyAfterJob(call, found, outcome === "idle");
  },
});
