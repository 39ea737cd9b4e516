import { withoutUndefined } from "../model/field-values.js";
import { distinctTags } from "../model/tags.js";
import type { Inherited, TaskFacts, TaskRecord } from "../model/task-record.js";
import { isUnfinished, ownUrgency } from "../model/task-state.js";

export const NOTHING_INHERITED: Inherited = Object.freeze({});

/** The fields whose change has to reach a task's descendants. */
export const PASSED_DOWN = [
  "priority",
  "due",
  "tags",
  "project",
  "assignedTo",
  "waitingOn",
  "notBefore",
] as const satisfies readonly (keyof TaskFacts)[];

/** What a task takes over from its ancestors, which are given nearest first. */
export function inheritedFrom(ancestors: readonly TaskRecord[], task: TaskRecord): Inherited {
  if (ancestors.length === 0) return NOTHING_INHERITED;
  const inherited: Inherited = {};
  // Finishing a task does not make the work above it any more or less urgent, so urgency stops at one.
  let hurries = true;
  for (const ancestor of ancestors) {
    if (task.project === undefined) inherited.project ??= ancestor.project;
    if (task.assignedTo === undefined) inherited.assignedTo ??= ancestor.assignedTo;
    hurries &&= isUnfinished(ancestor);
    if (hurries && ownUrgency(ancestor) < (inherited.urgency ?? ownUrgency(task)))
      inherited.urgency = ownUrgency(ancestor);
    if (!isUnfinished(ancestor)) continue;
    if (ancestor.waitingOn !== undefined) inherited.waitingAt ??= ancestor.id;
    const until = ancestor.deferred && ancestor.notBefore;
    if (until && until > (inherited.deferredAt?.until ?? ""))
      inherited.deferredAt = { id: ancestor.id, until };
  }
  const own = distinctTags(task.tags);
  const tags = distinctTags([...own, ...ancestors.flatMap((ancestor) => ancestor.tags)]).slice(own.length);
  if (tags.length > 0) inherited.tags = tags;
  return withoutUndefined(
    isUnfinished(task) ? inherited : { project: inherited.project, tags: inherited.tags },
  );
}
