import { join } from "node:path";
import { asItIs, type Heard, type Preset, type ProgramEvent, toolCall, total } from "./preset.js";

const tokensOf = (usage: ProgramEvent = {}): number =>
  total(
    usage.input_tokens,
    usage.cache_creation_input_tokens,
    usage.cache_read_input_tokens,
    usage.output_tokens,
  );

const blocksOf = (event: ProgramEvent, type: string): ProgramEvent[] =>
  [event.message.content].flat().filter((block) => block.type === type);

const textOf = (content: ProgramEvent): string =>
  Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : String(content ?? "");

function readResult(event: ProgramEvent): Heard {
  const message = event.result ?? event.errors?.join(" ") ?? event.subtype;
  return {
    used: { tokens: tokensOf(event.usage) },
    usedInAll: { cost: event.total_cost_usd },
    isOutOfBudget: event.subtype === "error_max_budget_usd",
    // After a failed call of the API, `subtype` is still "success".
    error: event.is_error ? { message, status: event.api_error_status ?? undefined } : undefined,
  };
}

export const claudeCode: Preset = {
  executable: "claude",
  reports: ["tokens", "cost"],
  ownFiles: { ".claude/settings.json": asItIs, ".claude/settings.local.json": asItIs },

  start({ server, resume, maxCost, readOnly, workspace }) {
    const sandbox = {
      enabled: true,
      failIfUnavailable: true,
      autoAllowBashIfSandboxed: true,
      allowUnsandboxedCommands: false,
      // Its shell can otherwise write to the `.git` that a linked worktree shares with the user's checkout.
      filesystem: { denyWrite: [...readOnly, join(workspace, ".git")] },
    };
    const args = [
      ...["-p", "--output-format", "stream-json", "--verbose"],
      ...[
        "--strict-mcp-config",
        "--mcp-config",
        JSON.stringify({ mcpServers: { taskloom: { ...server, alwaysLoad: true } } }),
      ],
      ...["--allowedTools", "mcp__taskloom"],
      ...["--permission-mode", "acceptEdits", "--permission-prompts", "none"],
      // A hook runs outside its sandbox, and may run a script that the task has changed.
      ...["--settings", JSON.stringify({ sandbox, disableAllHooks: true })],
      ...(resume ? ["--resume", resume] : []),
      ...(maxCost === undefined ? [] : ["--max-budget-usd", maxCost.toFixed(4)]),
    ];
    return { args };
  },

  reader() {
    // Each block of a message is an event, and each repeats the message's usage.
    const tokensByMessage = new Map<string, number>();
    return (event) => {
      switch (event.type) {
        case "system":
          return { conversation: event.session_id };
        case "assistant":
          tokensByMessage.set(event.message.id, tokensOf(event.message.usage));
          return {
            said: textOf(blocksOf(event, "text")),
            did: blocksOf(event, "tool_use")
              .map(({ name, input }) => toolCall(name, input))
              .join("\n"),
            used: { tokens: total(...tokensByMessage.values()) },
          };
        case "user":
          return {
            got: blocksOf(event, "tool_result")
              .map(({ content }) => textOf(content))
              .join("\n"),
          };
        case "rate_limit_event": {
          const { status, resetsAt } = event.rate_limit_info;
          // Its SDKs disagree on whether this is in seconds or milliseconds.
          return status === "rejected" ? { resetsAt: resetsAt * (resetsAt < 1e11 ? 1000 : 1) } : undefined;
        }
        case "result":
          return readResult(event);
      }
    };
  },
};
