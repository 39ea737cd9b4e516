import { join } from "node:path";
import type { CommandResult } from "../../process/run-command.js";
import { conflict } from "../../refusals.js";
import { prepareFor } from "../clone/prepare.js";
import { sandboxAdvice } from "../sandbox/blocked.js";
import { runConfined } from "../sandbox/run-confined.js";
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
  const { timeoutMs, signal } = site;
  await prepareFor(site, tree);
  await site.checkOut(tree);
  const cwd = join(site.worktree, site.recipe.folder);
  return runConfined(site, { line, cwd, env: await projectEnvironment(site), timeoutMs, signal });
}

/** Runs the project's other commands, such as its linter. They are judged by their exit codes. */
export async function runChecks(site: TestSite, base: string, tree: string): Promise<CheckResults> {
  const failingBefore: string[] = [];
  for (const [name, line] of Object.entries(site.recipe.checks)) {
    const passedOn = (each: string): boolean => site.cache.get(["check", line, each]) === true;
    if (passedOn(tree)) continue;
    site.report(`Running the check ${name}`);
    const { ok, output } = await runCheck(site, tree, line);
    const advice = ok ? undefined : sandboxAdvice(site, output);
    if (!ok && !passedOn(base) && !(await runCheck(site, base, line)).ok) {
      if (advice) throw conflict(`The check ${name} cannot run. ${advice}`, "cannot_test");
      failingBefore.push(name);
      continue;
    }
    site.cache.set(["check", line, ok ? tree : base], true);
    const said = [endOfOutput(output, site.worktree), advice].filter(Boolean).join("\n");
    if (!ok) return { broken: { name, output: said }, failingBefore };
  }
  return { failingBefore };
}
