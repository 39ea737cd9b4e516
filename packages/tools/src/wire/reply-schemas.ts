import {
  ACTIONS,
  FIELDS,
  type FieldSpec,
  type Note,
  STANDINGS,
  snakeCase,
  specOf,
  type ValueSpec,
} from "@taskloom/core";
import type { JsonSchema, ObjectSchema } from "../catalogue/json-schema.js";
import type { ToolMap, ToolName } from "../catalogue/tool-map.js";
import type { WireCompletion, WireMany, WireNews, WireOne, WireWritten } from "./reply-types.js";
import type { WireChange, WireDetail, WireEdit, WireSummary } from "./wire-types.js";

type Properties = Record<string, JsonSchema>;
type KeysOf<Union> = Union extends unknown ? keyof Union : never;
/** A schema for every key of the type, so that a key which is added to a reply cannot be left out here. */
type Shape<Type> = Record<KeysOf<Type>, JsonSchema>;

const [text, integer, flag, anything] = (["string", "integer", "boolean", "object"] as const).map(
  (type): JsonSchema => ({ type }),
) as [JsonSchema, JsonSchema, JsonSchema, JsonSchema];
const listOf = (items: JsonSchema): JsonSchema => ({ type: "array", items });
const oneOf = (...values: readonly string[]): JsonSchema => ({ type: "string", enum: [...values] });
const texts = listOf(text);

const objectOf = <Type = Properties>(
  properties: Shape<Type>,
  ...required: (keyof Type & string)[]
): ObjectSchema => ({
  type: "object",
  properties,
  ...(required.length > 0 && { required }),
});

function valueSchema(spec: ValueSpec): JsonSchema {
  if (spec.kind === "choice") return oneOf(...spec.choices);
  if (spec.kind === "count") return integer;
  if (spec.kind === "amount") return { type: "number" };
  if (spec.kind === "flag") return flag;
  if (spec.kind === "list") return listOf(valueSchema(spec.of));
  if (spec.kind !== "record") return "plural" in spec ? texts : text;
  const parts = Object.entries(spec.parts).map(([name, part]) => [snakeCase(name), valueSchema(part)]);
  return objectOf(Object.fromEntries(parts));
}

/** A list that is cut to fit comes with its total. */
function fieldProperties(specs: FieldSpec[]): Properties {
  const entries = specs.flatMap((spec) => [
    [spec.wire, valueSchema(spec)],
    ...(spec.kind === "tags" || spec.kind === "lines" ? [[`${spec.wire}_total`, integer]] : []),
  ]);
  return Object.fromEntries(entries);
}

function describeReplies(): Record<ToolName, ObjectSchema> {
  const specs = FIELDS.map(specOf);
  const noteShape: Shape<Note> = { at: text, by: text, text };
  const note = objectOf<Note>(noteShape, "at", "by", "text");
  const rowShape = {
    id: text,
    ...fieldProperties(specs.filter((spec) => spec.inRows)),
    completed: flag,
    state: oneOf(...STANDINGS),
    blocked_by: texts,
    blocked_by_total: integer,
    paused_by: text,
    open_subtasks: integer,
    deleted: flag,
  };
  const taskShape = {
    ...rowShape,
    ...fieldProperties(specs),
    description_length: integer,
    subtasks_total: integer,
    cancelled_subtasks: integer,
    notes: listOf(note),
    notes_total: integer,
    created_at: text,
    updated_at: text,
    version: integer,
  };
  const inRows = ["id", "title", "status", "completed", "priority"];
  const inTasks = [...inRows, "state", "created_at", "updated_at", "version"];
  const rows = listOf(objectOf(rowShape, ...inRows));
  const rowsOrTasks = listOf(objectOf(taskShape, ...inRows));
  const task = objectOf(taskShape, ...inTasks);
  const notedTasks = listOf(objectOf({ ...taskShape, note }, ...inTasks));
  const edit = objectOf<WireEdit>(
    {
      ...{ task_id: text, title: text, created: flag, before: anything, after: anything },
      ...{ notes_added: listOf(note), notes_withdrawn: listOf(note) },
    },
    "task_id",
    "title",
  );
  const change = objectOf<WireChange>(
    {
      ...{ change: integer, at: text, actor: text, action: oneOf(...ACTIONS), forced: flag },
      ...{ undoes: integer, undone_by: integer, task_count: integer, edits: listOf(edit) },
    },
    ...(["change", "at", "actor", "action", "task_count", "edits"] as const),
  );

  const news: Shape<WireNews> = {
    new_notes: listOf(objectOf({ task_id: text, ...noteShape })),
    new_notes_total: integer,
  };
  const written: Shape<WireWritten> = { change: integer, replayed: flag, unconfirmed: flag, truncated: flag };
  const targets: Shape<WireOne | WireMany> = { task, tasks: rowsOrTasks, tasks_total: integer };
  const completion: Shape<WireCompletion> = {
    ...{ unblocked: texts, unblocked_total: integer, ready_to_close: texts, ready_to_close_total: integer },
    ...{ unchecked: texts, unchecked_total: integer },
  };
  const detail: Shape<WireDetail> = {
    ...{ task, subtasks: rows, subtasks_total: integer, blocks: rows, blocks_total: integer },
    ...{ history: listOf(change), next_cursor: text, truncated: flag },
  };
  const counts = <Name extends string>(...names: Name[]): Record<Name, JsonSchema> =>
    Object.fromEntries(names.map((name) => [name, integer])) as Record<Name, JsonSchema>;
  const summary: Shape<WireSummary> = {
    ...{ store: text, owner: text, actor: text, read_only: flag, today: text, sync: anything },
    ...counts("total", "pending", "ready", "blocked", "waiting", "deferred", "in_progress", "completed"),
    ...counts("cancelled", "unproven", "high_priority_pending", "overdue", "last_change"),
    by_state: objectOf(counts(...STANDINGS.filter((state) => state !== "deleted"))),
  };

  type Output<Name extends ToolName> = ToolMap[Name]["output"];
  const reply = <Name extends ToolName>(
    name: Name,
    shape: Omit<Shape<Output<Name>>, keyof WireNews>,
    ...required: (keyof Output<Name> & string)[]
  ): Record<Name, ObjectSchema> =>
    ({ [name]: objectOf<Properties>({ ...shape, ...news }, ...required) }) as Record<Name, ObjectSchema>;

  return {
    ...reply(
      "add_task",
      { status: oneOf("created"), task, similar: rows, similar_total: integer, ...written },
      "status",
      "task",
      "change",
    ),
    ...reply(
      "add_tasks",
      { status: oneOf("created"), ids: texts, refs: anything, ...written },
      "status",
      "ids",
      "change",
    ),
    ...reply(
      "list_tasks",
      {
        ...{ count: integer, total: integer, total_capped: flag, tasks: rowsOrTasks, next_cursor: text },
        ...{ similar: rowsOrTasks, similar_total: integer, store: text, message: text, truncated: flag },
      },
      "count",
      "tasks",
    ),
    ...reply("get_task", detail, "task", "subtasks", "subtasks_total", "blocks", "blocks_total"),
    ...reply(
      "update_task",
      {
        status: oneOf("updated", "verifying"),
        message: text,
        unchanged: flag,
        ...targets,
        ...completion,
        ...written,
      },
      "status",
    ),
    ...reply(
      "complete_task",
      {
        status: oneOf("completed", "already_done", "verifying"),
        message: text,
        ...targets,
        ...completion,
        ...written,
      },
      "status",
      "unblocked",
    ),
    ...reply("delete_task", { status: oneOf("deleted"), ...targets, ...written }, "status", "change"),
    ...reply(
      "claim_task",
      {
        ...{
          status: oneOf("claimed", "none_ready"),
          already_yours: flag,
          resumed: flag,
          ...detail,
          ...written,
        },
        handover: listOf(objectOf({ task_id: text, title: text, cancelled: flag, ...noteShape })),
        context: listOf(
          objectOf({ id: text, title: text, description: text, answered: valueSchema(specOf("answered")) }),
        ),
        previous_holder: objectOf({ actor: text, machine: text, worktree: text, branch: text }),
        also_holding: texts,
        ...counts(
          "handover_total",
          "context_total",
          "also_holding_total",
          "blocked",
          "in_progress",
          "waiting",
          "deferred",
          "reserved",
        ),
      },
      "status",
    ),
    ...reply(
      "undo",
      {
        status: oneOf("undone"),
        tasks: rows,
        ...counts("task_count", "undone"),
        action: oneOf(...ACTIONS),
        actor: text,
        ...written,
      },
      ...(["status", "tasks", "task_count", "undone", "change"] as const),
    ),
    ...reply("get_summary", summary, "owner", "actor", "today", "total", "by_state", "last_change"),
    ...reply("list_changes", { changes: listOf(change), truncated: flag }, "changes"),
    ...reply("answer_task", { status: oneOf("answered"), task, ...written }, "status", "task"),
    ...reply(
      "verify_task",
      {
        ...{ outcome: oneOf("proven", "unverified", "failed", "running"), task, truncated: flag },
        ...{
          verification: valueSchema(specOf("verification")),
          message: text,
          failing: texts,
          failing_total: integer,
          details: anything,
        },
      },
      "outcome",
      "task",
    ),
    ...reply(
      "get_standup",
      {
        ...{
          since: text,
          done: notedTasks,
          in_progress: notedTasks,
          abandoned: notedTasks,
          waiting: notedTasks,
        },
        ...{
          ...counts("done_total", "in_progress_total", "abandoned_total", "waiting_total"),
          truncated: flag,
        },
      },
      ...(["since", "done", "in_progress", "abandoned", "waiting"] as const),
    ),
    ...reply(
      "get_briefing",
      {
        ...{ here: notedTasks, answered: listOf(task), ready: listOf(task), truncated: flag },
        ...counts("here_total", "answered_total", "ready_total", "waiting"),
      },
      ...(["here", "answered", "ready", "waiting"] as const),
    ),
  };
}

let replies: Record<string, ObjectSchema> | undefined;

/** The JSON Schema of the `data` that a task tool replies with. Later releases may add keys. Other tools have none. */
export function replySchemaOf(name: string): ObjectSchema | undefined {
  replies ??= describeReplies();
  return Object.hasOwn(replies, name) ? replies[name] : undefined;
}
