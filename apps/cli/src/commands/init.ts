import type { Command } from "commander";
import { CLIENT_NAMES, clientNamed } from "../clients/clients.js";
import { action } from "../context/action.js";
import { requirePerson } from "../context/agent-shell.js";
import type { InitOptions } from "../init/run-init.js";
import { examples } from "./examples.js";

export function initCommand(program: Command): void {
  program
    .command("init")
    .description("Prepare a project: make its list, and tell its agents to use it")
    .argument("[clients...]", `Also connect these: ${CLIENT_NAMES}`)
    .option("--proof", "Run the project's tests before a task is completed")
    .option("--no-proof", "Do not offer that")
    .option("--import", "Bring in the lists that it finds, without asking")
    .option("--no-import", "Do not offer that")
    .option("--share", "Share the list through the git remote, or join the one there, without asking")
    .option("--no-share", "Do not offer that")
    .addHelpText("after", examples("init", "init claude-code codex", "init --import --no-share"))
    .action(
      action(async (context, names: string[], options: InitOptions) => {
        const clients = names.map(clientNamed);
        const isProofAsked = options.proof !== false && context.values.typed("proof") !== undefined;
        if (isProofAsked) requirePerson("turn proof on or off");
        await (await import("../doctor/check-sandbox.js")).requireSandbox(context, isProofAsked || undefined);
        const { runInit } = await import("../init/run-init.js");
        return runInit(context, clients, options);
      }),
    );
}
