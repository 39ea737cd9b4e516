import { type GitOptions, type GitResult, runGit } from "@taskloom/system";
import { syncError } from "../errors.js";

/** Runs git for sharing. A failure of git is a result; only a git that cannot start throws. */
export async function git(
  dir: string,
  args: readonly string[],
  options: GitOptions = {},
): Promise<GitResult> {
  // A missing ref and a missing password are known by git's English messages.
  const env = { LC_ALL: "C", ...options.env };
  const result = await runGit(dir, args, { ...options, env });
  if (result.stopped !== "not_started") return result;
  throw syncError("git_failed", `Sharing needs git, which could not be started (${result.stderr}).`);
}

/** The lines of a result's output, or none if git failed. */
export const linesOf = ({ exitCode, stdout }: GitResult): string[] =>
  exitCode === 0 ? stdout.split(/\r?\n/).filter(Boolean) : [];

export const gitLines = async (dir: string, args: readonly string[]): Promise<string[]> =>
  linesOf(await git(dir, args));
