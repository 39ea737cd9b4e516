import fs from "node:fs";
import { dirname } from "node:path";
import { type Chunk, type FileContents, fillDraft, fillDraftSync } from "./fill-draft.js";
import { renameOver, renameOverSync } from "./rename-over.js";
import { syncFolder, syncFolderSync } from "./sync-folder.js";
import { prepareTarget } from "./target.js";

export interface ReplaceOptions {
  /** The mode of a new file, before the umask. By default only its owner can read it. An existing file keeps its own. */
  mode?: number;
}

function createDraft(target: string, { mode = 0o600 }: ReplaceOptions): string {
  const draft = `${target}.${process.pid}-${Math.random().toString(36).slice(2, 8)}.tmp`;
  fs.writeFileSync(draft, "", { flag: "wx", mode: fs.existsSync(target) ? 0o600 : mode });
  return draft;
}

/**
 * Replaces or creates a file, so that a reader, or a process that starts after a crash, finds either the old
 * contents or the new. The file keeps its mode, its owner and the symbolic links to it, and missing folders are made.
 *
 * @throws Node's own error for a failed step, such as `EACCES` for a read-only file. The old file is then untouched.
 * @example
 * await replaceFile("settings.json", JSON.stringify(settings));
 */
export async function replaceFile(
  path: string,
  contents: FileContents,
  options: ReplaceOptions = {},
): Promise<void> {
  const target = prepareTarget(path);
  const draft = createDraft(target, options);
  try {
    await fillDraft(draft, target, contents);
    await renameOver(draft, target);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
  await syncFolder(dirname(target));
}

/** Does the same as `replaceFile`, for a caller that cannot wait. */
export function replaceFileSync(path: string, contents: Chunk, options: ReplaceOptions = {}): void {
  const target = prepareTarget(path);
  const draft = createDraft(target, options);
  try {
    fillDraftSync(draft, target, contents);
    renameOverSync(draft, target);
  } catch (error) {
    fs.rmSync(draft, { force: true });
    throw error;
  }
  syncFolderSync(dirname(target));
}
