import {
  type FlagValues,
  filesOf,
  isProofOn,
  lazyProver,
  localWorkplace,
  type Settings,
  type StoreLocation,
} from "@taskloom/config";
import type { Prover, WorkplaceProbe } from "@taskloom/core";
import type { Caller } from "@taskloom/tools";
import { type Grant, isListOf } from "../access/grant.js";

/** Where a caller works, and what tests that work unless the caller does. `reported` is the caller's own word. */
export type PlaceOf = (
  grant: Grant,
  reported: WorkplaceProbe | undefined,
) => Pick<Caller, "workplace" | "prover">;

const PROOF_IS_ELSEWHERE: Prover = {
  judge: async () => ({
    outcome: "failed",
    message:
      'This list needs proof, and the tests have to run where the work is. Connect through "taskloom-mcp --url", and run "git config taskloom.proof true" there.',
    failing: [],
  }),
};

interface Server {
  flags: FlagValues;
  settings: Settings;
  location: StoreLocation;
  waitMs: number;
}

/**
 * The flag asks for proof on every list, and a repository's configuration on the list of `--user`. The server's own
 * folder speaks only for callers on that list who do not say that they work elsewhere.
 */
export async function callerPlaces({
  flags,
  settings,
  location,
  waitMs,
}: Server): Promise<{ placeOf: PlaceOf; close(): Promise<void> }> {
  const { dir, user } = settings;
  const flag = flags.isOn("proof");
  const isOn = await isProofOn({ flag, dir, repository: location.repository });
  const own = {
    workplace: localWorkplace({ dir, resident: false }),
    prover: lazyProver(
      async (stateFolder) =>
        (await import("@taskloom/agent/proof")).createProver({
          dir,
          stateFolder,
          settings: { waitMs },
          ownFiles: filesOf(location),
        }),
      { forList: await isProofOn({ flag: false, dir, repository: location.repository }) },
    ),
  };
  // The server can tell that a holder on its own machine was killed, whoever asks and from wherever.
  const seeingHolders = (reported?: WorkplaceProbe): WorkplaceProbe => ({
    here: async () => reported?.here(),
    hasEnded: async (holder) => (await reported?.hasEnded(holder)) || own.workplace.hasEnded(holder),
  });
  return {
    placeOf(grant, reported) {
      const workplace = seeingHolders(reported);
      const isOwnList = isListOf(user, grant);
      if (!(isOwnList ? isOn : flag)) return { workplace };
      return isOwnList && !reported ? own : { workplace, prover: PROOF_IS_ELSEWHERE };
    },
    close: own.prover.close,
  };
}
