import { createQueue } from "@taskloom/core/store";
import { defineTool, type Tool } from "@taskloom/tools";
import { invalid } from "../../../refusals.js";
import type { RunOptions } from "../../../settings.js";
import { checkStatus } from "./check-status.js";
import { executeTask } from "./execute-task.js";
import { planTask } from "./plan-task.js";
import { rollbackAll } from "./rollback-all.js";
import { scanProject } from "./scan-project.js";
import { shipTask } from "./ship-task.js";
import { submitStep } from "./submit-step.js";

const RUN_TOOLS = [scanProject, planTask, executeTask, submitStep, checkStatus, shipTask, rollbackAll].map(
  (tool) => ({ ...tool, aliases: { id: "task_id", ...tool.aliases } }),
);

/** For `createCatalogue`'s `extraTools`. */
export function createRunTools(options: RunOptions): Tool[] {
  const inTurn = createQueue();
  return RUN_TOOLS.map((tool) =>
    defineTool({
      ...tool,
      run: (input, context) =>
        tool.run(input, {
          ...context,
          options,
          inTurn,
          deadline: performance.now() + options.settings.waitMs,
        }),
    }),
  );
}

/** The same tools for a catalogue that only describes them, as for a reference. They refuse every call. */
export const RUN_TOOL_DESCRIPTIONS: readonly Tool[] = RUN_TOOLS.map((tool) =>
  defineTool({
    ...tool,
    run: () => Promise.reject(invalid(`${tool.name} needs a server with --agent.`, "runs_off")),
  }),
);
