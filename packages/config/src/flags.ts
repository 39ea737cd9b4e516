import { parseArgs } from "node:util";

/** A mistake in how a program was started. It exits with code 2. */
export class UsageError extends Error {}

export interface Flag {
  name: string;
  /** What help calls its value; absent for a switch. */
  value?: string;
  /** Its variable then holds the values, separated as in PATH. */
  repeatable?: boolean;
  help: string;
}

/** What the command line and the environment gave for each flag. */
export interface FlagValues {
  text(name: string): string | undefined;
  list(name: string): string[];
  isOn(name: string): boolean;
  positionals: string[];
}

export interface ParsedFlags extends FlagValues {
  /** Like `text`, but from the command line alone. */
  typed(name: string): string | undefined;
}

export const variableOf = (name: string): string => `TASKLOOM_${name.toUpperCase().replaceAll("-", "_")}`;

/** `source` names the setting in the refusal. */
export function readBoolean(given: string, source: string): boolean {
  const text = given.trim();
  if (/^(1|true|yes|on)$/i.test(text)) return true;
  if (/^(0|false|no|off|)$/i.test(text)) return false;
  throw new UsageError(`${source} is ${JSON.stringify(text)}. Set it to true or false.`);
}

export function readSwitch(name: string, env: NodeJS.ProcessEnv): boolean {
  return readBoolean(env[variableOf(name)] ?? "", variableOf(name));
}

function parse(flags: readonly Flag[], args: string[]): ReturnType<typeof parseArgs> {
  const options = Object.fromEntries(
    flags.map(({ name, value }) => [name, { type: value ? "string" : "boolean", multiple: true } as const]),
  );
  try {
    const builtIn = {
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    } as const;
    return parseArgs({ args, options: { ...options, ...builtIn }, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(". To specify")[0]}. See --help.`);
  }
}

/** Each flag has a `TASKLOOM_*` variable, and the flag wins. `--help` and `--version` are always there. */
export function readFlags(flags: readonly Flag[], args: string[], env: NodeJS.ProcessEnv): ParsedFlags {
  const { values, positionals } = parse(flags, args);
  const given = (name: string): string[] | undefined => values[name] as string[] | undefined;
  const separator = process.platform === "win32" ? ";" : ":";
  return {
    text: (name) => given(name)?.at(-1) ?? (env[variableOf(name)] || undefined),
    typed: (name) => given(name)?.at(-1),
    list: (name) => given(name) ?? (env[variableOf(name)] ?? "").split(separator).filter(Boolean),
    isOn: (name) => name in values || (flags.some((flag) => flag.name === name) && readSwitch(name, env)),
    positionals,
  };
}

export function describeFlags(flags: readonly Flag[]): string {
  const all = [
    ...flags,
    { name: "help", help: "Show this help" },
    { name: "version", help: "Show the version" },
  ];
  const rows = all.map((flag: Flag) => [`--${flag.name} ${flag.value ?? ""}`.trim(), flag.help] as const);
  const width = Math.max(...rows.map(([usage]) => usage.length));
  const lines = rows.map(([usage, help]) => `  ${usage.padEnd(width)}  ${help}`);
  return `${lines.join("\n")}\n\nEach flag has a variable, such as TASKLOOM_READ_ONLY; the flag wins.`;
}

export function readApiUrl(text: string): string {
  const url = URL.parse(text);
  const isLoopback = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(url?.hostname ?? "");
  if (url?.protocol === "https:" || (url?.protocol === "http:" && isLoopback))
    return text.replace(/\/+$/, "");
  throw new UsageError("--pull-request-api is sent a token. Give an https URL, or an http one on loopback.");
}
