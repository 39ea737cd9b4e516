import { existsSync } from "node:fs";
import { relative } from "node:path";
import { UsageError } from "@taskloom/config";
import { isTaskloomError } from "@taskloom/core";
import { CLIENT_NAMES, type Client } from "../clients/clients.js";
import { projectFolder } from "../clients/project-folder.js";
import type { Outcome } from "../context/action.js";
import { requirePerson } from "../context/agent-shell.js";
import type { Context } from "../context/context.js";
import { checkProof, hasProof, PROOF_PITCH, proofLines } from "../doctor/check-proof.js";
import { requireSandbox } from "../doctor/check-sandbox.js";
import { wordRefusal } from "../refusals/word-refusal.js";
import { turnProofOn } from "../setup/git-settings.js";
import { isAnyConnected } from "../setup/run-remove.js";
import { runSetup } from "../setup/run-setup.js";
import { confirm } from "../terminal/confirm.js";
import { wrapped } from "../terminal/layout.js";
import { type Line, styled } from "../terminal/line.js";
import { stderr, stdout } from "../terminal/output.js";
import { syncLines } from "../views/sync-lines.js";
import { type InstructionFile, writeInstructions } from "./instructions.js";
import { importOffers, type Offer, sharingOffer } from "./offers.js";

export interface InitOptions {
  /** False keeps proof from being offered. */
  proof?: boolean;
  /** Undefined asks, where there is a terminal. */
  import?: boolean;
  share?: boolean;
}

const VERBS = { added: "Added the instructions to", updated: "Updated the instructions in" };

function instructionLine({ file, status }: InstructionFile, project: string): Line {
  const name = relative(project, file);
  return status === "unchanged"
    ? `${name} has the instructions already`
    : [styled("green", VERBS[status]), ` ${name}`];
}

const canAskIn = ({ json }: Context): boolean => process.stdin.isTTY && stderr.isTerminal && !json;

/** Recommends proof where it could be on and is not. True if the user wants it. */
async function offerProof(context: Context, say: (lines: Line[]) => void): Promise<boolean> {
  if (!context.location.repository || (await hasProof(context))) return false;
  say(["", ...wrapped("", PROOF_PITCH, stdout.width)]);
  if (canAskIn(context) && (await confirm("Turn it on, and run the tests now?"))) {
    requirePerson("turn proof on or off");
    await requireSandbox(context, true);
    return true;
  }
  say(["To turn it on: taskloom init --proof", ""]);
  return false;
}

/** Makes offers one by one, and keeps what came of them. Each step is printed as it ends, before the next question. */
function startOffers(context: Context, say: (lines: Line[]) => void) {
  const canAsk = canAskIn(context);
  const open: Pick<Offer, "kind" | "command">[] = [];
  const failures: string[] = [];

  async function make(offer: Offer, wanted: boolean | undefined): Promise<object | undefined> {
    const { kind, finding, question, command, accept } = offer;
    say(["", ...(wanted && accept ? [] : wrapped("", finding, stdout.width))]);
    if (!accept || !(wanted ?? (canAsk && (await confirm(question))))) {
      open.push({ kind, command });
      return void say([`To ${kind} it: ${command}`]);
    }
    try {
      const { data, lines } = await accept();
      say(lines(stdout.width));
      return data;
    } catch (error) {
      if (!isTaskloomError(error)) throw error;
      const failure = `Could not ${kind} the list. ${wordRefusal(error)}`;
      failures.push(failure);
      return void say(wrapped("", failure, stdout.width, "red"));
    }
  }
  return { make, open, failures };
}

export async function runInit(context: Context, clients: Client[], options: InitOptions): Promise<Outcome> {
  const { location, settings, values } = context;
  if (settings.readOnly) throw new UsageError("init writes, and --read-only (TASKLOOM_READ_ONLY) is set.");
  const say = (lines: Line[]): void => {
    stderr.status("");
    if (!context.json) stdout.print(lines);
  };
  const project = await projectFolder(context);
  const isNew = location.server === undefined && location.isFile && !existsSync(location.location);
  // Opening the store creates it, and from then on `prime` speaks here.
  const { sync } = await context.call("get_summary", {}, { passive: true });
  say([`The list is ${location.name}`, ...syncLines(sync, stdout.width)]);

  const proof =
    (options.proof !== false && (values.typed("proof") !== undefined || (await offerProof(context, say)))) ||
    undefined;
  const turnedProofOn = proof && (await turnProofOn(project));
  const seen = proof && (await checkProof(context));
  if (seen) say(proofLines(seen, stdout.width));
  const setups: object[] = [];
  for (const client of clients) {
    const { data, lines } = await runSetup(context, client, { proof, byInit: true });
    setups.push(data);
    say(["", ...lines(stdout.width)]);
  }
  // After the clients, since a connected one may need a file of its own.
  const files = await writeInstructions(project);
  say([...(clients.length > 0 ? [""] : []), ...files.map((file) => instructionLine(file, project))]);

  // Sharing comes first: a list that is joined may hold the imported tasks already.
  const { make, open, failures } = startOffers(context, say);
  const offer = options.share === false ? undefined : await sharingOffer(context);
  const shared = offer && (await make(offer, options.share));
  if (options.share && !offer && !sync?.shared) {
    say(["", "The list was not shared. taskloom sync does that, or says why it cannot."]);
    failures.push("The list was not shared.");
  }
  const imports: object[] = [];
  for (const each of options.import === false ? [] : await importOffers(context, project)) {
    const report = await make(each, options.import);
    if (report) imports.push(report);
  }

  const hasChanged = (step: object): boolean => Reflect.get(step, "status") !== "unchanged";
  const changed = isNew || turnedProofOn || shared || [...files, ...setups, ...imports].some(hasChanged);
  return {
    data: {
      status: changed ? "changed" : "unchanged",
      proof: seen,
      ...{ list: location.name, files, clients: setups, sync: shared, imports, offers: open, failures },
    },
    lines: () => [],
    hint: (await isAnyConnected(project))
      ? undefined
      : `No client is connected yet. Run taskloom setup with one of: ${CLIENT_NAMES}`,
    failed: failures.length > 0,
  };
}
