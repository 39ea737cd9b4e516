import type { TaskList } from "@taskloom/core";
import type * as z from "zod";
import type { Shape } from "../wire/schema.js";

export interface ToolHints {
  readOnlyHint: boolean;
  destructiveHint: boolean;
  idempotentHint: boolean;
  openWorldHint: boolean;
}

/** What an interface can say about one call, beside its arguments. */
export interface CallOptions {
  signal?: AbortSignal | undefined;
  onProgress?(message: string): void;
  /** Repeating a task tool's write under the same key changes nothing, and gives the first reply. */
  idempotencyKey?: string | undefined;
  /** The caller is only looking on, as a hook is, so the call renews no lease and takes no `new_notes`. */
  passive?: boolean | undefined;
}

export interface ToolContext extends CallOptions {
  /** Already bound to the caller's owner and actor. */
  tasks: TaskList;
  /** Names the store for people, without secrets. */
  storeName?: string;
  readOnly?: boolean;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  title: string;
  description: string;
  hints: ToolHints;
  /** For people's interfaces: it can be called, but models are not shown it. */
  hidden?: boolean;
  /** Strings, whole numbers, booleans, enums, arrays and objects only: what every host accepts. */
  input: Input;
  /** Arguments that are accepted but left out of the schema. */
  unadvertised?: readonly string[];
  /** Other names for arguments, also of nested objects: `{ name: "title" }`. */
  aliases?: Readonly<Record<string, string>>;
  /** Text arguments, also of nested objects, in which white space alone is a value and not an absence. */
  verbatim?: readonly string[];
  /** The most entries of each list argument, also of nested objects. A longer list is refused unread. */
  listLimits?: Readonly<Record<string, { limit: number; plural: string }>>;
  /** Gives the reply's `data`, or throws a `TaskloomError`. */
  run(input: z.output<Input>, context: ToolContext): Promise<object>;
}

export const READS: ToolHints = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};
export const WRITES: ToolHints = { ...READS, readOnlyHint: false, idempotentHint: false };

/**
 * Declares a tool, for a catalogue's `extraTools`.
 *
 * @example
 * const countTasks = defineTool({
 *   name: "count_tasks",
 *   title: "Count tasks",
 *   description: "Count the unfinished tasks.",
 *   hints: READS,
 *   input: z.object({}),
 *   run: async (_input, { tasks }) => ({ count: (await tasks.summary()).pending }),
 * });
 */
export function defineTool<Input extends z.ZodObject>(tool: Tool<Input>): Tool {
  return tool;
}

/** A tool that keeps its name, input and output in its type, from which `ToolMap` is derived. */
export interface TypedTool<Name extends string, Input extends z.ZodObject, Output extends object>
  extends Tool<Input> {
  name: Name;
  /** Describes the reply's `data`, and gives it its type. */
  reply: Shape<Output>;
  run(input: z.output<Input>, context: ToolContext): Promise<NoInfer<Output>>;
}

export function defineTypedTool<Name extends string, Input extends z.ZodObject, Output extends object>(
  tool: TypedTool<Name, Input, Output>,
): TypedTool<Name, Input, Output> {
  return tool;
}
