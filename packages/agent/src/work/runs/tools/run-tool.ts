import type { Tool, ToolHints } from "@taskloom/tools";
import type * as z from "zod";
import type { Call } from "../calls/call.js";

/** A tool that has yet to be given a server's options. */
export interface RunTool<Input extends z.ZodObject = z.ZodObject> extends Omit<Tool<Input>, "run"> {
  run(input: z.output<Input>, call: Call): Promise<object>;
}

export const defineRunTool = <Input extends z.ZodObject>(tool: RunTool<Input>): RunTool => tool;

export const READS: ToolHints = {
  readOnlyHint: true,
  destructiveHint: false,
  idempotentHint: true,
  openWorldHint: false,
};
/** These reach a model, a remote or the project's own commands. */
export const ACTS: ToolHints = { ...READS, readOnlyHint: false, openWorldHint: true };
