// Where each task's work begins in a worktree. A start has the user's uncommitted files, so no ref may lead to it, or
// `git push --mirror` would send them. It is a file in the worktree's git folder, with a pack in case of `git gc`.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { changesBetween, SUBMODULE_MODE } from "../../git/changes.js";
import { git } from "../../git/git.js";
import type { Project } from "../../proof/project.js";
import { digestOf } from "../../proof/result-cache.js";
import { readJson, writeJson } from "../../state/json-file.js";
import { type Patch, withoutSecrets } from "../saved-work.js";
import { objectsNamed } from "./patches.js";
import type { Files } from "./worktrees.js";

/** In place of a task's key: the files as they were when some task's work was last saved from the worktree. */
export const LAST_SAVED = "last-saved";

/** Work stays in the files where it was put aside, also once its task has gone on in another worktree. */
export type Left = Record<string, Patch & { id: string }>;

/** `tree` has the files as they would be without the task's edits since the claim. */
export interface Start extends Files {
  key: string;
  at: string;
  actor?: string;
  branch?: string;
  /** The task's saved work at the claim, and whether the files lacked it. */
  saved?: Patch;
  lacksSaved?: boolean;
  /** The prerequisites whose work the files lacked. */
  missing?: string[];
  /** Only in a start that is assumed for want of a claim: the uncommitted files that other tasks account for. */
  lying?: Patch;
  /** The unfinished work that was last saved from these files, by the key of its task. It is kept under `LAST_SAVED`. */
  left?: Left;
  /** The uncommitted files with a secret, by path. `tree` does not keep them, so they are known by their blobs' ids. */
  secretFiles?: Record<string, string>;
}

const folderOf = async (root: string): Promise<string> =>
  join(await git(root, ["rev-parse", "--absolute-git-dir"]), "taskloom-starts");

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder) : []);

/** How the names of a start's pack and of its index begin. */
const packOf = ({ key, head, tree }: Start): string => `${key}.${digestOf([head, tree]).slice(0, 12)}`;

export const lastSavedIn = (starts: readonly Start[], root: string): Start | undefined =>
  starts.find((start) => start.root === root && start.key === LAST_SAVED);

/** The worktree's starts, with their files put back where `git gc` took them. One whose commit is gone is left out. */
export async function readStarts(root: string): Promise<Start[]> {
  const folder = await folderOf(root);
  const names = namesIn(folder);
  const all = names
    .filter((name) => name.endsWith(".json"))
    .flatMap((name) => readJson<Start>(join(folder, name)) ?? []);
  const objects = await objectsNamed(
    root,
    all.flatMap(({ head, tree }) => [head, tree]),
  );
  const starts: Start[] = [];
  for (const start of all) {
    const [head, tree] = objects.splice(0, 2);
    const pack = names.find((name) => name.startsWith(packOf(start)) && name.endsWith(".pack"));
    if (head && !tree && pack)
      await git(root, ["unpack-objects", "-q"], { input: readFileSync(join(folder, pack)) });
    if (head && (tree || pack)) starts.push({ ...start, root });
  }
  return starts;
}

/** Takes the uncommitted files that hold a secret out of a snapshot, since a start is kept. */
export async function keepable(
  project: Project,
  { root, head, tree }: Files,
): Promise<Pick<Start, "tree" | "secretFiles">> {
  const clean = await withoutSecrets({ ...project, root }, head, tree);
  if (clean === tree) return { tree };
  const changes = await changesBetween(root, clean, tree);
  return { tree: clean, secretFiles: Object.fromEntries(changes.map(({ path, after }) => [path, after])) };
}

/** Packs the files and folders of a start that its commit lacks, if there are any. */
async function writePack(start: Start, folder: string): Promise<void> {
  const { root, head, tree } = start;
  const changes = await changesBetween(root, head, tree, { withFolders: true });
  if (changes.length === 0) return;
  const added = changes.filter(({ kind, mode }) => kind !== "deleted" && mode !== SUBMODULE_MODE);
  const input = [tree, ...added.map(({ after }) => after), ""].join("\n");
  await git(root, ["pack-objects", "-q", "--window=0", join(folder, packOf(start))], { input });
}

export async function writeStart(start: Start): Promise<void> {
  const folder = await folderOf(start.root);
  mkdirSync(folder, { recursive: true });
  const [file, pack] = [`${start.key}.json`, packOf(start)];
  const earlier = namesIn(folder).filter((name) => name.startsWith(`${start.key}.`) && name !== file);
  if (!earlier.some((name) => name.startsWith(pack) && name.endsWith(".pack")))
    await writePack(start, folder);
  writeJson(join(folder, file), start);
  for (const name of earlier)
    if (/\.(pack|idx|rev)$/.test(name) && !name.startsWith(pack)) rmSync(join(folder, name), { force: true });
}

/** Removes these starts of a worktree. */
export async function dropStarts(root: string, keys: readonly string[]): Promise<void> {
  if (keys.length === 0) return;
  const folder = await folderOf(root);
  for (const name of namesIn(folder))
    if (keys.some((key) => name.startsWith(`${key}.`))) rmSync(join(folder, name), { force: true });
}
