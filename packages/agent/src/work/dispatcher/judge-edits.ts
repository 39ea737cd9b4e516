import { isTaskloomError } from "@taskloom/core";
import { git, items } from "../../git/git.js";
import { refused } from "../../proof/ruling.js";
import { someOf } from "../../refusals.js";
import { type AttemptOutcome, endAttempt } from "../attempt.js";
import { attemptedTaskOf } from "../landing/land-tasks.js";
import type { Job } from "./shift.js";

/** The markers of Taskloom's own merges name a commit, which those in a test's fixture or a manual seldom do. */
const OWN_MARKER = "^(<{7}|>{7}) [0-9a-f]{40}";
const SETUP_FAULTS = ["cannot_test", "prepare_failed"];

/** No test notices a conflict that was left in a text file. */
async function unresolvedFiles(root: string, base: string, tree: string): Promise<string[]> {
  return items(
    await git(root, [
      "diff-tree",
      "-r",
      "-z",
      "--name-only",
      "--diff-filter=AM",
      `-G${OWN_MARKER}`,
      base,
      tree,
    ]),
  );
}

/** Judges an editor's files. `unchanged` includes a task whose `must_pass` is green with no work at all. */
export async function judgeEdits(
  { shift, held, place }: Job,
  files: { base: string; tree: string },
  signal: AbortSignal,
): Promise<AttemptOutcome> {
  const project = { ...shift.project, workspace: place.workspace };
  const unresolved = await unresolvedFiles(project.root, files.base, files.tree);
  if (unresolved.length > 0)
    return { outcome: "rejected", ruling: refused(`Conflict markers are left in ${someOf(unresolved)}.`) };
  try {
    const judged = await endAttempt(project, { task: attemptedTaskOf(held.task), ...files }, { signal });
    return judged.outcome === "accepted" && !judged.work ? { outcome: "unchanged" } : judged;
  } catch (error) {
    // The tests ran before the night began, so it is the work that has stopped them.
    if (!isTaskloomError(error) || !SETUP_FAULTS.includes(error.reason)) throw error;
    return { outcome: "rejected", ruling: { verdict: "failed", detail: error.message } };
  }
}
