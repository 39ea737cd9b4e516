import { cutText } from "@taskloom/core";
import { type GitResult, redactSecrets, runGit } from "@taskloom/system";
import { refusal } from "../refusals.js";

/** Gives the output without its last line break, or throws what git said. */
export function outputOf({ exitCode, stdout, stderr }: GitResult, cwd: string, command = ""): string {
  if (exitCode === 0) return stdout.replace(/\n$/, "");
  const said = cutText(redactSecrets(stderr.trim()), 1000);
  throw refusal(
    "SERVER_ERROR",
    `git ${command} failed in ${cwd}: ${said}\nMend that, and try again.`,
    "git_failed",
  );
}

/** For a command that reads no file of a worktree, and so starts none of the user's drivers. */
export const plainGit = async (cwd: string, args: readonly string[]): Promise<string> =>
  outputOf(await runGit(cwd, args), cwd, args[0]);
