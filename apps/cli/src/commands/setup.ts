import { type Command, Option } from "commander";
import { CLIENT_NAMES, clientNamed } from "../clients/clients.js";
import { action } from "../context/action.js";
import { requirePerson, requirePersonUnderProof } from "../context/agent-shell.js";
import type { SetupOptions } from "../setup/plan-setup.js";
import { examples } from "./examples.js";

export function setupCommand(program: Command): void {
  const removal = new Option(
    "--remove",
    "Take Taskloom out of the client again; with no client, out of everything",
  );
  program
    .command("setup")
    .description("Connect an MCP client, and check that it answers")
    .argument("[client]", CLIENT_NAMES)
    .addOption(new Option("--global", "Write your own file, which every project reads").conflicts("local"))
    .option("--local", "Write the project's file")
    .option("--proof", "Run the project's tests before a task is completed")
    .option("--no-proof", "Turn that off again; with no client, for the repository and its list")
    .option("--agent", "Add the tools for verified runs")
    .option("--no-agent", "Take those tools away again")
    .option("--no-hooks", "Do not install the hooks that brief an agent and name its worktree")
    .option("--direct", "With --url: let the client call the hosted list itself")
    .option("--print", "Only show the entry")
    .addOption(removal.conflicts(["print", "direct", "agent", "proof", "hooks"]))
    .addHelpText(
      "after",
      examples(
        "setup claude-code --proof",
        "setup cursor --dir ~/code/shop --agent",
        "setup codex --url https://tasks.example.com/mcp",
        "setup gemini --remove",
      ),
    )
    .action(
      action(async (context, given: string | undefined, options: SetupOptions & { remove?: true }) => {
        if (options.remove) {
          await requirePersonUnderProof(
            context.settings.dir,
            context.location,
            "take Taskloom out while proof is on",
          );
          const { runRemove } = await import("../setup/run-remove.js");
          return runRemove(context, given === undefined ? undefined : clientNamed(given), options);
        }
        const { runSetup, turnProofOff } = await import("../setup/run-setup.js");
        if (given === undefined && options.proof === false) return turnProofOff(context);
        // Like any common option, --proof may come before the command.
        const proof = options.proof ?? (context.values.typed("proof") === undefined ? undefined : true);
        if (!options.print) {
          if (proof !== undefined) requirePerson("turn proof on or off");
          const { requireSandbox } = await import("../doctor/check-sandbox.js");
          await requireSandbox(context, options.agent || proof);
        }
        return runSetup(context, clientNamed(given), { ...options, proof });
      }),
    );
}
