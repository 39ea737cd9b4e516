import { readFileSync, statSync } from "node:fs";
import type { Editor } from "@taskloom/agent";
import { UsageError } from "@taskloom/config";
import { LIMITS } from "@taskloom/core";
import { decodeText } from "@taskloom/system";
import type { Command, OptionValues } from "commander";
import { action } from "../context/action.js";
import { fields, fitted, wrapped } from "../terminal/layout.js";
import { styled } from "../terminal/line.js";
import { stderr } from "../terminal/output.js";
import { spendText } from "../views/spend.js";
import { headline } from "../views/task-card.js";
import { addAgentOptions, editorsFrom, withSurroundings } from "../work/surroundings.js";
import { examples } from "./examples.js";

function fileSize(path: string): number | undefined {
  try {
    const stats = statSync(path);
    return stats.isFile() ? stats.size : undefined;
  } catch {
    // A sentence can be too long for a file's name.
    return undefined;
  }
}

/** The words themselves, or the text of the file that they name. */
function readGoal(words: readonly string[]): string {
  const given = words.join(" ");
  const size = fileSize(given);
  // An agent would otherwise be paid to plan a mistyped file name.
  if (size === undefined && /^\S+\.(md|txt|rst|adoc)$/i.test(given))
    throw new UsageError(`There is no file ${given}.`);
  if (size === undefined) return given;
  if (size > LIMITS.description * 4)
    throw new UsageError(
      `${given} is over the limit of ${LIMITS.description} characters. Name it in a sentence, and the agent reads it.`,
    );
  try {
    return decodeText(readFileSync(given));
  } catch (error) {
    throw new UsageError(`${given} cannot be read: ${(error as Error).message}`);
  }
}

export function planCommand(program: Command): void {
  const command = program
    .command("plan")
    .description("Have an agent read the project and file a plan, for you to approve")
    .argument("<goal...>", "What you want, or a file that says it")
    .option(
      "--with <program>",
      "claude-code, codex, gemini or opencode (default: the first that is installed)",
    );
  addAgentOptions(command)
    .addHelpText(
      "after",
      examples("plan 'Let users export their data as CSV'", "plan docs/spec.md --with codex"),
    )
    .action(
      action(async (context, words: string[], options: OptionValues) => {
        if (options.with && options.run)
          throw new UsageError("One agent makes the plan. Give --with or --run.");
        const goal = readGoal(words);
        const agent = await import("@taskloom/agent");
        const [editor] = editorsFrom(agent, options.with ? [options.with] : [], options.run) as [Editor];
        if (!context.json) stderr.print([[styled("dim", `${editor.name} is reading the project…`)]]);
        const onProgress = (activity: string): void => stderr.status(fitted(activity, stderr.width - 1));
        const data = await withSurroundings(context, options, (surroundings) =>
          agent.planWork({ ...surroundings, goal, editor, onProgress }),
        );
        const { parent, subtasks, spend, warning } = data;
        return {
          data,
          failed: warning !== undefined,
          lines: (width) => [
            ...headline("Planned", parent, width),
            ...subtasks.flatMap(({ id, title, depends_on, must_pass }) => [
              fitted(
                [
                  "  ",
                  styled("cyan", id),
                  `  ${title}`,
                  styled("dim", depends_on ? `  after ${depends_on.join(", ")}` : ""),
                ],
                width,
              ),
              ...(must_pass ? wrapped("         ", `must pass: ${must_pass.join(", ")}`, width, "dim") : []),
            ]),
            ...fields(
              [
                ["May be incomplete", warning, "yellow"],
                ["Spent", spendText(spend)],
              ],
              width,
            ),
          ],
          hint: `Nobody can claim these yet. Next: taskloom allow ${parent.id}, and then taskloom work`,
        };
      }),
    );
}
