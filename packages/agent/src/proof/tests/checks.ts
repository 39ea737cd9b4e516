import { join } from "node:path";
import { type CommandResult, runCommand } from "../../process/run-command.js";
import { prepareFor } from "../clone/prepare.js";
import type { TestSite } from "../test-site.js";
import { endOfOutput } from "./failure-text.js";
import { projectEnvironment } from "./run-suite.js";

export interface CheckResults {
  /** The first check that the change broke. */
  broken?: { name: string; output: string };
  /** Checks that fail without the change too. */
  failingBefore: string[];
}

async function runCheck(site: TestSite, tree: string, line: string): Promise<CommandResult> {
  const { home, timeoutMs, signal } = site;
  await prepareFor(site, tree);
  await site.checkOut(tree);
  const cwd = join(site.worktree, site.recipe.folder);
  return runCommand(home, { line, cwd, env: await projectEnvironment(site), timeoutMs, signal });
}

/** Runs the project's other commands, such as its linter. They are judged by their exit codes. */
export async function runChecks(site: TestSite, base: string, tree: string): Promise<CheckResults> {
  const failingBefore: string[] = [];
  for (const [name, line] of Object.entries(site.recipe.checks)) {
    const passedOn = (each: string): boolean => site.cache.get(["check", line, each]) === true;
    if (passedOn(tree)) continue;
    site.report(`Running the check ${name}`);
    const { ok, output } = await runCheck(site, tree, line);
    if (!ok && !passedOn(base) && !(await runCheck(site, base, line)).ok) {
      failingBefore.push(name);
      continue;
    }
    site.cache.set(["check", line, ok ? tree : base], true);
    if (!ok) return { broken: { name, output: endOfOutput(output, site.worktree) }, failingBefore };
  }
  return { failingBefore };
}
