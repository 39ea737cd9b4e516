// What `work` and `plan` share: the list, the project, the programs, the limits and Ctrl-C.

import type { Editor, PlanOptions } from "@taskloom/agent";
import { hostedList, parseDuration, proofFolder, readJoin, UsageError } from "@taskloom/config";
import { isTaskloomError, TaskloomError } from "@taskloom/core";
import type { Catalogue, Reply } from "@taskloom/tools";
import type { Command, OptionValues } from "commander";
import { SERVER_SCRIPT } from "../clients/installation.js";
import { readProofSettings, SIGNALS } from "../context/command-prover.js";
import { type Context, readOnlyRefusal } from "../context/context.js";
import { openLocal } from "../context/local-list.js";
import { stderr } from "../terminal/output.js";

export type Agent = typeof import("@taskloom/agent");
type Surroundings = Omit<PlanOptions, "goal" | "editor">;

export const addAgentOptions = (command: Command): Command =>
  command
    .option("--run <command>", "Any other agent: a shell command that gets the prompt on its input")
    .option("--timeout <time>", "How long one attempt may take (default: 1h)")
    .option("--budget <dollars>", "Stop once this much is spent")
    .option("--max-tokens <count>", "Stop once this many tokens are used");

export function readNumber(
  flag: string,
  text: string | undefined,
  kind: "count" | "dollars" = "count",
): number | undefined {
  if (text === undefined) return undefined;
  const [shape, example] =
    kind === "count" ? [/^\d+$/, "a whole number"] : [/^\$?\d*\.?\d+$/, "an amount of dollars"];
  const value = Number(text.replace("$", ""));
  if (shape.test(text) && value > 0) return value;
  throw new UsageError(`--${flag} is ${JSON.stringify(text)}. Give ${example} above 0.`);
}

/** The programs that were named and the command of `--run`, or else all the programs that are installed. */
export function editorsFrom(agent: Agent, names: readonly string[], run: string | undefined): Editor[] {
  const { PROGRAM_NAMES: known } = agent;
  if (run?.trim() === "") throw new UsageError("--run is blank. Give it a command, or leave it out.");
  const named = names.map((given) => {
    const name = known.find((each) => each === given || each === `${given}-code`);
    if (name) return name;
    throw new UsageError(
      `There is no program ${JSON.stringify(given)}. Name one of ${known.join(", ")}, or give a command with --run.`,
    );
  });
  const chosen = named.length > 0 || run ? [...new Set(named)] : known.filter(agent.findProgram);
  const server = { command: process.execPath, args: [SERVER_SCRIPT] };
  const editors = [
    ...chosen.map((name) => agent.programEditor(name, server)),
    ...(run ? [agent.commandEditor(run)] : []),
  ];
  if (editors.length > 0) return editors;
  throw new UsageError(
    `None of ${known.join(", ")} is on the PATH. Install one, or give a command with --run.`,
  );
}

function hostedCatalogue(server: string, { values }: Context): Pick<Catalogue, "call"> {
  return {
    async call(tool, args, { actor, workplace, prover }, options) {
      const list = hostedList({ server, agent: actor, workplace, prover });
      try {
        return (await list.call(tool, { ...Object(args), user_id: values.text("user") }, options)) as Reply;
      } catch (error) {
        if (!isTaskloomError(error)) throw error;
        return { success: false, error: { code: error.code, message: error.message, reason: error.reason } };
      }
    },
  };
}

/** Opens the list for as long as `work` runs. The first Ctrl-C stops that in good order, and a second one at once. */
export async function withSurroundings<Result>(
  context: Context,
  options: OptionValues,
  work: (surroundings: Surroundings) => Promise<Result>,
): Promise<Result> {
  const { settings, location, values } = context;
  if (settings.readOnly) throw readOnlyRefusal();
  const given = {
    ...{
      owner: settings.user,
      dir: settings.dir,
      stateFolder: proofFolder(),
      settings: readProofSettings(values),
    },
    timeoutMs: options.timeout === undefined ? undefined : parseDuration(options.timeout, "timeout"),
    budget: readNumber("budget", options.budget, "dollars"),
    maxTokens: readNumber("max-tokens", options.maxTokens),
    onProgress: stderr.status,
  };
  const stopping = new AbortController();
  const stop = (): void => (stopping.signal.aborted ? process.exit(130) : stopping.abort());
  for (const signal of SIGNALS) process.on(signal, stop);
  const local =
    location.server === undefined
      ? await openLocal(settings, location, readJoin(values), { staysUp: true })
      : undefined;
  try {
    // What other clones have added or finished decides what is ready. A remote that is away stops nothing.
    if ((await local?.store.sync?.status())?.shared) await local?.store.sync?.run().catch(() => {});
    const catalogue = local?.catalogue ?? hostedCatalogue(location.server ?? "", context);
    return await work({ ...given, catalogue, signal: stopping.signal });
  } catch (error) {
    if (!stopping.signal.aborted) throw error;
    throw new TaskloomError("CONFLICT", "It was stopped before any work began.", { reason: "interrupted" });
  } finally {
    await local?.store.close();
    for (const signal of SIGNALS) process.off(signal, stop);
  }
}
