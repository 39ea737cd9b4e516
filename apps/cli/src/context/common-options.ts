import {
  COMMON_FLAGS,
  type Flag,
  PROOF_FLAG,
  readSwitch,
  SYNC_FLAGS,
  URL_FLAG,
  variableOf,
} from "@taskloom/config";
import { type Command, Option } from "commander";

const PROOF_FLAGS: readonly Flag[] = [
  PROOF_FLAG,
  { name: "verify", value: "COMMAND", help: "The command that runs the tests, for proof" },
  { name: "prepare", value: "COMMAND", help: "The command that installs what the tests need" },
  { name: "verify-timeout", value: "TIME", help: "How long the tests may run (default: 10m)" },
];

// Where a flag means something else to a person than to a server.
const OWN_HELP: Record<string, string> = {
  actor: "Your name in claims and history (default: your login)",
  lease: "Let a claim end after this time, such as 90s or 2h",
  "read-only": "Refuse to write",
};

export const CLI_FLAGS: readonly Flag[] = [
  ...COMMON_FLAGS.map((flag) => ({ ...flag, help: OWN_HELP[flag.name] ?? flag.help })),
  URL_FLAG,
  ...SYNC_FLAGS,
  ...PROOF_FLAGS,
  { name: "json", help: "Print the reply as JSON" },
];

export const toOption = ({ name, value, help }: Flag): Option =>
  new Option(value ? `--${name} <${value.toLowerCase()}>` : `--${name}`, help);

export interface CommonValues {
  /** Only what was typed, before or after the command. */
  typed(name: string): string | undefined;
  /** What was typed, else the `TASKLOOM_*` variable. */
  text(name: string): string | undefined;
  isOn(name: string): boolean;
}

export function readCommonValues(command: Command): CommonValues {
  const values = { ...command.parent?.opts(), ...command.opts() };
  const typed = (name: string): string | undefined => values[new Option(`--${name}`).attributeName()];
  return {
    typed,
    text: (name) => typed(name) ?? (process.env[variableOf(name)] || undefined),
    isOn: (name) => typed(name) !== undefined || readSwitch(name, process.env),
  };
}
