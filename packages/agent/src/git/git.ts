// How this package runs git: as the system layer does, but with the user's filters and merge drivers confined.
import { askGit, type GitOptions as BareOptions, type GitResult, runGit as runBare } from "@taskloom/system";
import { confinedDrivers } from "../proof/sandbox/git-drivers.js";
import { outputOf } from "./plain-git.js";

export { askGit, exactly, type GitResult, gitEnvironment, items } from "@taskloom/system";

export interface GitOptions extends BareOptions {
  /** For git in a private clone: the user's checkout, whose configuration says how to confine. */
  checkout?: string;
}

/** With other values of these settings, git may overlook an edit. */
export const NOTICE_EVERY_EDIT = ["core.trustctime=true", "core.checkStat=default", "core.ignoreStat=false"];

/** Lists the files that git ignores. A folder that holds nothing else is one entry. */
export const LIST_IGNORED = ["ls-files", "-z", "--others", "--ignored", "--directory", "--exclude-standard"];

/** The commands that neither look into a worktree's files nor merge. Any other may start a driver. */
const STARTS_NO_DRIVER =
  /^(bundle|cat-file|check-ignore|clean|clone|commit-tree|config|diff-tree|fetch|for-each-ref|grep|init|log|ls-files|ls-remote|ls-tree|merge-base|push|rev-list|rev-parse|symbolic-ref|update-ref|version)$/;

export async function runGit(
  cwd: string,
  args: readonly string[],
  options: GitOptions = {},
): Promise<GitResult> {
  const drivers = STARTS_NO_DRIVER.test(args[0] ?? "") ? [] : await confinedDrivers(cwd, options.checkout);
  return runBare(cwd, args, { ...options, settings: [...(options.settings ?? []), ...drivers] });
}

/** Gives the output without its last line break, or throws what git said. */
export const git = async (cwd: string, args: readonly string[], options?: GitOptions): Promise<string> =>
  outputOf(await runGit(cwd, args, options), cwd, args[0]);

export const branchTip = (root: string, branch: string): Promise<string | undefined> =>
  askGit(root, ["rev-parse", "--verify", "--quiet", `refs/heads/${branch}`]);

export const treeOf = (root: string, commit: string): Promise<string> =>
  git(root, ["rev-parse", `${commit}^{tree}`]);

export const isAncestor = async (root: string, commit: string, of: string): Promise<boolean> =>
  (await askGit(root, ["merge-base", "--is-ancestor", commit, of])) !== undefined;
