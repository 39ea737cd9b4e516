// Saved work that travels between clones. It leaves the machine only under `git config taskloom.pushWork true`.
import { hostname } from "node:os";
import { join } from "node:path";
import type { RelatedTask, Task, Work } from "@taskloom/core";
import { redactSecrets } from "@taskloom/system";
import { askGit, type GitResult, git, runGit } from "../../git/git.js";
import { commonFolderOf } from "../../project/checkouts.js";
import { readJson, writeJson } from "../../state/json-file.js";
import { landsWork } from "../landing/commits.js";
import { currentBranch, FETCH, pushRemoteOf } from "../landing/target.js";
import { type Patch, refOfWork, SAVED, type SavedWork, savedRefs } from "../saved-work.js";
import { isHash, objectsNamed } from "./patches.js";

/** A call has to be answered before its host gives up. */
const NETWORK = { remote: true, timeoutMs: 10_000 };
const COMMITS_SEARCHED = 1000;

/** Keeps a push's command line within what Windows takes. */
const REFS_A_PUSH = 100;

export type Located = Pick<Work, "commit" | "base" | "machine" | "landed">;
type WithWork = Pick<RelatedTask, "testedTree"> & { work?: Located | undefined };

export const remoteOf = async (root: string): Promise<string> =>
  pushRemoteOf(root, (await currentBranch(root)) ?? "HEAD");

/** The folder of a ref names the task, whose id a sync can change, so the work is asked for by its commit alone. */
export const refspecOf = (commit: string): string => `${SAVED}/*/${commit}:${SAVED}/*/${commit}`;

/** Undefined unless the user has asked for saved work to be pushed. */
export const remoteForWork = async (root: string): Promise<string | undefined> =>
  (await askGit(root, ["config", "--bool", "taskloom.pushWork"])) === "true" ? remoteOf(root) : undefined;

export const pushRefs = (root: string, remote: string, refspecs: readonly string[]): Promise<GitResult> =>
  runGit(
    root,
    [
      "push",
      "--quiet",
      "--no-follow-tags",
      "--recurse-submodules=no",
      "--",
      remote,
      ...refspecs.slice(0, REFS_A_PUSH),
    ],
    NETWORK,
  );

export async function savedRefsOn(root: string, remote: string): Promise<string[]> {
  const { stdout } = await runGit(root, ["ls-remote", "--", remote, `${SAVED}/*`], NETWORK);
  return stdout.match(/(?<=\t).+/g) ?? [];
}

/**
 * Sends the saved work that the clone has not sent yet, and `ref` in any case, if the user has asked for that. What it
 * has sent may have landed since, and must not come back to the remote.
 */
export async function pushWork(root: string, ref?: string): Promise<{ pushed?: true; warning?: string }> {
  const remote = await remoteForWork(root);
  if (!remote) return {};
  const [file, refs] = [join(await commonFolderOf(root), "taskloom-pushed.json"), await savedRefs(root)];
  const sent = new Set(readJson<Record<string, string[]>>(file)?.[remote]);
  const news = [...new Set([...(ref ? [ref] : []), ...refs.filter((each) => !sent.has(each))])].slice(
    0,
    REFS_A_PUSH,
  );
  if (news.length === 0) return {};
  const { exitCode, stderr } = await pushRefs(root, remote, news);
  if (exitCode === 0) {
    writeJson(file, { [remote]: refs.filter((each) => sent.has(each) || news.includes(each)) });
    return { pushed: true };
  }
  const said = redactSecrets(stderr.trim().split("\n", 1)[0] ?? "");
  return { warning: `The work is saved here, but could not be pushed to ${remote}. ${said}`.trim() };
}

/** Work that has just been saved, as its task is to keep it. It is pushed, if the user has asked for that. */
export async function shareWork(
  root: string,
  task: Pick<Task, "id" | "createdAt">,
  saved: SavedWork,
): Promise<{ work: Work; warning?: string }> {
  const { warning, ...pushed } = await pushWork(root, refOfWork(task, saved.commit));
  return { work: { ...saved, machine: hostname(), ...pushed }, warning };
}

/** The commit that a landing made of the work, if this clone has it. Work that was merged by hand has none of its own. */
export async function landedPatch(root: string, work: Located | undefined): Promise<Patch | undefined> {
  const commit = work?.landed?.commit;
  if (!work || !isHash(commit)) return undefined;
  const found =
    (await askGit(root, ["log", "-1", "--no-show-signature", "--format=%P%n%B", commit, "--"])) ?? "";
  const [base] = found.split(/\s/, 1);
  return base && (commit === work.commit || landsWork(found, work)) ? { base, commit } : undefined;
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
  const names = tasks.flatMap(({ work, testedTree }) => [
    ...[work?.commit, work?.base].map((hash) => nameOf(hash, "^{commit}")),
    nameOf(testedTree, "^{tree}"),
  ]);
  const objects = await objectsNamed(root, names);
  const patches: (Patch | undefined)[] = [];
  for (const { work } of tasks) {
    const [saved, base, tree] = objects.splice(0, 3);
    const patch = saved && base ? { base, commit: saved } : await landedPatch(root, work);
    const byHand = !patch && tree ? await commitWithTree(root, tree) : undefined;
    patches.push(byHand ? { base: base ?? `${byHand}^`, commit: byHand } : patch);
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
