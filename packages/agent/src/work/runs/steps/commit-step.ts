import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { branchTip, git, gitEnvironment, hookSettings } from "../../../git/git.js";
import { type CommandResult, runCommand, tailOf } from "../../../process/run-command.js";
import { scratchIn } from "../../../project/folders.js";
import { evidenceOf, isAccepted, refused } from "../../../proof/ruling.js";
import { pythonEnvironment } from "../../../proof/tests/python-environment.js";
import { oneLine, someOf } from "../../../refusals.js";
import { committedSteps, type Step } from "../state/run.js";
import { gitOf, type Job } from "./job.js";
import { type Judgement, judgeTree } from "./judge-tree.js";
import { markersLeft, prepareMergeCommit } from "./resolution.js";
import { borrowWorktree, checkOut, editedSubmodules, inWorktree, restore, snapshot } from "./worktree.js";

export function commitMessage({ settings }: Job, step: Step, subject = step.title): string {
  return `${oneLine(`${settings.commitPrefix} ${subject}`)}\n\nTaskloom-Task: ${step.id}\n`;
}

async function commitThroughHooks(job: Job, step: Step): Promise<CommandResult> {
  const { run, folder, worktree, settings } = job;
  const scratch = scratchIn(folder);
  mkdirSync(scratch, { recursive: true });
  const subject = step.resolves && `Merge "${run.title}" into ${gitOf(run).target}`;
  writeFileSync(join(scratch, "message"), commitMessage(job, step, subject));
  if (step.resolves) await prepareMergeCommit(job, step.resolves);
  const setting = await hookSettings(run.root);
  const python = await pythonEnvironment({ root: run.root, worktree, folder: run.folder, scratch });
  return runCommand(folder, {
    line: [
      "git",
      ...setting,
      "commit",
      "--quiet",
      "--cleanup=whitespace",
      "--file",
      join(scratch, "message"),
    ],
    cwd: worktree,
    env: { ...gitEnvironment(), ...python },
    timeoutMs: settings.verifyTimeoutMs,
  });
}

/** The commit on the run's branch, if it is the only new one and holds the tree that the step passed with. */
export async function acceptedCommit({ run }: Job, step: Step): Promise<string | undefined> {
  const { branch, tip } = gitOf(run);
  const commit = await branchTip(run.root, branch);
  if (!commit || !step.accepted) return undefined;
  const found = await git(run.root, ["rev-parse", `${commit}^{tree}`, `${commit}^@`]);
  return found === [step.accepted.tree, ...(step.resolves?.parents ?? [tip])].join("\n") ? commit : undefined;
}

/** Records the commit, and has the worktree end up at it. */
export function markCommitted(job: Job, step: Step, commit: string): void {
  const { verdict, detail, tree } = step.accepted ?? {};
  Object.assign(step, evidenceOf(step.accepted ?? {}));
  Object.assign(step, { state: "committed", commit, tree, verdict, detail, attempts: step.attempts + 1 });
  step.request = step.accepted = step.lastFailure = undefined;
  gitOf(job.run).tip = job.run.restoreTo = commit;
  if (step.resolves) gitOf(job.run).base = step.resolves.onto;
  // With one parent, the earlier steps' commits have left the branch, and this one holds their work.
  if (step.resolves?.parents.length === 1) for (const each of committedSteps(job.run)) each.commit = commit;
  job.save();
}

async function accept(job: Job, step: Step, tree: string): Promise<Judgement> {
  await checkOut(job, tree);
  const unresolved = step.resolves && (await markersLeft(job, step.resolves, tree));
  const judgement = unresolved ? refused(unresolved) : await judgeTree(job, step, tree);
  step.accepted = isAccepted(judgement.verdict) ? { tree, ...judgement } : undefined;
  job.save(step.accepted && `Committing ${step.id}`);
  return judgement;
}

async function judgeAndCommit(job: Job, step: Step, tree: string, mayRetry: boolean): Promise<Judgement> {
  let judgement = await accept(job, step, tree);
  if (!step.accepted) return judgement;
  await restore(job, tree);
  const { ok, timedOut, output } = await commitThroughHooks(job, step);
  if (!ok) {
    // Formatters mend the files and then fail, expecting to be run again.
    await inWorktree(job, ["add", "--update"]);
    const mended = await inWorktree(job, ["write-tree"]);
    if (mayRetry && mended !== tree) return judgeAndCommit(job, step, mended, false);
    const fault = timedOut ? "did not end within the time limit" : "was rejected by a hook or by git";
    return refused(`The commit ${fault}:\n${tailOf(output)}`);
  }
  const committed = await inWorktree(job, ["rev-parse", "HEAD^{tree}"]);
  if (committed !== tree) {
    judgement = await accept(job, step, committed);
    if (!step.accepted)
      return { ...judgement, detail: `After a hook changed the files: ${judgement.detail}` };
  }
  const commit = await acceptedCommit(job, step);
  if (!commit) return refused("A hook made commits of its own, which no test has seen.");
  markCommitted(job, step, commit);
  return judgement;
}

/** Judges what is in the worktree, and commits it if it passes. If it does not, the edits stay there. */
export async function attemptStep(job: Job, step: Step): Promise<Judgement> {
  job.save(`Checking the changes of ${step.id}`);
  const tree = await snapshot(job);
  return borrowWorktree(job, tree, async () => {
    const submodules = await editedSubmodules(job);
    if (submodules.length === 0) return judgeAndCommit(job, step, tree, true);
    return refused(
      `Edits inside a submodule cannot be committed here, and were undone: ${someOf(submodules)}.`,
    );
  });
}
