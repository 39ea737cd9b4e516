import { askGit, branchTip, git, items } from "../../../git/git.js";
import { requireRecentGit } from "../../../git/version.js";
import { conflict, someOf } from "../../../refusals.js";
import type { RunSettings } from "../../../settings.js";
import { findVerify } from "../find-verify.js";
import { addNotice, type Run } from "../state/run.js";

function slugOf(title: string): string {
  const words = title.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const slug = (words.match(/[a-z0-9]+/g) ?? ["task"]).join("-");
  return slug.length <= 40 ? slug : slug.slice(0, 41).replace(/-[^-]*$/, "");
}

async function freeBranch(run: Run): Promise<string> {
  // A repository can have a branch `feature` or branches under `feature/`, but not both.
  const prefix = (await branchTip(run.root, "feature")) ? "feature-" : "feature/";
  for (let number = Number(run.name.split("-").at(-1)); ; number++) {
    const branch = `${prefix}${run.taskId}-${slugOf(run.title)}${number > 1 ? `-${number}` : ""}`;
    if (!(await branchTip(run.root, branch))) return branch;
  }
}

/** Fixes what the run starts from, what it will be shipped to and how it is tested. It changes nothing in git. */
export async function chooseBranch(run: Run, settings: RunSettings): Promise<void> {
  const { root } = run;
  await requireRecentGit(root);
  const [base, head, identity, status, branch] = await Promise.all([
    askGit(root, ["rev-parse", "--verify", "--quiet", "HEAD"]),
    askGit(root, ["symbolic-ref", "--quiet", "HEAD"]),
    askGit(root, ["var", "GIT_COMMITTER_IDENT"]),
    git(root, ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=normal"]),
    freeBranch(run),
  ]);
  if (!base)
    throw conflict(`${root} has no commit to start from. Commit the project first.`, "no_commit", { root });
  if (!identity)
    throw conflict(
      "Git does not know who commits here. Set user.name and user.email in git config.",
      "no_git_identity",
    );
  const verify = await findVerify(run, settings, base);
  run.git = { branch, target: head?.replace(/^refs\/heads\//, ""), base, tip: base };
  run.folder = verify.folder;
  run.verifyCommand = verify.command;
  const uncommitted = items(status).map((entry) => entry.slice(3));
  if (uncommitted.length > 0) {
    addNotice(
      run,
      `The run starts from HEAD, and leaves out uncommitted changes to: ${someOf(uncommitted)}.`,
    );
  }
  if (!verify.command) {
    addNotice(
      run,
      "No test command was found, so steps will be unverified. Set verify in .taskloom.json, or start the server with --verify.",
    );
  }
}
