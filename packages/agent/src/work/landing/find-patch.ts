// Where a task's work is now: under its own ref until it lands, and then in the commit that landed.
import type { Work } from "@taskloom/core";
import { askGit, runGit } from "../../git/git.js";
import { conflict } from "../../refusals.js";
import { isHash } from "../prover/patches.js";
import { fetchWork } from "../prover/remote-work.js";
import type { Patch } from "../saved-work.js";
import { landsWork } from "./commits.js";

type Located = Pick<Work, "commit" | "base" | "machine" | "landed">;

export const hasCommit = async (root: string, commit: string): Promise<boolean> =>
  isHash(commit) && (await askGit(root, ["cat-file", "-e", `${commit}^{commit}`])) !== undefined;

/** Undefined where this clone has neither. Work that was merged by hand has no landed commit of its own. */
async function patchHere(root: string, work: Located): Promise<Patch | undefined> {
  const { landed } = work;
  for (const commit of [...(landed ? [landed.commit] : []), work.commit].filter(isHash)) {
    const found = await askGit(root, ["log", "-1", "--no-show-signature", "--format=%P%n%B", commit, "--"]);
    const [base] = found?.split(/\s/, 1) ?? [];
    if (base && (commit === work.commit || landsWork(found ?? "", work))) return { base, commit };
  }
  return undefined;
}

/** Work that another clone has pushed is fetched. */
export async function findPatch(root: string, work: Located): Promise<Patch | undefined> {
  const patch = await patchHere(root, work);
  if (patch) return patch;
  await fetchWork(root, [{ work: { ...work, files: [] } }]);
  return patchHere(root, work);
}

export function whyMissing({ machine, landed }: Located): string {
  if (landed) return `Its work landed on ${landed.branch}, and this clone lacks that commit. Fetch it.`;
  return `Its work was saved on ${machine ?? "another machine"}, and this clone lacks it. Land it there, or set git config taskloom.pushWork true there.`;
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
