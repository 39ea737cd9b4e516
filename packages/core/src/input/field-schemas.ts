import * as z from "zod";
import { type Field, specOf, type ValueSpec } from "../model/field-table.js";
import { LIMITS } from "../model/limits.js";
import { distinctTags } from "../model/tags.js";
import { isCalendarDate } from "../text/calendar-date.js";
import { quoted } from "../text/cut-text.js";
import { readTime } from "../text/time.js";

export const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ",");

export function fitsIn(text: string, characters: number): boolean {
  return text.length <= characters || (text.length <= characters * 2 && [...text].length <= characters);
}

/** Makes the value on first use, so that a program pays only for the schemas that it needs. */
export function lazily<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

function textProblem(value: string, limit: number, mayBeBlank: boolean): string | undefined {
  if (!fitsIn(value, limit)) return `is over the limit of ${formatCount(limit)} characters. Shorten it.`;
  // A database would cut the text at NUL or replace half a pair, and two owners could then become one.
  if (value.includes("\0")) return "holds a NUL character. Remove it.";
  if (!value.isWellFormed()) return "holds half of a Unicode surrogate pair. Send whole characters.";
  return mayBeBlank || value.trim() !== "" ? undefined : "is blank. Send some text.";
}

function textOf(kind: "line" | "name" | "text", limit: number): z.ZodString {
  return (kind === "line" ? z.string().trim() : z.string()).check(({ value, issues }) => {
    const message = textProblem(value, limit, kind === "text");
    if (message) issues.push({ code: "custom", input: value, message });
  });
}

/** Measures the list first, so that a huge one is refused without reading its items. */
export function listOf<Item extends z.ZodType>(
  item: Item,
  limit: number,
  what: string,
): z.ZodType<z.output<Item>[]> {
  const fits = (value: unknown): boolean => !Array.isArray(value) || value.length <= limit;
  const error = `is over the limit of ${formatCount(limit)} ${what}. Send fewer.`;
  return z.custom<z.input<Item>[]>(fits, error).pipe(z.array(item));
}

const label = textOf("line", LIMITS.label);
const taskRef = z.union([label, z.number()], 'must be a task id, such as "T-007".');

/** The values that calls take beside a task's own fields. */
export const VALUE_SCHEMAS = {
  note: textOf("name", LIMITS.note),
  date: z.string().refine(isCalendarDate, {
    error: (issue) => `${quoted(issue.input)} is not a day of the calendar. Send a date as YYYY-MM-DD.`,
  }),
  label,
  /** An owner or actor, which is taken exactly as given. */
  name: textOf("name", LIMITS.label),
  query: textOf("text", LIMITS.query),
  taskRef,
  positive: z.int().min(1),
};

/** Stands in for the schemas of some kinds, as a file does for the values that people spell in several ways. */
export type SchemaOverride = (spec: ValueSpec) => z.ZodType | undefined;

export function schemaOf(spec: ValueSpec, override?: SchemaOverride): z.ZodType {
  const own = override?.(spec);
  if (own) return own;
  switch (spec.kind) {
    case "line":
    case "name":
    case "text":
      return textOf(spec.kind, spec.limit);
    case "choice":
      return z.enum(spec.choices);
    case "date":
      return VALUE_SCHEMAS.date;
    case "time":
      return z
        .string()
        .refine((text) => readTime(text) === text, "must be a time such as 2027-01-31T09:30:00.000Z.");
    case "count":
      return z.int().min(0);
    case "amount":
      return z.number().min(0);
    case "flag":
      return z.boolean();
    case "list":
      return listOf(schemaOf(spec.of, override), spec.limit, spec.plural);
    case "task":
      return taskRef;
    case "tasks":
      return listOf(schemaOf({ kind: "task" }, override), spec.limit, spec.plural);
    case "tags":
      return listOf(textOf("text", LIMITS.label), spec.limit, spec.plural).transform(distinctTags);
    case "lines":
      return listOf(textOf("line", LIMITS.listEntry), spec.limit, spec.plural).transform((all) => [
        ...new Set(all),
      ]);
    case "record": {
      const parts = Object.entries(spec.parts).map(([name, part]) => {
        const schema = schemaOf(part, override);
        return [name, part.required ? schema : schema.optional()];
      });
      return z.object(Object.fromEntries(parts));
    }
  }
}

const fieldSchemas = new Map<Field, z.ZodType>();

/** Validates one field's value as a caller gives it. */
export function fieldSchema(field: Field): z.ZodType {
  const schema = fieldSchemas.get(field) ?? schemaOf(specOf(field));
  fieldSchemas.set(field, schema);
  return schema;
}
