import { asItIs, type Heard, type Preset, type ProgramEvent, toolCall, total } from "./preset.js";

/** Codex tells a failure only as text, with the HTTP status in it, or with these words for a plan that is used up. */
function statusIn(message: string): number | undefined {
  const status = /\bstatus:? (\d{3})\b/.exec(message)?.[1];
  return status ? Number(status) : /\busage limit\b/i.test(message) ? 429 : undefined;
}

function readItem(item: ProgramEvent, isDone: boolean): Heard | undefined {
  switch (item.type) {
    case "agent_message":
      return isDone ? { said: item.text } : undefined;
    case "command_execution":
      return isDone ? { got: item.aggregated_output } : { did: toolCall("shell", item.command) };
    case "file_change":
      return isDone ? { did: toolCall("edit", item.changes) } : undefined;
    case "mcp_tool_call":
      return isDone
        ? { got: item.error?.message ?? item.result?.content?.[0]?.text }
        : { did: toolCall(item.tool, item.arguments) };
  }
}

export const codex: Preset = {
  executable: "codex",
  reports: ["tokens"],
  ownFiles: { ".codex/config.toml": asItIs },

  start({ server, resume, readOnly }) {
    const settings = {
      approval_policy: "never",
      // Hooks, and commands that a rule allows, run outside its sandbox, and may run what the task has changed.
      "features.hooks": false,
      // Its sandbox lets it write to /tmp, and so to a checkout that lies there.
      "sandbox_workspace_write.exclude_slash_tmp": readOnly.some((path) => path.startsWith("/tmp/")),
      "mcp_servers.taskloom.command": server.command,
      "mcp_servers.taskloom.args": server.args,
      "mcp_servers.taskloom.env_vars": ["TASKLOOM_TOKEN"],
      // Or else its first turn may begin before the server has started.
      "mcp_servers.taskloom.required": true,
      "mcp_servers.taskloom.startup_timeout_sec": 60,
      // Or else the model has to search for the tools before it can call them.
      "mcp_servers.taskloom.omit_tools_from": ["deferred"],
      "mcp_servers.taskloom.default_tools_approval_mode": "approve",
    };
    const args = [
      ...["exec", "--json", "--ignore-rules", "--sandbox", "workspace-write"],
      ...Object.entries(settings).flatMap(([key, value]) => ["-c", `${key}=${JSON.stringify(value)}`]),
      ...(resume ? ["resume", resume] : []),
      "-",
    ];
    return { args };
  },

  reader: () => (event) => {
    switch (event.type) {
      case "thread.started":
        return { conversation: event.thread_id };
      case "item.started":
      case "item.completed":
        return readItem(event.item, event.type === "item.completed");
      case "turn.completed":
        // The input already includes what was cached.
        return { usedInAll: { tokens: total(event.usage.input_tokens, event.usage.output_tokens) } };
      case "turn.failed":
        return { error: { message: event.error.message, status: statusIn(event.error.message) } };
    }
  },
};
