// Saved work has done its job once a commit of the target holds it, whichever clone landed it.
import { askGit } from "../../git/git.js";
import { landedPatch, pushRefs, remoteForWork, savedRefsOn } from "../prover/remote-work.js";
import { dropSavedWork, keyOf, savedRefs, versionsOf } from "../saved-work.js";
import { type CallTool, findTask } from "./waiting-tasks.js";

/**
 * Drops the refs of landed work: here, and under `taskloom.pushWork` on the remote, once a branch there has the work.
 * `ids` are tasks to look at beside those that the refs name, since a sync may have renumbered them.
 */
export async function dropLandedWork(
  root: string,
  call: CallTool,
  ids: readonly string[] = [],
): Promise<void> {
  const remote = await remoteForWork(root);
  const [here, there] = [await savedRefs(root), remote ? await savedRefsOn(root, remote) : []];
  const named = [...here, ...there].flatMap((ref) => /\/(T-\d+)-\w+\/\w+$/.exec(ref)?.[1] ?? []);
  const [landed, published]: [string[], string[]] = [[], []];
  for (const id of new Set([...ids, ...named])) {
    const task = await findTask(call, id);
    // Work that was merged by hand has no commit of its own there, so `diff` and `revert` still need the saved one.
    const patch = task?.completed ? await landedPatch(root, task.work) : undefined;
    if (!task?.work || !patch) continue;
    const isOn = async (branches: string): Promise<boolean> =>
      Boolean(await askGit(root, ["for-each-ref", "--count=1", `--contains=${patch.commit}`, branches]));
    const names = [task.work.commit, keyOf({ id, createdAt: task.created_at })];
    if (remote && (await isOn(`refs/remotes/${remote}`))) published.push(...names);
    else if ((await isOn("refs/heads")) || (await isOn("refs/remotes"))) landed.push(...names);
  }
  await dropSavedWork(root, [...landed, ...published]);
  const deletions = versionsOf(there, published).map((ref) => `:${ref}`);
  // What a failed push leaves there goes at the next landing.
  if (remote && deletions.length > 0) await pushRefs(root, remote, deletions);
}
