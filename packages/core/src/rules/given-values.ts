import type { Draft } from "../draft/draft.js";
import type { TaskRef, TaskValues } from "../list/task-input.js";
import type { FieldValues } from "../model/change.js";
import { EDITABLE_FIELDS, FIELD_TABLE, type FieldWith } from "../model/field-table.js";
import { isEmptyList } from "../model/field-values.js";
import { withoutAt } from "../model/names.js";
import { invalidValue } from "../model/taskloom-error.js";
import { resolveLinks } from "./resolve-task.js";

/** The fields that a caller gave, as a store keeps them. Null stands for one that was given empty. */
export async function givenValues(
  draft: Draft,
  given: TaskValues,
  named?: ReadonlyMap<string, number>,
): Promise<FieldValues<number>> {
  const values: Record<string, unknown> = {};
  for (const field of EDITABLE_FIELDS) {
    const value = given[field];
    if (value === undefined) continue;
    const { kind } = FIELD_TABLE[field];
    if (value === "" || isEmptyList(value)) values[field] = null;
    else if (kind === "task") [values[field]] = await resolveLinks(draft, [value as TaskRef], named);
    else values[field] = kind === "tasks" ? await resolveLinks(draft, value as TaskRef[], named) : value;
  }
  if (given.assignedTo) values.assignedTo = withoutAt(given.assignedTo);
  return values;
}

/** Refuses an addition, made under the name `argument`, that would take a task's list past its limit. */
export function withinLimit<Item>(
  field: FieldWith<{ plural: string }>,
  list: Item[],
  argument: string,
  task: string,
): Item[] {
  const { limit, plural } = FIELD_TABLE[field];
  if (list.length <= limit) return list;
  throw invalidValue(
    [argument],
    `would take ${task} over the limit of ${limit} ${plural}. Remove some first.`,
  );
}
