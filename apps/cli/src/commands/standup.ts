import type { Command, OptionValues } from "commander";
import { action } from "../context/action.js";
import { withoutMerged } from "../context/with-project.js";
import { standupLines } from "../views/standup-lines.js";
import { examples } from "./examples.js";
import { addToolOptions } from "./tool-options.js";

export function standupCommand(program: Command): void {
  const command = program
    .command("standup")
    .description("Say what was done, what is under way, and what needs you");
  const toArguments = addToolOptions(command, "get_standup", {
    since: { value: "when", help: 'A day or a time, such as "yesterday", "monday" or 2027-01-04' },
  });
  command.addHelpText("after", examples("standup", "standup --since monday")).action(
    action(async (context, options: OptionValues) => {
      const data = await withoutMerged(context, await context.call("get_standup", toArguments(options)));
      const [first] = data.waiting;
      return {
        data,
        lines: (width) => standupLines(data, width),
        hint: first && `To answer: taskloom answer ${first.id} 'TEXT'`,
      };
    }),
  );
}
