// Where a task's work is now: under its own ref until it lands, and then in the commit that landed.
import { askGit, runGit } from "../../git/git.js";
import { conflict } from "../../refusals.js";
import { isHash } from "../prover/patches.js";
import { fetchWork, type Located, landedPatch, refspecOf } from "../prover/remote-work.js";
import type { Patch } from "../saved-work.js";

export const hasCommit = async (root: string, commit: string): Promise<boolean> =>
  isHash(commit) && (await askGit(root, ["cat-file", "-e", `${commit}^{commit}`])) !== undefined;

/** As it landed, if it has. Work that another clone has pushed is fetched. */
export const findPatch = async (root: string, work: Located): Promise<Patch | undefined> =>
  (await landedPatch(root, work)) ?? (await fetchWork(root, [{ work }]))[0];

export function whyMissing({ commit, machine, landed }: Located): string {
  if (landed) return `Its work landed on ${landed.branch}, and this clone lacks that commit. Fetch it.`;
  return `Its work was saved on ${machine ?? "another machine"}, and this clone lacks it. Land it there, or send it from there: git push origin "${refspecOf(commit)}"`;
}

export async function requirePatch(root: string, work: Located): Promise<Patch> {
  const patch = await findPatch(root, work);
  if (patch) return patch;
  throw conflict(whyMissing(work), "work_elsewhere", { machine: work.machine });
}

/** A task's work as a plain patch, or as git's table of files. Past `maxBytes` it is cut. */
export async function diffOfWork(
  root: string,
  work: Located,
  { stat = false, maxBytes }: { stat?: boolean; maxBytes?: number } = {},
): Promise<Patch & { bytes: Buffer; isCut: boolean }> {
  const patch = await requirePatch(root, work);
  const form = stat ? ["--stat", "--summary"] : ["--patch"];
  const args = ["diff-tree", "-r", "--find-renames", ...form, patch.base, patch.commit];
  const { bytes, stopped, exitCode, stderr } = await runGit(root, args, {
    maxBytes,
    settings: ["core.quotePath=false"],
  });
  if (exitCode !== 0 && stopped !== "too_much_output") throw conflict(stderr.trim(), "git_failed");
  return { ...patch, bytes, isCut: exitCode !== 0 };
}
