// Tells when a failure is the sandbox's doing. Running the command outside would show it for sure, and would defeat the
// sandbox. So what the failure says is held against what the machine really has.
import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { childEnvironment, withoutUrlPasswords } from "@taskloom/system";
import type { TestSite } from "../test-site.js";
import { failuresIn, type SuiteResult, type TestResult } from "../tests/test-results.js";
import { accessTo, inOrder, isWithin, placeOf, realPathOf } from "./places.js";
import { sitePlaces } from "./site-places.js";

const NOT_THERE = /ENOENT|no such file|not found|not exist|cannot (find|open)|can't open|FileNotFound/i;
const NOT_WRITTEN = /EROFS|read-only file system/i;
const REFUSED = /ECONNREFUSED|connection ?refused|(failed|could ?n[o']t|can't) (to )?connect/i;
const NO_NETWORK =
  /\b(EAI_AGAIN|ENOTFOUND|ENETUNREACH)\b|network is unreachable|failure in name resolution|(could not|couldn't|failed to) resolve host|UnknownHostException|dial tcp: lookup|ERR_(INTERNET_DISCONNECTED|NAME_NOT_RESOLVED)/i;
/** A path in quotes, which may hold spaces, or a bare one. */
const PATH = /(?<=['"`])\/[^'"`\n]+(?=['"`])|(?<![\w/.'"`])\/[^\s'"`:,;()]+/g;
/** Folders in which a missing file is one that the test itself was to make. */
const SCRATCH = ["/tmp", "/var/tmp", "/dev", "/proc"];
const MOST_LINES = 200;

interface Blocked {
  what: string;
  /** The arguments of `git config` that allow it. */
  setting: string;
}

const linesWith = (text: string, pattern: RegExp): string[] =>
  text
    .split("\n")
    .filter((line) => pattern.test(line))
    .slice(0, MOST_LINES)
    .map((line) => line.slice(0, 2000));

const forShell = (word: string): string =>
  /^[\w/.:~-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

function blockedPath(site: TestSite, text: string): Blocked | undefined {
  const named = (pattern: RegExp): string[] =>
    linesWith(text, pattern)
      .flatMap((line) => line.match(PATH) ?? [])
      .filter((path) => !path.includes("\0"));
  const [missing, unwritten] = [named(NOT_THERE), named(NOT_WRITTEN)];
  if (missing.length + unwritten.length === 0) return undefined;
  const places = inOrder([...sitePlaces(site), ...site.sandbox.settings.places]);
  const isOurs = (path: string): boolean => isWithin(site.home, path);
  const inStandIn = (path: string): boolean => {
    const { path: top = "", standIn } = placeOf(places, path) ?? {};
    return standIn !== undefined && existsSync(join(standIn, path.slice(top.length)));
  };
  const isHidden = (path: string): boolean =>
    existsSync(path) &&
    ![...SCRATCH, "/"].includes(path) &&
    !isWithin("/dev", path) &&
    !isWithin("/proc", path) &&
    accessTo(places, realPathOf(path)) === "none" &&
    !inStandIn(realPathOf(path));
  // A file that a test wants to make is missing on the machine too, but its folder is there.
  const hidden =
    missing.find(isHidden) ?? missing.map(dirname).find((folder) => folder !== homedir() && isHidden(folder));
  const readOnly = unwritten.map((path) => (existsSync(path) ? path : dirname(path))).find(existsSync);
  const path = [hidden, readOnly].find((each) => each && !isOurs(each) && basename(each) !== "");
  if (!path) return undefined;
  return {
    what: `${path === hidden ? "reaching" : "writing to"} ${path}`,
    setting: `--add taskloom.allowPath ${forShell(path)}`,
  };
}

/** The ports at which something on this machine listens, as the kernel lists them. */
function listeningPorts(): number[] {
  const tables = ["/proc/net/tcp", "/proc/net/tcp6"]
    .filter(existsSync)
    .map((file) => readFileSync(file, "utf8"));
  return [...tables.join("").matchAll(/:([\dA-F]{4}) 0+:0000 0A /g)].map(([, port = ""]) =>
    Number.parseInt(port, 16),
  );
}

function blockedConnection({ sandbox: { settings } }: TestSite, text: string): Blocked | undefined {
  if (settings.network) return undefined;
  const refusals = linesWith(text, REFUSED).join("\n");
  const ports = [
    ...refusals.matchAll(/(?:(?:localhost|127\.0\.0\.1|::1\]?)['"]?[:,] ?|port[ =])(\d{4,5})\b/gi),
  ];
  const listening = ports.length > 0 ? listeningPorts() : [];
  const port = ports
    .map(([, each]) => Number(each))
    .find((each) => listening.includes(each) && !settings.ports.includes(each));
  if (port)
    return {
      what: `connecting to port ${port} of this machine`,
      setting: `--add taskloom.allowPort ${port}`,
    };
  return NO_NETWORK.test(text) ? { what: "using the network", setting: "taskloom.network true" } : undefined;
}

/** A sentence with the setting that would let a command through, if its output shows that the sandbox stopped it. */
export function sandboxAdvice(
  site: TestSite,
  output: string,
  { hadNetwork = false } = {},
): string | undefined {
  const passed = withoutUrlPasswords(childEnvironment());
  const withheld = Object.keys(process.env).find(
    (name) =>
      !(name in passed) &&
      !/^(TASKLOOM|GIT|NODE_TEST)_/.test(name) &&
      new RegExp(`\\b${name.replace(/\W/g, ".")}\\b`).test(output),
  );
  if (withheld) {
    return `${withheld} is withheld from the project's commands, since it holds a secret. Have them load it from an ignored file, and run: git config --add taskloom.copy FILE`;
  }
  if (!site.sandbox.program) return undefined;
  const blocked = (hadNetwork ? undefined : blockedConnection(site, output)) ?? blockedPath(site, output);
  return (
    blocked &&
    `The sandbox kept it from ${blocked.what}. If that is needed, a person can allow it: git config ${blocked.setting}`
  );
}

/** The first of the skipped tests that say why. */
const skipsIn = ({ tests = [] }: SuiteResult): TestResult[] =>
  tests.filter(({ status, message }) => status === "skipped" && message).slice(0, MOST_LINES);

/** Names the failing tests that the sandbox stopped. */
export function blockedBySandbox(
  site: TestSite,
  result: SuiteResult,
): { advice: string; isCertain: boolean; missing: [] } | undefined {
  const failures = failuresIn(result);
  for (const { id, message = "" } of failures.slice(0, MOST_LINES)) {
    const advice = sandboxAdvice(site, message);
    if (advice) return { missing: [], advice: `${id} fails. ${advice}`, isCertain: true };
  }
  const output = skipsIn(result).reduce(
    (text, { message = "" }) => text.replaceAll(message, ""),
    result.output,
  );
  const advice = sandboxAdvice(site, output);
  if (!advice) return undefined;
  // The output also holds what passing tests have logged, so it is believed only where a failure gives no cause itself.
  const silent = failures.find(
    ({ isFile, message }) => isFile || !message || /fetch failed|connect/i.test(message),
  );
  const who = silent
    ? `${silent.id} fails.`
    : failures.length > 0
      ? "A test may have been stopped."
      : "The test command fails.";
  return {
    missing: [],
    advice: `${who} ${advice}`,
    isCertain: silent !== undefined || failures.length === 0,
  };
}

/** A sentence about the first test that skipped itself for want of something that the sandbox keeps from it, if any. */
export function skippedBySandbox(site: TestSite, result: SuiteResult): string[] {
  for (const { id, message = "" } of skipsIn(result)) {
    const advice = sandboxAdvice(site, message);
    if (advice) return [`${id} skips itself. ${advice}`];
  }
  return [];
}
