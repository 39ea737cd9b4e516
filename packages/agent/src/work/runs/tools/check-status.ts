import * as z from "zod";
import { invalid } from "../../../refusals.js";
import { replyWith, waitFor } from "../calls/call.js";
import { findRuns, runOfTask } from "../calls/find-runs.js";
import { defineRunTool, READS } from "./run-tool.js";

export const checkStatus = defineRunTool({
  name: "check_status",
  title: "Check a run",
  description: "Show a run, by default the latest. While it is working, waits for its next change of state.",
  hints: READS,
  input: z.object({ task_id: z.string().optional() }),
  async run({ task_id }, call) {
    const { options, tasks } = call;
    const [found] = task_id
      ? [await runOfTask(options, tasks, task_id)]
      : await findRuns(options, tasks, () => true, { taskId: "any", limit: 1 });
    if (!found) throw invalid("There is no run yet. Start one with plan_task or execute_task.", "no_run");
    return replyWith(call, await waitFor(call, found, { forChange: true }));
  },
});
