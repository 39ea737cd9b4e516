import { type Change, changesBetween } from "../../../git/changes.js";
import { treeOf } from "../../../git/git.js";
import { type Findings, guardDiff, runnerAt } from "../../../proof/guards/guard-diff.js";
import { judgeChange } from "../../../proof/judge-change.js";
import { isAccepted, type Ruling, refused } from "../../../proof/ruling.js";
import { checkMustPass } from "../../../proof/tests/must-pass.js";
import { knownResult, testTree } from "../../../proof/tests/test-tree.js";
import { someOf } from "../../../refusals.js";
import { consentedFiles } from "../../consent.js";
import { findTask } from "../list/hold-tasks.js";
import type { Step } from "../state/run.js";
import { baseOf, gitOf, type Job } from "./job.js";
import { siteOf } from "./run-site.js";
import { borrowWorktree, dropIgnoredFiles, hasWorktree, snapshot } from "./worktree.js";

export interface Judgement extends Ruling {
  isEmpty?: boolean;
}

export async function findingsFor({ run }: Job, changes: readonly Change[]): Promise<Findings> {
  const runner = await runnerAt(run.root, gitOf(run).tip, { command: run.verifyCommand, folder: run.folder });
  return guardDiff(run.root, changes, runner);
}

/** Guards and tests the tree that the worktree holds. It may leave the files in any state. */
export async function judgeTree(job: Job, step: Step, tree: string): Promise<Judgement> {
  const { run } = job;
  const base = await treeOf(run.root, baseOf(run, step));
  if (base === tree && !step.resolves) {
    return { ...refused(`Nothing has changed in ${job.worktree}, apart from ignored files.`), isEmpty: true };
  }
  const site = await siteOf(job);
  site.report = (activity) => job.save(`${step.id}: ${activity}`);
  const dropped = await dropIgnoredFiles(job);
  const work = { base, tree, mustPass: step.mustPass ?? [] };
  const paths = (await changesBetween(run.root, base, tree)).map((change) => change.path);
  const earlier = step.resolves ? run.steps.flatMap((each) => each.changedTests ?? []) : [];
  const asked = [await findTask(job.tasks, step.id), await findTask(job.tasks, run.taskId)];
  const granted = [...earlier, ...asked.flatMap((task) => consentedFiles(task, paths))];
  const { proof } = job.settings;
  const ruling = await judgeChange(site, {
    ...work,
    grants: run.allowTestChanges && !proof ? "all" : granted,
  });
  if (ruling.needsConsent) {
    ruling.detail += proof
      ? `\nIf the change is meant, call submit_step with waiting_on: a question that says why and names ${someOf(ruling.needsConsent, 20)}. A person's plain "yes" allows it.`
      : "\nOnly the user can allow more, with execute_task's allow_test_changes.";
  }
  step.changedTests = ruling.changedTests;
  if (isAccepted(ruling.verdict) || ruling.verdict === "refused" || dropped.length === 0) return ruling;
  const aside = `\nIgnored files were removed before the tests: ${someOf(dropped)}.`;
  return { ...ruling, detail: ruling.detail?.replace(/$/m, () => aside) };
}

/** Those of the named tests that are not green in a commit of the run's. */
export async function unmetTests(job: Job, commit: string, names: readonly string[]): Promise<string[]> {
  if (names.length === 0) return [];
  const [site, tree] = [await siteOf(job), await treeOf(job.run.root, commit)];
  let result = knownResult(site, tree);
  if (!result && hasWorktree(job))
    result = await borrowWorktree(job, await snapshot(job), () => testTree(site, tree));
  return names.filter((name) => !result || checkMustPass([name], result, result));
}
