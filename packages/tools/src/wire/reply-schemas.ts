import {
  ACTIONS,
  FIELDS,
  type Field,
  type FieldWith,
  PRIORITIES,
  STANDINGS,
  STATUSES,
  snakeCase,
  specOf,
  type TaskFields,
  type ValueSpec,
  type WireName,
} from "@taskloom/core";
import type { JsonSchema } from "../catalogue/json-schema.js";
import {
  allOf,
  anyObject,
  either,
  flag,
  integer,
  listOf,
  mark,
  objectOf,
  oneOf,
  type Schema,
  type Shape,
  type TypeOf,
  text,
  texts,
} from "./schema.js";

// The parts that several replies share. Each tool's own reply is described beside the tool.

type SnakeCase<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `_${Lowercase<First>}`}${SnakeCase<Rest>}`
  : Name;

/** One of core's values as it is sent: the same, with its keys in snake_case. */
export type OnWire<Value> = Value extends readonly (infer Item)[]
  ? OnWire<Item>[]
  : Value extends object
    ? { [Key in keyof Value as SnakeCase<Key>]: OnWire<Value[Key]> }
    : Value;

type WireFields<Names extends Field> = {
  [Name in Names as WireName<Name>]?: OnWire<NonNullable<TaskFields[Name]>>;
};

type RowField = FieldWith<{ inRows: true }>;

export function valueSchema(spec: ValueSpec): JsonSchema {
  if (spec.kind === "choice") return oneOf(...spec.choices);
  if (spec.kind === "count") return integer;
  if (spec.kind === "amount") return { type: "number" };
  if (spec.kind === "flag") return flag;
  if (spec.kind === "list") return listOf(valueSchema(spec.of));
  if (spec.kind !== "record") return "plural" in spec ? texts : text;
  const parts = Object.entries(spec.parts).flatMap(([name, part]) => [
    [snakeCase(name), valueSchema(part)],
    ...(part.kind === "list" ? [[`${snakeCase(name)}_total`, integer]] : []),
  ]);
  return objectOf({}, Object.fromEntries(parts));
}

/** A task's fields as the field table has them. A list that is cut to fit comes with its total. */
function fieldsOf<Names extends Field>(inRows: boolean): Shape<WireFields<Names>> {
  const entries = FIELDS.map(specOf)
    .filter((spec) => Boolean(spec.inRows) === inRows)
    .flatMap((spec) => [
      [spec.wire, valueSchema(spec)],
      ...(spec.kind === "tags" || spec.kind === "lines" ? [[`${spec.wire}_total`, integer]] : []),
    ]);
  return { type: "object", properties: Object.fromEntries(entries) };
}

export const note = objectOf({ at: text, by: text, text });

const rowKeys = objectOf(
  { id: text, title: text, status: oneOf(...STATUSES), completed: flag, priority: oneOf(...PRIORITIES) },
  {
    /** A row has this only where its other keys do not tell: `waiting`, `deferred` or `abandoned`. */
    state: oneOf(...STANDINGS),
    tags_total: integer,
    blocked_by: texts,
    blocked_by_total: integer,
    /** The ancestor that holds it back by waiting or by being deferred. */
    paused_by: text,
    open_subtasks: integer,
    /** Only in the reply of the call that removed the task. */
    deleted: mark,
  },
);
/** The short form of a task, in lists. Empty fields are left out, and a list that is cut comes with its total. */
export type WireRow = WireFields<RowField> & TypeOf<typeof rowKeys>;
export const row: Shape<WireRow> = allOf(fieldsOf<RowField>(true), rowKeys);
export const rows = listOf<WireRow>(row);

const taskKeys = objectOf(
  { state: oneOf(...STANDINGS), created_at: text, updated_at: text, version: integer },
  {
    /** Given where the description is cut or left out. */
    description_length: integer,
    subtasks_total: integer,
    cancelled_subtasks: integer,
    notes: listOf(note),
    notes_total: integer,
  },
);
/** A whole task. The rows of `list_tasks` with `detail` have all of this but `description` and `notes`. */
export type WireTask = WireRow & WireFields<Exclude<Field, RowField>> & TypeOf<typeof taskKeys>;
export const task: Shape<WireTask> = allOf(row, fieldsOf<Exclude<Field, RowField>>(false), taskKeys);

/** The schema of one of a task's fields. */
export const fieldOf = <Name extends Field>(name: Name): Schema<OnWire<NonNullable<TaskFields[Name]>>> =>
  valueSchema(specOf(name));

const edit = objectOf(
  { task_id: text, title: text },
  {
    created: mark,
    /** Old and new values, by the task's field names; null stands for an empty field. */
    before: anyObject(),
    after: anyObject(),
    notes_added: listOf(note),
    notes_withdrawn: listOf(note),
  },
);
export type WireEdit = TypeOf<typeof edit>;

export const change = objectOf(
  {
    change: integer,
    at: text,
    actor: text,
    action: oneOf(...ACTIONS),
    task_count: integer,
    edits: listOf(edit),
  },
  { forced: mark, undoes: integer, undone_by: integer },
);
export type WireChange = TypeOf<typeof change>;

export const detail = objectOf(
  { task, subtasks: rows, subtasks_total: integer, blocks: rows, blocks_total: integer },
  {
    history: listOf(change),
    /** With `full`: send it as `cursor` for the rest of the notes, subtasks, blocks and history. */
    next_cursor: text,
    truncated: mark,
  },
);
/** The `data` of `get_task`. */
export type WireDetail = TypeOf<typeof detail>;

export const news = objectOf(
  {},
  {
    /** Notes that others have added to the caller's work. Each is given once. */
    new_notes: listOf(allOf(objectOf({ task_id: text }), note)),
    new_notes_total: integer,
  },
);
/** What the reply of any tool that models are shown may add. */
export type WireNews = TypeOf<typeof news>;

export const written = objectOf(
  {},
  {
    /** The number of the change. It is absent where the call changed nothing. */
    change: integer,
    /** An earlier call with the same idempotency key did the work. */
    replayed: mark,
    /** The list is shared, but this claim could not be published, so another clone may take the task too. */
    unconfirmed: mark,
    truncated: mark,
  },
);
/** What the reply of every write may have. */
export type WireWritten = TypeOf<typeof written>;

const many = objectOf({
  tasks: listOf(allOf(row, objectOf({}, { verification: fieldOf("verification") }))),
  tasks_total: integer,
});
export const targets = either(objectOf({ task }), many);
/** The reply to a call with `task_ids`. It shows the first 50. */
export type WireMany = TypeOf<typeof many>;
/** The reply to a call with `task_id`. */
export type WireOne = Exclude<TypeOf<typeof targets>, WireMany>;

/** What proof adds to the reply of a call that starts, releases or reopens a task. */
export const aboutCode = objectOf(
  {},
  {
    /** The work that it builds on, and its own saved work, which the caller's files lack. Run the commands in order. */
    missing_work: listOf(objectOf({ task_id: text, command: text }, { conflicts: texts, problem: text })),
    missing_work_total: integer,
    /** Other held tasks whose saved work touches the same files. */
    overlaps: listOf(objectOf({ task_id: text, files: texts })),
    /** After a reopening: the finished or held tasks that were built on it. */
    built_on_it: texts,
    built_on_it_total: integer,
    warning: text,
  },
);
export type WireAboutCode = TypeOf<typeof aboutCode>;

export const completion = objectOf(
  {},
  {
    /** The tasks that this made ready. */
    unblocked: texts,
    unblocked_total: integer,
    /** The parents whose last open subtask this was. */
    ready_to_close: texts,
    ready_to_close_total: integer,
    /** The `- [ ]` boxes that are still unticked in the description. */
    unchecked: texts,
    unchecked_total: integer,
    /** With the status `verifying` the tests are still running and nothing has changed yet. This says how to wait. */
    message: text,
  },
);
export type WireCompletion = TypeOf<typeof completion>;
