// A task that adds a dependency installs it in its own worktree, and nobody else has it. So a copy of that install is
// kept, for whoever tests or edits files that ask for the same packages, until the user's checkout is installed anew.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { changesBetween } from "../../git/changes.js";
import { exactly, git } from "../../git/git.js";
import { checkoutsOf, commonFolderOf } from "../../project/checkouts.js";
import { removeFolder } from "../../project/folders.js";
import { DEPENDENCY_KEYS, packageFilesIn } from "../guards/undeclared-modules.js";
import type { Project } from "../project.js";
import { digestOf } from "../result-cache.js";
import { copyDependency, type Dependency, findDependencies, installStamp } from "./copy-dependencies.js";
import { MANIFEST, manifestsOf } from "./prepare.js";

const MOST_KEPT = 4;
const INSTALL_KEYS = [...DEPENDENCY_KEYS, "name", "workspaces", "overrides", "resolutions", "pnpm"];

const installsIn = (stateFolder: string): string => join(stateFolder, "installs");
const foldersIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
const lastUse = (folder: string): number => statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const stampOf = (dependencies: readonly Dependency[]): string => digestOf(dependencies.map(installStamp));

const installsOf = async ({ root, stateFolder }: Project): Promise<string> =>
  join(installsIn(stateFolder), digestOf(await commonFolderOf(root)).slice(0, 10));

const mainCheckoutOf = async ({ root }: Project): Promise<string[]> => (await checkoutsOf(root)).slice(-1);

/** What a tree asks to have installed. A new script in a package.json leaves it as it is. */
async function needsOf(root: string, tree: string): Promise<string> {
  const others = (await manifestsOf(root, tree)).filter((entry) => !/[\t/]package\.json$/.test(entry));
  const asked = (await packageFilesIn(root, tree)).map((file) => INSTALL_KEYS.map((key) => file[key]));
  return digestOf([others, asked]);
}

async function folderFor(project: Project, tree: string): Promise<string> {
  const key = digestOf([
    await needsOf(project.root, tree),
    stampOf(await findDependencies(await mainCheckoutOf(project))),
  ]);
  return join(await installsOf(project), key);
}

export async function changesNeeds(root: string, from: string, to: string): Promise<boolean> {
  if (!(await changesBetween(root, from, to)).some(({ path }) => MANIFEST.test(path))) return false;
  return (await needsOf(root, from)) !== (await needsOf(root, to));
}

async function keptFor(project: Project, tree: string): Promise<string[]> {
  if (!existsSync(installsIn(project.stateFolder))) return [];
  const folder = await folderFor(project, tree);
  if (!existsSync(folder)) return [];
  utimesSync(folder, new Date(), new Date());
  return [folder];
}

/**
 * The folders from which the packages for these files are taken. Each comes from the first that has it. The workspace is
 * not among them, since what an editor put there would turn tests green, and be in no commit.
 */
export async function packageSources(project: Project, tree: string): Promise<string[]> {
  return [...(await keptFor(project, tree)), ...(await checkoutsOf(project.root))];
}

/** Keeps the packages that go with the work, if it asks for other ones than its base. */
export async function keepInstall(project: Project, base: string, tree: string): Promise<void> {
  const { root, workspace } = project;
  if (!(await changesNeeds(root, base, tree))) return;
  const [forBase, forTree] = [await keptFor(project, base), await keptFor(project, tree)];
  const given = await findDependencies([...forBase, ...(await mainCheckoutOf(project))]);
  const workspaces = workspace && existsSync(workspace) ? [workspace] : [];
  const own = await findDependencies([...workspaces, ...(await checkoutsOf(root))]);
  const hasInstalled = stampOf(own) !== stampOf(given);
  // Work that installed nothing passes on what was kept for its base, unless an earlier attempt did install.
  if (!hasInstalled && (forBase.length === 0 || forTree.length > 0)) return;
  if (stampOf(own) === stampOf(await findDependencies(forTree))) return;

  const folder = await folderFor(project, tree);
  mkdirSync(dirname(folder), { recursive: true, mode: 0o700 });
  const draft = mkdtempSync(`${folder}-`);
  // Packages are found among a repository's ignored files.
  await git(draft, ["init", "--quiet", "--template="]);
  writeFileSync(join(draft, ".gitignore"), own.map(({ path }) => exactly(path)).join("\n"));
  for (const dependency of own) {
    mkdirSync(dirname(join(draft, dependency.path)), { recursive: true });
    await copyDependency(dependency, draft);
  }
  await removeFolder(folder);
  // Another attempt with the same needs may have been quicker, and its copy is as good.
  await (existsSync(folder) ? removeFolder(draft) : renameSync(draft, folder));
  const newestFirst = foldersIn(dirname(folder)).sort((a, b) => lastUse(b) - lastUse(a));
  const isDraft = (each: string): boolean => each.length > folder.length;
  for (const old of newestFirst.filter((each) => !isDraft(each)).slice(MOST_KEPT)) await removeFolder(old);
}

export async function dropInstallsUnusedSince(stateFolder: string, time: number): Promise<void> {
  for (const folder of foldersIn(installsIn(stateFolder)).flatMap(foldersIn))
    if (lastUse(folder) < time) await removeFolder(folder);
}
