import type { SpawnOptions } from "node:child_process";
import { text } from "node:stream/consumers";
import { endProcessTree, identify, startProcess, trustedFolder } from "@taskloom/system";
import { askGit, gitEnvironment } from "../../git/git.js";

const TIMEOUT_MS = 10_000;

/**
 * The host that SSH would connect to for this name, such as github.com for an alias `github-work`. `ssh -G` prints
 * the user's settings and connects to nothing. Undefined where SSH cannot say.
 */
export async function hostBehindAlias(root: string, alias: string): Promise<string | undefined> {
  // The name comes from a URL, and may go into a shell line.
  if (!/^\w[\w.-]*$/.test(alias)) return undefined;
  const line = process.env.GIT_SSH_COMMAND || (await askGit(root, ["config", "--get", "core.sshCommand"]));
  const options: SpawnOptions = { cwd: root, env: gitEnvironment(), stdio: ["ignore", "pipe", "ignore"] };
  const ssh = line
    ? startProcess(`${line} -G ${alias}`, [], { ...options, shell: true })
    : startProcess(process.env.GIT_SSH || "ssh", ["-G", alias], { ...options, cwd: trustedFolder() ?? root });
  // A program that is missing says nothing, which is answer enough.
  const { pid, stdout } = ssh.on("error", () => {});
  if (pid === undefined || !stdout) return undefined;
  const leader = identify(pid);
  const limit = setTimeout(() => endProcessTree(leader).then(() => stdout.destroy()), TIMEOUT_MS);
  const settings = await text(stdout).catch(() => "");
  clearTimeout(limit);
  return /^hostname (\S+)/m.exec(settings)?.[1]?.toLowerCase();
}
