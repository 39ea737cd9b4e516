// Saved work that travels between clones. It leaves the machine only under `git config taskloom.pushWork true`.
import type { RelatedTask } from "@taskloom/core";
import { redactSecrets } from "@taskloom/system";
import { askGit, git, runGit } from "../../git/git.js";
import { currentBranch, FETCH, pushRemoteOf } from "../landing/target.js";
import type { Patch } from "../saved-work.js";
import { isHash, objectsNamed } from "./patches.js";

const SAVED = "refs/taskloom/work/*";
/** A call has to be answered before its host gives up. */
const NETWORK = { remote: true, timeoutMs: 10_000 };
const COMMITS_SEARCHED = 1000;

type WithWork = Pick<RelatedTask, "work" | "testedTree">;

export const remoteOf = async (root: string): Promise<string> =>
  pushRemoteOf(root, (await currentBranch(root)) ?? "HEAD");

/** The folder of a ref names the task, whose id a sync can change, so the work is asked for by its commit alone. */
export const refspecOf = (commit: string): string => `${SAVED}/${commit}:${SAVED}/${commit}`;

/** Sends all of the clone's saved work, if the user has asked for that. */
export async function pushWork(root: string): Promise<{ pushed?: true; warning?: string }> {
  if ((await askGit(root, ["config", "--bool", "taskloom.pushWork"])) !== "true") return {};
  const remote = await remoteOf(root);
  const args = [
    "push",
    "--quiet",
    "--no-follow-tags",
    "--recurse-submodules=no",
    "--",
    remote,
    `${SAVED}:${SAVED}`,
  ];
  const { exitCode, stderr } = await runGit(root, args, NETWORK);
  if (exitCode === 0) return { pushed: true };
  const said = redactSecrets(stderr.trim().split("\n", 1)[0] ?? "");
  return { warning: `The work is saved here, but could not be pushed to ${remote}. ${said}`.trim() };
}

/** The commit of any branch that has exactly the files that were tested, as when work was committed and pushed by hand. */
async function commitWithTree(root: string, tree: string): Promise<string | undefined> {
  const log = await git(root, [
    "rev-list",
    "--format=%T %H",
    `-${COMMITS_SEARCHED}`,
    "--branches",
    "--remotes",
  ]);
  return new RegExp(`^${tree} (\\w+)$`, "m").exec(log)?.[1];
}

/** Each task's work as this repository has it: as it was saved, as it landed, or as it was committed by hand. */
export async function patchesOf(root: string, tasks: readonly WithWork[]): Promise<(Patch | undefined)[]> {
  const nameOf = (hash: string | undefined, suffix: string): string => (isHash(hash) ? hash + suffix : "?");
  const names = tasks.map(({ work, testedTree }) => [
    ...[work?.commit, work?.base, work?.landed?.commit].map((hash) => nameOf(hash, "^{commit}")),
    ...[nameOf(work?.landed?.commit, "^"), nameOf(testedTree, "^{tree}")],
  ]);
  const objects = await objectsNamed(root, names.flat());
  const patches: (Patch | undefined)[] = [];
  for (const { length } of names) {
    const [saved, base, landed, beforeLanding, tree] = objects.splice(0, length);
    if (saved && base) patches.push({ base, commit: saved });
    else if (landed && beforeLanding) patches.push({ base: beforeLanding, commit: landed });
    else {
      const commit = tree && (await commitWithTree(root, tree));
      patches.push(commit ? { base: base ?? `${commit}^`, commit } : undefined);
    }
  }
  return patches;
}

/** As `patchesOf`, after asking the project's remote for the work that is not here. */
export async function fetchWork(root: string, tasks: readonly WithWork[]): Promise<(Patch | undefined)[]> {
  const patches = await patchesOf(root, tasks);
  const absent = tasks.flatMap(({ work }, index) =>
    work && !patches[index] && isHash(work.commit) ? work : [],
  );
  if (absent.length === 0) return patches;
  const remote = await remoteOf(root);
  const fetch = (refspecs: string[]): Promise<unknown> =>
    runGit(root, [...FETCH, "--", remote, ...refspecs], NETWORK);
  await fetch(absent.map(({ commit }) => refspecOf(commit)));
  for (const branch of new Set(absent.flatMap(({ landed }) => landed?.branch ?? []))) {
    if (await askGit(root, ["check-ref-format", "--normalize", `refs/heads/${branch}`]))
      await fetch([`refs/heads/${branch}`]);
  }
  return patchesOf(root, tasks);
}
