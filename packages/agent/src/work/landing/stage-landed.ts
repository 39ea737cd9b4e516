// Work that was made in the target's own checkout still lies there uncommitted, and git takes it to be in its own way.
import { changesBetween } from "../../git/changes.js";
import { asAfter, asBefore, type Entry, indexInfoOf } from "../../git/edit-tree.js";
import { git, items } from "../../git/git.js";
import { mergeTrees } from "../../git/merge.js";
import { indexesIn, type Project } from "../../proof/project.js";
import { snapshot } from "../../proof/snapshot.js";

/**
 * Stages the version that `commit` has of each file that holds its change already, so that a fast-forward leaves that
 * file as it is. Gives the function that takes this back, or undefined where nothing was staged.
 */
export async function stageLandedEdits(
  { stateFolder }: Project,
  checkout: string,
  commit: string,
): Promise<(() => Promise<unknown>) | undefined> {
  const setEntries = (entries: Entry[]): Promise<string> =>
    git(checkout, ["update-index", "-z", "--replace", "--index-info"], { input: indexInfoOf(entries) });
  try {
    const files = await snapshot(checkout, indexesIn(stateFolder));
    const merged = await mergeTrees(checkout, { base: "HEAD", ours: files, theirs: commit });
    const leftAlone = new Set([
      ...merged.conflicts,
      ...(await changesBetween(checkout, files, merged.tree)).map(({ path }) => path),
      ...items(await git(checkout, ["diff-index", "--cached", "--name-only", "-z", "HEAD", "--"])),
    ]);
    const held = (await changesBetween(checkout, "HEAD", commit)).filter(({ path }) => !leftAlone.has(path));
    if (held.length === 0) return undefined;
    await setEntries(held.map(asAfter));
    return () => setEntries(held.map(asBefore));
  } catch {
    // What stops git here, such as a locked index, has stopped the fast-forward too, and that is reported.
    return undefined;
  }
}
