import { homedir } from "node:os";
import { join } from "node:path";
import { addUsage, type Usage } from "../dispatcher/spend.js";
import { type Heard, type Preset, type ProgramEvent, toolCall, total } from "./preset.js";

const XDG_FOLDERS = {
  XDG_CONFIG_HOME: ".config",
  XDG_CACHE_HOME: ".cache",
  XDG_DATA_HOME: ".local/share",
  XDG_STATE_HOME: ".local/state",
};

const errorOf = ({ name, data }: ProgramEvent): Heard["error"] => ({
  message: data?.message ?? name,
  status: name === "ProviderAuthError" ? 401 : data?.statusCode,
});

export const opencode: Preset = {
  executable: "opencode",
  reports: ["tokens", "cost"],
  settingsFolders: () =>
    Object.entries(XDG_FOLDERS).map(([name, path]) =>
      join(process.env[name] || join(homedir(), path), "opencode"),
    ),

  start({ server, resume }) {
    const own = JSON.parse(process.env.OPENCODE_CONFIG_CONTENT || "{}");
    const taskloom = { type: "local", command: [server.command, ...server.args], enabled: true };
    return {
      // Without --auto, a refused permission ends its turn half way, and it exits as if it were done.
      args: ["run", "--auto", "--format", "json", ...(resume ? ["--session", resume] : [])],
      env: { OPENCODE_CONFIG_CONTENT: JSON.stringify({ ...own, mcp: { ...own.mcp, taskloom } }) },
    };
  },

  reader() {
    let used: Usage = {};
    return ({ type, sessionID, part, error }) => {
      switch (type) {
        case "step_start":
          return { conversation: sessionID };
        case "text":
          return { said: part.text };
        case "tool_use":
          return { did: toolCall(part.tool, part.state.input), got: part.state.output ?? part.state.error };
        case "step_finish": {
          const { input, output, reasoning, cache } = part.tokens;
          const tokens = total(input, output, reasoning, cache?.read, cache?.write);
          used = addUsage(used, { tokens, cost: part.cost });
          return { used };
        }
        case "error":
          return { error: errorOf(error) };
      }
    };
  },
};
