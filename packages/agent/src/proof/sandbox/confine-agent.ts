import { homedir } from "node:os";
import { delimiter, isAbsolute, join } from "node:path";
import { childPath } from "@taskloom/system";
import { bubblewrapArguments } from "./bubblewrap.js";
import { type Place, placesAt } from "./places.js";
import { openSandbox } from "./sandbox.js";
import { seatbeltProfile } from "./seatbelt.js";

export interface AgentPlaces {
  /** The user's checkout. */
  root: string;
  workspace: string;
  /** The program's own settings. Those that do not exist are left out. */
  writable: readonly string[];
  /** What has to stay read-only though it lies in a writable folder, or visible though it lies in /tmp or /run. */
  readOnly?: readonly string[];
}

type CommandLine = readonly [string, ...string[]];

/**
 * The command line that runs an agent program with the network, and with the whole disk to read. It can write only
 * to its workspace, to `writable`, to what the user has allowed, and to a /tmp of its own.
 */
export async function confineAgent(given: AgentPlaces, line: CommandLine): Promise<CommandLine> {
  const { program, common, worktrees, settings } = await openSandbox(given);
  if (!program) return line;
  const programs = childPath().split(delimiter).filter(isAbsolute);
  const places: Place[] = [
    ...placesAt("read", ["/", "/etc/resolv.conf", homedir(), ...programs]),
    ...settings.places,
    ...placesAt("write", given.writable),
    ...placesAt("read", [common, ...worktrees, ...(given.readOnly ?? [])]),
    { path: given.workspace, access: "write" },
    // It tells git where the repository is, also when Taskloom runs git there afterwards.
    { path: join(given.workspace, ".git"), access: "read" },
  ];
  return process.platform === "darwin"
    ? [
        program,
        "-p",
        seatbeltProfile([...places, ...placesAt("write", ["/tmp", "/var/folders"])], true),
        ...line,
      ]
    : [program, ...bubblewrapArguments(places, true), "--setenv", "TMPDIR", "/tmp", "--", ...line];
}
