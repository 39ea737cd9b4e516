// What a prover does around a claim. It works in git, so it is asked between transactions and never inside one.
import type { Draft } from "../draft/draft.js";
import { sameValue, withoutUndefined } from "../model/field-values.js";
import type { Task, Workplace } from "../model/task.js";
import type { TaskRecord } from "../model/task-record.js";
import { isUnfinished } from "../model/task-state.js";
import { overlapsOf, surroundingsOf, tasksBeside } from "../queries/related-work.js";
import { viewTasks } from "../queries/views.js";
import { setRequest } from "../rules/consent.js";
import { recordWork } from "../rules/record-work.js";
import { isCallers, isHere } from "../rules/resume.js";
import type { Surroundings } from "./seams.js";
import { conclude, type Needs, type Session } from "./session.js";
import type { WorkReport } from "./task-input.js";
import type { Handed } from "./task-results.js";

/** A task as a prover is asked about it. */
export interface Question {
  id: number;
  task: Task;
  surroundings: Surroundings;
  /** What the answer rests on, beside the files. */
  basis: unknown;
}

/** A task that a call has started, with the hold that this ended or goes on with. */
export interface Start {
  id: number;
  earlier?: { assignee?: string; workplace?: Workplace };
  /** The earlier hold was the caller's own, or was in this same worktree. */
  goesOn?: true;
}

/** `task` is as it was before the call. */
export function startOf(draft: Draft, task: TaskRecord): Start {
  const { id, status, assignee, workplace } = task;
  if (status !== "in_progress") return { id };
  return isCallers(draft, task) || isHere(draft, task)
    ? { id, goesOn: true }
    : { id, earlier: { assignee, workplace } };
}

export const basisOf = ({ mustPass, workplace, assignee, work, allowed }: TaskRecord): unknown => [
  ...[mustPass, workplace?.commit, workplace?.worktree],
  ...[assignee, work?.commit, allowed],
];

/** Asks about `record` as it is given, also where the draft has changed it since. */
export async function questionAbout(draft: Draft, record: TaskRecord, worktree?: string): Promise<Question> {
  const [task] = (await viewTasks(draft, [record])) as [Task];
  const surroundings = await surroundingsOf(draft, record);
  if (worktree !== undefined) surroundings.worktree = draft.here?.worktree ?? worktree;
  return { id: record.id, task, surroundings, basis: basisOf(record) };
}

/** Records what a prover found, unless the task has moved on since it was asked. */
export function recordFindings(
  session: Session,
  findings: readonly [Question, WorkReport][],
  needs: Needs,
): Promise<void> {
  return session.write(async (draft) => {
    await draft.load(findings.map(([{ id }]) => id));
    for (const [{ id, basis }, report] of findings) {
      const task = draft.peek(id);
      if (!task || !isUnfinished(task) || !sameValue(basis, basisOf(task))) continue;
      await recordWork(draft, task, report);
      // A person may be reading the request that the task waits on, so a forced completion must not swap it.
      const isBeingDecided = task.request !== undefined && task.waitingOn !== undefined;
      if (report.request !== undefined && !isBeingDecided) setRequest(draft, task, report.request);
    }
    return conclude(draft, "work", async () => undefined);
  }, needs);
}

/** The work that lies unsaved as a task starts: what its last holder left elsewhere, and the latest other task's here. */
async function unsavedAt(draft: Draft, { id, earlier, goesOn }: Start): Promise<Question[]> {
  if (goesOn) return [];
  const questions: Question[] = [];
  const neighbour = (await tasksBeside(draft, id)).find(
    (task) => task.status === "in_progress" && isHere(draft, task),
  );
  for (const task of draft.remember(neighbour ? [neighbour] : []))
    questions.push(await questionAbout(draft, task));
  if (earlier) {
    await draft.load([id]);
    const question = await questionAbout(draft, draft.task(id));
    questions.push({ ...question, task: { ...question.task, ...earlier } });
  }
  return questions;
}

/** Lets the prover note where a task's work begins, and gives what the new holder has to know of the code. */
export async function handOver(
  session: Session,
  start: Start,
  worktree: string | undefined,
): Promise<Handed & { task?: Task }> {
  const { prover } = session.options;
  if (!prover?.begin) return {};
  const needs = { workplace: true, worktree };
  const warnings: (string | undefined)[] = [];
  for (const question of await session.read((draft) => unsavedAt(draft, start), needs)) {
    const { work, warning } = (await prover.putAside?.(question.task, question.surroundings)) ?? {};
    if (work) await recordFindings(session, [[question, { work }]], needs);
    warnings.push(warning);
  }
  const { task, surroundings } = await session.read(async (draft) => {
    await draft.load([start.id]);
    return questionAbout(draft, draft.task(start.id), worktree);
  }, needs);
  const { missingWork = [], warning } = await prover.begin(task, { ...surroundings, goesOn: start.goesOn });
  const overlaps = overlapsOf(task, surroundings.others ?? []);
  return withoutUndefined({
    task,
    missingWork: missingWork.length > 0 ? missingWork : undefined,
    overlaps: overlaps.length > 0 ? overlaps : undefined,
    warning: [...warnings, warning].filter(Boolean).join(" ") || undefined,
  });
}
