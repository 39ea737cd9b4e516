import { existsSync, lstatSync, readdirSync, readFileSync, realpathSync } from "node:fs";
import { delimiter, dirname, isAbsolute, join } from "node:path";
import { git, items } from "../../git/git.js";
import { findVenv, programsOf } from "../../project/python.js";
import { relativeInside } from "../../project/safe-path.js";

interface Places {
  root: string;
  worktree: string;
  folder: string;
}

/** The project's folders that `pip install -e` has put on its environment's path, as they are beside the link `venv`. */
function editableFolders(venv: string | undefined): string[] {
  if (!venv) return [];
  const real = realpathSync(venv);
  const namesIn = (folder: string): string[] =>
    existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return [join(real, "Lib"), ...namesIn(join(real, "lib"))]
    .flatMap((lib) => namesIn(join(lib, "site-packages")))
    .filter((file) => file.endsWith(".pth") && lstatSync(file).isFile())
    .flatMap((file) => readFileSync(file, "utf8").split(/\r?\n/).filter(isAbsolute))
    .flatMap((path) => relativeInside(dirname(real), path) ?? [])
    .map((inside) => join(dirname(venv), inside));
}

/** An editable install points at the user's checkout. These come before it, so the tests load the step's code. */
async function importFolders({ root, worktree, folder }: Places): Promise<string[]> {
  const manifests = ["pyproject.toml", "setup.py", "setup.cfg"].map((name) => `:(glob)**/${name}`);
  const projects = items(await git(worktree, ["ls-files", "-z", "--", ...manifests]))
    .filter((path) => !/(^|\/)(tests?|fixtures|examples?|docs)\//.test(path))
    .map(dirname);
  const own = [folder, ...projects].flatMap((project) => {
    const [dir, src] = [join(worktree, project), join(worktree, project, "src")];
    return existsSync(src) && !existsSync(join(src, "__init__.py")) ? [src, dir] : [dir];
  });
  const inherited = (process.env.PYTHONPATH ?? "").split(delimiter).filter(Boolean);
  const moved = inherited.map((path) => {
    const inside = relativeInside(root, path);
    return inside !== undefined && existsSync(join(worktree, inside)) ? join(worktree, inside) : path;
  });
  return [...new Set([...own, ...editableFolders(findVenv(join(worktree, folder), worktree)), ...moved])];
}

export async function pythonEnvironment(places: Places): Promise<NodeJS.ProcessEnv> {
  const { worktree, folder } = places;
  const env = { PYTHONPATH: (await importFolders(places)).join(delimiter) };
  const venv = findVenv(join(worktree, folder), worktree);
  if (!venv) return env;
  const path = Object.keys(process.env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  // `uv run` would otherwise install the worktree's project into the user's environment.
  return {
    ...env,
    VIRTUAL_ENV: venv,
    UV_NO_SYNC: "1",
    [path]: programsOf(venv) + delimiter + process.env.PATH,
  };
}
