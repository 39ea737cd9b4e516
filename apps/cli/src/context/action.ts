import type { Command } from "commander";
import { type Line, styled } from "../terminal/line.js";
import { stderr, stdout } from "../terminal/output.js";
import { noteLines } from "../views/note-lines.js";
import { section } from "../views/section.js";
import { requirePersonUnderProof } from "./agent-shell.js";
import { readCommonValues } from "./common-options.js";
import { type Context, createContext } from "./context.js";

const PROOF_SETTINGS = ["verify", "prepare", "verify-timeout", "no-canary"];

export interface Outcome {
  /** Printed as the reply's `data` under `--json`. */
  data: object;
  /** Printed otherwise, given the columns to fit. */
  lines(width: number): Line[];
  /** A next step, printed after the lines, on stderr so that a pipe gets only the result. */
  hint?: string;
  /** Exit with 1, though there is a report to print. */
  failed?: boolean;
}

/**
 * A handler for `command.action`. `work` gets the command's arguments and options, and gives an outcome, or
 * nothing if it has printed for itself. It refuses by throwing a `TaskloomError` (exit 1) or a `UsageError` (exit 2).
 */
export function action<Args extends unknown[]>(
  work: (context: Context, ...args: Args) => Promise<Outcome | undefined>,
): (this: Command, ...args: Args) => Promise<void> {
  return async function (...args) {
    const context = await createContext(readCommonValues(this));
    try {
      const setting = PROOF_SETTINGS.find((name) => context.values.text(name) !== undefined);
      if (setting && this.name() !== "verify")
        await requirePersonUnderProof(
          context.settings.dir,
          context.location,
          `change how work is tested, as --${setting} does`,
        );
      const outcome = await work(context, ...args);
      if (!outcome) return;
      stderr.status("");
      const { json, newNotes } = context;
      if (json) {
        // The notes may have come with another call than the one whose reply is printed.
        stdout.printJson({
          success: true,
          data: { ...outcome.data, ...(newNotes.length > 0 && { new_notes: newNotes }) },
        });
      } else {
        stdout.print(outcome.lines(stdout.width));
        stderr.print(
          section(
            "New notes on your tasks",
            newNotes.flatMap((note) => noteLines(note, stderr.width)),
          ),
        );
      }
      if (outcome.hint && !json) stderr.print([[styled("dim", outcome.hint)]]);
      if (outcome.failed) process.exitCode = 1;
    } finally {
      await context.close();
    }
  };
}
