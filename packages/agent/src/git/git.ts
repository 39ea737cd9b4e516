import { cutText } from "@taskloom/core";
import { askGit, type GitOptions, redactSecrets, runGit } from "@taskloom/system";
import { refusal } from "../refusals.js";

export {
  askGit,
  exactly,
  type GitOptions,
  type GitResult,
  gitEnvironment,
  items,
  runGit,
} from "@taskloom/system";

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

export const branchTip = (root: string, branch: string): Promise<string | undefined> =>
  askGit(root, ["rev-parse", "--verify", "--quiet", `refs/heads/${branch}`]);

export const treeOf = (root: string, commit: string): Promise<string> =>
  git(root, ["rev-parse", `${commit}^{tree}`]);

export const isAncestor = async (root: string, commit: string, of: string): Promise<boolean> =>
  (await askGit(root, ["merge-base", "--is-ancestor", commit, of])) !== undefined;
