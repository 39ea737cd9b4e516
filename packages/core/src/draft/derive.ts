import { sameValue } from "../model/field-values.js";
import { LIMITS } from "../model/limits.js";
import type { TaskRecord } from "../model/task-record.js";
import { isDeferredOn, isLive, isUnfinished, stateOf } from "../model/task-state.js";
import { invalid } from "../model/taskloom-error.js";
import { titleKeyOf, titleWords } from "../search/word-forms.js";
import { refuseCycles } from "./cycles.js";
import type { Draft } from "./draft.js";
import { inheritedFrom, NOTHING_INHERITED, PASSED_DOWN } from "./inherited.js";

const parentOf = (task: TaskRecord | undefined): number[] =>
  task?.parentId === undefined ? [] : [task.parentId];

function hasNewLinks(before: TaskRecord | undefined, after: TaskRecord): boolean {
  if (!before) return after.parentId !== undefined || after.dependsOn.length > 0;
  return (
    isLive(before) !== isLive(after) ||
    before.parentId !== after.parentId ||
    !sameValue(before.dependsOn, after.dependsOn)
  );
}

function countInParent(draft: Draft, task: TaskRecord | undefined, sign: 1 | -1): void {
  if (task?.parentId === undefined || !isLive(task)) return;
  const parent = draft.task(task.parentId);
  const openSubtasks = parent.openSubtasks + (isUnfinished(task) ? sign : 0);
  draft.put({ ...parent, subtaskCount: parent.subtaskCount + sign, openSubtasks });
}

/** Brings `deferred` up to date. Only live tasks have `inherited`, and only unfinished ones `titleKey`. */
function markTask(draft: Draft, id: number): void {
  const task = draft.task(id);
  const open = isUnfinished(task);
  const deferred = (open && task.notBefore !== undefined && isDeferredOn(task, draft.today)) || undefined;
  const inherited = isLive(task) ? (task.inherited ?? NOTHING_INHERITED) : undefined;
  const titleKey = open ? titleKeyOf(titleWords(task.title)) : undefined;
  if (deferred === task.deferred && inherited === task.inherited && titleKey === task.titleKey) return;
  const { deferred: _deferred, inherited: _inherited, titleKey: _titleKey, ...facts } = task;
  draft.put(Object.assign(facts, deferred && { deferred }, inherited && { inherited }, open && { titleKey }));
}

/** Works out `ancestors`, `blockedBy` and `inherited` for these tasks and all below them, parents first. */
async function inherit(draft: Draft, roots: readonly number[]): Promise<void> {
  const stale = new Set(await draft.withDescendants(roots));
  await draft.load([...stale].flatMap((id) => [...draft.task(id).dependsOn, ...parentOf(draft.task(id))]));
  await draft.load([...stale].flatMap((id) => draft.peek(draft.task(id).parentId ?? 0)?.ancestors ?? []));

  const refresh = (id: number, below: number): TaskRecord => {
    const task = draft.task(id);
    if (!stale.has(id)) return task;
    const live = isLive(task);
    const hasParent = live && below <= LIMITS.subtaskLevels;
    const [parent] = hasParent ? parentOf(task).map((parentId) => refresh(parentId, below + 1)) : [];
    const ancestors = parent ? [...parent.ancestors, parent.id] : [];
    if (ancestors.length + below > LIMITS.subtaskLevels) {
      const [name, limit] = [draft.nameOf(id), LIMITS.subtaskLevels];
      throw invalid(
        `Subtasks of ${name} would be over the limit of ${limit} levels. Choose a parent higher up.`,
        "too_deep",
        { task: name, limit },
      );
    }
    const blockers = live ? task.dependsOn.filter((dependency) => isUnfinished(draft.task(dependency))) : [];
    const blockedBy = [...new Set([...blockers, ...(parent?.blockedBy ?? [])])].sort((a, b) => a - b);
    const inherited =
      task.inherited && inheritedFrom(ancestors.map((each) => draft.task(each)).reverse(), task);
    if (!sameValue([ancestors, blockedBy, inherited], [task.ancestors, task.blockedBy, task.inherited]))
      draft.put({ ...task, ancestors, blockedBy, ...(inherited && { inherited }) });
    stale.delete(id);
    return draft.task(id);
  };
  for (const id of stale) refresh(id, 0);
}

function updateStates(draft: Draft): void {
  for (const task of draft.changed()) {
    const state = stateOf(task);
    if (task.state !== state) draft.put({ ...task, state });
  }
}

/** A task as it was at the last `derive`, and as it is now. */
interface Edit {
  id: number;
  before: TaskRecord | undefined;
  after: TaskRecord;
  /** It has been finished, or opened again. */
  isFlipped: boolean;
}

async function recount(draft: Draft, edits: readonly Edit[]): Promise<void> {
  await draft.load(edits.flatMap(({ before, after }) => [...parentOf(before), ...parentOf(after)]));
  for (const { before, after } of edits) {
    countInParent(draft, before, -1);
    countInParent(draft, after, 1);
  }
}

/** Whether what the task inherits, or what its descendants do, may have changed. */
function passesDown(draft: Draft, { id, before, after, isFlipped }: Edit): boolean {
  const isInTree = after.subtaskCount > 0 || after.parentId !== undefined;
  if (!before || !isInTree) return false;
  if (isFlipped || before.deferred !== draft.task(id).deferred) return true;
  return PASSED_DOWN.some((field) => !sameValue(before[field], after[field]));
}

/**
 * Checks the links edited since the last call, and brings up to date all that readiness is read from.
 * `allowCycles` is for tasks whose links were checked already, or were written by hand.
 */
export async function derive(draft: Draft, options: { allowCycles?: boolean } = {}): Promise<void> {
  const edits: Edit[] = [];
  const relinked: number[] = [];
  const flipped: number[] = [];
  const inParents: Edit[] = [];
  draft.takeRecentEdits().forEach((before, id) => {
    const after = draft.task(id);
    const isFlipped = before !== undefined && isUnfinished(before) !== isUnfinished(after);
    const isRelinked = hasNewLinks(before, after);
    const edit = { id, before, after, isFlipped };
    edits.push(edit);
    if (isRelinked) relinked.push(id);
    if (isFlipped) flipped.push(id);
    if ((isRelinked || isFlipped) && (before?.parentId ?? after.parentId)) inParents.push(edit);
  });
  if (edits.length === 0) return;

  const linked = options.allowCycles ? [] : relinked.filter((id) => isLive(draft.task(id)));
  if (linked.length > 0) await refuseCycles(draft, linked);
  if (inParents.length > 0) await recount(draft, inParents);
  for (const { id } of edits) markTask(draft, id);

  const roots = new Set(relinked);
  if (flipped.length > 0) await draft.loadLinks({ dependentsOf: flipped });
  for (const id of flipped) for (const dependent of draft.dependentsOf(id)) roots.add(dependent);
  for (const edit of edits) if (passesDown(draft, edit)) roots.add(edit.id);
  if (roots.size > 0) await inherit(draft, [...roots]);
  updateStates(draft);
}

/** Works these loaded tasks out afresh although nobody edited them: their day has come, or their format is old. */
export async function deriveAgain(draft: Draft, ids: readonly number[]): Promise<void> {
  for (const id of ids) markTask(draft, id);
  await inherit(draft, ids);
  updateStates(draft);
}
