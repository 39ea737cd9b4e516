import { join } from "node:path";
import { conflict } from "../../refusals.js";
import { prepareFor } from "../clone/prepare.js";
import { watchReads } from "../coverage/watch.js";
import type { TestEdit } from "../guards/test-edits.js";
import { sandboxAdvice } from "../sandbox/blocked.js";
import { runConfined } from "../sandbox/run-confined.js";
import type { TestSite } from "../test-site.js";
import { endOfOutput } from "./failure-text.js";
import { oldTestsOnNewCode } from "./mixed-trees.js";
import { howItChanged, outputAsFailure } from "./old-failures.js";
import { projectEnvironment } from "./run-suite.js";
import type { TestResult } from "./test-results.js";

export interface CheckedChange {
  base: string;
  tree: string;
  /** The changed files. */
  paths: string[];
  /** The edits that could sway a check which read all but these files, and that nobody has allowed. */
  editsTo(unread: string[]): Promise<TestEdit[]>;
}

export interface CheckResults {
  /** The first check that the change broke. With `hiddenBy`, it shows that only once those edits are undone. */
  broken?: { name: string; output: string; wasRed: boolean; hiddenBy?: TestEdit[] };
  /** Checks that fail without the change too. */
  failingBefore: string[];
}

interface CheckRun {
  failure?: TestResult;
  /** What the sandbox kept it from. */
  advice?: string;
  output: string;
  unread: string[];
}

async function runCheck(
  site: TestSite,
  line: string,
  tree: string,
  change: CheckedChange,
): Promise<CheckRun> {
  const { worktree, timeoutMs, signal } = site;
  await prepareFor(site, tree === change.base ? tree : change.tree);
  await site.checkOut(tree);
  const [cwd, env] = [join(worktree, site.recipe.folder), await projectEnvironment(site)];
  const unreadFiles = watchReads(worktree, change.paths);
  const { ok, output } = await runConfined(site, { line, cwd, env, timeoutMs, signal });
  if (ok) site.cache.set(["check", line, tree], true);
  const failure = ok ? undefined : outputAsFailure(line, output, worktree);
  const advice = ok ? undefined : sandboxAdvice(site, output);
  const said = [endOfOutput(output, worktree), advice].filter(Boolean).join("\n");
  return { failure, advice, output: said, unread: unreadFiles() };
}

/** Runs the project's other commands, such as its linter. One that was red before may not find more than it did. */
export async function runChecks(site: TestSite, change: CheckedChange): Promise<CheckResults> {
  const { base, tree } = change;
  const failingBefore: string[] = [];
  for (const [name, line] of Object.entries(site.recipe.checks)) {
    const passedOn = (each: string): boolean => site.cache.get(["check", line, each]) === true;
    let onBase: CheckRun | undefined;
    const isWorse = async ({ failure }: CheckRun): Promise<boolean> => {
      if (!failure || passedOn(base)) return failure !== undefined;
      onBase ??= await runCheck(site, line, base, change);
      return !onBase.failure || howItChanged(onBase.failure, failure) === "worse";
    };
    const brokenIn = ({ output }: CheckRun, hiddenBy?: TestEdit[]): CheckResults => ({
      broken: { name, output, wasRed: onBase?.failure !== undefined, hiddenBy },
      failingBefore,
    });

    site.report(`Running the check ${name}`);
    const now: CheckRun = passedOn(tree)
      ? { output: "", unread: [] }
      : await runCheck(site, line, tree, change);
    if (await isWorse(now)) return brokenIn(now);
    if (now.advice) throw conflict(`The check ${name} cannot run. ${now.advice}`, "cannot_test");
    if (now.failure) failingBefore.push(name);
    const edits = await change.editsTo(now.unread);
    const mixed = await oldTestsOnNewCode(site, tree, edits);
    if (mixed === tree || mixed === base || passedOn(mixed)) continue;
    site.report(`Running the check ${name} with its old settings`);
    const old = await runCheck(site, line, mixed, change);
    if (await isWorse(old)) return brokenIn(old, edits);
  }
  return { failingBefore };
}
