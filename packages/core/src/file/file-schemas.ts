import * as z from "zod";
import { listOf, type SchemaOverride, schemaOf, VALUE_SCHEMAS } from "../input/field-schemas.js";
import { FIELDS, snakeCase, specOf } from "../model/field-table.js";
import { LIMITS } from "../model/limits.js";
import { PRIORITIES, STATUSES } from "../model/task.js";
import { parseTaskId } from "../model/task-id.js";
import { readCalendarDate } from "../text/calendar-date.js";
import { quoted } from "../text/cut-text.js";
import { readPriority, readStatus } from "../text/synonyms.js";
import { readTime } from "../text/time.js";
import { FORMAT_VERSION } from "./list-file.js";

/** Below the largest id that can be written, so that the list can still grow. */
const LARGEST_COUNT = 900_000_000;

/** A value that people may have typed in another spelling. */
function spelt<T>(read: (text: string) => T | undefined, expected: string): z.ZodType<T> {
  return z.unknown().transform((input, context) => {
    const value = typeof input === "string" || typeof input === "number" ? read(String(input)) : undefined;
    if (value !== undefined) return value;
    const found = input === undefined ? "is required" : `cannot be ${quoted(textOf(input))}`;
    context.issues.push({ code: "custom", input, message: `${found}. Write ${expected}.` });
    return z.NEVER;
  });
}

const textOf = (value: unknown): string =>
  typeof value === "object" ? JSON.stringify(value) : String(value);

export function readDue(text: string): string | undefined {
  try {
    return readCalendarDate(text);
  } catch {
    return undefined;
  }
}

function readId(text: string): number | undefined {
  const id = parseTaskId(text);
  return id !== undefined && id <= LARGEST_COUNT ? id : undefined;
}

/**
 * The keys that a task had in format version 1. Any other key in such a file is someone's own, even where a field has
 * since taken its name, as `links` has.
 */
const VERSION_1_KEYS = new Set(
  `id title description status priority due tags project parent_id depends_on assignee lease_expires_at verification
  source completed_at deleted_at notes created_at updated_at version import_key`.split(/\s+/),
);

function createSchemas(formatVersion: number) {
  const { note: text, label, name } = VALUE_SCHEMAS;
  const id = spelt(readId, 'a task id, such as "T-007"');
  const time = spelt(readTime, "a time, such as 2027-01-31T09:30:00Z");
  const count = z.int().min(0).max(LARGEST_COUNT);
  const number = count.min(1);
  const parts = z.array(z.unknown()).nullish();
  const title = schemaOf(specOf("title")) as z.ZodType<string>;

  const asWritten: SchemaOverride = (spec) => {
    if (spec.kind === "task") return id;
    if (spec.kind === "time") return time;
    // CSV and Markdown can hold a number only as text.
    if (spec.kind === "count")
      return z.preprocess((value) => (/^\d+$/.test(String(value)) ? Number(value) : value), schemaOf(spec));
    if (spec.kind === "date") return spelt(readDue, "a date as YYYY-MM-DD");
    if (spec.kind === "choice" && spec.choices === STATUSES)
      return spelt(readStatus, `one of: ${STATUSES.join(", ")}`);
    if (spec.kind === "choice" && spec.choices === PRIORITIES)
      return spelt(readPriority, `one of: ${PRIORITIES.join(", ")}`);
    if (spec.kind !== "record") return undefined;
    const shape = Object.entries(spec.parts).map(([key, part]) => {
      const schema = schemaOf(part, asWritten);
      return [snakeCase(key), part.required ? schema : schema.nullish()];
    });
    return z.looseObject(Object.fromEntries(shape));
  };
  const fieldsWith = (
    orEmpty: (schema: z.ZodType, required?: true) => z.ZodType,
  ): Record<string, z.ZodType> =>
    Object.fromEntries(
      FIELDS.map(specOf).map((spec) => [spec.wire, orEmpty(schemaOf(spec, asWritten), spec.required)]),
    );
  const ofThisVersion = <Shape extends object>(shape: Shape): Shape =>
    formatVersion > 1
      ? shape
      : (Object.fromEntries(Object.entries(shape).filter(([key]) => VERSION_1_KEYS.has(key))) as Shape);

  const note = z.object({ at: time.nullish(), by: name.nullish(), text });
  const notes = listOf(note, LIMITS.notes, "notes").nullish();
  const values = z.looseObject(
    fieldsWith((schema, required) => (required ? schema.optional() : schema.nullish())),
  );
  const anyObject = z.record(z.string(), z.unknown());
  const delivery = z.object({
    unread: z.array(z.object({ actor: name, from: count })).optional(),
    rewritten: z.object({ by: name, at: time, told: z.boolean().optional() }).optional(),
    receipts: z.array(z.object({ key: label, request: label, at: time, outcome: anyObject })).optional(),
    lease: z.object({ stated: time, here: time }).optional(),
  });
  const task = z.object(
    ofThisVersion({
      ...fieldsWith((schema) => schema.nullish()),
      id,
      title,
      notes,
      created_at: time.nullish(),
      updated_at: time.nullish(),
      version: number.nullish(),
      import_key: label.nullish(),
      imported_values: anyObject.nullish(),
      delivery: delivery.nullish(),
    }),
  );
  const edit = z.object({
    task_id: id,
    title,
    created: z.boolean().nullish(),
    before: values.nullish(),
    after: values.nullish(),
    notes_added: notes,
    notes_withdrawn: notes,
  });
  const change = z.object({
    change: number,
    at: time,
    actor: name,
    // A newer Taskloom may have kinds of change that this one lacks.
    action: label,
    forced: z.boolean().nullish(),
    undoes: number.nullish(),
    undone_by: number.nullish(),
    task_count: count,
    edits: z.array(edit),
  });
  const list = z.object({
    owner: name,
    last_id: count.nullish(),
    last_change: count.nullish(),
    needs_proof: z.object({ needed: z.boolean(), at: time }).nullish(),
    tasks: z.array(z.unknown()),
    history: parts,
  });
  const file = z.object({ format: z.string(), version: number, lists: z.array(z.unknown()) });
  return { note, values, task, edit, change, list, file };
}

export type FileSchemas = ReturnType<typeof createSchemas>;
export type Parsed<Part extends keyof FileSchemas> = z.output<FileSchemas[Part]>;

const schemas = new Map<number, FileSchemas>();

/** Built on first use, so that a program that reads no list file does not pay for them. */
export function fileSchemas(formatVersion = FORMAT_VERSION): FileSchemas {
  const known = schemas.get(formatVersion) ?? createSchemas(formatVersion);
  schemas.set(formatVersion, known);
  return known;
}
