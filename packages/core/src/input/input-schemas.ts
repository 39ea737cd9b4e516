import * as z from "zod";
import {
  type ClaimOptions,
  type CompleteOptions,
  type ForceOptions,
  type GetOptions,
  type HistoryOptions,
  LIST_SORTS,
  type ListOptions,
  MORE_VIEWS,
  type NewTask,
  type PlannedTask,
  type RequestInput,
  type TaskPatch,
  type TaskRef,
  VIEWS,
  type WorkReport,
} from "../list/task-input.js";
import { CLEARABLE_FIELDS, EDITABLE_FIELDS } from "../model/field-table.js";
import { LIMITS } from "../model/limits.js";
import { fieldSchema, lazily, listOf, VALUE_SCHEMAS } from "./field-schemas.js";

const { note, date, label, name, query, taskRef, positive } = VALUE_SCHEMAS;
const flag = z.boolean();

/** An object with these keys, all optional but the `required`. It must have a schema for each key of the type. */
function objectOf<Input>(
  shape: Record<keyof Input, z.ZodType>,
  ...required: (keyof Input)[]
): z.ZodType<Input> {
  const entries = Object.entries<z.ZodType>(shape).map(([key, schema]) => [
    key,
    required.includes(key as keyof Input) ? schema : schema.optional(),
  ]);
  return z.strictObject(Object.fromEntries(entries)) as unknown as z.ZodType<Input>;
}

const values = lazily(
  () =>
    Object.fromEntries(EDITABLE_FIELDS.map((field) => [field, fieldSchema(field)])) as Record<
      (typeof EDITABLE_FIELDS)[number],
      z.ZodType
    >,
);
const newTask = (): Record<keyof NewTask, z.ZodType> => ({ ...values(), blocks: fieldSchema("dependsOn") });
const scope = (): Record<"tag" | "tags" | "project" | "parentId", z.ZodType> => ({
  tag: label,
  tags: fieldSchema("tags"),
  project: label,
  parentId: taskRef,
});
const force = { force: flag, ifObstacles: label, ifVersion: positive };
const place = { worktree: z.string().min(1).max(LIMITS.listEntry) };
const proof = { ...place, signal: z.any(), onProgress: z.any() };
const filled = <Item>(list: z.ZodType<Item[]>): z.ZodType<Item[]> =>
  list.refine((items) => items.length > 0, "is empty. Send at least one.");

export const INPUT_SCHEMAS = {
  identity: lazily(() => z.object({ owner: name, actor: name, leaseMs: positive.optional() })),
  newTask: lazily(() => objectOf<NewTask>(newTask(), "title")),
  plan: lazily(() =>
    filled(
      listOf(objectOf<PlannedTask>({ ...newTask(), ref: label }, "title"), LIMITS.batch, "tasks in a batch"),
    ),
  ),
  taskRefs: lazily(() => filled<TaskRef>(listOf(taskRef, LIMITS.batch, "tasks in a batch"))),
  patch: lazily(() =>
    objectOf<TaskPatch>({
      ...values(),
      ...force,
      ...proof,
      status: fieldSchema("status"),
      note,
      clear: z.array(z.enum(CLEARABLE_FIELDS)),
      addTags: fieldSchema("tags"),
      removeTags: fieldSchema("tags"),
      addDependsOn: fieldSchema("dependsOn"),
      removeDependsOn: fieldSchema("dependsOn"),
      lease: flag,
    }),
  ),
  complete: lazily(() =>
    objectOf<CompleteOptions>({ ...force, ...proof, note, verification: z.any(), work: z.any() }),
  ),
  workReport: lazily(() =>
    objectOf<WorkReport>({
      work: z.any(),
      failure: z.any(),
      spend: z.any(),
      request: z.any(),
      reopen: flag,
      note,
      ifCommit: label,
    }),
  ),
  request: lazily(() =>
    objectOf<RequestInput>(
      { kind: z.any(), text: note, files: z.array(z.any()), commit: label, diff: z.string() },
      "text",
    ),
  ),
  force: lazily(() => objectOf<ForceOptions>(force)),
  claim: lazily(() =>
    objectOf<ClaimOptions>({ ...scope(), ...force, ...place, taskId: taskRef, lease: flag }),
  ),
  undo: lazily(() => objectOf<{ taskId?: TaskRef; change?: number }>({ taskId: taskRef, change: positive })),
  get: lazily(() => objectOf<Omit<GetOptions, "full">>({ maxCharacters: positive, cursor: label })),
  list: lazily(() =>
    objectOf<ListOptions>({
      ...scope(),
      status: z.enum([...VIEWS, ...MORE_VIEWS]),
      includeCompleted: flag,
      includeInProgress: flag,
      includePaused: flag,
      priority: fieldSchema("priority"),
      query,
      assignedTo: label,
      dueBy: date,
      sort: z.enum(LIST_SORTS),
      limit: positive,
      cursor: label,
    }),
  ),
  history: lazily(() =>
    objectOf<HistoryOptions>({
      taskId: taskRef,
      actor: name,
      by: name,
      after: z.int().min(0),
      before: positive,
      change: positive,
      editsFrom: z.int().min(0),
      order: z.enum(["newest", "oldest"]),
      limit: positive,
      maxCharacters: positive,
    }),
  ),
};
