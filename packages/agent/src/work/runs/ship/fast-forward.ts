import { branchTip, git, gitEnvironment, isAncestor } from "../../../git/git.js";
import { runCommand, tailOf } from "../../../process/run-command.js";
import { conflict } from "../../../refusals.js";
import type { Run } from "../state/run.js";
import { gitOf, type Job } from "../steps/job.js";

/** The branch that a run started from, and where it is now. */
export interface Target {
  name: string;
  tip: string;
}

export async function targetOf(run: Run): Promise<Target> {
  const { target: name, branch } = gitOf(run);
  const tip = name && (await branchTip(run.root, name));
  if (name && tip) return { name, tip };
  const cause = name
    ? `The branch ${name}, which the run started from, is gone`
    : "The run started on no branch";
  throw conflict(`${cause}. Its commits are on ${branch}: merge that by hand.`, "no_target_branch", {
    branch,
  });
}

async function checkoutOf(root: string, branch: string): Promise<string | undefined> {
  const entries = (await git(root, ["worktree", "list", "--porcelain"])).split("\n\n");
  const lines = entries
    .map((entry) => entry.split("\n"))
    .find((each) => each.includes(`branch refs/heads/${branch}`));
  return lines?.[0]?.slice("worktree ".length);
}

/** The only thing that a run ever does to the user's branch or files. Git refuses it rather than lose anything. */
export async function fastForward(job: Job, commit: string): Promise<void> {
  const { root } = job.run;
  const { name } = await targetOf(job.run);
  job.save(`Moving ${name} forward`);
  const checkout = await checkoutOf(root, name);
  const merge = [
    "merge",
    "--quiet",
    "--ff-only",
    "--no-squash",
    "--no-autostash",
    "--no-overwrite-ignore",
    commit,
  ];
  // Unlike update-ref, fetch refuses a branch that is in the middle of a rebase.
  const fetch = ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--no-recurse-submodules", "."];
  const { output } = await runCommand(job.folder, {
    line: ["git", ...(checkout ? merge : [...fetch, `${commit}:refs/heads/${name}`])],
    cwd: checkout ?? root,
    env: gitEnvironment(),
    timeoutMs: Math.max(job.settings.verifyTimeoutMs, 600_000),
    mustFinish: true,
  });
  if (await isAncestor(root, commit, `refs/heads/${name}`)) return;
  throw conflict(
    `${name} was not moved, and nothing was changed. Deal with what git reports, and call again.\n${tailOf(output)}`,
    "target_not_moved",
    { target_branch: name },
  );
}
