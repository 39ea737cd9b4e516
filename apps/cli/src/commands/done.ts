import type { Command, OptionValues } from "commander";
import { action } from "../context/action.js";
import { withInput } from "../terminal/read-input.js";
import { completionLines, writtenLines } from "../views/written-lines.js";
import { examples } from "./examples.js";
import { requiredIds, targetOf } from "./id-argument.js";
import { addToolOptions, IF_VERSION } from "./tool-options.js";
import { untilJudged } from "./until-judged.js";

export function doneCommand(program: Command): void {
  const command = program.command("done").description("Complete tasks").addArgument(requiredIds());
  const toArguments = addToolOptions(command, "complete_task", {
    note: { value: "text", help: "Handed to whoever takes the tasks that depend on it" },
    worktree: { value: "folder", help: "The worktree that has the work, if it is not this one" },
    ...IF_VERSION,
    force: { help: "Override a blocker, a wait, someone else's claim, or proof" },
  });
  command.addHelpText("after", examples("done 7 --note 'The new key is in the vault'", "done 17 18")).action(
    action(async (context, ids: string[], options: OptionValues) => {
      const args = await withInput({ ...targetOf(ids), ...toArguments(options) });
      const data = await untilJudged(() => context.call("complete_task", args));
      const verb = data.status === "already_done" ? "Already done" : "Completed";
      return {
        data,
        lines: (width) => [...writtenLines(verb, data, width), ...completionLines(data, width)],
      };
    }),
  );
}
