import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { jujutsuWorkspaceOf } from "@taskloom/system";
import { askGit } from "../git/git.js";
import { invalid, someOf } from "../refusals.js";
import type { RunOptions } from "../settings.js";
import { relativeInside } from "./safe-path.js";

const MANIFESTS = ["package.json", "pyproject.toml", "setup.py", "pytest.ini", "Cargo.toml", "go.mod"];

export interface Project {
  /** The top of the checkout. */
  root: string;
  /** The folder that was asked for, relative to the root. */
  asked: string;
  /** The nearest folder at or above it that has a manifest, relative to the root. */
  folder: string;
}

type Scope = Pick<RunOptions, "dir" | "allowedDirs">;

async function checkoutOf(dir: string): Promise<string | undefined> {
  const workspace = jujutsuWorkspaceOf(dir);
  // Git would answer for a checkout that lies around the workspace, and the tests would run on that one's files.
  if (workspace)
    throw invalid(
      `${workspace} is a Jujutsu workspace with no .git, so git cannot see its files to test them. Work in a workspace or worktree that has one.`,
    );
  const top = await askGit(dir, ["rev-parse", "--show-toplevel"]);
  return top ? realpathSync.native(top) : undefined;
}

/** The folders in which this server may work: its own repository first. */
export async function allowedFolders({ dir, allowedDirs }: Scope): Promise<string[]> {
  const own = await checkoutOf(dir);
  const folders = [...(own ? [own] : []), ...allowedDirs.map((each) => realpathSync.native(each))];
  if (folders.length > 0) return folders;
  throw invalid(
    `This server was started in ${dir}, which is not in a git repository. Start it with --dir <repository>, or with --allow-dir <folder> and pass path.`,
  );
}

export const isAllowed = (folders: readonly string[], path: string): boolean =>
  folders.some((folder) => relativeInside(folder, path) !== undefined);

export async function locateProject(scope: Scope, path: string | undefined): Promise<Project> {
  const allowed = await allowedFolders(scope);
  const home = (await checkoutOf(scope.dir)) ? scope.dir : undefined;
  if (!home && path === undefined && allowed.length > 1) {
    throw invalid(`Pass path: the folder of a git repository under ${someOf(allowed)}.`);
  }
  const given = resolve(home ?? allowed[0] ?? "", path ?? ".");
  const dir = existsSync(given) ? realpathSync.native(given) : given;
  const outside = (what: string): Error =>
    invalid(`${what} is outside ${someOf(allowed)}. Start the server with --allow-dir to work there.`);
  if (!isAllowed(allowed, dir)) throw outside(given);
  if (!existsSync(dir) || !statSync(dir).isDirectory()) {
    throw invalid(`${given} is not a folder. Pass the project's folder as path.`);
  }
  const root = await checkoutOf(dir);
  if (!root)
    throw invalid(`${dir} is not in a git repository. Pass one as path, or run git init and commit.`);
  if (!isAllowed(allowed, root)) throw outside(`The repository ${root}`);

  let folder = dir;
  while (folder.length > root.length && !MANIFESTS.some((name) => existsSync(join(folder, name)))) {
    folder = dirname(folder);
  }
  return { root, asked: relativeInside(root, dir) ?? "", folder: relativeInside(root, folder) ?? "" };
}
