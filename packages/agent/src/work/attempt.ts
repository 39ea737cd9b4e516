// An attempt is one try at a task: an editor edits, the work is saved, and the judge rules on it.
import { cutText, type Task, type Verification } from "@taskloom/core";
import { treeOf } from "../git/git.js";
import { keepInstall } from "../proof/clone/installs.js";
import { judge } from "../proof/judge.js";
import type { Progress, Project } from "../proof/project.js";
import { type Case, evidenceOf, isAccepted, type Ruling } from "../proof/ruling.js";
import { addToFirstLine, someOf } from "../refusals.js";
import { grantsFor } from "./consent.js";
import { type Edits, type SavedWork, saveWork } from "./saved-work.js";

const LONGEST_SUMMARY = 1500;

/** As much of a task as an attempt or a landing reads. */
export type AttemptedTask = Pick<Task, "id" | "title" | "createdAt" | "mustPass" | "allowed">;

/** `base` is the commit that the editor started from, and `tree` the files as it left them. */
export interface Attempt extends Edits {
  task: AttemptedTask;
  /** Takes the place of what a person has allowed on the task. */
  grants?: Case["grants"];
}

export type AttemptOutcome =
  /** `work` is absent where nothing changed but `must_pass` was judged, or where only secrets did. */
  { outcome: "accepted" | "rejected"; work?: SavedWork; ruling: Ruling } | { outcome: "unchanged" };

/** Saves the work and judges it. It writes nothing to the list. */
export async function endAttempt(
  project: Project,
  attempt: Attempt,
  progress: Progress = {},
): Promise<AttemptOutcome> {
  const { task, base, tree } = attempt;
  const { mustPass = [] } = task;
  if (mustPass.length === 0 && tree === (await treeOf(project.root, base))) return { outcome: "unchanged" };
  const work = await saveWork(project, task, attempt);
  await keepInstall(project, base, tree);
  const grants = attempt.grants ?? (await grantsFor(project, task, attempt));
  const ruling = await judge(project, { base, tree, mustPass, grants }, progress);
  return { outcome: isAccepted(ruling.verdict) ? "accepted" : "rejected", work, ruling };
}

const evidenceSentence = ({ summary }: Ruling): string | undefined => summary?.replace(/\.?$/, ".");

/** Why work was rejected. The first line is often shown alone, so the counts go there. */
export function accountOf(ruling: Ruling): string {
  const evidence = evidenceSentence(ruling);
  return addToFirstLine(ruling.detail ?? "", evidence ? ` ${evidence}` : "");
}

/** An accepting ruling, as its task keeps it. */
export function verificationOf(
  ruling: Ruling,
  tested: { commit: string; tree?: string },
): Omit<Verification, "at"> {
  const { verdict, command = "", detail, changedTests } = ruling;
  const sentences = [
    evidenceSentence(ruling),
    detail,
    changedTests && `Changed tests: ${someOf(changedTests)}.`,
  ];
  const summary = cutText(sentences.filter(Boolean).join(" "), LONGEST_SUMMARY);
  return { verdict, command, commit: tested.commit, tree: tested.tree, ...evidenceOf(ruling), summary };
}
