import { existsSync } from "node:fs";
import type { Task } from "@taskloom/core";
import { askGit, exactly } from "../../git/git.js";
import { locateProject } from "../../project/locate-project.js";
import { relativeInside } from "../../project/safe-path.js";
import { indexesIn } from "../../proof/project.js";
import { snapshot } from "../../proof/snapshot.js";
import { type Base, commitNamed, findBase } from "./find-base.js";

/** The caller's work at one moment. */
export interface Snapshot {
  root: string;
  /** The project's folder, relative to the root. */
  folder: string;
  head: string;
  base: Base;
  tree: string;
}

export interface Source {
  dir: string;
  stateFolder: string;
  ownFiles?: readonly string[];
}

/** Gives a sentence instead where the folder has no history to compare with. */
export async function takeSnapshot(
  { dir, stateFolder, ownFiles = [] }: Source,
  task: Task,
): Promise<Snapshot | string> {
  const head = existsSync(dir) ? await commitNamed(dir, "HEAD") : undefined;
  if (!head) {
    const isRepository = (await askGit(dir, ["rev-parse", "--git-dir"])) !== undefined;
    return `${dir} ${isRepository ? "has no commit yet" : "is not in a git repository"}, so there is nothing to compare the work with.`;
  }
  const { root, folder } = await locateProject({ dir, allowedDirs: [] }, undefined);
  const leftOut = [stateFolder, ...ownFiles].flatMap((path) => {
    const inside = relativeInside(root, path);
    return inside ? `${exactly(inside)}*` : [];
  });
  const [base, tree] = await Promise.all([
    findBase(root, head, task.workplace),
    snapshot(root, indexesIn(stateFolder), leftOut),
  ]);
  return { root, folder, head, base, tree };
}
