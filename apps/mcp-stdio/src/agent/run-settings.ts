import type { RunSettings } from "@taskloom/agent";
import { type FlagValues, parseDuration, readApiUrl, UsageError } from "@taskloom/config";

function readCount(text: string): number {
  const count = /^\d+$|^\d{1,3}([,_]\d{3})+$/.test(text) ? Number(text.replace(/\D/g, "")) : 0;
  if (count >= 1 && Number.isSafeInteger(count)) return count;
  throw new UsageError(`--max-tokens is ${JSON.stringify(text)}. Give a whole number, such as 500000.`);
}

/** The settings of runs and proofs that flags give. The others are left out, and keep their defaults. */
export function readRunSettings(flags: FlagValues): Partial<RunSettings> {
  const read = <Value>(name: string, parse: (text: string, name: string) => Value): Value | undefined => {
    const text = flags.text(name)?.trim();
    if (text === "") throw new UsageError(`--${name} is blank. Give it a value, or leave it out.`);
    return text === undefined ? undefined : parse(text, name);
  };
  const settings: Partial<RunSettings> = {
    verify: read("verify", String),
    verifyTimeoutMs: read("verify-timeout", parseDuration),
    prepare: read("prepare", String),
    model: read("model", String),
    maxTokens: read("max-tokens", readCount),
    commitPrefix: flags.text("commit-prefix"),
    canary: !flags.isOn("no-canary"),
    pullRequestApi: read("pull-request-api", readApiUrl),
    waitMs: read("wait", parseDuration),
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}
