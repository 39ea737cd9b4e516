import type { WireChange } from "@taskloom/tools";
import type { Command, OptionValues } from "commander";
import { action } from "../context/action.js";
import type { Context } from "../context/context.js";
import { changeLog } from "../views/change-log.js";
import { examples } from "./examples.js";
import { optionalId } from "./id-argument.js";
import { addToolOptions } from "./tool-options.js";

async function addRemainingEdits(context: Context, { change, edits, task_count }: WireChange): Promise<void> {
  while (edits.length < task_count) {
    const { changes } = await context.call("list_changes", { change, edits_from: edits.length });
    if (!changes[0]?.edits.length) return;
    edits.push(...changes[0].edits);
  }
}

export function logCommand(program: Command): void {
  const command = program
    .command("log")
    .description("Show who changed what")
    .addArgument(optionalId("Only changes to this task, which may be deleted"));
  const toArguments = addToolOptions(command, "list_changes", {
    by: { value: "name", help: "Only this actor's changes; codex also matches codex-v8m0ux" },
    change: { value: "number", help: "Only this change, with every task that it touched" },
    after: { value: "number", help: "Only changes numbered above this" },
    before: { value: "number", help: "Only changes numbered below this" },
    order: { value: "order", help: "Which come first", choices: ["newest", "oldest"] },
    limit: { value: "count", help: "How many (default: 25, at most 200)" },
  });
  command
    .option("--attempt [number]", "What the agent did in this attempt at the task (default: the last)")
    .addHelpText(
      "after",
      examples(
        "log",
        "log T-007 --order oldest",
        "log --by codex --limit 5",
        "log --change 42",
        "log T-007 --attempt 2",
      ),
    )
    .action(
      action(async (context, id: string | undefined, options: OptionValues) => {
        if (options.attempt !== undefined)
          return (await import("../work/attempt-page.js")).attemptPage(context, id, options.attempt);
        const args = { task_id: id, ...toArguments(options) };
        const data = await context.call("list_changes", args);
        const [opened] = args.change === undefined ? [] : data.changes;
        if (opened && id === undefined) await addRemainingEdits(context, opened);
        return {
          data,
          lines: (width) =>
            data.changes.length > 0 ? changeLog(data.changes, width, opened?.edits.length) : ["No changes."],
        };
      }),
    );
}
