import type * as z from "zod";
import type { WirePage } from "../tools/list-tasks.js";
import type { TASK_TOOLS } from "../tools/task-tools.js";
import type { WireMany, WireNews, WireOne, WireTask } from "../wire/reply-schemas.js";
import type { TypeOf } from "../wire/schema.js";

/**
 * Each task tool's arguments and the `data` of its reply, by the tool's name.
 *
 * @example
 * type Claim = ToolMap["claim_task"]["output"];
 */
export type ToolMap = {
  [Tool in (typeof TASK_TOOLS)[number] as Tool["name"]]: {
    input: z.input<Tool["input"]>;
    output: TypeOf<Tool["reply"]> & WireNews;
  };
};

export type ToolName = keyof ToolMap;

/**
 * The `data` for these very arguments: `task_ids` gives `tasks` where `task_id` gives `task`, and `detail` gives whole
 * tasks as rows.
 *
 * @example
 * declare function call<Name extends ToolName, const Input extends ToolMap[Name]["input"]>(
 *   name: Name,
 *   input: Input,
 * ): Promise<ToolOutput<Name, Input>>;
 */
export type ToolOutput<Name extends ToolName, Input = unknown> = Name extends "list_tasks"
  ? (Input extends { detail: true } ? WirePage<WireTask> : WirePage) & WireNews
  : Name extends "update_task" | "complete_task" | "delete_task"
    ? Extract<ToolMap[Name]["output"], TargetsOf<Input>>
    : ToolMap[Name]["output"];

type TargetsOf<Input> = Input extends { task_ids: readonly string[] }
  ? WireMany
  : "task_ids" extends keyof Input
    ? WireOne | WireMany
    : WireOne;
