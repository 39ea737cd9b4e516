import type Anthropic from "@anthropic-ai/sdk";
import { cutText, parseInput, TaskloomError } from "@taskloom/core";
import * as z from "zod";
import type { Job } from "../runs/steps/job.js";
import type { ModelTool } from "./file-tools.js";
import { CUT_OFF, MALFORMED } from "./prompts.js";
import { sendRequest } from "./send-request.js";

const MOST_TURNS = 80;
const MOST_DISCARDED = 3;

/** Thrown by a tool to end the conversation. */
export class GiveUp extends Error {}

export interface ConversationSetup {
  instructions: string;
  context: string;
  tools: readonly ModelTool[];
  /** The JSON schema that the final reply must match. */
  format?: Record<string, unknown>;
}

/** The model's last words, or why there are none. */
export type Answer = { text: string; failure?: undefined } | { text?: undefined; failure: string };

function describeTool({ name, description, input }: ModelTool): Anthropic.Tool {
  const { $schema: _, ...schema } = z.toJSONSchema(input);
  return { name, description, input_schema: { ...schema, type: "object" } };
}

async function runTool(
  tools: readonly ModelTool[],
  { id, name, input }: Anthropic.ToolUseBlock,
): Promise<Anthropic.ToolResultBlockParam> {
  const result = { type: "tool_result", tool_use_id: id } as const;
  const tool = tools.find((each) => each.name === name);
  if (!tool) return { ...result, is_error: true, content: `There is no tool ${cutText(name, 60)}.` };
  try {
    return { ...result, content: (await tool.run(parseInput(tool.input, input))).toWellFormed() };
  } catch (error) {
    if (!(error instanceof TaskloomError)) throw error;
    return { ...result, is_error: true, content: error.message };
  }
}

/**
 * Makes a function that says something to the model, and runs its tool calls until it answers. History only ever
 * grows, with replies exactly as they came: the API checks thinking blocks against what went before them.
 */
export function startConversation(job: Job, setup: ConversationSetup): (words: string) => Promise<Answer> {
  const { instructions, context, tools, format } = setup;
  const messages: Anthropic.MessageParam[] = [];
  const fixed = {
    system: [
      { type: "text", text: instructions },
      { type: "text", text: context, cache_control: { type: "ephemeral" } },
    ] satisfies Anthropic.TextBlockParam[],
    tools: tools.map(describeTool),
    ...(format && { output_config: { format: { type: "json_schema" as const, schema: format } } }),
  };

  return async (words) => {
    messages.push({ role: "user", content: words });
    let discarded = 0;
    for (let turn = 0; turn < MOST_TURNS; turn++) {
      const { content, stop_reason, stop_details } = await sendRequest(job, { ...fixed, messages });
      switch (stop_reason) {
        case "end_turn":
        case "stop_sequence":
          // The API refuses a message with no content.
          if (content.length > 0) messages.push({ role: "assistant", content });
          return { text: content.map((block) => (block.type === "text" ? block.text : "")).join("") };
        case "pause_turn":
          messages.push({ role: "assistant", content });
          break;
        case "tool_use": {
          const results: Anthropic.ToolResultBlockParam[] = [];
          try {
            for (const block of content)
              if (block.type === "tool_use") results.push(await runTool(tools, block));
          } catch (error) {
            if (error instanceof GiveUp) return { failure: `The model gave up: ${error.message}` };
            throw error;
          }
          messages.push({ role: "assistant", content }, { role: "user", content: results });
          break;
        }
        // A tool call that was cut off still parses, with the end of its input missing.
        case "max_tokens":
        case "schema_enforcement_failed":
        case null:
          if (++discarded === MOST_DISCARDED && job.run.tokensUsed < job.settings.maxTokens) {
            return {
              failure: `The model's replies kept being ${stop_reason === "max_tokens" ? "cut off" : "malformed"}.`,
            };
          }
          messages.push({ role: "user", content: stop_reason === "max_tokens" ? CUT_OFF : MALFORMED });
          break;
        case "refusal":
          return { failure: `The model refused. ${cutText(stop_details?.explanation ?? "", 500)}`.trim() };
        case "model_context_window_exceeded":
          return {
            failure: "The work does not fit in the model's context window. Split it into smaller steps.",
          };
        default:
          return {
            failure: `The model stopped for a reason that is not known here: ${stop_reason satisfies never}.`,
          };
      }
    }
    return {
      failure: `The model had not finished after ${MOST_TURNS} turns. Split the work into smaller steps.`,
    };
  };
}
