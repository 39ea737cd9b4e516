// The one way in which a project's commands run: its tests, its checks, `prepare` and its hooks.
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { withoutUrlPasswords } from "@taskloom/system";
import { type Command, type CommandResult, runCommand, tailOf } from "../../process/run-command.js";
import { conflict } from "../../refusals.js";
import type { TestSite } from "../test-site.js";
import { bubblewrapArguments } from "./bubblewrap.js";
import { dropOriginals, saveOriginals } from "./originals.js";
import { accessTo, inOrder, type Place, placesAt, realPathOf } from "./places.js";
import { INNER_RELAY, relayPorts } from "./port-relay.js";
import { seatbeltProfile } from "./seatbelt.js";
import { sitePlaces } from "./site-places.js";
import { type Filled, furnishHome, gitCopyIn, gitPlaces, ownHomeIn } from "./stand-ins.js";
import { toolVariables } from "./toolchains.js";

export interface ConfinedCommand extends Command {
  /** Folders of the site's scratch folder that it may write to. Only files and folders stay in them afterwards. */
  outputs?: readonly string[];
  /** Further files and folders that it may read. */
  inputs?: readonly string[];
  /** What it writes there stays for later runs. To fill the packages, it gets the network. */
  fills?: Filled;
  /** It is one step of several, and the next needs what it writes to packages and caches. */
  isStep?: boolean;
  /** It finds the clone's `.git` as the command before it left it. Otherwise each command gets a fresh copy. */
  continues?: boolean;
}

/** With these unset, a tool keeps its cache in the sandbox's own home folder or in the clone. */
const CACHE_VARIABLE = /^(GOCACHE|GOTMPDIR|CARGO_TARGET_DIR|npm_config_cache|(PIP|UV|CCACHE)(_CACHE)?_DIR)$/i;

/**
 * The sandbox's first process. It notes that the sandbox has started, starts the relay of any ports, and stays: when it
 * exits, the kernel ends every other process inside before bubblewrap returns.
 */
const FIRST_PROCESS = `: > "$1/started"
[ -z "$2" ] || ready=$(NODE_OPTIONS= "$3" -e "$4" "$1/ports" $2 &)
shift 4; "$@"; exit $?`;

/** Taskloom reads these folders outside the sandbox, where a link would lead anywhere and a pipe would hang it. */
function removeLinksIn(folder: string): void {
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) removeLinksIn(join(folder, entry.name));
    else if (!entry.isFile()) rmSync(join(folder, entry.name));
  }
}

/** Sees to it that the command's writes to kept places do not last, but for those that it is to fill. */
async function shielded(
  { home, sandbox }: TestSite,
  places: readonly Place[],
  { fills, isStep }: ConfinedCommand,
): Promise<Place[]> {
  const isFilled = ({ kept }: Place): boolean =>
    fills === "packages" || (fills === "caches" && kept?.isBuildCache === true);
  // An overlaid folder cannot be removed, as a build does with its output, so small ones are put back from a copy.
  const isOverlaid = (place: Place): boolean =>
    sandbox.hasOverlays && !isStep && place.kept?.isLarge === true && !isFilled(place);
  const pathsOf = (some: readonly Place[]): string[] => some.map(({ path, standIn }) => standIn ?? path);
  const kept = places.filter((place) => place.kept && !isOverlaid(place));
  await dropOriginals(home, pathsOf(kept.filter(isFilled)));
  await saveOriginals(home, pathsOf(kept.filter((place) => !isFilled(place))));
  return places
    .filter((place) => !kept.includes(place) || place.standIn)
    .map((place) => ({ ...place, isOverlaid: isOverlaid(place) }));
}

async function placesFor(site: TestSite, command: ConfinedCommand): Promise<Place[]> {
  const { outputs = [], inputs = [], fills, continues } = command;
  furnishHome(site.home);
  return [
    ...(await shielded(site, sitePlaces(site, fills), command)),
    ...placesAt("read", inputs),
    ...site.sandbox.settings.places,
    ...placesAt("write", outputs),
    ...gitPlaces(site, continues),
  ];
}

function environmentFor(
  given: NodeJS.ProcessEnv,
  allowed: readonly Place[],
  network: boolean,
): NodeJS.ProcessEnv {
  const ordered = inOrder(allowed);
  const kept = Object.entries(given).filter(
    ([name, value = ""]) => !CACHE_VARIABLE.test(name) || accessTo(ordered, realPathOf(value)) === "write",
  );
  // Cargo would otherwise give up on a package that it has, for want of a newer index.
  return { ...Object.fromEntries(kept), ...(!network && { CARGO_NET_OFFLINE: "true" }) };
}

/** Runs a command in the site's sandbox, or with the user's own rights where a person has turned that off. */
export async function runConfined(site: TestSite, command: ConfinedCommand): Promise<CommandResult> {
  const { home, sandbox } = site;
  const { program, settings } = sandbox;
  const given = withoutUrlPasswords(command.env);
  for (const folder of command.outputs ?? []) mkdirSync(folder, { recursive: true });
  if (!program) return runCommand(home, { ...command, env: given });

  const network = settings.network || command.fills === "packages";
  const env = environmentFor(given, settings.places, network);
  const words = typeof command.line === "string" ? ["/bin/sh", "-c", command.line] : command.line;
  // It is in the system's temporary folder, since the path of a socket has to be short.
  const temporary = realPathOf(mkdtempSync(join(tmpdir(), "taskloom-")));
  let closeRelay = (): void => {};
  try {
    const places: Place[] = [...(await placesFor(site, command)), { path: temporary, access: "write" }];
    if (process.platform === "darwin") {
      const own = {
        HOME: ownHomeIn(home),
        TMPDIR: temporary,
        ...(words[0] === "git" && { GIT_DIR: gitCopyIn(home) }),
      };
      const line = [program, "-p", seatbeltProfile(places, network), ...words] as const;
      return await runCommand(home, { ...command, line, env: { ...env, ...toolVariables(places), ...own } });
    }
    const ports = network ? [] : settings.ports;
    const sockets = join(temporary, "ports");
    mkdirSync(sockets);
    closeRelay = await relayPorts(sockets, ports);
    const result = await runCommand(home, {
      ...command,
      line: [
        program,
        ...bubblewrapArguments(places, network),
        ...["--as-pid-1", "--chdir", command.cwd, "--", "/bin/sh", "-c", FIRST_PROCESS, "sh"],
        ...[temporary, ports.join(" "), process.execPath, INNER_RELAY, ...words],
      ],
      cwd: home,
      env: { ...env, TMPDIR: "/tmp" },
    });
    if (result.ok || result.timedOut || existsSync(join(temporary, "started"))) return result;
    throw conflict(
      `The tests cannot run, since the sandbox did not start.\n${tailOf(result.output, 800)}`,
      "cannot_test",
    );
  } finally {
    closeRelay();
    rmSync(temporary, { recursive: true, force: true });
    for (const folder of command.outputs?.filter(existsSync) ?? []) removeLinksIn(folder);
  }
}
