import { askGit } from "@taskloom/system";
import type { WireDiff, WireTask } from "@taskloom/tools";

const HUNK = /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))?/gm;

/** Where a line is after the changes of a diff that has no context. */
function lineAfter(diff: string, line: number): number {
  let shift = 0;
  for (const [, start, removed = "1", added = "1"] of diff.matchAll(HUNK)) {
    // A hunk that removes nothing names the line above it.
    const last = Number(start) + Math.max(Number(removed) - 1, 0);
    if (last < line) shift += Number(added) - Number(removed);
  }
  return line + shift;
}

/**
 * The changed lines that no test ran, by their numbers in `commit`. The evidence numbers them in the tree that was
 * tested, and whatever landed before this work may have moved them. Without that tree, none are given.
 */
export async function untestedLines(
  root: string,
  { status, verification }: WireTask,
  commit: string,
): Promise<WireDiff["not_run"]> {
  // The evidence of an earlier completion is about other code.
  if (status !== "completed" || !verification?.tree) return [];
  const found: WireDiff["not_run"] = [];
  for (const { path, lines } of verification.lines?.not_run ?? []) {
    const trees = ["--end-of-options", verification.tree, commit];
    const diff = await askGit(root, ["diff-tree", "-U0", "--text", ...trees, "--", `:(top,literal)${path}`]);
    if (diff === undefined) return [];
    found.push({
      path,
      lines: lines.map(([from = 0, to = 0]) => [lineAfter(diff, from), lineAfter(diff, to)]),
    });
  }
  return found;
}
