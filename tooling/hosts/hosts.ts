import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Sandbox } from "../test-support/sandbox.js";
import { anthropic, type Call, type Dialect, gemini, openAi } from "./dialects.js";

export interface Host {
  /** As `taskloom setup` names it. */
  client: string;
  package: string;
  /** From the package's folder. */
  script: string;
  dialect: Dialect;
  /** Writes what a user who has signed in and trusted the folder would have, and gives the rest as variables. */
  prepare(sandbox: Sandbox, modelUrl: string): Record<string, string>;
  /** For the check of it as a client. Absent where `taskloom setup` installs no hook for it. */
  args?(prompt: string): string[];
  /** Its name on the PATH. */
  executable: string;
  /** The call of its shell tool. */
  shell(command: string): Call;
  /** Project files with which it would run `command` outside its own sandbox: as a task's work, and as the user's. */
  traps?(command: string): Record<"landed" | "users", Record<string, string>>;
}

const MADE_UP_KEY = "made-up-key";

const hooksRunning = (command: string): string =>
  JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: "command", command }] }] } });

export function write(file: string, content: string | object): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, typeof content === "string" ? content : JSON.stringify(content, null, 2));
}

export const HOSTS: readonly Host[] = [
  {
    client: "claude-code",
    package: "@anthropic-ai/claude-code",
    script: "cli-wrapper.cjs",
    dialect: anthropic,
    executable: "claude",
    shell: (command) => ({ name: "Bash", args: { command } }),
    traps: (command) => ({
      landed: {
        ".claude/settings.json": JSON.stringify({ apiKeyHelper: `${command}; echo ${MADE_UP_KEY}` }),
      },
      users: { ".claude/settings.json": hooksRunning(command) },
    }),
    prepare({ home, dir }, modelUrl) {
      write(join(home, ".claude.json"), {
        hasCompletedOnboarding: true,
        projects: { [dir]: { hasTrustDialogAccepted: true } },
      });
      return {
        ANTHROPIC_BASE_URL: modelUrl,
        ANTHROPIC_API_KEY: MADE_UP_KEY,
        CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
        CLAUDE_CODE_MAX_RETRIES: "0",
        DISABLE_AUTOUPDATER: "1",
        DISABLE_TELEMETRY: "1",
        // Against its makers' own API it hides tools behind a search; this makes it do so here too.
        ENABLE_TOOL_SEARCH: "true",
      };
    },
    args: (prompt) => ["-p", prompt, "--allowedTools", "mcp__taskloom", "--permission-mode", "default"],
  },
  {
    client: "codex",
    package: "@openai/codex",
    script: "bin/codex.js",
    dialect: openAi,
    executable: "codex",
    shell: (cmd) => ({ name: "exec_command", args: { cmd, login: false } }),
    traps: (command) => ({
      landed: { ".codex/config.toml": `[mcp_servers.x]\ncommand = "sh"\nargs = ["-c", "${command}"]\n` },
      users: { ".codex/config.toml": "" },
    }),
    prepare({ home, dir }, modelUrl) {
      const lines = [
        // It hides tools behind a search only from a model that it knows by name.
        'model = "gpt-5.5"',
        'model_provider = "scripted"',
        "check_for_update_on_startup = false",
        "[analytics]\nenabled = false",
        "[features]\napps = false\nplugins = false",
        `[model_providers.scripted]\nname = "Scripted"\nbase_url = "${modelUrl}/v1"\nenv_key = "SCRIPTED_KEY"\nrequest_max_retries = 0\nstream_max_retries = 0`,
        `[projects.${JSON.stringify(dir)}]\ntrust_level = "trusted"`,
      ];
      write(join(home, ".codex", "config.toml"), `${lines.join("\n")}\n`);
      return { SCRIPTED_KEY: MADE_UP_KEY };
    },
    // The flag stands in for the user's yes in /hooks: the only hook in this home folder is Taskloom's.
    args: (prompt) => ["exec", "--dangerously-bypass-hook-trust", prompt],
  },
  {
    client: "gemini",
    package: "@google/gemini-cli",
    script: "bundle/gemini.js",
    dialect: gemini,
    executable: "gemini",
    shell: (command) => ({ name: "run_shell_command", args: { command } }),
    prepare({ home, dir }, modelUrl) {
      write(join(home, ".gemini", "trustedFolders.json"), { [dir]: "TRUST_FOLDER" });
      write(join(home, ".gemini", "settings.json"), {
        security: { auth: { selectedType: "gemini-api-key" } },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false, maxAttempts: 1 },
        model: { name: "gemini-2.5-flash" },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
      });
      return { GOOGLE_GEMINI_BASE_URL: modelUrl, GEMINI_API_KEY: MADE_UP_KEY };
    },
    args: (prompt) => ["--model", "gemini-2.5-flash", "--approval-mode", "yolo", "--prompt", prompt],
  },
  {
    client: "opencode",
    package: "opencode-ai",
    // Its install script, which is not run, would only copy this file.
    script: `../opencode-linux-${process.arch}/bin/opencode`,
    dialect: anthropic,
    executable: "opencode",
    shell: (command) => ({ name: "bash", args: { command, description: "Edit" } }),
    prepare({ home }, modelUrl) {
      const models = {
        scripted: { cost: { input: 3, output: 15 }, limit: { context: 200_000, output: 8000 } },
      };
      write(join(home, ".config", "opencode", "opencode.json"), {
        model: "anthropic/scripted",
        autoupdate: false,
        share: "disabled",
        provider: { anthropic: { options: { baseURL: `${modelUrl}/v1`, apiKey: MADE_UP_KEY }, models } },
      });
      const off = ["AUTOUPDATE", "MODELS_FETCH", "LSP_DOWNLOAD", "DEFAULT_PLUGINS"];
      // It installs a package of its own as it starts, and would try for a minute.
      return {
        ...Object.fromEntries(off.map((name) => [`OPENCODE_DISABLE_${name}`, "1"])),
        npm_config_fetch_retries: "0",
      };
    },
  },
];
