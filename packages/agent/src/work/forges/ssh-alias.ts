import { exec, execFile } from "node:child_process";
import { promisify } from "node:util";
import { trustedFolder } from "@taskloom/system";
import { askGit, gitEnvironment } from "../../git/git.js";

/**
 * The host that SSH would connect to for this name, such as github.com for an alias `github-work`. `ssh -G` prints
 * the user's settings and connects to nothing. Undefined where SSH cannot say.
 */
export async function hostBehindAlias(root: string, alias: string): Promise<string | undefined> {
  // The name comes from a URL, and may go into a shell line.
  if (!/^\w[\w.-]*$/.test(alias)) return undefined;
  const line = process.env.GIT_SSH_COMMAND || (await askGit(root, ["config", "--get", "core.sshCommand"]));
  const options = { cwd: root, env: gitEnvironment(), timeout: 10_000, windowsHide: true };
  const asked = line
    ? promisify(exec)(`${line} -G ${alias}`, options)
    : promisify(execFile)(process.env.GIT_SSH || "ssh", ["-G", alias], {
        ...options,
        cwd: trustedFolder() ?? root,
      });
  const { stdout } = await asked.catch(() => ({ stdout: "" }));
  return /^hostname (\S+)/m.exec(stdout)?.[1]?.toLowerCase();
}
