import fs from "node:fs";
import { fsync } from "./sync-folder.js";

export type Chunk = string | Uint8Array;

/** A file's contents, whole or piece by piece. Text is written as UTF-8. */
export type FileContents = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

/** Opens a draft without creating it, and gives it the mode and owner of the file that it is to replace. */
function openDraft(draft: string, target: string): number {
  const like = fs.statSync(target, { throwIfNoEntry: false });
  // A rename would go through on a file that its owner made read-only.
  if (like) fs.accessSync(target, fs.constants.W_OK);
  const descriptor = fs.openSync(draft, "r+");
  if (!like) return descriptor;
  // Only root may give a file away, but any member may keep its group. Some mounts allow neither, nor modes.
  try {
    fs.fchownSync(descriptor, process.getuid?.() === 0 ? like.uid : -1, like.gid);
  } catch {}
  try {
    fs.fchmodSync(descriptor, like.mode);
  } catch {}
  return descriptor;
}

/** Fills an existing, empty file that is to replace `target`, and waits until it is on the disk. */
export async function fillDraft(draft: string, target: string, contents: FileContents): Promise<void> {
  const descriptor = openDraft(draft, target);
  try {
    if (typeof contents === "string" || contents instanceof Uint8Array)
      fs.writeFileSync(descriptor, contents);
    else for await (const chunk of contents) fs.writeFileSync(descriptor, chunk);
    await fsync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export function fillDraftSync(draft: string, target: string, contents: Chunk): void {
  const descriptor = openDraft(draft, target);
  try {
    fs.writeFileSync(descriptor, contents);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
