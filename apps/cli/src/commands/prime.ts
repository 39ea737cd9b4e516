import { existsSync } from "node:fs";
import type { Command } from "commander";
import { action } from "../context/action.js";
import type { Context } from "../context/context.js";
import { withoutMerged } from "../context/with-project.js";
import { briefingLines } from "../prime/briefing-text.js";
import { stderr, stdout } from "../terminal/output.js";
import { isWorthTelling } from "../views/sync-lines.js";
import { examples } from "./examples.js";

const PATIENCE_MS = 5000;

/** A host waits for its hook, so a list that does not answer must not hold up the session. */
function giveUpLater(): void {
  setTimeout(() => {
    stderr.print([
      `taskloom: The list did not answer in ${PATIENCE_MS / 1000} seconds. Run taskloom doctor.`,
    ]);
    process.exit(0);
  }, PATIENCE_MS).unref();
}

async function brief(context: Context): Promise<string[]> {
  const { location, values } = context;
  const isMissing = location.server === undefined && location.isFile && !existsSync(location.location);
  // With --sync, the list is on the remote.
  if (isMissing && values.text("sync") === undefined) return [];
  const briefing = await withoutMerged(context, await context.call("get_briefing", {}, { passive: true }));
  const sharing = await context.sharing();
  return briefingLines(briefing, sharing && isWorthTelling(sharing) ? sharing.message : undefined);
}

export function primeCommand(program: Command): void {
  program
    .command("prime")
    .description("Brief an agent: how to use the list, and what to pick up")
    .option("--hook", "Answer in the JSON of a host's start hook")
    .addHelpText("after", examples("prime", "prime --hook"))
    .action(
      action(async (context, { hook }: { hook?: true }) => {
        giveUpLater();
        const lines = await brief(context);
        const text = lines.join("\n");
        if (!hook) return { data: { text }, lines: () => lines };
        if (text)
          stdout.printJson({
            hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: text },
          });
        return undefined;
      }),
    );
}
