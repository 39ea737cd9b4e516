import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SUBMODULE_MODE } from "../../git/changes.js";
import { git, items, runGit } from "../../git/git.js";
import { digestOf } from "../result-cache.js";
import { clearWay } from "../sandbox/places.js";
import { submodulesIn } from "../sandbox/stand-ins.js";

/**
 * Git obeys the settings in a submodule's `.git`, which a test could have replaced. So the real one is kept in the
 * site's folder, and is linked in anew each time.
 */
async function linkGitFolder(from: string, to: string, home: string): Promise<void> {
  const gitFolder = join(submodulesIn(home), digestOf(to));
  if (!existsSync(gitFolder)) {
    mkdirSync(submodulesIn(home), { recursive: true });
    const flags = ["--quiet", "--shared", "--bare", "--template="];
    await git(submodulesIn(home), ["clone", ...flags, "--", from, gitFolder]);
    await git(gitFolder, ["config", "core.bare", "false"]);
  }
  mkdirSync(to, { recursive: true });
  rmSync(join(to, ".git"), { recursive: true, force: true });
  writeFileSync(join(to, ".git"), `gitdir: ${gitFolder}\n`);
}

async function submodulesOf(folder: string): Promise<{ path: string; commit: string }[]> {
  if (!existsSync(join(folder, ".gitmodules"))) return [];
  return items(await git(folder, ["ls-files", "-z", "--stage"])).flatMap((entry) => {
    const [, mode, commit = "", path = ""] = /^(\d+) (\S+) \d\t(.*)$/s.exec(entry) ?? [];
    return mode === SUBMODULE_MODE ? [{ path, commit }] : [];
  });
}

/** The submodules that `fillSubmodules` has filled, and theirs in turn, each with a slash at its end. */
export async function filledSubmodules(target: string): Promise<string[]> {
  const filled: string[] = [];
  for (const { path } of await submodulesOf(target)) {
    if (!existsSync(join(target, path, ".git"))) continue;
    filled.push(...["", ...(await filledSubmodules(join(target, path)))].map((inner) => `${path}/${inner}`));
  }
  return filled;
}

/**
 * Fills submodules from the user's own copies, which needs no network and changes none of their settings. `home` is
 * the folder of the site that `target` belongs to. Gives the paths of those that it could not fill.
 */
export async function fillSubmodules(
  source: string,
  target: string,
  home = `${target}.setup`,
): Promise<string[]> {
  const unfilled: string[] = [];
  for (const { path, commit } of await submodulesOf(target)) {
    const [from, to] = [join(source, path), join(target, path)];
    const isThere = existsSync(join(from, ".git"));
    clearWay(target, to);
    if (isThere) await linkGitFolder(from, to, home);
    else rmSync(join(to, ".git"), { recursive: true, force: true });
    if (
      isThere &&
      (await runGit(to, ["checkout", "--quiet", "--force", "--detach", commit], { checkout: source }))
        .exitCode === 0
    ) {
      unfilled.push(...(await fillSubmodules(from, to, home)).map((inner) => `${path}/${inner}`));
    } else {
      unfilled.push(path);
    }
  }
  return unfilled;
}
