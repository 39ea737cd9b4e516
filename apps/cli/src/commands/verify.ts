import type { Command } from "commander";
import { action } from "../context/action.js";
import { fields } from "../terminal/layout.js";
import { stderr } from "../terminal/output.js";
import { evidenceFields, SANDBOX_OFF } from "../views/proof-evidence.js";
import { headline } from "../views/task-card.js";
import { examples } from "./examples.js";
import { requiredId } from "./id-argument.js";

export function verifyCommand(program: Command): void {
  program
    .command("verify")
    .description("Test a task's work in this worktree, without completing it")
    .addArgument(requiredId())
    .addHelpText("after", examples("verify 7", "verify 7 --json"))
    .action(
      action(async (context, id: string) => {
        for (;;) {
          const data = await context.call("verify_task", { task_id: id });
          if (data.outcome === "running") {
            stderr.status("The tests are still running…");
            continue;
          }
          const found =
            data.outcome === "failed"
              ? ([
                  ["Not proven", data.message],
                  ["Sandbox", data.details?.sandbox === false && SANDBOX_OFF],
                ] as const)
              : evidenceFields(data.verification);
          return {
            data,
            failed: data.outcome === "failed",
            lines: (width) => [...headline("", data.task, width), ...fields(found, width)],
          };
        }
      }),
    );
}
