import { join } from "node:path";
import { scratchIn } from "../../../project/folders.js";
import { readRecipe } from "../../../proof/recipe.js";
import { openCache } from "../../../proof/result-cache.js";
import type { TestSite } from "../../../proof/test-site.js";
import { gitOf, type Job } from "./job.js";
import { checkOut, dropIgnoredFiles, untrackedPaths } from "./worktree.js";

/** The run's worktree as a place to test in. A run keeps the test command that it started with. */
export async function siteOf(job: Job): Promise<TestSite> {
  const { run, settings } = job;
  const found = await readRecipe(run, gitOf(run).base, settings);
  const recipe = { ...found, folder: run.folder, command: run.verifyCommand };
  return {
    root: run.root,
    repository: run.root,
    worktree: job.worktree,
    home: job.folder,
    recipe,
    timeoutMs: settings.verifyTimeoutMs,
    canary: settings.canary,
    cache: openCache(join(scratchIn(job.folder), "results"), [recipe.prepare, recipe.copy]),
    report: (activity) => job.save(activity),
    async checkOut(tree) {
      await checkOut(job, tree);
      await dropIgnoredFiles(job);
    },
    async keepFiles() {
      run.initialFiles = {
        untracked: await untrackedPaths(job, "others"),
        ignored: await untrackedPaths(job, "ignored"),
      };
    },
  };
}
