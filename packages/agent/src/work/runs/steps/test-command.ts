import { delimiter, join } from "node:path";
import { pathVariable } from "@taskloom/system";
import { pythonEnvironment } from "../../../proof/tests/python-environment.js";
import { inWorkspace } from "../../workspace.js";
import type { Job } from "./job.js";

export interface TestSetup {
  cwd: string;
  variables: Record<string, string>;
  /** A folder that goes before the rest of PATH. */
  programs?: string;
  command: string;
}

const quoted = (text: string): string =>
  /^[\w./:=@-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;

/** One line for `sh`, or for `cmd.exe` on Windows. */
export function shellLine(
  { cwd, variables, programs, command }: TestSetup,
  platform = process.platform,
): string {
  if (platform === "win32") {
    const all = Object.entries({ ...variables, ...(programs && { PATH: `${programs};%PATH%` }) });
    return [`cd /d "${cwd}"`, ...all.map(([name, value]) => `set "${name}=${value}"`), command].join(" && ");
  }
  const settings = Object.entries(variables).map(([name, value]) => `${name}=${quoted(value)}`);
  if (programs) settings.push(`PATH=${quoted(programs)}:"$PATH"`);
  // Variables that stand before a list of commands would reach only the first.
  const whole = /^[\w./:=@ -]+$/.test(command) ? command : `sh -c ${quoted(command)}`;
  return `cd ${quoted(cwd)} && ${[...settings, whole].join(" ")}`;
}

/**
 * The line that tests the worktree as the server does. The bare verify command is not enough: in a Python project
 * with an editable install, it would test the user's checkout.
 */
export async function testCommandFor(job: Job): Promise<string | undefined> {
  const { run, worktree } = job;
  if (!run.verifyCommand) return undefined;
  const setup: TestSetup = {
    cwd: join(worktree, run.folder),
    variables: { CI: "true" },
    command: run.verifyCommand,
  };
  if (await inWorkspace(worktree, ["ls-files", "--", "*.py"])) {
    const places = { root: run.root, worktree, folder: run.folder };
    const env = await pythonEnvironment(places);
    for (const name of ["PYTHONPATH", "VIRTUAL_ENV", "UV_NO_SYNC"])
      if (env[name]) setup.variables[name] = env[name];
    if (env.VIRTUAL_ENV) setup.programs = env[pathVariable()]?.split(delimiter)[0];
  }
  return shellLine(setup);
}
