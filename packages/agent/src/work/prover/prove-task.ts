import type { Judgement, Task } from "@taskloom/core";
import { indexesIn, type Progress, type Project } from "../../proof/project.js";
import type { Ruling } from "../../proof/ruling.js";
import { dirtySubmodules } from "../../proof/snapshot.js";
import { someOf } from "../../refusals.js";
import { accountOf, endAttempt, verificationOf } from "../attempt.js";
import { howToAskPerson } from "../consent.js";
import { commitOfBase } from "./find-base.js";
import type { Snapshot } from "./read-work.js";

/** For a task that no test can speak for. One that names tests cannot be completed so. */
export function untested(task: Task, why: string, snapshot?: Snapshot): Judgement {
  if (task.mustPass?.length) {
    return {
      outcome: "failed",
      message: `${why} The tests in must_pass cannot be run.`,
      failing: task.mustPass,
    };
  }
  const verification = { verdict: "unverified", command: "", commit: snapshot?.head ?? "none", summary: why };
  return { outcome: "unverified", verification: { ...verification, tree: snapshot?.tree } };
}

function nothingChanged({ workplace }: Task, { root }: Snapshot): string {
  if (!workplace?.commit)
    return `The task was not claimed here, and ${root} has no uncommitted change to test.`;
  const elsewhere =
    workplace.worktree && workplace.worktree !== root ? `, which was in ${workplace.worktree}` : "";
  return `Nothing has changed in ${root} since the task was claimed${elsewhere}.`;
}

function rejected(task: Task, ruling: Ruling, tree: string): Judgement {
  const { verdict, command = "", counts, failing = [], needsConsent } = ruling;
  const message = accountOf(ruling) + (needsConsent ? `\n${howToAskPerson(task.id, needsConsent)}` : "");
  return {
    outcome: "failed",
    message,
    failing,
    details: { verdict, command, tree, counts, sandbox: ruling.sandbox, files: needsConsent },
  };
}

/** Judges one snapshot of the caller's work. */
export async function proveTask(
  project: Project,
  task: Task,
  snapshot: Snapshot,
  progress: Progress,
): Promise<Judgement> {
  const { root, head, tree } = snapshot;
  const submodules = await dirtySubmodules(root);
  if (submodules.length > 0) {
    const message = `Edits inside a submodule are tested only once they are committed there: ${someOf(submodules)}.`;
    return { outcome: "failed", message, failing: [], details: { verdict: "refused" } };
  }
  const base = await commitOfBase(root, indexesIn(project.stateFolder), snapshot.base);
  const attempt = await endAttempt(project, { task, base, tree }, progress);
  if (attempt.outcome === "unchanged") return untested(task, nothingChanged(task, snapshot), snapshot);
  let { ruling } = attempt;
  if (attempt.outcome === "rejected") return rejected(task, ruling, tree);
  if (!attempt.work) {
    const detail = `${nothingChanged(task, snapshot)} The tests in must_pass are green without it.`;
    ruling = { ...ruling, verdict: "unverified", summary: ruling.summary?.split(".")[0], detail };
  }
  const outcome = ruling.verdict === "unverified" ? "unverified" : "proven";
  return { outcome, verification: verificationOf(ruling, { commit: head, tree }) };
}
