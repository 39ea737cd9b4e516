// A place is one of the `--jobs` workspaces. It is used for task after task, and keeps its installed packages.
import { existsSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isTaskloomError } from "@taskloom/core";
import { changesBetween } from "../../git/changes.js";
import { editTree } from "../../git/edit-tree.js";
import { changesNeeds } from "../../proof/clone/installs.js";
import { indexesIn, type Progress, type Project } from "../../proof/project.js";
import { readJson, writeJson } from "../../state/json-file.js";
import {
  hasWorkspace,
  openWorkspace,
  removeWorkspace,
  resetWorkspace,
  snapshotWorkspace,
} from "../workspace.js";

const OPENING_TRIES = 3;

/** What a place is being used for. It is on disk while an editor works, so that edits can be saved after a kill. */
export interface Occupation {
  task?: { id: string; title: string; createdAt: string };
  /** The target's tip, and the files with the task's earlier work applied. */
  base: string;
  start: string;
  ownFiles: readonly string[];
}

export class Place {
  readonly workspace: string;
  private readonly record: string;
  /** The commit for which it was given its packages, once it is open. */
  private openedAt: string | undefined;

  constructor(
    private readonly project: Project,
    folder: string,
    name: string,
  ) {
    this.workspace = join(folder, "places", name);
    this.record = `${this.workspace}.json`;
  }

  /** The places that a killed dispatcher left in its folder. */
  static leftIn(project: Project, folder: string): Place[] {
    const names = existsSync(join(folder, "places")) ? readdirSync(join(folder, "places")) : [];
    const own = new Set(names.flatMap((name) => /^work-\d+/.exec(name)?.[0] ?? []));
    return [...own].map((name) => new Place(project, folder, name));
  }

  private async open(commit: string, progress: Progress, tries = OPENING_TRIES): Promise<void> {
    try {
      await openWorkspace(this.project, this.workspace, { commit }, progress);
      this.openedAt = commit;
    } catch (error) {
      // Git reads every worktree's files when it adds one, and fails at one that is half made.
      if (tries === 1 || !isTaskloomError(error) || error.reason !== "git_failed") throw error;
      await this.open(commit, progress, tries - 1);
    }
  }

  async occupy(occupation: Occupation, progress: Progress): Promise<void> {
    const { base, start } = occupation;
    const reset = (): Promise<void> => resetWorkspace(this.workspace, base, start);
    const reopen = (): Promise<void> => this.open(base, progress).then(reset);
    const isFit = this.openedAt && !(await changesNeeds(this.project.root, this.openedAt, base));
    // The last editor may have left it in any state.
    await (isFit ? reset().catch(reopen) : reopen());
    writeJson(this.record, occupation);
  }

  get occupation(): Occupation | undefined {
    return hasWorkspace(this.workspace) ? readJson<Occupation>(this.record) : undefined;
  }

  /** The files as they are now, with the editor's own as they were at the start. */
  async snapshot({ start, ownFiles }: Occupation): Promise<string> {
    const { root, stateFolder } = this.project;
    const tree = await snapshotWorkspace(this.project, this.workspace);
    if (ownFiles.length === 0) return tree;
    const asBefore = (await changesBetween(root, start, tree))
      .filter(({ path }) => ownFiles.includes(path))
      .map(({ path, modeBefore, before }) => ({ path, mode: modeBefore, blob: before }));
    return editTree(root, indexesIn(stateFolder), tree, asBefore);
  }

  /** Call this only once the work has been saved. */
  vacate(): void {
    rmSync(this.record, { force: true });
  }

  /** Leaves a place alone whose edits could not be saved, so that the next run saves them. */
  async remove(): Promise<void> {
    if (this.occupation) return;
    await removeWorkspace(this.project.root, this.workspace);
    this.vacate();
  }
}
