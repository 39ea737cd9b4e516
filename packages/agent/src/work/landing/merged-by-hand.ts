// The list hears of work that was merged by hand only at the next landing, so a report asks git.
import type { WireTask } from "@taskloom/tools";
import { branchTip } from "../../git/git.js";
import { isHash, mayBeIn, stillHas } from "../prover/patches.js";
import { trunkOf } from "./propose-branch.js";

/** The ids of those tasks whose work the trunk has. */
export async function mergedByHand(root: string, tasks: readonly WireTask[]): Promise<string[]> {
  const tip = await branchTip(root, await trunkOf(root));
  if (!tip) return [];
  const merged: string[] = [];
  for (const { id, work } of await mayBeIn(root, tasks, tip))
    if (isHash(work?.commit) && isHash(work.base) && (await stillHas(root, work, tip))) merged.push(id);
  return merged;
}
