// An editor's turn: it is started, watched, and stopped when its time is up or its work is no longer wanted.
import { oneLine } from "../../refusals.js";
import { blanked } from "./attempt-log.js";
import type { Assignment, Editor, Ending } from "./editor.js";
import { type ServedReach, serveReach } from "./serve-reach.js";

/** An editor of a caller's own may ignore its signal. */
const PATIENCE_MS = 10_000;
const LONGEST_ACTIVITY = 200;

export type Stop = "timed_out" | "interrupted" | "budget" | "changed" | "done";

export interface Turn {
  /** Stops the editor, at once or after `graceMs`. The first cause stands. */
  stop(cause: Stop, graceMs?: number): void;
  run(
    editor: Editor,
    assignment: Omit<Assignment, "signal" | "serve">,
  ): Promise<Ending | { outcome: "stopped"; cause: Stop; conversation?: Ending["conversation"] }>;
}

export const activityOf = (text: string): string =>
  oneLine(blanked(text.slice(0, 2000)))
    .slice(0, LONGEST_ACTIVITY)
    .toWellFormed();

export function newTurn(timeoutMs: number, signals: Partial<Record<Stop, AbortSignal | undefined>>): Turn {
  const stopping = new AbortController();
  const over = new AbortController();
  const after = (ms: number, act: () => void): void => {
    if (over.signal.aborted) return;
    const timer = setTimeout(act, ms);
    over.signal.addEventListener("abort", () => clearTimeout(timer));
  };
  const stop: Turn["stop"] = (cause, graceMs) =>
    graceMs === undefined ? stopping.abort(cause) : after(graceMs, () => stopping.abort(cause));

  return {
    stop,
    async run(editor, given) {
      for (const [cause, signal] of Object.entries(signals) as [Stop, AbortSignal | undefined][]) {
        if (signal?.aborted) stop(cause);
        signal?.addEventListener("abort", () => stop(cause), { signal: over.signal });
      }
      if (stopping.signal.aborted) {
        over.abort();
        return { outcome: "stopped", cause: stopping.signal.reason };
      }
      after(timeoutMs, () => stop("timed_out"));
      const givenUp = new Promise<Ending>((resolve) =>
        stopping.signal.addEventListener("abort", () =>
          after(PATIENCE_MS, () => resolve({ outcome: "finished" })),
        ),
      );
      let serving: Promise<ServedReach> | undefined;
      const serve = (): Promise<ServedReach> => {
        serving ??= serveReach(given.call);
        return serving;
      };
      const edit = async (): Promise<Ending> => editor.edit({ ...given, signal: stopping.signal, serve });
      const ending = await Promise.race([edit(), givenUp]).catch(
        (error): Ending => ({
          outcome: "unusable",
          why: error instanceof Error ? error.message : String(error),
        }),
      );
      const { aborted, reason: cause } = stopping.signal;
      over.abort();
      await serving?.then((served) => served.close());
      return aborted ? { outcome: "stopped", cause, conversation: ending.conversation } : ending;
    },
  };
}
