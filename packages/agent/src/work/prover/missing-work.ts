// Nobody is handed a task without the code that it builds on, or the exact command that brings it.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { MissingWork, RelatedTask } from "@taskloom/core";
import { git, isAncestor, treeOf } from "../../git/git.js";
import { lastTraceOf } from "../landing/commits.js";
import { applyWork, hasWork, type Patch } from "../saved-work.js";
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

/**
 * The work of these tasks that the files lack, in their order. Each command applies a patch that was made for exactly
 * these files, so uncommitted edits are no obstacle, and neither the index nor a branch is touched. It also replaces
 * the `outdated` version of its task's work, if that was left in the files.
 */
export async function missingWork(
  files: Files,
  tasks: readonly RelatedTask[],
  outdated: ReadonlyMap<string, Patch>,
): Promise<MissingWork[]> {
  const { root } = files;
  const patches = await fetchWork(root, tasks);
  const lacking: { task: RelatedTask; patch: Patch | undefined }[] = [];
  const present: Patch[] = [];
  for (const [index, task] of [...tasks.entries()].reverse()) {
    const patch = patches[index];
    if (patch && !outdated.has(task.id) && (await isPresent(files, task, patch, present)))
      present.push(patch);
    else lacking.unshift({ task, patch });
  }
  if (lacking.length === 0) return [];

  const folder = join(await git(root, ["rev-parse", "--absolute-git-dir"]), "taskloom-patches");
  mkdirSync(folder, { recursive: true });
  const missing: MissingWork[] = [];
  let { head, tree } = files;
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
    const file = join(folder, `${task.id.replace(/[^\w-]/g, "")}.patch`);
    await git(root, ["diff-tree", "-p", "--binary", "--full-index", `--output=${file}`, tree, next.tree]);
    const apply = gitCommand(root, "apply", "--whitespace=nowarn", file);
    missing.push({
      taskId: task.id,
      command: movesOn ? `${gitCommand(root, "merge", "--ff-only", landed)} || ${apply}` : apply,
      ...(next.conflicts.length > 0 && { conflicts: next.conflicts.slice(0, CONFLICTS_LISTED) }),
    });
    [head, tree] = [movesOn ? landed : head, next.tree];
  }
  return missing;
}
