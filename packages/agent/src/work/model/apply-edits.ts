import { lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { askGit } from "../../git/git.js";
import { readBytes } from "../../project/read-source.js";
import { safePath } from "../../project/safe-path.js";
import { invalid } from "../../refusals.js";
import { replaceOnce } from "./replace-once.js";

export interface Edit {
  path: string;
  /** Absent to create the file. */
  old_text?: string;
  new_text?: string;
  delete?: boolean;
}

/** Each touched file's bytes so far; null for one that is to go. */
type Pending = Map<string, Buffer | null>;

async function outcomeOf(root: string, path: string, edit: Edit, pending: Pending): Promise<Buffer | null> {
  const onDisk = lstatSync(join(root, path), { throwIfNoEntry: false });
  if (onDisk?.isDirectory())
    throw invalid(`${path} is a folder. Name each file in it.`, "edit_not_a_file", { path });
  const exists = pending.has(path) ? pending.get(path) !== null : onDisk !== undefined;
  if (!exists && (edit.delete || edit.old_text))
    throw invalid(`There is no file ${path}. Check its path.`, "edit_file_missing", { path });
  if (edit.delete) {
    if (edit.old_text || edit.new_text)
      throw invalid(`${path} is both edited and deleted. Send only one.`, "edit_contradictory", { path });
    return null;
  }
  if (edit.old_text) {
    const bytes = pending.get(path) ?? (await readBytes(root, path));
    if (bytes.includes(0))
      throw invalid(
        `${path} is binary or UTF-16. Only UTF-8 and 8-bit text can be edited.`,
        "edit_not_text",
        { path },
      );
    return replaceOnce(path, bytes, edit.old_text, edit.new_text ?? "");
  }
  // A forgotten old_text would otherwise swap a whole file for a few lines.
  if (exists && (await askGit(root, ["cat-file", "-e", `HEAD:${path}`])) !== undefined) {
    throw invalid(
      `${path} exists. Send old_text to change a part of it, or delete it first to write it anew.`,
      "edit_file_exists",
      { path },
    );
  }
  const clash = [...pending].find(
    ([other, bytes]) => bytes && (other.startsWith(`${path}/`) || path.startsWith(`${other}/`)),
  );
  if (clash)
    throw invalid(`${path} and ${clash[0]} cannot both be files. Rename one.`, "edit_contradictory", {
      path,
    });
  return Buffer.from(edit.new_text ?? "");
}

/** Applies the edits in order, or none of them if one is refused. */
export async function applyEdits(root: string, edits: readonly Edit[]): Promise<void> {
  const pending: Pending = new Map();
  for (const edit of edits) {
    const path = await safePath(root, edit.path, { ownLink: edit.delete });
    pending.set(path, await outcomeOf(root, path, edit, pending));
  }
  for (const [path, bytes] of pending) {
    const file = join(root, path);
    if (bytes === null) {
      rmSync(file, { force: true });
    } else {
      mkdirSync(dirname(file), { recursive: true });
      // In place, which keeps the file's mode.
      writeFileSync(file, bytes);
    }
  }
}
