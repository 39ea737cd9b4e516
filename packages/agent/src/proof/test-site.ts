import type { ResultCache } from "./result-cache.js";
import type { Place } from "./sandbox/places.js";
import type { Sandbox } from "./sandbox/sandbox.js";

/** How a project is tested. It comes from the user's flags and the base commit, and never from the work. */
export interface Recipe {
  /** Where the commands run, relative to the repository's top. */
  folder: string;
  /** Absent where the project has no test command. */
  command?: string;
  /** Further commands that have to succeed, such as a linter, by name. */
  checks: Record<string, string>;
  prepare?: string;
  /** Ignored files that the tests need, relative to the repository's top. */
  copy: string[];
}

/** The untracked files that stay in a private clone. What a run of the tests writes to them does not. */
export interface KeptFiles {
  places(): Place[];
  /** Keeps the untracked files that are there now. */
  keepFiles(isWanted?: (path: string) => boolean): Promise<void>;
  /** Adds the compilers' caches among them. */
  keepBuildCaches(): Promise<void>;
  /** Throws away all that `prepare` and compilers have made, and copies the packages anew. */
  startOver(tree: string): Promise<void>;
}

/** A folder in which a project's commands run: a private clone, or for `prepare` also a workspace. */
export interface TestSite {
  /** The user's checkout, which is only read. */
  root: string;
  /** The workspace in which the work was made, which is only read too. */
  workspace?: string;
  /** A repository that holds every tree that is tested. */
  repository: string;
  worktree: string;
  /** Holds the site's logs and reports. */
  home: string;
  /** The tree that the work started from. */
  base: string;
  recipe: Recipe;
  sandbox: Sandbox;
  timeoutMs: number;
  canary: boolean;
  cache: ResultCache;
  signal?: AbortSignal;
  /** Says what is being done now. */
  report(activity: string): void;
  /** Makes the worktree's files those of a tree, without what tests or an editor left beside them. */
  checkOut(tree: string): Promise<void>;
  /** Absent in a workspace, where all files stay. */
  kept?: KeptFiles;
}
