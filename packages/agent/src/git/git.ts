import { execFile } from "node:child_process";
import { devNull } from "node:os";
import { resolve as resolvePath } from "node:path";
import { cutText } from "@taskloom/core";
import { childEnvironment } from "../process/environment.js";
import { redactSecrets } from "../proof/guards/secrets.js";
import { refusal } from "../refusals.js";

const LARGEST_OUTPUT_BYTES = 256 * 1024 * 1024;

export interface GitOptions {
  input?: string;
  env?: NodeJS.ProcessEnv;
  timeoutMs?: number;
  /** Lets git see the repository's hook settings. */
  hooks?: boolean;
  /** Each as `key=value`, over the user's own. */
  settings?: readonly string[];
}

export interface GitResult {
  exitCode: number;
  stdout: string;
  stderr: string;
}

export const gitEnvironment = (): NodeJS.ProcessEnv => ({
  ...childEnvironment(),
  // Or else `git status` would rewrite the user's index.
  GIT_OPTIONAL_LOCKS: "0",
  GIT_TERMINAL_PROMPT: "0",
});

/** Git as plumbing: no hooks, and no shell. */
export function runGit(cwd: string, args: readonly string[], options: GitOptions = {}): Promise<GitResult> {
  const hooksOff = options.hooks ? [] : [`core.hooksPath=${devNull}`];
  const settings = ["core.longpaths=true", ...hooksOff, ...(options.settings ?? [])];
  return new Promise((resolve) => {
    const child = execFile(
      "git",
      ["-C", cwd, ...settings.flatMap((setting) => ["-c", setting]), ...args],
      {
        env: { ...gitEnvironment(), ...options.env },
        maxBuffer: LARGEST_OUTPUT_BYTES,
        timeout: options.timeoutMs,
        windowsHide: true,
      },
      (error, stdout, stderr) => {
        const exitCode = !error ? 0 : typeof error.code === "number" ? error.code : -1;
        resolve({ exitCode, stdout, stderr: stderr || (exitCode < 0 ? String(error?.message) : "") });
      },
    );
    child.stdin?.on("error", () => {}).end(options.input);
  });
}

/** Gives the output without its last line break, or throws what git said. */
export async function git(cwd: string, args: readonly string[], options?: GitOptions): Promise<string> {
  const { exitCode, stdout, stderr } = await runGit(cwd, args, options);
  if (exitCode === 0) return stdout.replace(/\n$/, "");
  const said = cutText(redactSecrets(stderr.trim()), 1000);
  throw refusal(
    "SERVER_ERROR",
    `git ${args[0]} failed in ${cwd}: ${said}\nMend that, and try again.`,
    "git_failed",
  );
}

/** For a question whose answer may be no: undefined where git fails. */
export async function askGit(cwd: string, args: readonly string[]): Promise<string | undefined> {
  const { exitCode, stdout } = await runGit(cwd, args, { hooks: true });
  return exitCode === 0 ? stdout.replace(/\n$/, "") : undefined;
}

/** The items of an output that was asked for with `-z`. */
export const items = (output: string): string[] => output.split("\0").filter(Boolean);

/** A pattern for git that matches this one path, relative to the repository's top. */
export const exactly = (path: string): string => `/${path.replace(/[\\*?[ ]/g, "\\$&")}`;

export const branchTip = (root: string, branch: string): Promise<string | undefined> =>
  askGit(root, ["rev-parse", "--verify", "--quiet", `refs/heads/${branch}`]);

export const treeOf = (root: string, commit: string): Promise<string> =>
  git(root, ["rev-parse", `${commit}^{tree}`]);

export const isAncestor = async (root: string, commit: string, of: string): Promise<boolean> =>
  (await askGit(root, ["merge-base", "--is-ancestor", commit, of])) !== undefined;

/** A relative hooks folder is often ignored, so a worktree lacks it, and git would skip the hooks in silence. */
export async function hookSettings(root: string): Promise<string[]> {
  const folder = await askGit(root, ["config", "--type=path", "--get", "core.hooksPath"]);
  return folder ? ["-c", `core.hooksPath=${resolvePath(root, folder)}`] : [];
}
