// What a task's work is compared with: the commit at which it was claimed, plus the commits that came from elsewhere.
import { existsSync } from "node:fs";
import { hostname } from "node:os";
import type { Workplace } from "@taskloom/core";
import { changesBetween } from "../../git/changes.js";
import { asAfter, editTree } from "../../git/edit-tree.js";
import { askGit, git, isAncestor } from "../../git/git.js";
import { commitTree, mergeCommits, mergeTrees } from "../../git/merge.js";

/** The base is all of `merged` together, and then `picked` in order. Mostly it is one commit. */
export interface Base {
  merged: string[];
  /** Others' commits that were made on top of the task's own, which therefore cannot be merged without those. */
  picked: string[];
}

/** Entries of a reflog that move HEAD to a commit which was there already. */
const ARRIVAL = /^(checkout|reset|clone|branch):|: fast-forward$|\((start|finish|abort|reset)\):|^$/i;
const BRINGS_IN = /: fast-forward$|\(start\):/i;
const TRUNKS = ["main", "master", "trunk", "develop"];

const lines = (text: string | undefined): string[] => (text ?? "").split("\n").filter(Boolean);
export const commitNamed = (root: string, name: string): Promise<string | undefined> =>
  askGit(root, ["rev-parse", "--verify", "--quiet", `${name}^{commit}`]);

async function reflogSince(
  root: string,
  ref: string,
  since: number,
): Promise<{ commit: string; what: string }[]> {
  const log = await askGit(root, [
    "log",
    "-g",
    "--no-show-signature",
    "--date=unix",
    "--format=%H %gd %gs",
    ref,
    "--",
  ]);
  return lines(log).flatMap((line) => {
    const [, commit = "", time, what = ""] = /^(\S+) \S*@\{(\d+)\} ?(.*)$/.exec(line) ?? [];
    return Number(time) >= since ? { commit, what } : [];
  });
}

/** Whether a commit was made in the worktree since that time, which is in milliseconds. */
export const madeCommitSince = async (root: string, since: number): Promise<boolean> =>
  (await reflogSince(root, "HEAD", Math.floor(since / 1000))).some(({ what }) => !ARRIVAL.test(what));

/** The commits in `range` that are the task's own. The worktree's reflog tells which were made in it. */
async function ownCommits(
  root: string,
  claim: Workplace,
  parents: Map<string, string[]>,
  range: string[],
): Promise<Set<string>> {
  const since = Math.floor(Date.parse(claim.at ?? "") / 1000) || 0;
  const claimedIn =
    claim.machine === hostname() && claim.worktree && existsSync(claim.worktree) ? [claim.worktree] : [];
  const entries = (
    await Promise.all([...new Set([root, ...claimedIn])].map((each) => reflogSince(each, "HEAD", since)))
  ).flat();
  const own = new Set(entries.filter(({ what }) => !ARRIVAL.test(what)).map((entry) => entry.commit));

  // One checkout may serve several branches in turn. What was committed on the trunk is not a side branch's work.
  const branch = (await askGit(root, ["symbolic-ref", "--quiet", "--short", "HEAD"])) ?? "";
  if (claim.branch && ![claim.branch, branch].some((name) => TRUNKS.includes(name))) {
    for (const trunk of TRUNKS) {
      for (const { commit, what } of await reflogSince(root, `refs/heads/${trunk}`, since)) {
        if (what.startsWith("commit")) own.delete(commit);
      }
    }
  }

  // Some tools write no reflog. A commit that no other branch has, and no merge brought in, was made here too.
  const refs = lines(
    await git(root, ["for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/remotes"]),
  );
  const elsewhere = [
    ...refs.filter((line) => !branch || !line.endsWith(`/${branch}`)).map((line) => line.split(" ")[0] ?? ""),
    ...entries.filter(({ what }) => BRINGS_IN.test(what)).map((entry) => entry.commit),
    ...[...parents.values()].flatMap((each) => each.slice(1)),
    ...lines(await commitNamed(root, "MERGE_HEAD")),
  ];
  const input = [...range, ...elsewhere.map((commit) => `^${commit}`), ""].join("\n");
  for (const commit of lines(await git(root, ["rev-list", "--ignore-missing", "--stdin"], { input })))
    own.add(commit);
  return own;
}

/** Where the claim's commit is not in this clone, as after an amend and `git gc`, the last one from before the claim. */
export async function commitAtClaim(
  { root, head }: { root: string; head: string },
  claim: Workplace,
): Promise<string> {
  const before = `--min-age=${Math.floor(Date.parse(claim.at ?? "") / 1000) - 1}`;
  return (
    (await commitNamed(root, claim.commit ?? head)) ||
    (await askGit(root, ["rev-list", "-1", "--first-parent", before, head])) ||
    head
  );
}

export async function findBase(root: string, head: string, claim: Workplace | undefined): Promise<Base> {
  const [start, merging] = await Promise.all([
    claim?.commit && /^[\da-f]+$/.test(claim.commit) ? commitNamed(root, claim.commit) : undefined,
    commitNamed(root, "MERGE_HEAD"),
  ]);
  if (!claim || !start || (start === head && !merging))
    return { merged: [head, ...lines(merging)], picked: [] };

  const heads = [head, ...lines(merging)];
  const range = [...heads, `^${start}`];
  const listed = lines(await git(root, ["rev-list", "--topo-order", "--reverse", "--parents", ...range]));
  const parents = new Map(
    listed.map((line) => line.split(" ")).map(([commit = "", ...rest]) => [commit, rest]),
  );
  const own = await ownCommits(root, claim, parents, range);
  const goesOn = await isAncestor(root, start, head);
  if (!goesOn) {
    // A rebase also makes new copies of what the branch had before the claim.
    const marks = await git(root, ["rev-list", "--cherry-mark", "--right-only", `${start}...${head}`]);
    for (const line of lines(marks)) if (line.startsWith("=")) own.delete(line.slice(1));
  }

  const holdsOwn = new Set<string>();
  const picked: string[] = [];
  for (const [commit, before] of parents) {
    const follows = before.some((parent) => holdsOwn.has(parent));
    if (own.has(commit) || follows) holdsOwn.add(commit);
    if (follows && !own.has(commit) && before.length === 1) picked.push(commit);
  }
  const edge = [...heads, ...[...holdsOwn].flatMap((commit) => parents.get(commit) ?? [])];
  const candidates = [
    ...new Set([...(goesOn ? [start] : []), ...edge.filter((commit) => !holdsOwn.has(commit))]),
  ];
  if (candidates.length <= 1 && goesOn) return { merged: [start], picked };
  const merged =
    candidates.length > 0 ? lines(await git(root, ["merge-base", "--independent", ...candidates])) : [start];

  // Undoing or amending the branch's earlier commits is an edit like any other.
  const branch = await askGit(root, ["symbolic-ref", "--quiet", "--short", "HEAD"]);
  const isRewound =
    !goesOn &&
    branch === claim.branch &&
    merged.length === 1 &&
    (await isAncestor(root, merged[0] ?? "", start));
  return { merged: isRewound ? [start] : merged, picked };
}

/** The base as one commit, which is made if there is none yet. In a file that conflicts, the later side wins. */
export async function commitOfBase(root: string, scratch: string, { merged, picked }: Base): Promise<string> {
  let [base = ""] = merged;
  for (const theirs of [...merged.slice(1), ...picked]) {
    const isPicked = picked.includes(theirs);
    const { tree, conflicts } = isPicked
      ? await mergeTrees(root, { base: `${theirs}^`, ours: base, theirs })
      : await mergeCommits(root, base, theirs);
    const entries = (conflicts.length > 0 ? await changesBetween(root, tree, theirs) : [])
      .filter(({ path }) => conflicts.includes(path))
      .map(asAfter);
    const parents = isPicked ? [base] : [base, theirs];
    base = await commitTree(
      root,
      await editTree(root, scratch, tree, entries),
      parents,
      "What was merged in",
    );
  }
  return base;
}
