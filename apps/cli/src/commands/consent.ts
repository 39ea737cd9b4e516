import type { Command, OptionValues } from "commander";
import { action } from "../context/action.js";
import { fields } from "../terminal/layout.js";
import { requestDiff } from "../views/request-lines.js";
import { answerFields, headline, statusField } from "../views/task-card.js";
import { examples } from "./examples.js";
import { requiredId } from "./id-argument.js";
import { addToolOptions, IF_VERSION } from "./tool-options.js";

export function allowCommand(program: Command): void {
  const command = program
    .command("allow")
    .description("Allow what a task asks for: a change to tests, a merge or a plan")
    .addArgument(requiredId());
  const toArguments = addToolOptions(command, "allow_task", IF_VERSION);
  command.addHelpText("after", examples("show 7", "allow 7")).action(
    action(async (context, id: string, options: OptionValues) => {
      // The change that is printed has to be the one that was allowed, so the version is held to.
      const { task: asked } = await context.call("get_task", { task_id: id, full: true });
      const data = await context.call("allow_task", {
        if_version: asked.version,
        ...toArguments(options),
        task_id: id,
      });
      return {
        data,
        lines: (width) => [
          ...headline("Allowed", data.task, width),
          ...fields([["Request", asked.request?.text], statusField(data.task)], width),
          ...requestDiff(asked, width),
        ],
        hint: `To take it back: taskloom undo ${data.task.id}`,
      };
    }),
  );
}

export function denyCommand(program: Command): void {
  const command = program
    .command("deny")
    .description("Turn down what a task asks for")
    .addArgument(requiredId())
    .argument("[why...]", "The reason, which the task's next holder is told");
  const toArguments = addToolOptions(command, "deny_task", IF_VERSION);
  command.addHelpText("after", examples("deny 7 'The test is right. Mend the code'")).action(
    action(async (context, id: string, words: string[], options: OptionValues) => {
      const why = words.join(" ").trim() || undefined;
      const data = await context.call("deny_task", { ...toArguments(options), task_id: id, why });
      return {
        data,
        lines: (width) => [
          ...headline("Denied", data.task, width),
          ...fields([...answerFields(data.task), statusField(data.task)], width),
        ],
      };
    }),
  );
}
