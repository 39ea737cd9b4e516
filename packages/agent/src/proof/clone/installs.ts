// A task that adds a dependency installs it in its own worktree, and nobody else has it. So a copy of that install is
// kept, for whoever tests or edits files with the same manifests, until the user's checkout is installed anew.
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
import type { Project } from "../project.js";
import { digestOf } from "../result-cache.js";
import { copyDependency, type Dependency, findDependencies, installStamp } from "./copy-dependencies.js";
import { MANIFEST, manifestsOf } from "./prepare.js";

const MOST_KEPT = 4;

const installsIn = (stateFolder: string): string => join(stateFolder, "installs");
const foldersIn = (folder: string): string[] =>
  existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
const lastUse = (folder: string): number => statSync(folder, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const stampOf = (dependencies: readonly Dependency[]): string => digestOf(dependencies.map(installStamp));

const installsOf = async ({ root, stateFolder }: Project): Promise<string> =>
  join(installsIn(stateFolder), digestOf(await commonFolderOf(root)).slice(0, 10));

async function ownFoldersOf({ root, workspace }: Project): Promise<string[]> {
  return [...(workspace && existsSync(workspace) ? [workspace] : []), ...(await checkoutsOf(root))];
}

const checkoutStampOf = async ({ root }: Project): Promise<string> =>
  stampOf(await findDependencies((await checkoutsOf(root)).slice(-1)));

async function folderFor(project: Project, tree: string): Promise<string> {
  const key = digestOf([await manifestsOf(project.root, tree), await checkoutStampOf(project)]);
  return join(await installsOf(project), key);
}

export async function changesManifests(root: string, from: string, to: string): Promise<boolean> {
  return (await changesBetween(root, from, to)).some(({ path }) => MANIFEST.test(path));
}

async function keptFor(project: Project, tree: string): Promise<string[]> {
  if (!existsSync(installsIn(project.stateFolder))) return [];
  const folder = await folderFor(project, tree);
  if (!existsSync(folder)) return [];
  utimesSync(folder, new Date(), new Date());
  return [folder];
}

/** The folders from which the packages for these files are taken. Each package comes from the first that has it. */
export async function packageSources(project: Project, tree: string): Promise<string[]> {
  return [...(await keptFor(project, tree)), ...(await ownFoldersOf(project))];
}

/** Keeps the packages that go with work which has changed a manifest. */
export async function keepInstall(project: Project, base: string, tree: string): Promise<void> {
  const own = await findDependencies(await ownFoldersOf(project));
  const isOwnInstall = stampOf(own) !== (await checkoutStampOf(project));
  const dependencies = isOwnInstall ? own : await findDependencies(await keptFor(project, base));
  const kept = await findDependencies(await keptFor(project, tree));
  if (dependencies.length === 0 || stampOf(dependencies) === stampOf(kept)) return;

  const folder = await folderFor(project, tree);
  mkdirSync(dirname(folder), { recursive: true, mode: 0o700 });
  const draft = mkdtempSync(`${folder}-`);
  // Packages are found among a repository's ignored files.
  await git(draft, ["init", "--quiet", "--template="]);
  writeFileSync(join(draft, ".gitignore"), dependencies.map(({ path }) => exactly(path)).join("\n"));
  for (const dependency of dependencies) {
    mkdirSync(dirname(join(draft, dependency.path)), { recursive: true });
    await copyDependency(dependency, draft);
  }
  await removeFolder(folder);
  // Another attempt with the same manifests may have been quicker, and its copy is as good.
  await (existsSync(folder) ? removeFolder(draft) : renameSync(draft, folder));
  const newestFirst = foldersIn(dirname(folder)).sort((a, b) => lastUse(b) - lastUse(a));
  const isDraft = (each: string): boolean => each.length > folder.length;
  for (const old of newestFirst.filter((each) => !isDraft(each)).slice(MOST_KEPT)) await removeFolder(old);
}

export async function dropInstallsUnusedSince(stateFolder: string, time: number): Promise<void> {
  for (const folder of foldersIn(installsIn(stateFolder)).flatMap(foldersIn))
    if (lastUse(folder) < time) await removeFolder(folder);
}
