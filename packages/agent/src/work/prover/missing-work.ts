// Nobody is handed a task without the code that it builds on, or the exact command that brings it.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { MissingWork, RelatedTask } from "@taskloom/core";
import { askGit, branchTip, git, isAncestor, treeOf } from "../../git/git.js";
import { mergeCommits } from "../../git/merge.js";
import { indexesIn, type Project } from "../../proof/project.js";
import { lastTraceOf } from "../landing/commits.js";
import { applyWork, commitOfFiles, hasWork, type Patch } from "../saved-work.js";
import { commitNamed, commitOfBase } from "./find-base.js";
import { isHash, pathsBetween, reversed } from "./patches.js";
import { fetchWork, refspecOf, remoteOf } from "./remote-work.js";
import { type Files, isClaimedIn } from "./worktrees.js";

const COMMITS_TRIED = 10;
const PATHS_FOLLOWED = 20;
const CONFLICTS_LISTED = 20;

const word = (text: string): string =>
  /^[\w@%+=:,./-]+$/.test(text)
    ? text
    : process.platform === "win32"
      ? `"${text}"`
      : `'${text.replaceAll("'", "'\\''")}'`;

const gitCommand = (root: string, ...args: string[]): string =>
  ["git", "-C", root, ...args].map(word).join(" ");

/** Whether a commit of this history had the work, whose lines have been changed again since. */
async function wasCommitted({ root, head }: Files, patch: Patch): Promise<boolean> {
  const paths = (await pathsBetween(root, patch.base, patch.commit)).slice(0, PATHS_FOLLOWED);
  const args = [
    "--literal-pathspecs",
    "rev-list",
    "--reverse",
    "--full-history",
    head,
    `^${patch.base}`,
    "--",
    ...paths,
  ];
  for (const commit of (await git(root, args)).split("\n").filter(Boolean).slice(0, COMMITS_TRIED))
    if (await hasWork(root, patch, commit)) return true;
  return false;
}

/** Work is present if applying it changes nothing, or if what the files have was built on it. */
async function isPresent(
  files: Files,
  task: RelatedTask,
  patch: Patch,
  later: readonly Patch[],
): Promise<boolean> {
  const { root, head, tree } = files;
  const landed = task.work?.landed?.commit;
  if (isHash(landed) && (await isAncestor(root, landed, head))) return true;
  const applied = await applyWork(root, patch, tree);
  const conflicts = applied.conflicts.length > 0;
  if (applied.tree === tree && !conflicts) return true;
  if (task.status !== "completed") return conflicts && wasCommitted(files, patch);
  for (const { base } of later) if (await hasWork(root, patch, base)) return true;
  if ((await lastTraceOf(root, patch, head))?.isRevert === false) return true;
  return conflicts && ((await wasCommitted(files, patch)) || isEditedInPlace(files, task, patch));
}

/** Whether the work was made in these very files, and no commit has come since that could be the cause of a conflict. */
async function isEditedInPlace({ root, head }: Files, task: RelatedTask, patch: Patch): Promise<boolean> {
  return isClaimedIn(root, task.workplace) && isAncestor(root, head, patch.base);
}

async function outOfReach(root: string, { id, work }: RelatedTask): Promise<MissingWork> {
  const commit = isHash(work?.commit) ? work.commit : "COMMIT";
  const fetch = gitCommand(root, "fetch", await remoteOf(root), refspecOf(commit));
  const diff = gitCommand(root, "diff-tree", "-p", "--binary", `${commit}^`, commit);
  return {
    taskId: id,
    command: `${fetch} && ${diff} | ${gitCommand(root, "apply")}`,
    problem: `The work is only in the clone that made it${work?.machine ? `, on ${work.machine}` : ""}. Ask a person to run this there first: git push origin ${word(refspecOf(commit))}`,
  };
}

/** The branch on which the task's work did not land, with its tip, unless `commit` has all of that. */
export async function targetAhead(
  root: string,
  { work }: Pick<RelatedTask, "work">,
  commit: string,
): Promise<{ branch: string; tip: string } | undefined> {
  const branch = work?.behind;
  if (!branch || !(await askGit(root, ["check-ref-format", "--normalize", `refs/heads/${branch}`])))
    return undefined;
  const [local, remote] = [
    await branchTip(root, branch),
    await commitNamed(root, `refs/remotes/${await remoteOf(root)}/${branch}`),
  ];
  const tip = remote && (!local || (await isAncestor(root, local, remote))) ? remote : local;
  return tip && !(await isAncestor(root, tip, commit)) ? { branch, tip } : undefined;
}

/** Writes the patch that turns one tree into another, and gives the command that applies it. */
async function commandToApply(root: string, name: string, from: string, to: string): Promise<string> {
  const folder = join(await git(root, ["rev-parse", "--absolute-git-dir"]), "taskloom-patches");
  mkdirSync(folder, { recursive: true });
  const file = join(folder, `${name.replace(/[^\w-]/g, "")}.patch`);
  await git(root, ["diff-tree", "-p", "--binary", "--full-index", `--output=${file}`, from, to]);
  return gitCommand(root, "apply", "--whitespace=nowarn", file);
}

const listed = (conflicts: string[]): Pick<MissingWork, "conflicts"> =>
  conflicts.length > 0 ? { conflicts: conflicts.slice(0, CONFLICTS_LISTED) } : {};

/** The command that merges a branch into the files, and the files as it leaves them. */
export interface CatchUp {
  missing: MissingWork;
  files: Files;
}

/**
 * For a task whose work did not land: its holder needs the branch on which it failed. `git merge` refuses uncommitted
 * files that are in its way, so the files get a patch, and HEAD is then moved to the merge.
 */
export async function catchUp(
  { stateFolder }: Project,
  files: Files,
  task: RelatedTask,
): Promise<CatchUp | undefined> {
  const { root, head, tree } = files;
  const { tip } = (await targetAhead(root, task, head)) ?? {};
  if (!tip) return undefined;
  const merged = await mergeCommits(root, await commitOfFiles(root, tree, head), tip);
  const merge = (await isAncestor(root, head, tip))
    ? tip
    : await commitOfBase(root, indexesIn(stateFolder), { merged: [head, tip], picked: [] });
  const steps = [
    ...(merged.tree === tree ? [] : [await commandToApply(root, `${task.id}-branch`, tree, merged.tree)]),
    // Unlike a reset to that commit, this refuses a HEAD that has moved since the claim.
    gitCommand(root, "update-ref", "HEAD", merge, head),
    gitCommand(root, "reset", "--quiet"),
  ];
  return {
    missing: { taskId: task.id, command: steps.join(" && "), ...listed(merged.conflicts) },
    files: { root, head: merge, tree: merged.tree },
  };
}

/**
 * The work of these tasks that the files lack, in their order. Each command applies a patch that was made for exactly
 * these files, so uncommitted edits are no obstacle, and neither the index nor a branch is touched. It also replaces
 * the `outdated` version of its task's work, if that was left in the files. `caughtUp` are the files as the first
 * command will find them.
 */
export async function missingWork(
  files: Files,
  tasks: readonly RelatedTask[],
  outdated: ReadonlyMap<string, Patch>,
  caughtUp = files,
): Promise<MissingWork[]> {
  const { root } = files;
  const patches = await fetchWork(root, tasks);
  const lacking: { task: RelatedTask; patch: Patch | undefined }[] = [];
  const present: Patch[] = [];
  for (const [index, task] of [...tasks.entries()].reverse()) {
    const patch = patches[index];
    const has = async (each: Files): Promise<boolean> =>
      patch !== undefined && isPresent(each, task, patch, present);
    if (
      patch &&
      !outdated.has(task.id) &&
      ((await has(files)) || (caughtUp !== files && (await has(caughtUp))))
    )
      present.push(patch);
    else lacking.unshift({ task, patch });
  }

  const missing: MissingWork[] = [];
  let { head, tree } = caughtUp;
  for (const { task, patch } of lacking) {
    if (!patch) {
      missing.push(await outOfReach(root, task));
      continue;
    }
    const landed = task.work?.landed?.commit;
    // Files with no edits are better moved on to the landed commit than given an uncommitted copy of it.
    const movesOn =
      isHash(landed) && tree === (await treeOf(root, head)) && (await isAncestor(root, head, landed));
    const old = outdated.get(task.id);
    const onto = old ? (await applyWork(root, reversed(old), tree)).tree : tree;
    const next = movesOn
      ? { tree: await treeOf(root, landed), conflicts: [] }
      : await applyWork(root, patch, onto);
    if (next.tree === tree) continue;
    const apply = await commandToApply(root, task.id, tree, next.tree);
    missing.push({
      taskId: task.id,
      command: movesOn ? `${gitCommand(root, "merge", "--ff-only", landed)} || ${apply}` : apply,
      ...listed(next.conflicts),
    });
    [head, tree] = [movesOn ? landed : head, next.tree];
  }
  return missing;
}
