// Git starts the user's filters and merge drivers on a task's files. Such a command often runs a script of the
// repository's, or loads settings or modules from it, which the task could have changed. So it runs in the sandbox.
import { existsSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { askGit, withoutUrlPasswords } from "@taskloom/system";
import { shellWord } from "../tests/steps.js";
import { bubblewrapArguments } from "./bubblewrap.js";
import { isWithin, type Place, placesAt, realPathOf } from "./places.js";
import { openSandbox, type Sandbox } from "./sandbox.js";
import { seatbeltProfile } from "./seatbelt.js";
import { configEntries, isFromWorktree, type Setting } from "./settings.js";
import { machinePlaces } from "./site-places.js";

const DRIVERS = "^(filter\\..*\\.(clean|smudge|process)|merge\\..*\\.driver)$";
/** These run nothing of the repository's, and need its keys, its store or the network. */
const SELF_CONTAINED =
  /^"?(\/(usr|opt)\/[\w/.-]+\/)?git[- ](lfs|crypt|annex)"?( [\w=-]+)*( %f)?$|^(cat|true|false)$/;
/** What git replaces with a name, with any quotes that were put around it; and an escaped percent sign. */
const PLACEHOLDER = /%%|(["']?)%([fOABLPSXY])\1/g;

/** The programs that a command names by their full paths. One in a worktree brings that worktree. */
function namedBy(setting: Setting, sandbox: Sandbox): string[] {
  if (isFromWorktree(setting, sandbox)) return [];
  const words = setting.value.match(/"[^"]*"|'[^']*'|[^\s;&|<>()]+/g) ?? [];
  return words
    .map((word) => word.replace(/["']/g, "").replace(/^(~|\$HOME)(?=\/)/, homedir()))
    .filter((path) => path.startsWith("/") && existsSync(path) && statSync(path).isFile())
    .flatMap((path) => {
      const worktree = sandbox.worktrees.findLast((each) => isWithin(each, path));
      const venv = dirname(dirname(path));
      return worktree ?? (existsSync(join(venv, "pyvenv.cfg")) ? venv : path);
    });
}

/** The words that start a program in the sandbox, where it reads the files and git's own folder, and writes nothing. */
function launcher(sandbox: Sandbox, folder: string, setting: Setting): string[] {
  const { program = "", common, settings } = sandbox;
  const places: Place[] = [
    ...machinePlaces(sandbox),
    ...settings.places,
    ...placesAt("read", [folder, common, ...namedBy(setting, sandbox)]),
    ...placesAt("none", [join(common, "taskloom")]),
  ];
  const passed = withoutUrlPasswords(process.env);
  const withheld = Object.keys(process.env).flatMap((name) => (name in passed ? [] : ["-u", name]));
  const confinement =
    process.platform === "darwin"
      ? ["-p", seatbeltProfile([...places, ...placesAt("write", ["/tmp"])], settings.network)]
      : [...bubblewrapArguments(places, settings.network), "--chdir", folder, "--"];
  return ["env", ...withheld, "TMPDIR=/tmp", program, ...confinement];
}

/** The driver's command, started by these words. Names reach it in variables, so that none is read as shell code. */
function confinedCommand({ key, value }: Setting, words: readonly string[]): string {
  const start = words.map(shellWord).join(" ");
  if (key.endsWith(".process")) return `${start} /bin/sh -c ${shellWord(value)}`;
  const isMerge = key.startsWith("merge.");
  const names = new Set(isMerge ? ["A"] : []);
  const command = value.replace(PLACEHOLDER, (_, _quote, name) => {
    if (name) names.add(name);
    return name ? `"$DRIVER_${name}"` : "%";
  });
  // A merge driver leaves its result in the file %A. Here it gets a copy, which is then printed.
  const onCopy = `ours=$(mktemp) && cat "$DRIVER_A" > "$ours" && DRIVER_A=$ours || exit 1
(${command}
) >&2; status=$?; cat "$ours"; exit $status`;
  const variables = [...names].map((name) => `DRIVER_${name}=%${name} `).join("");
  const line =
    variables + `${start} /bin/sh -c ${shellWord(isMerge ? onCopy : command)}`.replaceAll("%", "%%");
  return isMerge ? `result=$(mktemp); ${line} > "$result"; status=$?; mv "$result" %A; exit $status` : line;
}

/** Git passes over a filter that fails. A file would then be saved as it is, though its filter was to encrypt it. */
function makeRequired(drivers: readonly Setting[], all: readonly Setting[]): string[] {
  const filters = drivers.filter(({ key }) => key.startsWith("filter."));
  return [...new Set(filters.map(({ key }) => key.replace(/\.\w+$/, "")))].flatMap((filter) => {
    const lacks = (name: string): boolean => !all.some(({ key }) => key === `${filter}.${name}`);
    const missing = lacks("process") ? ["clean", "smudge"].filter(lacks) : [];
    return [`${filter}.required=true`, ...missing.map((name) => `${filter}.${name}=cat`)];
  });
}

/**
 * The settings under which git, run in `cwd`, starts its drivers in the sandbox. `checkout` is the user's, whose
 * configuration may widen that.
 */
export async function confinedDrivers(cwd: string, checkout = cwd): Promise<string[]> {
  const latest = new Map((await configEntries(cwd, DRIVERS)).map((setting) => [setting.key, setting]));
  const all = [...latest.values()].filter(({ value }) => value !== "");
  const drivers = all.filter(({ value }) => !SELF_CONTAINED.test(value));
  if (drivers.length === 0) return [];
  const topOf = async (dir: string): Promise<string> =>
    realPathOf((await askGit(dir, ["rev-parse", "--show-toplevel"])) ?? dir);
  const [root, top] = await Promise.all([topOf(checkout), topOf(cwd)]);
  const sandbox = await openSandbox({ root }).catch((error: Error) => error);
  if (!(sandbox instanceof Error) && !sandbox.program) return [];
  const commandFor = (setting: Setting): string =>
    // Many a configured driver is never used in a repository, so only its use fails.
    sandbox instanceof Error
      ? `echo ${shellWord(sandbox.message.replaceAll("%", "%%"))} >&2; exit 1`
      : confinedCommand(setting, launcher(sandbox, top, setting));
  return [
    ...drivers.map((setting) => `${setting.key}=${commandFor(setting)}`),
    ...makeRequired(drivers, all),
  ];
}
