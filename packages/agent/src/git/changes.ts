import { git, items } from "./git.js";
import { plainGit } from "./plain-git.js";

export interface Change {
  path: string;
  kind: "added" | "modified" | "deleted";
  /** Git's mode for the new entry. */
  mode: string;
  modeBefore: string;
  /** Blob ids; all zeros on the side where the file is absent. */
  before: string;
  after: string;
}

/** A stretch of changed lines. `line` is where it starts in the new file, and `oldLine` in the old. */
export interface Hunk {
  line: number;
  oldLine: number;
  removed: string[];
  added: string[];
}

export interface FileDiff {
  change: Change;
  hunks: Hunk[];
  texts(): Promise<[before: string, after: string]>;
}

export const LINK_MODE = "120000";
export const SUBMODULE_MODE = "160000";

export async function changesBetween(
  root: string,
  from: string,
  to: string,
  { withFolders = false } = {},
): Promise<Change[]> {
  const fields = items(
    await git(root, ["diff-tree", withFolders ? "-t" : "-r", "-z", "--no-renames", from, to]),
  );
  const changes: Change[] = [];
  for (let index = 0; index < fields.length; index += 2) {
    const [old = "", mode = "", before = "", after = "", status] = (fields[index] ?? "").split(" ");
    const kind = status === "A" ? "added" : status === "D" ? "deleted" : "modified";
    changes.push({ path: fields[index + 1] ?? "", kind, mode, modeBefore: old.slice(1), before, after });
  }
  return changes;
}

/** Empty for the side on which the file is absent. */
export const blobText = async (root: string, blob: string): Promise<string> =>
  /^0+$/.test(blob) ? "" : git(root, ["cat-file", "blob", blob]);

/** Compares blobs and not paths, so that no attribute can have a file passed over as binary. */
export async function hunksOf(root: string, change: Change): Promise<Hunk[]> {
  if (change.kind === "deleted" || change.mode === SUBMODULE_MODE) return [];
  if (change.kind === "added") {
    return [{ line: 1, oldLine: 1, removed: [], added: (await blobText(root, change.after)).split(/\r?\n/) }];
  }
  const plain = ["--text", "--no-color", "--no-ext-diff", "--no-textconv", "--inter-hunk-context=0", "-U0"];
  const hunks: Hunk[] = [];
  for (const line of (await plainGit(root, ["diff", ...plain, change.before, change.after])).split(/\r?\n/)) {
    const [, old, isEmpty, start] = /^@@ -(\d+)(,0)?\S* \+(\d+)/.exec(line) ?? [];
    // Where nothing is removed, git gives the line before.
    const oldLine = Number(old) + (isEmpty ? 1 : 0);
    if (start) hunks.push({ line: Number(start), oldLine, removed: [], added: [] });
    else if (line.startsWith("+")) hunks.at(-1)?.added.push(line.slice(1));
    else if (line.startsWith("-")) hunks.at(-1)?.removed.push(line.slice(1));
  }
  return hunks;
}
