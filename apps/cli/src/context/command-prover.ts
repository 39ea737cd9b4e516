import { constants } from "node:os";
import {
  type ClosableProver,
  filesOf,
  type ListLocation,
  lazyProver,
  parseDuration,
  readSwitch,
  UsageError,
} from "@taskloom/config";
import type { CommonValues } from "./common-options.js";

export const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

export function readProofSettings(values: CommonValues) {
  const [verify, prepare, timeout] = ["verify", "prepare", "verify-timeout"].map((name) => {
    const text = values.text(name)?.trim();
    if (text === "") throw new UsageError(`--${name} is blank. Give it a value, or leave it out.`);
    return text;
  });
  return {
    verify,
    prepare,
    verifyTimeoutMs: timeout === undefined ? undefined : parseDuration(timeout, "verify-timeout"),
    canary: !readSwitch("no-canary", process.env),
    // A host gives up on a slow call, but a person waits.
    waitMs: Number.POSITIVE_INFINITY,
  };
}

/** Tests the work in `dir`. It loads nothing until it is asked something. */
export function commandProver(
  values: CommonValues,
  dir: string,
  location: ListLocation,
  forList: boolean,
): ClosableProver {
  const settings = readProofSettings(values);
  return lazyProver(
    async (stateFolder) => {
      const { createProver } = await import("@taskloom/agent/proof");
      const prover = createProver({ dir, stateFolder, settings, ownFiles: filesOf(location) });
      // The tests run in a process group of their own, which Ctrl-C does not reach.
      for (const signal of SIGNALS) {
        process.once(signal, () =>
          prover.close().finally(() => process.exit(128 + constants.signals[signal])),
        );
      }
      return prover;
    },
    { forList },
  );
}
