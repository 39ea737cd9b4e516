import type { Draft } from "../draft/draft.js";
import { fieldSchema } from "../input/field-schemas.js";
import { parseInput } from "../input/parse-input.js";
import type { WorkReport } from "../list/task-input.js";
import type { FieldValues } from "../model/change.js";
import { type Field, specOf } from "../model/field-table.js";
import { LIMITS } from "../model/limits.js";
import type { TaskFields } from "../model/task.js";
import { formatTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import { isUnfinished } from "../model/task-state.js";
import { conflict } from "../model/taskloom-error.js";
import type { Spend, Work } from "../model/work.js";
import { cutText } from "../text/cut-text.js";
import { findChange } from "./choose-undo.js";
import { isCallers } from "./resume.js";
import { UNHELD } from "./status.js";

export const FAILURES_LISTED = 20;
const MOST_FAILED_HOLDERS = 3;
const NAME_LENGTH = 300;
const CAUSE_LENGTH = 2000;

/** A test's output can hold characters that no store keeps. */
export const storable = (text: string, limit: number): string =>
  cutText(text.replaceAll("\0", "").toWellFormed(), limit);

export const firstNames = (tests: readonly string[], count: number): string[] =>
  tests
    .filter((test) => test.trim())
    .slice(0, count)
    .map((test) => storable(test, NAME_LENGTH));

/** Whatever is stored has to be readable again from a file, so it is checked as input. */
export function checkedValue<Name extends Field>(field: Name, value: unknown): NonNullable<TaskFields[Name]> {
  return JSON.parse(JSON.stringify(parseInput(fieldSchema(field), value, specOf(field).wire)));
}

export function toWork(work: Work): Work {
  const files = work.files.slice(0, LIMITS.listEntries).map((path) => storable(path, LIMITS.listEntry));
  const total = work.filesTotal ?? work.files.length;
  return checkedValue("work", { ...work, files, filesTotal: total > files.length ? total : undefined });
}

function addSpend(earlier: Spend | undefined, more: Spend): Spend {
  const sum = (part: "seconds" | "tokens" | "cost"): number | undefined =>
    (earlier?.[part] ?? more[part]) === undefined
      ? undefined
      : Number(((earlier?.[part] ?? 0) + (more[part] ?? 0)).toFixed(6));
  const total = { agent: more.agent, seconds: sum("seconds"), tokens: sum("tokens"), cost: sum("cost") };
  return checkedValue("spend", total);
}

/** Whether the task's holder has had a verdict go against it since it took the task. */
async function holderHasFailed(draft: Draft, task: TaskRecord): Promise<boolean> {
  if (task.assignee === undefined || task.lastFailure?.by !== task.assignee) return false;
  const latest = await findChange(draft, { taskId: task.id }, ({ edits }) =>
    Boolean(edits[0]?.after?.assignee ?? edits[0]?.after?.lastFailure),
  );
  return Boolean(latest?.edits[0]?.after?.lastFailure);
}

async function failureValues(
  draft: Draft,
  task: TaskRecord,
  { verdict, why, failing = [], final }: NonNullable<WorkReport["failure"]>,
): Promise<FieldValues<number>> {
  const isNewHolder = isCallers(draft, task) && !(await holderHasFailed(draft, task));
  return {
    attempts: (task.attempts ?? 0) + 1,
    lastFailure: checkedValue("lastFailure", {
      at: draft.now,
      by: draft.actor,
      verdict,
      why: storable(why, CAUSE_LENGTH),
      failing: failing.length > 0 ? firstNames(failing, FAILURES_LISTED) : undefined,
      holders: (task.lastFailure?.holders ?? 0) + Number(isNewHolder) || undefined,
      final,
    }),
  };
}

export async function recordWork(draft: Draft, task: TaskRecord, report: WorkReport): Promise<void> {
  const { work, failure, spend, ifCommit } = report;
  if (ifCommit !== undefined && task.work?.commit !== ifCommit) {
    const id = formatTaskId(task.id);
    throw conflict(`${id} has other work by now. Read it again.`, "work_changed", { task: id });
  }
  draft.edit(task.id, {
    work: work && toWork(work),
    spend: spend && addSpend(task.spend, spend),
    ...(failure ? await failureValues(draft, task, failure) : { lastFailure: failure }),
  });
}

/** Whether the task should go to a person, and not to one more agent, now that this hold ends. */
export async function hasFailedEnough(draft: Draft, held: TaskRecord): Promise<boolean> {
  // An answer buys the task as many holders again.
  const holders = held.lastFailure?.holders;
  return Boolean(holders && holders % MOST_FAILED_HOLDERS === 0) && holderHasFailed(draft, held);
}

/** Makes a task wait for a person, with its last failure as the question. */
export function putToPerson(draft: Draft, id: number): void {
  const { lastFailure } = draft.task(id);
  if (!lastFailure) return;
  const cause = cutText(lastFailure.why.split("\n", 1)[0] ?? "", NAME_LENGTH);
  draft.edit(id, {
    ...UNHELD,
    status: "pending",
    waitingOn:
      `${lastFailure.holders} holders have failed at this. How should it go on? The last failure: ${cause}`.trim(),
    lastFailure: { ...lastFailure, final: true },
  });
}

/** Applies the rule of three holders to the holds that a draft ends, and forgets it where the wait has ended. */
export async function followFailures(draft: Draft): Promise<void> {
  for (const id of draft.edited) {
    const [before, task] = [draft.stored(id), draft.task(id)];
    if (!before || !task.lastFailure) continue;
    const { final, ...failure } = task.lastFailure;
    if (final && before.waitingOn && before.waitingOn !== task.waitingOn)
      draft.edit(id, { lastFailure: failure });
    const isFree = isUnfinished(task) && task.status === "pending" && !task.waitingOn;
    if (isFree && (await hasFailedEnough(draft, before))) putToPerson(draft, id);
  }
}
