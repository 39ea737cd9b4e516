import type { Command, OptionValues } from "commander";
import { action } from "../context/action.js";
import { fields } from "../terminal/layout.js";
import { counted, styled } from "../terminal/line.js";
import { deedOf } from "../views/change-log.js";
import { flatTable } from "../views/task-table.js";
import { aboutCodeFields } from "../views/work-lines.js";
import { examples } from "./examples.js";
import { optionalId } from "./id-argument.js";
import { addToolOptions } from "./tool-options.js";

export function undoCommand(program: Command): void {
  const command = program
    .command("undo")
    .description("Reverse your latest change")
    .addArgument(optionalId("Reverse the latest change to this task, whoever made it"));
  const toArguments = addToolOptions(command, "undo", {
    change: { value: "number", help: "Reverse this change, as log numbers it" },
  });
  command.addHelpText("after", examples("undo", "undo T-007", "undo --change 42")).action(
    action(async (context, id: string | undefined, options: OptionValues) => {
      const data = await context.call("undo", { task_id: id, ...toArguments(options) });
      const more = data.task_count - data.tasks.length;
      return {
        data,
        lines: (width) => [
          [
            styled("green", "Undid"),
            ` change ${data.undone}`,
            data.actor ? `, in which ${data.actor} ${deedOf(data.action, data.task_count)}` : "",
          ],
          ...flatTable(data.tasks, width),
          ...(more > 0 ? [`and ${counted(more, "other task")}`] : []),
          ...fields(aboutCodeFields(data), width),
        ],
        hint: `To redo it: taskloom undo --change ${data.change}`,
      };
    }),
  );
}
