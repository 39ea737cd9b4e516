import { homedir } from "node:os";
import { join } from "node:path";
import stripJsonComments from "strip-json-comments";
import { invalid } from "../../refusals.js";
import { type Preset, toolCall } from "./preset.js";

const SETTINGS = ".gemini/settings.json";

function settingsIn(text = ""): object {
  try {
    return JSON.parse(stripJsonComments(text).trim() || "{}");
  } catch (error) {
    throw invalid(`${SETTINGS} is not valid JSON: ${(error as Error).message}`, "invalid_input");
  }
}

export const gemini: Preset = {
  executable: "gemini",
  reports: ["tokens"],
  settingsFolders: () => [join(process.env.GEMINI_CLI_HOME || homedir(), ".gemini")],

  // No flag or variable can give it a server.
  ownFiles: {
    [SETTINGS]: (users, { server }) => {
      const taskloom = { ...server, env: { TASKLOOM_TOKEN: "$TASKLOOM_TOKEN" } };
      return JSON.stringify({ ...settingsIn(users), mcpServers: { taskloom } }, null, 2);
    },
  },

  start: ({ resume }) => ({
    args: [
      ...["--skip-trust", "--output-format", "stream-json", "--approval-mode", "yolo"],
      ...["--allowed-mcp-server-names", "taskloom"],
      ...(resume ? ["--resume", resume] : []),
      // This is added to the prompt on its input.
      ...["-p", "Begin."],
    ],
    env: { GEMINI_CLI_TRUST_WORKSPACE: "true" },
  }),

  reader: () => (event) => {
    switch (event.type) {
      case "init":
        return { conversation: event.session_id };
      case "message":
        return event.role === "assistant" ? { said: event.content, isPiece: event.delta } : undefined;
      case "tool_use":
        return { did: toolCall(event.tool_name, event.parameters) };
      case "tool_result":
        return { got: event.output ?? event.error?.message };
      case "result":
        return {
          used: { tokens: event.stats?.total_tokens },
          error: event.error && { message: event.error.message },
        };
    }
  },

  // It exits with the status, of which an exit code holds the last byte, or with 41 where it has no sign-in.
  statusOfExit: Object.fromEntries([
    [41, 401],
    ...[401, 403, 429, 500, 502, 503, 504].map((status) => [status % 256, status]),
  ]),
};
