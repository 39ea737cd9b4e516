import { askGit, branchTip, git, items } from "../../../git/git.js";
import { requireRecentGit } from "../../../git/version.js";
import { readRecipe } from "../../../proof/recipe.js";
import { detectVerify } from "../../../proof/runners/detect-verify.js";
import { conflict, someOf } from "../../../refusals.js";
import type { RunSettings } from "../../../settings.js";
import { requireIdentity } from "../../landing/commits.js";
import { currentBranch } from "../../landing/target.js";
import { addNotice, type Run } from "../state/run.js";

/** The test command of a run that starts from `commit`: the user's flag, else `.taskloom.json`'s, else a detected one. */
export async function findVerify(
  { root, folder }: { root: string; folder: string },
  settings: Pick<RunSettings, "verify">,
  commit = "HEAD",
): ReturnType<typeof detectVerify> {
  const recipe = await readRecipe({ root, folder }, commit, settings);
  return detectVerify({ root, folder: recipe.folder }, recipe.command);
}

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
  const [base, target, status, branch] = await Promise.all([
    askGit(root, ["rev-parse", "--verify", "--quiet", "HEAD"]),
    currentBranch(root),
    git(root, ["status", "--porcelain", "-z", "--no-renames", "--untracked-files=normal"]),
    freeBranch(run),
  ]);
  if (!base)
    throw conflict(`${root} has no commit to start from. Commit the project first.`, "no_commit", { root });
  await requireIdentity(root);
  const verify = await findVerify(run, settings, base);
  run.git = { branch, target, base, tip: base };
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
