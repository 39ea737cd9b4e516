import { UsageError } from "@taskloom/config";
import type { Command, OptionValues } from "commander";
import { action } from "../context/action.js";
import { fields } from "../terminal/layout.js";
import { withInput } from "../terminal/read-input.js";
import { consentFields } from "../views/request-lines.js";
import { answerFields, headline, statusField } from "../views/task-card.js";
import { examples } from "./examples.js";
import { requiredId } from "./id-argument.js";
import { addToolOptions, IF_VERSION } from "./tool-options.js";

export function answerCommand(program: Command): void {
  const command = program
    .command("answer")
    .description("Answer the question that a task waits on, so that work goes on")
    .addArgument(requiredId())
    .argument("<text...>", "The answer; - reads it from the standard input");
  const toArguments = addToolOptions(command, "answer_task", IF_VERSION);
  command
    .addHelpText("after", examples("list --status waiting", "answer 7 'Round half up, as the ledger does'"))
    .action(
      action(async (context, id: string, words: string[], options: OptionValues) => {
        const answer = words.join(" ");
        if (!answer.trim()) throw new UsageError("The answer is blank. Give it some text.");
        const data = await context.call(
          "answer_task",
          await withInput({ ...toArguments(options), task_id: id, answer }),
        );
        return {
          data,
          lines: (width) => [
            ...headline("Answered", data.task, width),
            ...fields(
              [
                ...answerFields(data.task),
                statusField(data.task),
                ["Not granted", data.warning, "yellow"],
                ...consentFields(data.task),
              ],
              width,
            ),
          ],
        };
      }),
    );
}
