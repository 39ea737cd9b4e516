import { posix } from "node:path";
import { blobText, type Change } from "../../git/changes.js";
import { type Entry, editTree, writeBlob } from "../../git/edit-tree.js";
import { scratchIn } from "../../project/folders.js";
import { withPieces } from "../guards/harmless-edits.js";
import { withSettingsOf } from "../guards/runner-settings.js";
import { withTestsOf } from "../guards/rust-tests.js";
import type { TestEdit } from "../guards/test-edits.js";
import type { TestSite } from "../test-site.js";

type Side = "before" | "after";

const entryOn = (side: Side, change: Change): Entry => ({
  path: change.path,
  mode: side === "before" ? change.modeBefore : change.mode,
  blob: change[side],
});

/** The file with its tests from one side of the change. Where it holds code too, that comes from the other side. */
async function withTestsFrom(side: Side, root: string, edit: TestEdit): Promise<Entry> {
  const { change, role, pieces, undone } = edit;
  const [tests, code] = [entryOn(side, change), entryOn(side === "before" ? "after" : "before", change)];
  if (side === "before" && undone !== undefined) code.blob = await writeBlob(root, `${undone}\n`);
  if (edit.keepsTests) return code;
  // The old tests get their harmless edits, and the old code's build lists no new source.
  const made = pieces.filter(({ kind }) => (side === "before" ? kind : kind !== "listing"));
  if (made.length === pieces.length && made.length > 0) tests.blob = change.after;
  else if (made.length === 0 && pieces.length > 0) tests.blob = change.before;
  else if (made.length > 0) {
    tests.blob = await writeBlob(root, `${withPieces(await blobText(root, change.before), made)}\n`);
  }
  const mix =
    role === "inline" ? withTestsOf : role === "settings" && withSettingsOf(posix.basename(change.path));
  if (!mix || tests.blob === code.blob) return tests;
  if (/^0+$/.test(code.blob)) return role === "inline" ? code : tests;
  if (/^0+$/.test(tests.blob) && role === "settings") return tests;
  const text = mix(await blobText(root, code.blob), await blobText(root, tests.blob));
  return { ...code, blob: await writeBlob(root, `${text}\n`) };
}

async function mixedTree(
  site: TestSite,
  side: Side,
  tree: string,
  edits: readonly TestEdit[],
): Promise<string> {
  const entries: Entry[] = [];
  for (const edit of edits) entries.push(await withTestsFrom(side, site.repository, edit));
  return editTree(site.repository, scratchIn(site.home), tree, entries);
}

/** The changed tree, with these edits to its tests undone. */
export const oldTestsOnNewCode = (
  site: TestSite,
  tree: string,
  edits: readonly TestEdit[],
): Promise<string> => mixedTree(site, "before", tree, edits);

/** The base tree, with only these edits to its tests made. */
export const newTestsOnOldCode = (
  site: TestSite,
  base: string,
  edits: readonly TestEdit[],
): Promise<string> => mixedTree(site, "after", base, edits);
