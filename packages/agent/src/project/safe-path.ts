import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { cutText } from "@taskloom/core";
import { isSecretFile } from "@taskloom/system";
import { runGit } from "../git/git.js";
import { invalid } from "../refusals.js";

// With the spellings that Windows and macOS take for the same folder.
const GIT_FOLDER = /(^|\/)(\.git[. ]*|git~\d+)(\/|:|$)/i;

/** With forward slashes, and empty for the folder itself; undefined where the path is not inside it. */
export function relativeInside(folder: string, path: string): string | undefined {
  const inner = relative(folder, path);
  const parts = inner.split(sep);
  return parts[0] === ".." || isAbsolute(inner) ? undefined : parts.join("/");
}

/** Where a path leads, even if its end does not exist yet. Throws on a link to nowhere. */
function followLinks(path: string): string {
  if (lstatSync(path, { throwIfNoEntry: false })) return realpathSync.native(path);
  return join(followLinks(dirname(path)), basename(path));
}

/**
 * The real place, relative to the root, of a path that a model or a host named. Refuses what is not the project's
 * own source. `ownLink` means a link itself, and not what it leads to.
 */
export async function safePath(root: string, given: string, { ownLink = false } = {}): Promise<string> {
  const refuse = (why: string): Error => invalid(`${JSON.stringify(cutText(given, 200))} ${why}.`);
  const named = resolve(root, given.replaceAll("\\", "/"));
  let real: string;
  try {
    real = ownLink ? join(followLinks(dirname(named)), basename(named)) : followLinks(named);
  } catch {
    throw refuse("leads nowhere: it passes through a file or a broken link, or is no valid name");
  }
  const path = relativeInside(root, real);
  if (!path) throw refuse(`is not inside ${root}. Give a file's path relative to that folder`);
  if (GIT_FOLDER.test(path)) throw refuse("belongs to git. Work on the project's own files");
  if (isSecretFile(path)) throw refuse("is a file for secrets, which runs neither read nor write");
  const { exitCode } = await runGit(root, ["check-ignore", "--quiet", "--", `./${path}`]);
  if (exitCode === 0) throw refuse("is ignored by git, so it is no part of a commit. Work on tracked files");
  if (exitCode !== 1) throw refuse("is inside a submodule. Change it in its own repository");
  return path;
}
