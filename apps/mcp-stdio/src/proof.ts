import {
  type ClosableProver,
  type FlagValues,
  filesOf,
  isProofOn,
  type ListLocation,
  lazyProver,
  UsageError,
} from "@taskloom/config";
import { readRunSettings } from "./agent/run-settings.js";

/** Undefined unless the flag or the repository's configuration turns proof on. */
export async function proverFor(
  flags: FlagValues,
  dir: string,
  location: ListLocation,
): Promise<ClosableProver | undefined> {
  const flag = flags.isOn("proof");
  if (flags.isOn("multi-user")) {
    if (!flag) return undefined;
    throw new UsageError(
      "--proof runs commands as you, so it cannot be used with --multi-user. Leave one out.",
    );
  }
  if (!(await isProofOn({ flag, dir, repository: location.repository }))) return undefined;
  const settings = readRunSettings(flags);
  return lazyProver(
    async (stateFolder) =>
      (await import("@taskloom/agent/proof")).createProver({
        dir,
        stateFolder,
        settings,
        ownFiles: filesOf(location),
      }),
    { forList: await isProofOn({ flag: false, dir, repository: location.repository }) },
  );
}
