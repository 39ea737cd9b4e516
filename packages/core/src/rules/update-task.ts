import { derive } from "../draft/derive.js";
import type { Draft } from "../draft/draft.js";
import type { TaskPatch } from "../list/task-input.js";
import type { FieldValues } from "../model/change.js";
import { LIMITS } from "../model/limits.js";
import { caseless } from "../model/names.js";
import { distinctTags } from "../model/tags.js";
import { formatTaskId } from "../model/task-id.js";
import type { TaskRecord } from "../model/task-record.js";
import { isLive, isUnfinished } from "../model/task-state.js";
import { conflict, invalidValue } from "../model/taskloom-error.js";
import { cutText } from "../text/cut-text.js";
import { givenValues, withinLimit } from "./given-values.js";
import { resolveLinks, resolveTask } from "./resolve-task.js";
import { type StatusOptions, setStatus } from "./status.js";

function tagsAfter(
  task: TaskRecord,
  values: FieldValues<number>,
  { addTags, removeTags }: TaskPatch,
): FieldValues<number> {
  if (!addTags && !removeTags) return {};
  const removed = new Set(removeTags?.map(caseless));
  const kept = (values.tags === undefined ? task.tags : (values.tags ?? [])).filter(
    (tag) => !removed.has(caseless(tag)),
  );
  return {
    tags: withinLimit("tags", distinctTags([...kept, ...(addTags ?? [])]), "addTags", formatTaskId(task.id)),
  };
}

/** Callers do not see links to deleted tasks, so those stay, and hold again if the deletion is undone. */
async function dependenciesAfter(
  draft: Draft,
  task: TaskRecord,
  values: FieldValues<number>,
  patch: TaskPatch,
): Promise<FieldValues<number>> {
  if (!patch.dependsOn && !patch.addDependsOn && !patch.removeDependsOn) return {};
  await draft.load(task.dependsOn);
  const removed = new Set<number>();
  for (const ref of patch.removeDependsOn ?? [])
    removed.add((await resolveTask(draft, ref, { orDeleted: true })).id);
  const kept = (ids: readonly number[]): number[] => ids.filter((id) => !removed.has(id));
  const isShown = (id: number): boolean => isLive(draft.task(id));
  const start = values.dependsOn === undefined ? task.dependsOn.filter(isShown) : (values.dependsOn ?? []);
  const added = await resolveLinks(draft, patch.addDependsOn ?? []);
  const shown = withinLimit(
    "dependsOn",
    [...new Set([...kept(start), ...added])],
    "addDependsOn",
    formatTaskId(task.id),
  );
  const hidden = kept(task.dependsOn)
    .filter((id) => !isShown(id))
    .slice(0, LIMITS.dependencies - shown.length);
  // Each hidden link goes back to its place, so that a call which changes nothing is seen to change nothing.
  for (const id of hidden) shown.splice(task.dependsOn.indexOf(id), 0, id);
  return { dependsOn: shown };
}

function addNote(draft: Draft, id: number, text: string): void {
  draft.addNote(id, { at: draft.now, by: draft.actor, text });
}

/** Only a pending task is listed with its question. */
function refuseLostQuestion(tasks: readonly TaskRecord[], { waitingOn, status }: TaskPatch): void {
  if (!waitingOn || status === "pending") return;
  if (status) {
    const effect = status === "in_progress" ? "releases the task" : "keeps the task open";
    throw invalidValue(["waitingOn"], `${effect}, so it cannot go with the status ${status}.`);
  }
  const finished = tasks.find((task) => !isUnfinished(task) && task.waitingOn !== waitingOn);
  if (finished)
    throw invalidValue(
      ["waitingOn"],
      `would be seen by nobody, since ${formatTaskId(finished.id)} is ${finished.status}. Set its status to pending too, or add a note.`,
    );
}

export async function updateTasks(
  draft: Draft,
  tasks: readonly TaskRecord[],
  patch: TaskPatch,
  options: StatusOptions,
): Promise<void> {
  const values = await givenValues(draft, patch);
  for (const field of patch.clear ?? []) {
    if (patch[field] !== undefined)
      throw invalidValue([field], "is both set and cleared. Send only one of the two.");
    values[field] = null;
  }
  refuseLostQuestion(tasks, patch);
  for (const task of tasks)
    draft.edit(task.id, {
      ...values,
      ...tagsAfter(task, values, patch),
      ...(await dependenciesAfter(draft, task, values, patch)),
    });

  const released = patch.waitingOn ? tasks.filter((task) => task.status === "in_progress") : [];
  const moved = (patch.status ? tasks : released).map((task) => task.id);
  if (moved.length > 0) {
    // The status is judged by the links as this same call leaves them.
    await derive(draft);
    await setStatus(draft, moved, patch.status ?? "pending", options);
  }
  if (patch.note !== undefined) for (const { id } of tasks) addNote(draft, id, patch.note);
}

export async function completeTasks(
  draft: Draft,
  tasks: readonly TaskRecord[],
  note: string | undefined,
  options: StatusOptions,
): Promise<void> {
  await setStatus(
    draft,
    tasks.map((task) => task.id),
    "completed",
    options,
  );
  if (note === undefined) return;
  for (const task of tasks) {
    // A retry must not repeat its note, but a new note on finished work is worth keeping.
    const [last] =
      task.status === "completed" ? await draft.tx.notes(task.id, Math.max(task.noteCount - 1, 0)) : [];
    if (last?.text !== note) addNote(draft, task.id, note);
  }
}

/** Whether what the task waits on is its request itself, and not a question of somebody's own. */
export const waitsForConsent = ({ request, waitingOn }: TaskRecord): boolean =>
  request !== undefined && waitingOn === request.text;

/** A task shows only its latest question and answer, so the pair before becomes a note. */
export function recordAnswer(draft: Draft, task: TaskRecord, question: string, answer: string): void {
  const { id, answered: earlier } = task;
  if (earlier && task.noteCount < LIMITS.notes) {
    const text = cutText(
      `Asked earlier: ${earlier.question}\n${earlier.by} answered: ${earlier.answer}`,
      LIMITS.note,
    );
    addNote(draft, id, text);
  }
  draft.edit(id, { answered: { question, answer, by: draft.actor, at: draft.now } });
}

/** Ends the wait, unless that is for consent, which no answer gives. */
export function answerTask(draft: Draft, task: TaskRecord, answer: string): void {
  const question = task.waitingOn ?? task.request?.text;
  const id = formatTaskId(task.id);
  if (question === undefined)
    throw conflict(`${id} is not waiting for an answer. Add a note instead.`, "not_waiting", { task: id });
  recordAnswer(draft, task, question, answer);
  if (!waitsForConsent(task)) draft.edit(task.id, { waitingOn: null });
}
