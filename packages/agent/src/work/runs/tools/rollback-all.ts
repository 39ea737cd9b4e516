import { formatTaskId, parseTaskId } from "@taskloom/core";
import { stopWorker } from "@taskloom/system";
import * as z from "zod";
import { conflict, invalid, someOf } from "../../../refusals.js";
import { type Call, readSnapshot, replyAfterJob, startJob } from "../calls/call.js";
import { type Found, findRuns, runOfTask, runsOfTask } from "../calls/find-runs.js";
import { isOver } from "../state/lifecycle.js";
import { ACTS, defineRunTool } from "./run-tool.js";

const nameRuns = (runs: readonly Found[]): string =>
  someOf(runs.map(({ run }) => `${run.taskId} (${JSON.stringify(run.title)})`));

async function onlyUnmergedRun({ options, tasks }: Call): Promise<Found> {
  const unmerged = await findRuns(options, tasks, (run) => !isOver(run), { taskId: "any" });
  if (unmerged.length > 1)
    throw invalid(`Several runs are unmerged: ${nameRuns(unmerged)}. Pass task_id.`, "several_runs", {
      task_ids: unmerged.map(({ run }) => run.taskId),
    });
  if (unmerged[0]) return unmerged[0];
  const merged = await findRuns(options, tasks, (run) => run.phase === "merged");
  const advice = merged.length > 0 ? ` To revert a merged one, pass its task_id: ${nameRuns(merged)}.` : "";
  throw invalid(`There is no unmerged run to roll back.${advice}`, "no_run");
}

/** A task's runs are undone from the latest back. A step's id is refused, lest it be taken to undo that step alone. */
async function runToUndo({ options, tasks }: Call, ref: string): Promise<Found> {
  const runs = await runsOfTask(options, tasks, ref);
  const [first = await runOfTask(options, tasks, ref)] = runs;
  const { taskId } = first.run;
  const number = parseTaskId(ref);
  if (number !== undefined && formatTaskId(number) !== taskId) {
    throw invalid(
      `${formatTaskId(number)} is one step of the run of ${taskId}. Pass ${taskId} to undo it all.`,
      "step_of_run",
      { task_id: taskId },
    );
  }
  return runs.find(({ run }) => run.taskId === taskId && run.phase !== "rolled_back") ?? first;
}

export const rollbackAll = defineRunTool({
  name: "rollback_all",
  title: "Roll back a run",
  description:
    "Stop a run, undo it and reopen its tasks; a merged run is reverted. The user's own changes stay. Default: the only unmerged run.",
  hints: { ...ACTS, destructiveHint: true, idempotentHint: false, openWorldHint: false },
  input: z.object({ task_id: z.string().optional() }),
  async run({ task_id }, call) {
    const found = task_id ? await runToUndo(call, task_id) : await onlyUnmergedRun(call);
    const { job } = (await readSnapshot(found)).run;
    // A merge or a push is left to end: stopped half way, it would be in the user's checkout or on their remote.
    if (job === "plan" || job === "work") await stopWorker(found.folder);
    const outcome = await startJob(call, found, async (run) =>
      run.phase === "rolled_back" ? undefined : "rollback",
    );
    if (outcome === "busy" && job !== "rollback") {
      throw conflict(
        `${found.run.taskId} is busy with a job that cannot be stopped. Call check_status, then this again.`,
        "run_busy",
        { task_id: found.run.taskId },
      );
    }
    return replyAfterJob(call, found, outcome === "idle");
  },
});
