// A run and a private clone each have a folder of their own, laid out alike.
import { join } from "node:path";

export const worktreeIn = (folder: string): string => join(folder, "tree");
/** Holds logs and reports, and is removed with the worktree. */
export const scratchIn = (folder: string): string => join(folder, "scratch");
