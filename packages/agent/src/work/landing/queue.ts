// The queue: apply what waits to the target's tip, judge it all at once, and halve the batch while it is red.
import { isAncestor, treeOf } from "../../git/git.js";
import { commitTree, type Merged } from "../../git/merge.js";
import { runCommitHooks } from "../../proof/commit-hooks.js";
import { judge } from "../../proof/judge.js";
import type { Progress, Project } from "../../proof/project.js";
import { type Case, isAccepted, type Ruling, refused } from "../../proof/ruling.js";
import { applyWork } from "../saved-work.js";
import { type Candidate, hasLanded, type Outcome } from "./candidate.js";
import { commitAsUser, copyCommit, lastTraceOf, requireIdentity } from "./commits.js";
import { advanceTarget, keepsMoving, lockTarget, startOf, type Target } from "./target.js";

/** How often a landing begins again because somebody else moved the target first. */
const MOST_TRIES = 20;

/** Commits that the judge has accepted, and that no branch has yet. */
export interface Prepared {
  /** The last of them, or the commit that they were to go on if there are none. */
  tip: string;
  /** In the candidates' order. Under `allOrNone`, some may have none. */
  outcomes: Outcome[];
}

/** A candidate, with the tree that it makes on top of those before it. */
interface Link {
  candidate: Candidate & { isChangedByHook?: boolean };
  tree: string;
}

interface Turn {
  project: Project;
  progress: Progress;
  /** The target's tip, and then the last commit of each batch that is accepted. */
  onto: string;
  outcomes: Outcome[];
}

/** A finished commit is its own trace, once the target has it. */
async function traceOf(
  root: string,
  { work, message }: Candidate,
  onto: string,
): ReturnType<typeof lastTraceOf> {
  if (message !== undefined) return lastTraceOf(root, work, onto);
  return (await isAncestor(root, work.commit, onto)) ? { commit: work.commit, isRevert: false } : undefined;
}

/**
 * Applies the candidates that have no outcome yet, one after another. `obstacles` are for those that cannot be applied,
 * and stand only once no link is left, since what they conflict with may yet fail.
 */
async function applyAll(
  { project: { root }, onto, outcomes }: Turn,
  queue: readonly Candidate[],
): Promise<{ links: Link[]; obstacles: Outcome[] }> {
  const [links, obstacles]: [Link[], Outcome[]] = [[], []];
  const isOut = (id: string): boolean =>
    [...outcomes, ...obstacles].some((each) => each.id === id && !hasLanded(each));
  const start = await treeOf(root, onto);
  for (const candidate of queue.filter(({ id }) => !outcomes.some((each) => each.id === id))) {
    const { id, work, dependsOn } = candidate;
    const by = dependsOn.find(isOut);
    if (by) {
      obstacles.push({ id, outcome: "blocked", by });
      continue;
    }
    const [trace, { tree, conflicts }] = await Promise.all([
      work.base === onto ? undefined : traceOf(root, candidate, onto),
      applyWork(root, work, links.at(-1)?.tree ?? start),
    ]);
    if (trace && !trace.isRevert) outcomes.push({ id, outcome: "already_landed", commit: trace.commit });
    else if (conflicts.length > 0) obstacles.push({ id, outcome: "conflict", paths: conflicts });
    else if (candidate.merges || tree !== (links.at(-1)?.tree ?? start)) links.push({ candidate, tree });
    // Work that only repeats what is in the batch waits to see whether that lands.
    else if (links.length === 0) outcomes.push({ id, outcome: "already_landed", commit: onto });
  }
  return { links, obstacles };
}

async function judgeLinks(
  { project, progress, onto }: Turn,
  links: readonly Link[],
  more?: Partial<Case>,
): Promise<Ruling> {
  const candidates = links.map((link) => link.candidate);
  const isAsJudged = candidates.every(
    ({ ruling, work }, index) => ruling && work.base === (candidates[index - 1]?.work.commit ?? onto),
  );
  const { ruling: known, returnsTo } = candidates.at(-1) ?? {};
  if (known && isAsJudged) return known;
  const allGrants = candidates.map((each) => each.grants);
  const change: Case = {
    base: onto,
    tree: links.at(-1)?.tree ?? "",
    mustPass: [...new Set(candidates.flatMap((each) => each.mustPass))],
    grants: allGrants.includes("all") ? "all" : allGrants.flat(),
    ...more,
  };
  const ruling = await judge(project, change, progress);
  if (ruling.verdict !== "failed" || !returnsTo) return ruling;
  const asBefore = await judge(project, { ...change, base: returnsTo, grants: "all" }, progress);
  return isAccepted(asBefore.verdict) ? asBefore : ruling;
}

/**
 * Finds the first link from which on the batch is red in the way that `red` says, with one run of the tests for each
 * halving. Undefined where that cannot tell, so that the batch has to be judged in halves.
 */
async function findCulprit(
  turn: Turn,
  links: readonly Link[],
  red: Ruling,
): Promise<{ index: number; ruling: Ruling } | undefined> {
  // A guard may object to a batch and to none of its parts, as the limit on changed files does.
  if (red.verdict === "refused") return undefined;
  // A probe is not repeated, so one that fails in another test may be chance.
  const isSameFault = ({ verdict, failing }: Ruling): boolean =>
    !isAccepted(verdict) &&
    (!failing?.length || !red.failing?.length || failing.some((test) => red.failing?.includes(test)));
  let [low, high] = [0, links.length];
  let found: { index: number; ruling: Ruling } | undefined;
  while (low < high) {
    const index = Math.floor((low + high - 1) / 2);
    turn.progress.report?.(`Looking for the cause among ${high - low} tasks`);
    const ruling = await judgeLinks(turn, links.slice(0, index + 1), { once: true });
    if (isSameFault(ruling)) [found, high] = [{ index, ruling }, index];
    else low = index + 1;
  }
  return found;
}

/**
 * Makes a commit of each link, and has its candidate hold that from then on. It is false where a hook rejected one or
 * changed its files, so that the batch has to be judged again.
 */
async function commitLinks(
  { project, progress, onto, outcomes }: Turn,
  links: readonly Link[],
): Promise<boolean> {
  const { root } = project;
  await requireIdentity(root);
  let [parent, isAsJudged] = [onto, true];
  for (const { candidate, tree: judged } of links) {
    const { id, work, message } = candidate;
    const { tree, conflicts }: Merged = isAsJudged
      ? { tree: judged, conflicts: [] }
      : await applyWork(root, work, parent);
    if (conflicts.length > 0) return false;
    let { commit } = work;
    if (message !== undefined) {
      const draft = await runCommitHooks(project, { parent, tree, message }, progress);
      if ("rejection" in draft) {
        outcomes.push({ id, outcome: "failed", ruling: refused(draft.rejection) });
        return false;
      }
      isAsJudged &&= draft.tree === judged;
      candidate.isChangedByHook = draft.tree !== tree;
      commit = await commitAsUser(root, draft, { merges: candidate.merges });
    } else if (work.base !== parent) commit = await copyCommit(root, commit, parent, tree);
    Object.assign(candidate, { work: { base: parent, commit }, message: undefined, ruling: undefined });
    parent = commit;
  }
  return isAsJudged;
}

export interface PrepareOptions {
  /** Ends at the first obstacle, and does not look for the candidate that is to blame for a red batch. */
  allOrNone?: boolean;
  /** Judges as ever, but runs no hook and makes no commit that could land. */
  dryRun?: boolean;
  /** The ids of candidates to leave out, with those that depend on them. */
  withdrawn?: readonly string[];
}

export interface LandOptions extends Omit<PrepareOptions, "withdrawn"> {
  /** Is asked once the tests have run, since the task may have been edited or taken meanwhile. */
  isWanted?(id: string): Promise<boolean>;
  /** Is called just before the target moves, and may throw to keep it where it is. */
  beforeMove?(prepared: Prepared): Promise<void>;
}

/** Works out what can land on the commit `onto`, and moves no branch. Candidates come after those that they depend on. */
export async function prepareLanding(
  project: Project,
  onto: string,
  candidates: readonly Candidate[],
  progress: Progress = {},
  { allOrNone, dryRun, withdrawn = [] }: PrepareOptions = {},
): Promise<Prepared> {
  const outcomes = withdrawn.map((id): Outcome => ({ id, outcome: "withdrawn" }));
  const turn: Turn = { project, progress, onto, outcomes };
  const queue = candidates.map((candidate) => ({ ...candidate }));
  let mostInBatch = Number.POSITIVE_INFINITY;
  for (;;) {
    const { links: all, obstacles } = await applyAll(turn, queue);
    const links = all.slice(0, mostInBatch);
    const last = links.at(-1);
    mostInBatch = Number.POSITIVE_INFINITY;
    if (!last || (allOrNone && ![...outcomes, ...obstacles].every(hasLanded))) {
      const found = [...outcomes, ...obstacles];
      return {
        tip: turn.onto,
        outcomes: candidates.flatMap(({ id }) => found.find((each) => each.id === id) ?? []),
      };
    }

    const ruling = await judgeLinks(turn, links);
    if (isAccepted(ruling.verdict)) {
      if (!dryRun && !(await commitLinks(turn, links))) continue;
      const { tree } = last;
      for (const { id, work } of links.map((link) => link.candidate))
        outcomes.push({ id, outcome: "landed", commit: work.commit, tree, ruling });
      turn.onto = dryRun
        ? await commitTree(project.root, tree, [turn.onto], "Batch")
        : last.candidate.work.commit;
      continue;
    }

    const found =
      allOrNone || links.length === 1 ? { index: 0, ruling } : await findCulprit(turn, links, ruling);
    if (!found) {
      mostInBatch = Math.ceil(links.length / 2);
      continue;
    }
    const { id, isChangedByHook } = (links[found.index] ?? last).candidate;
    const detail = (isChangedByHook ? "After a hook changed the files: " : "") + (found.ruling.detail ?? "");
    outcomes.push({ id, outcome: "failed", ruling: { ...found.ruling, detail } });
  }
}

/** Applies the candidates to the target's tip, judges the result, and moves the target to that very commit. */
export async function land(
  project: Project,
  target: Target,
  candidates: readonly Candidate[],
  progress: Progress = {},
  options: LandOptions = {},
): Promise<Outcome[]> {
  const withdrawn: string[] = [];
  const lock = await lockTarget(project, target, progress);
  try {
    for (let tries = 1; ; tries++) {
      const start = await startOf(project.root, target);
      const { tip, outcomes } = await prepareLanding(project, start.tip, candidates, progress, {
        ...options,
        withdrawn,
      });
      if (options.dryRun || (options.allOrNone && !outcomes.every(hasLanded))) return outcomes;
      const known = withdrawn.length;
      for (const { id, outcome } of outcomes) {
        if (outcome === "landed" && (await options.isWanted?.(id)) === false) withdrawn.push(id);
      }
      if (withdrawn.length > known) continue;
      await options.beforeMove?.({ tip, outcomes });
      progress.signal?.throwIfAborted();
      if (await advanceTarget(project, target, start, tip, progress)) return outcomes;
      if (tries >= MOST_TRIES) throw keepsMoving(target);
    }
  } finally {
    lock.release();
  }
}
