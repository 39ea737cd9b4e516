import { accessSync, constants, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { items } from "./paths.js";

/** Puts a question to git in the folder, and with the settings, of the command that is about to run. */
type Ask = (...args: string[]) => Promise<string>;

/** The events of githooks(5) that a command in a worktree can raise. */
const EVENTS =
  `applypatch-msg pre-applypatch post-applypatch pre-commit pre-merge-commit prepare-commit-msg commit-msg
  post-commit pre-rebase post-checkout post-merge pre-push reference-transaction pre-auto-gc post-rewrite
  post-index-change`.split(/\s+/);

/** A file system monitor is a hook too, and any look at the index starts it. */
export const NO_MONITOR = "core.fsmonitor=";

let version: Promise<string> | undefined;

/** Each `hook.<name>` of git's configuration, with its command. */
async function configuredHooks(ask: Ask): Promise<[key: string, command: string][]> {
  const entries = items(await ask("config", "-z", "--get-regexp", "^hook\\..*\\.command$"));
  return entries.map((entry) => {
    const [key = "", ...command] = entry.split("\n");
    return [key.replace(/\.command$/, ""), command.join("\n")];
  });
}

/** The settings under which git runs no hook, whether it is a file or is set in the configuration. */
export async function hooksOff(ask: Ask): Promise<string[]> {
  version ??= ask("version");
  // Git 2.54 brought hooks in the configuration, and can only switch them off by name.
  const keys = / 2\.54\./.test(await version)
    ? (await configuredHooks(ask)).map(([key]) => key)
    : EVENTS.map((event) => `hook.${event}`);
  return ["core.hooksPath=/dev/null", NO_MONITOR, ...keys.map((key) => `${key}.enabled=false`)];
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * Runs a push under settings that keep the `hidden` variables from its hooks. Git and its credential helpers may need
 * any secret, but a pre-push hook often runs the project's tests, which an agent wrote.
 */
export async function hidingFromHooks<Result>(
  hidden: readonly string[],
  cwd: string,
  ask: Ask,
  run: (settings: string[]) => Promise<Result>,
): Promise<Result> {
  const unset = `unset ${hidden.filter((name) => /^[a-z_]\w*$/i.test(name)).join(" ")};`;
  const hook = resolve(cwd, (await ask("rev-parse", "--git-path", "hooks/pre-push")).replace(/\n$/, ""));
  const wrapped = (await configuredHooks(ask)).map(([key, command]) => `${key}.command=${unset} ${command}`);
  const folder = mkdtempSync(join(process.getBuiltinModule("node:os").tmpdir(), "taskloom-hooks-"));
  try {
    // Without GIT_CONFIG_PARAMETERS, a git that the hook starts sees the user's own hooks folder again.
    const script = `#!/bin/sh\n${unset} unset GIT_CONFIG_PARAMETERS; exec '${hook.replaceAll("'", "'\\''")}' "$@"\n`;
    if (isExecutable(hook)) writeFileSync(join(folder, "pre-push"), script, { mode: 0o700 });
    return await run([`core.hooksPath=${folder}`, ...wrapped]);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
