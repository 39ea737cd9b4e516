import { join } from "node:path";
import { locateProject } from "../project/locate-project.js";
import { DEFAULT_RUN_SETTINGS, type RunSettings } from "../settings.js";

/** The user's choices of how to test. */
export type ProofSettings = Pick<RunSettings, "verify" | "prepare" | "verifyTimeoutMs" | "canary">;
/** Settings of which any may be left out, to keep its default. */
export type Chosen<Settings> = { [Name in keyof Settings]?: Settings[Name] | undefined };

/** A checkout whose work is judged, and how. */
export interface Project {
  /** The top of the user's checkout. It is only read. */
  root: string;
  /** The nearest folder that has a manifest, relative to the root. */
  folder: string;
  /** A folder outside the repository, for private clones and results. Callers that share it share their results. */
  stateFolder: string;
  settings: ProofSettings;
  /** The workspace in which the work was made. Its packages count if the work asks for new ones. */
  workspace?: string;
}

/** How a caller follows long work, and stops it. */
export interface Progress {
  signal?: AbortSignal;
  /** Is told what is being done now. */
  report?(activity: string): void;
}

export const resultsIn = (stateFolder: string): string => join(stateFolder, "results");
/** Holds the temporary copies of git's index with which trees are made. */
export const indexesIn = (stateFolder: string): string => join(stateFolder, "indexes");

export function withDefaults(chosen: Chosen<RunSettings> = {}): RunSettings {
  const given = Object.entries(chosen).filter(([, value]) => value !== undefined);
  return { ...DEFAULT_RUN_SETTINGS, ...Object.fromEntries(given) };
}

/** Finds the project that `dir` is in. It refuses a folder that is in no git repository. */
export async function openProject(options: {
  dir: string;
  stateFolder: string;
  settings?: Chosen<ProofSettings>;
}): Promise<Project> {
  const { root, folder } = await locateProject({ dir: options.dir, allowedDirs: [] }, undefined);
  return { root, folder, stateFolder: options.stateFolder, settings: withDefaults(options.settings) };
}
