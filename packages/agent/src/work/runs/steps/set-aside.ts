import { changesBetween } from "../../../git/changes.js";
import { git } from "../../../git/git.js";
import { resolutionOf } from "../state/run.js";
import { gitOf, type Job, refOf } from "./job.js";
import { findingsFor } from "./judge-tree.js";
import { restore, snapshot } from "./worktree.js";

/** Keeps the worktree's edits under a ref, and takes them out of the worktree. Says where they went, if any. */
export async function setAside(job: Job, name: string): Promise<string | undefined> {
  const { root } = job.run;
  const { tip } = gitOf(job.run);
  const tree = await snapshot(job);
  const changes = await changesBetween(root, resolutionOf(job.run)?.tree ?? tip, tree);
  let whereTo: string | undefined;
  if ((await findingsFor(job, changes)).secrets.length > 0) {
    whereTo = "The edits were not kept, since they hold a secret.";
  } else if (changes.length > 0) {
    const message = `Edits to ${name} that were not accepted`;
    const commit = await git(root, ["commit-tree", "--no-gpg-sign", "-p", tip, "-m", message, tree]);
    const ref = refOf(job.run, `attempts/${name}`);
    await git(root, ["update-ref", "--create-reflog", ref, commit]);
    whereTo = `The edits are kept as ${ref}.`;
  }
  await restore(job, tip);
  return whereTo;
}
