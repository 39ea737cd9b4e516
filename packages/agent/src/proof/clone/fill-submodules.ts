import { existsSync } from "node:fs";
import { join } from "node:path";
import { SUBMODULE_MODE } from "../../git/changes.js";
import { git, items, runGit } from "../../git/git.js";

/**
 * Fills submodules from the user's own copies, which needs no network and changes none of their settings.
 * Gives the paths of those that it could not fill.
 */
export async function fillSubmodules(source: string, target: string): Promise<string[]> {
  if (!existsSync(join(target, ".gitmodules"))) return [];
  const unfilled: string[] = [];
  for (const entry of items(await git(target, ["ls-files", "-z", "--stage"]))) {
    const [, mode, commit = "", path = ""] = /^(\d+) (\S+) \d\t(.*)$/s.exec(entry) ?? [];
    if (mode !== SUBMODULE_MODE) continue;
    const [from, to] = [join(source, path), join(target, path)];
    const isThere = existsSync(join(from, ".git"));
    if (isThere && !existsSync(join(to, ".git"))) {
      await git(target, ["clone", "--quiet", "--shared", "--no-checkout", "--", from, to]);
    }
    if (
      isThere &&
      (await runGit(to, ["checkout", "--quiet", "--force", "--detach", commit])).exitCode === 0
    ) {
      unfilled.push(...(await fillSubmodules(from, to)).map((inner) => `${path}/${inner}`));
    } else {
      unfilled.push(path);
    }
  }
  return unfilled;
}
