import { LIMITS } from "./limits.js";
import { PRIORITIES, STATUSES, type TaskFields } from "./task.js";
import { REQUEST_KINDS } from "./work.js";

/** What a value is, which decides how it is validated, stored, sent and typed. */
export type ValueSpec =
  /** A `line` is trimmed and never blank, a `name` is taken exactly as given, and empty `text` means none. */
  | { kind: "line" | "name" | "text"; limit: number }
  | { kind: "choice"; choices: readonly string[] }
  | { kind: "date" | "time" | "task" | "count" }
  /** An `amount` may have a fraction. These three kinds occur only inside a record. */
  | { kind: "flag" | "amount" }
  | { kind: "list"; of: ValueSpec; limit: number; plural: string }
  /** Tags are the same in any letter case. `limit` counts a list's entries, and `plural` names them. */
  | { kind: "tags" | "lines" | "tasks"; limit: number; plural: string }
  | { kind: "record"; parts: Readonly<Record<string, PartSpec>> };

export type PartSpec = ValueSpec & { required?: true };

interface FieldUse {
  /** Its name in tools, replies, files and CSV. */
  wire: string;
  /** Its name for people. */
  label: string;
  /** Callers set it when they add or update a task. Core's rules set the others. */
  editable?: true;
  /** Every task has it, so it cannot be cleared. */
  required?: true;
  /** The short form of a task, in lists, has it. */
  inRows?: true;
  /** How two clones' edits combine: the later one wins, lists merge as sets, or it goes with the status. */
  merge: "latest" | "set" | "status";
  /** It records what became of the code, which undoing a change of the list does not take back. */
  outlastsUndo?: true;
  /** What a model is told about it, once, and what the command line's help says. */
  hint?: string;
}

export type FieldSpec = ValueSpec & FieldUse;

/** The kinds that can hold a value of this type. Links to tasks are numbers here. */
type KindFor<Value> = Value extends number
  ? { kind: "task" | "count" }
  : Value extends number[]
    ? { kind: "tasks" }
    : Value extends string[]
      ? { kind: "tags" | "lines" }
      : Value extends string
        ? { kind: "line" | "name" | "text" | "choice" | "date" | "time" }
        : { kind: "record"; parts: Record<keyof Value, PartSpec> };

export type Field = keyof TaskFields;

const label = { kind: "line", limit: LIMITS.label } as const;
const actor = { kind: "name", limit: LIMITS.label } as const;
const entry = { kind: "line", limit: LIMITS.listEntry } as const;
const question = { kind: "line", limit: LIMITS.question } as const;
const lines = { kind: "lines", limit: LIMITS.listEntries } as const;
const count = { kind: "count", required: true } as const;
const stamp = { by: { ...actor, required: true }, at: { kind: "time", required: true } } as const;
const path = { kind: "name", limit: LIMITS.listEntry, required: true } as const;
const files = { kind: "list", limit: LIMITS.listEntries, plural: "files" } as const;
const lineRanges = {
  kind: "list",
  of: { kind: "list", of: count, limit: 2, plural: "line numbers" },
  limit: LIMITS.listEntries,
  plural: "ranges",
  required: true,
} as const;
const editable = { editable: true, merge: "latest" } as const;
const editableList = { editable: true, merge: "set" } as const;
const withStatus = { merge: "status" } as const;
const ofAttempts = { ...withStatus, outlastsUndo: true } as const;

/**
 * Every field of a task. Input schemas, adding and updating, history, undo, the file format, replies, CSV, the
 * command line's options and merging are all derived from it. A field of `TaskFields` that is missing here, or has
 * a kind that does not fit its type, is a compile error.
 */
export const FIELD_TABLE = {
  title: {
    ...editable,
    wire: "title",
    label: "Title",
    kind: "line",
    limit: LIMITS.title,
    required: true,
    inRows: true,
  },
  description: {
    ...editable,
    wire: "description",
    label: "Description",
    kind: "text",
    limit: LIMITS.description,
  },
  status: {
    ...withStatus,
    wire: "status",
    label: "Status",
    kind: "choice",
    choices: STATUSES,
    required: true,
    inRows: true,
  },
  priority: {
    ...editable,
    wire: "priority",
    label: "Priority",
    kind: "choice",
    choices: PRIORITIES,
    required: true,
    inRows: true,
  },
  due: {
    ...editable,
    wire: "due",
    label: "Due",
    kind: "date",
    inRows: true,
    hint: 'YYYY-MM-DD, or like "next friday"',
  },
  tags: {
    ...editableList,
    wire: "tags",
    label: "Tags",
    kind: "tags",
    limit: LIMITS.tags,
    plural: "tags",
    inRows: true,
  },
  project: { ...editable, ...label, wire: "project", label: "Project", inRows: true },
  parentId: { ...editable, wire: "parent_id", label: "Parent", kind: "task", inRows: true },
  dependsOn: {
    ...editableList,
    wire: "depends_on",
    label: "Depends on",
    kind: "tasks",
    limit: LIMITS.dependencies,
    plural: "dependencies",
  },
  waitingOn: { ...editable, ...question, wire: "waiting_on", label: "Waiting on", inRows: true },
  notBefore: {
    ...editable,
    wire: "not_before",
    label: "Not before",
    kind: "date",
    inRows: true,
    hint: "A date",
  },
  assignedTo: { ...editable, ...label, wire: "assigned_to", label: "Assigned to", inRows: true },
  links: { ...editableList, ...lines, wire: "links", label: "Links", plural: "links" },
  mustPass: {
    ...editableList,
    ...lines,
    wire: "must_pass",
    label: "Must pass",
    plural: "tests",
    hint: "Tests that prove it",
  },
  assignee: { ...withStatus, ...actor, wire: "assignee", label: "Holder", inRows: true },
  leaseExpiresAt: { ...withStatus, wire: "lease_expires_at", label: "Lease ends", kind: "time" },
  workplace: {
    ...withStatus,
    wire: "workplace",
    label: "Claimed in",
    kind: "record",
    parts: {
      machine: { ...label, required: true },
      worktree: entry,
      branch: entry,
      commit: label,
      process: entry,
      clone: label,
      at: { kind: "time" },
    },
  },
  answered: {
    wire: "answered",
    label: "Answer",
    merge: "latest",
    kind: "record",
    parts: {
      question: { ...question, required: true },
      answer: { kind: "name", limit: LIMITS.note, required: true },
      ...stamp,
    },
  },
  verification: {
    ...withStatus,
    wire: "verification",
    label: "Proof",
    kind: "record",
    parts: {
      verdict: { ...label, required: true },
      command: { kind: "text", limit: LIMITS.description, required: true },
      commit: { ...label, required: true },
      at: { kind: "time", required: true },
      tree: label,
      summary: { kind: "text", limit: LIMITS.note },
      counts: {
        kind: "record",
        parts: { ran: count, before: { kind: "count" } },
      },
      flaky: { ...lines, plural: "tests" },
      lines: {
        kind: "record",
        parts: {
          changed: count,
          ran: count,
          notRun: { ...files, of: { kind: "record", parts: { path, lines: lineRanges } }, required: true },
        },
      },
      sandbox: { kind: "flag" },
      overriddenBy: actor,
    },
  },
  work: {
    ...ofAttempts,
    wire: "work",
    label: "Work",
    kind: "record",
    parts: {
      commit: { ...label, required: true },
      base: { ...label, required: true },
      files: { ...files, of: path, required: true },
      filesTotal: { kind: "count" },
      machine: label,
      pushed: { kind: "flag" },
      behind: entry,
      landed: {
        kind: "record",
        parts: { branch: { ...entry, required: true }, commit: { ...label, required: true } },
      },
    },
  },
  attempts: { ...ofAttempts, wire: "attempts", label: "Failed attempts", kind: "count" },
  lastFailure: {
    ...ofAttempts,
    wire: "last_failure",
    label: "Last failure",
    kind: "record",
    parts: {
      ...stamp,
      verdict: { ...label, required: true },
      why: { kind: "text", limit: LIMITS.note, required: true },
      failing: { ...lines, plural: "tests" },
      holders: { kind: "count" },
      final: { kind: "flag" },
    },
  },
  spend: {
    ...ofAttempts,
    wire: "spend",
    label: "Spend",
    kind: "record",
    parts: {
      agent: { ...label, required: true },
      seconds: { kind: "amount", required: true },
      tokens: { kind: "count" },
      cost: { kind: "amount" },
    },
  },
  request: {
    wire: "request",
    label: "Request",
    merge: "latest",
    kind: "record",
    parts: {
      kind: { kind: "choice", choices: REQUEST_KINDS, required: true },
      ...stamp,
      text: { kind: "text", limit: LIMITS.note, required: true },
      files: {
        ...files,
        limit: LIMITS.requestFiles,
        of: { kind: "record", parts: { path, before: label, after: label } },
      },
      commit: label,
      diff: { kind: "text", limit: LIMITS.note },
    },
  },
  allowed: {
    wire: "allowed",
    label: "Allowed",
    merge: "latest",
    kind: "record",
    parts: {
      ...stamp,
      files: {
        ...files,
        limit: LIMITS.requestFiles,
        of: { kind: "record", parts: { path, before: label, after: label } },
      },
      commit: label,
    },
  },
  source: { ...label, wire: "source", label: "Imported as", merge: "latest" },
  completedAt: { ...withStatus, wire: "completed_at", label: "Completed", kind: "time" },
  completedBy: { ...withStatus, ...actor, wire: "completed_by", label: "Completed by" },
  completedIn: {
    ...withStatus,
    wire: "completed_in",
    label: "Completed in",
    kind: "record",
    parts: { branch: entry, commit: label },
  },
  deletedAt: { wire: "deleted_at", label: "Deleted", kind: "time", merge: "latest" },
} as const satisfies { [Name in Field]: FieldSpec & KindFor<NonNullable<TaskFields<number>[Name]>> };

/** The fields whose entry in the table has these properties. */
export type FieldWith<Properties> = {
  [Name in Field]: (typeof FIELD_TABLE)[Name] extends Properties ? Name : never;
}[Field];

export type EditableField = FieldWith<{ editable: true }>;
export type ClearableField = Exclude<EditableField, FieldWith<{ required: true }>>;
export type WireName<Name extends Field> = (typeof FIELD_TABLE)[Name]["wire"];

/** A field's entry, typed so that any property can be asked for. */
export const specOf = (field: Field): FieldSpec => FIELD_TABLE[field];

export const FIELDS = Object.keys(FIELD_TABLE) as readonly Field[];
export const EDITABLE_FIELDS = FIELDS.filter((field) => specOf(field).editable) as readonly EditableField[];
export const CLEARABLE_FIELDS = EDITABLE_FIELDS.filter(
  (field) => !specOf(field).required,
) as readonly ClearableField[];

/** The field that has this name on the wire, if any does. */
export const fieldNamed = (wire: string): Field | undefined =>
  FIELDS.find((field) => FIELD_TABLE[field].wire === wire);

export const isList = ({ kind }: ValueSpec): boolean =>
  kind === "tags" || kind === "lines" || kind === "tasks";

/** How a name of core's that is not a field, such as `overriddenBy`, is spelt on the wire and in files. */
export const snakeCase = (name: string): string =>
  name.replace(/(?<=[a-z\d])[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
