import { homedir } from "node:os";
import { join } from "node:path";
import { UsageError } from "@taskloom/config";
import { applicationFolder, claudeDesktopFolder } from "./client-folders.js";

/** Where a client keeps the commands that it runs when a session starts. */
export interface HookFiles {
  /** From the project folder. */
  projectFile: string;
  userFile?(): string;
  /** Handlers stand in the event's list itself, and not in groups. */
  isFlat?: true;
  /** The event before a tool call, where its hook can fill in an argument. With `mustAllow`, only by allowing the call. */
  beforeTool?: { event: string; mustAllow?: true };
}

export interface Client {
  /** As typed after `setup`. */
  name: string;
  title: string;
  /** The key that holds all servers. */
  serversKey: string;
  /** From the project folder. */
  projectFile?: string;
  userFile(): string;
  /** It starts servers in the project, so one entry in the user's file serves every project. */
  startsInProject?: true;
  /** Entries say `type: "stdio"` or `"http"`. */
  hasType?: true;
  hasCwd?: true;
  /** It hides a server's tools behind a search, unless the entry has these keys. */
  keepsToolsVisible?: Readonly<Record<string, unknown>>;
  /** It gives a server only some of its variables, unless the entry names others. */
  filtersVariables?: true;
  /** How an entry refers to a variable of the client's: as text, in the list `env_vars`, or not at all. */
  variables: { reference(name: string): string } | "env_vars" | "literal";
  /** The key for a hosted server's address. Absent where the file cannot name one. */
  urlKey?: string;
  /** Absent where the client has no start hook, or its form is not confirmed by the client's makers. */
  hooks?: HookFiles;
  /** What the client wants trusted before it starts the server or the hook. */
  trust?: string;
  /** What to do once the entry is there. */
  next: string;
}

const ENTRY_NAME = "taskloom";

const EDITOR_STYLE = { reference: (name: string) => `\${env:${name}}` };

const codexFolder = (): string => process.env.CODEX_HOME || join(homedir(), ".codex");
const geminiSettings = (): string => join(homedir(), ".gemini", "settings.json");

export const CLIENTS: readonly Client[] = [
  {
    name: "antigravity",
    title: "Google Antigravity",
    serversKey: "mcpServers",
    projectFile: ".agents/mcp_config.json",
    userFile: () => join(homedir(), ".gemini", "config", "mcp_config.json"),
    hasCwd: true,
    variables: "literal",
    urlKey: "serverUrl",
    next: "Restart Antigravity. If it lists no taskloom server, run this again with --global and --dir.",
  },
  {
    name: "claude-code",
    title: "Claude Code",
    serversKey: "mcpServers",
    projectFile: ".mcp.json",
    userFile: () => join(process.env.CLAUDE_CONFIG_DIR || homedir(), ".claude.json"),
    startsInProject: true,
    hasType: true,
    keepsToolsVisible: { alwaysLoad: true },
    // Without the empty default, it refuses an entry that names a variable which is not set.
    variables: { reference: (name) => `\${${name}:-}` },
    urlKey: "url",
    hooks: {
      // Not settings.json, which a team commits: the hook's paths are this machine's.
      projectFile: ".claude/settings.local.json",
      userFile: () => join(process.env.CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "settings.json"),
      beforeTool: { event: "PreToolUse" },
    },
    trust: "Claude Code starts no server until you trust the folder, so answer yes when it asks.",
    next: "Start Claude Code in your project; /mcp lists the server.",
  },
  {
    name: "claude-desktop",
    title: "Claude Desktop",
    serversKey: "mcpServers",
    userFile: () => join(claudeDesktopFolder(), "claude_desktop_config.json"),
    variables: "literal",
    next: "Quit Claude Desktop, and start it again.",
  },
  {
    name: "codex",
    title: "Codex",
    serversKey: "mcp_servers",
    projectFile: ".codex/config.toml",
    userFile: () => join(codexFolder(), "config.toml"),
    startsInProject: true,
    keepsToolsVisible: { omit_tools_from: ["deferred"] },
    filtersVariables: true,
    variables: "env_vars",
    urlKey: "url",
    hooks: {
      projectFile: ".codex/hooks.json",
      userFile: () => join(codexFolder(), "hooks.json"),
      beforeTool: { event: "PreToolUse", mustAllow: true },
    },
    trust:
      "Codex runs a hook only once you trust it, in /hooks, and reads a project's files only in a trusted folder.",
    next: "Start Codex in your project; /mcp lists the server.",
  },
  {
    name: "cursor",
    title: "Cursor",
    serversKey: "mcpServers",
    projectFile: ".cursor/mcp.json",
    userFile: () => join(homedir(), ".cursor", "mcp.json"),
    variables: EDITOR_STYLE,
    urlKey: "url",
    next: "Restart Cursor, and enable taskloom in its MCP settings.",
  },
  {
    name: "gemini",
    title: "Gemini CLI",
    serversKey: "mcpServers",
    projectFile: ".gemini/settings.json",
    userFile: geminiSettings,
    startsInProject: true,
    filtersVariables: true,
    variables: { reference: (name) => `\${${name}}` },
    urlKey: "httpUrl",
    hooks: {
      projectFile: ".gemini/settings.json",
      userFile: geminiSettings,
      beforeTool: { event: "BeforeTool" },
    },
    trust: "Gemini CLI starts no server until you trust the folder, so choose that when it asks.",
    next: "Start Gemini CLI in your project; /mcp lists the server.",
  },
  {
    name: "vscode",
    title: "VS Code",
    serversKey: "servers",
    projectFile: ".vscode/mcp.json",
    userFile: () => join(applicationFolder(), "Code", "User", "mcp.json"),
    hasType: true,
    variables: EDITOR_STYLE,
    urlKey: "url",
    hooks: { projectFile: ".github/hooks/taskloom.json", isFlat: true },
    next: 'In VS Code, run "MCP: List Servers", and start taskloom.',
  },
];

export const entryPathOf = ({ serversKey }: Client): string[] => [serversKey, ENTRY_NAME];

export const CLIENT_NAMES = CLIENTS.map(({ name }) => name).join(", ");

export function clientNamed(given: string | undefined): Client {
  const word = given?.trim().toLowerCase() ?? "";
  const client = CLIENTS.find(({ name, title }) =>
    [name, title.toLowerCase().replace(" ", "-")].includes(word),
  );
  if (!client) throw new UsageError(`Name one of these clients: ${CLIENT_NAMES}.`);
  return client;
}
