// A task's fields as a file spells them, in both directions. Keys that this version does not know pass through.
import type { FieldValues } from "../model/change.js";
import { FIELD_TABLE, FIELDS, type Field, snakeCase, specOf, type ValueSpec } from "../model/field-table.js";
import { formatTaskId } from "../model/task-id.js";
import type { JsonObject } from "./added-keys.js";

const BY_WIRE_NAME = new Map<string, string>(FIELDS.map((field) => [FIELD_TABLE[field].wire, field]));

const camelCase = (name: string): string =>
  name.replace(/(?<=[a-z\d])_([a-z])/g, (_match, letter: string) => letter.toUpperCase());

/** The keys of `object` that are not `known`, renamed. */
export function otherKeys(
  object: object,
  known: object,
  rename: (key: string) => string,
): [string, unknown][] {
  return Object.entries(object).flatMap(([key, value]) =>
    Object.hasOwn(known, key) ? [] : [[rename(key), value]],
  );
}

function toFileValue(spec: ValueSpec, value: unknown): unknown {
  if (value === undefined || value === null) return value;
  if (spec.kind === "task") return formatTaskId(value as number);
  if (spec.kind === "tasks") return (value as number[]).map(formatTaskId);
  if (spec.kind === "list") return (value as unknown[]).map((item) => toFileValue(spec.of, item));
  if (spec.kind !== "record") return value;
  const parts = Object.entries(spec.parts).map(([name, part]) => [
    snakeCase(name),
    toFileValue(part, (value as JsonObject)[name]),
  ]);
  return Object.fromEntries([...parts, ...otherKeys(value, spec.parts, (key) => key)]);
}

/** One field's value as a file spells it: a link is a task's id, and the parts of a record are in snake case. */
export const toFileField = (field: Field, value: unknown): unknown => toFileValue(specOf(field), value);

function fromFileValue(spec: ValueSpec, value: unknown): unknown {
  if (value === undefined || value === null) return value;
  if (spec.kind === "tasks") return [...new Set(value as number[])];
  if (spec.kind === "list") return (value as unknown[]).map((item) => fromFileValue(spec.of, item));
  if (spec.kind !== "record") return value;
  const names = new Map(Object.keys(spec.parts).map((name) => [snakeCase(name), name]));
  const entries = Object.entries(value).flatMap(([key, inner]) => {
    const name = names.get(key);
    const part = name && spec.parts[name];
    return !part
      ? [[key, inner]]
      : inner === null || inner === undefined
        ? []
        : [[name, fromFileValue(part, inner)]];
  });
  return Object.fromEntries(entries);
}

/** Every field in the table's order, as undefined where it is absent, so the text is the same from every store. */
export function toFileFields(values: FieldValues<number>): JsonObject {
  const fields: JsonObject = {};
  for (const field of FIELDS) fields[FIELD_TABLE[field].wire] = toFileValue(specOf(field), values[field]);
  return fields;
}

/** An edit's old or new values. */
export const toFileEdit = (values: FieldValues<number>): JsonObject => ({
  ...toFileFields(values),
  ...Object.fromEntries(otherKeys(values, FIELD_TABLE, snakeCase)),
});

/** The known fields among validated keys. Null stays null. */
export function fromFileFields(parsed: JsonObject): FieldValues<number> {
  const values: JsonObject = {};
  for (const key in parsed) {
    const field = BY_WIRE_NAME.get(key) as keyof typeof FIELD_TABLE | undefined;
    if (field && parsed[key] !== undefined) values[field] = fromFileValue(specOf(field), parsed[key]);
  }
  return values;
}

export function fromFileEdit(parsed: JsonObject): FieldValues<number> {
  const unknown = Object.entries(parsed).filter(
    ([key]) => !BY_WIRE_NAME.has(key) && !BY_WIRE_NAME.has(snakeCase(key)),
  );
  return {
    ...Object.fromEntries(unknown.map(([key, value]) => [camelCase(key), value])),
    ...fromFileFields(parsed),
  };
}
