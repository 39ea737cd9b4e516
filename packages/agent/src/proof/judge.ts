// The one judge: for a task that is being completed, a run's step and a landing alike.
import { judgeChange } from "./judge-change.js";
import { withTestSite } from "./open-site.js";
import type { Progress, Project } from "./project.js";
import type { Case, Ruling } from "./ruling.js";

/**
 * Guards and tests a change, in a private clone. It throws a `CONFLICT` with the reason `cannot_test` or
 * `prepare_failed` where the tests cannot run at all.
 */
export function judge(project: Project, change: Case, progress: Progress = {}): Promise<Ruling> {
  return withTestSite(project, change, progress, async (site, { baseTree, isFirstSuite }) => {
    const { tree, mustPass, grants, once } = change;
    const key = ["ruling", baseTree, tree, mustPass, grants, site.recipe.checks, site.canary];
    const known = site.cache.get<Ruling>(key);
    if (known) return known;
    const found = await judgeChange(site, { ...change, base: baseTree, isFirstSuite });
    const ruling = {
      ...found,
      command: site.recipe.command,
      ...(!site.sandbox.program && { sandbox: false as const }),
    };
    if (ruling.verdict === "passed" && !once) site.cache.set(key, ruling);
    return ruling;
  });
}
