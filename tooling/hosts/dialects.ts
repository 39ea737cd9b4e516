import type { Json } from "../test-support/mcp-client.js";

/** A tool as a request offers it. */
export interface OfferedTool {
  name: string;
  namespace?: string;
}

export interface Call extends OfferedTool {
  args: object;
}

/** Every turn is said to take this many tokens, in and out together. */
export const TOKENS_A_TURN = 110;

/** Just enough of one model API to be offered tools, call one and stop. */
export interface Dialect {
  /** Whether a request to this path asks for the model's next turn. */
  isTurn(path: string): boolean;
  /** The tools that the model can call without searching for them first. */
  tools(request: Json): OfferedTool[];
  /** The streamed events of a turn that makes the call, or with none, says it is done. `id` is unique to the turn. */
  turn(call: Call | undefined, id: number): Json[];
  /** The body of a 401 or a 429. */
  error(status: number): Json;
}

export const anthropic: Dialect = {
  isTurn: (path) => path.endsWith("/v1/messages"),
  tools: ({ tools = [] }) => tools.filter((tool: Json) => !tool.defer_loading),
  error: (status) => ({
    type: "error",
    error: { type: status === 401 ? "authentication_error" : "rate_limit_error", message: "Scripted" },
  }),
  turn(tool, id) {
    const usage = { input_tokens: 100, output_tokens: 10 };
    const [block, delta] = tool
      ? [
          { type: "tool_use", id: `toolu_${id}`, name: tool.name, input: {} },
          { type: "input_json_delta", partial_json: JSON.stringify(tool.args) },
        ]
      : [
          { type: "text", text: "" },
          { type: "text_delta", text: "Done." },
        ];
    const message = {
      id: `msg_${id}`,
      type: "message",
      role: "assistant",
      model: "scripted",
      content: [],
      usage,
    };
    return [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: tool ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};

export const openAi: Dialect = {
  isTurn: (path) => path.endsWith("/responses"),
  tools: ({ tools = [] }) =>
    tools.flatMap((tool: Json) =>
      tool.type === "namespace" ? tool.tools.map(({ name }: Json) => ({ name, namespace: tool.name })) : tool,
    ),
  error: (status) => ({
    error: { code: status === 401 ? "invalid_api_key" : "rate_limit_exceeded", message: "Scripted" },
  }),
  turn(tool, id) {
    const usage = { input_tokens: 100, output_tokens: 10, total_tokens: TOKENS_A_TURN };
    const item = tool
      ? {
          type: "function_call",
          call_id: `call_${id}`,
          name: tool.name,
          namespace: tool.namespace,
          arguments: JSON.stringify(tool.args),
        }
      : { type: "message", role: "assistant", content: [{ type: "output_text", text: "Done." }] };
    return [
      { type: "response.created", response: { id: `resp_${id}` } },
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id: `resp_${id}`, usage } },
    ];
  },
};

export const gemini: Dialect = {
  isTurn: (path) => path.endsWith(":streamGenerateContent"),
  tools: ({ tools = [] }) => tools.flatMap((tool: Json) => tool.functionDeclarations ?? []),
  error: (code) => ({
    error: { code, status: code === 401 ? "UNAUTHENTICATED" : "RESOURCE_EXHAUSTED", message: "Scripted" },
  }),
  turn(tool) {
    const usageMetadata = { promptTokenCount: 100, candidatesTokenCount: 10, totalTokenCount: TOKENS_A_TURN };
    const part = tool ? { functionCall: { name: tool.name, args: tool.args } } : { text: "Done." };
    return [
      { candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }], usageMetadata },
    ];
  },
};
