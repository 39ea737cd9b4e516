import type { Prover } from "@taskloom/core";
import { proofFolder } from "./paths.js";

export interface ClosableProver extends Required<Omit<Prover, "forList">>, Pick<Prover, "forList"> {
  /** Ends any tests that are running. */
  close(): Promise<void>;
}

/**
 * Loads the prover when it is first asked something, so that proof costs nothing at the start. `load` gets the folder
 * that all of a user's programs keep their results in.
 */
export function lazyProver(
  load: (stateFolder: string) => Promise<ClosableProver>,
  { forList }: Pick<Prover, "forList"> = {},
): ClosableProver {
  let loading: Promise<ClosableProver> | undefined;
  let isClosed = false;
  async function loaded(): Promise<ClosableProver> {
    loading ??= load(proofFolder());
    const prover = await loading;
    // A call that was under way at the close must not leave tests running after it.
    if (isClosed) await prover.close();
    return prover;
  }
  return {
    forList,
    judge: async (task, options) => (await loaded()).judge(task, options),
    begin: async (task, options) => (await loaded()).begin(task, options),
    putAside: async (task, options) => (await loaded()).putAside(task, options),
    lacks: async (task, options) => (await loaded()).lacks(task, options),
    async close() {
      isClosed = true;
      await (await loading)?.close();
    },
  };
}
