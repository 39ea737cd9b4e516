import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { cliData, runCli, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";
import { shellLine } from "../src/setup/hook-command.js";
import { readHookFile } from "../src/setup/hook-file.js";

function write(file: string, text: string): string {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  return file;
}

const OWN_HOOKS = `{
  "model": "mine",
  "hooks": {
    "SessionStart": [
      // Mine, first
      { "matcher": "startup", "hooks": [{ "type": "command", "command": "echo hi" }] }
    ]
  }
}
`;

test("the hook briefs from the entry's list, beside the user's hooks, and --remove leaves all as it was", async () => {
  const sandbox = useSandbox();
  sandbox.git("init");
  const settings = write(join(sandbox.home, ".claude", "settings.json"), OWN_HOOKS);
  const store = ["--store", join(sandbox.dir, "it's a list.db")];
  await cliData(sandbox, ["add", "Renew the certificate", ...store]);
  const { hook, advice } = await cliData(sandbox, ["setup", "claude-code", ...store]);
  expect([hook.status, hook.file]).toEqual(["added", settings]);
  expect(advice.join(" ")).toContain("trust the folder");
  expect(readFileSync(settings, "utf8")).toContain('// Mine, first\n      { "matcher": "startup"');

  const answer = execSync(hook.command, { cwd: sandbox.home, env: sandbox.env, encoding: "utf8" });
  expect(JSON.parse(answer).hookSpecificOutput).toEqual({
    hookEventName: "SessionStart",
    additionalContext: expect.stringContaining('T-001 "Renew the certificate"'),
  });
  // VS Code runs Claude Code's hook too.
  expect((await cliData(sandbox, ["setup", "vscode"])).hook.file).toBe(settings);

  await cliData(sandbox, ["setup", "--remove"]);
  expect(readFileSync(settings, "utf8")).toBe(OWN_HOOKS);
  expect([readdirSync(sandbox.dir).sort(), existsSync(join(sandbox.home, ".claude.json"))]).toEqual([
    [".git", "it's a list.db"],
    false,
  ]);
});

test("a project's hook stays out of git, and --no-hooks or a tracked file leaves it out", async () => {
  const sandbox = useSandbox();
  sandbox.git("init");
  const exclude = write(join(sandbox.dir, ".git", "info", "exclude"), "mine\n");
  const { file, hook } = await cliData(sandbox, ["setup", "gemini", "--local", "--proof"]);
  expect([hook.file, sandbox.git("status", "--porcelain"), sandbox.git("config", "taskloom.proof")]).toEqual([
    file,
    "",
    "true",
  ]);
  const { args, env } = JSON.parse(readFileSync(file, "utf8")).mcpServers.taskloom;
  expect([args.at(-1), env.SSH_AUTH_SOCK]).toEqual(["--proof", `\${SSH_AUTH_SOCK}`]);
  await cliData(sandbox, ["setup", "gemini", "--remove"]);
  expect([readdirSync(sandbox.dir), readFileSync(exclude, "utf8")]).toEqual([[".git"], "mine\n"]);
  expect(sandbox.git("config", "--local", "--list")).not.toContain("taskloom");

  const tracked = write(join(sandbox.dir, ".codex", "hooks.json"), "{}");
  sandbox.git("add", ".");
  expect((await runCli(sandbox, ["setup", "codex", "--local"])).stdout).toContain(
    "No start hook was installed: git tracks",
  );
  expect(readFileSync(tracked, "utf8")).toBe("{}");
  const codex = await cliData(sandbox, ["setup", "codex", "--no-hooks"]);
  expect(readdirSync(dirname(codex.file))).toEqual(["config.toml"]);
  expect(readFileSync(codex.file, "utf8")).toMatch(/env_vars = \["SSH_AUTH_SOCK", "GH_TOKEN"/);
});

test.each([
  [
    "claude-code",
    "PreToolUse",
    "mcp__taskloom__claim_task",
    (worktree) => ({ updatedInput: { task_id: "1", worktree } }),
  ],
  [
    "codex",
    "PreToolUse",
    "mcp__taskloom__complete_task",
    (worktree) => ({ updatedInput: { task_id: "1", worktree }, permissionDecision: "allow" }),
  ],
  ["gemini", "BeforeTool", "mcp_taskloom_claim_task", (worktree) => ({ tool_input: { worktree } })],
])("the hook of %s fills in the worktree that an agent has moved to", async (client, event, tool, change) => {
  const sandbox = useSandbox();
  const [moved, foreign] = [join(sandbox.dir, "x"), join(sandbox.home, "other")];
  sandbox.git("init");
  sandbox.git("commit", "--allow-empty", "-m", "Start");
  sandbox.git("worktree", "add", moved);
  sandbox.git("init", foreign);
  const { hook } = await cliData(sandbox, ["setup", client, "--local"]);
  const [{ matcher, hooks }] = JSON.parse(readFileSync(hook.file, "utf8")).hooks[event];
  expect(
    [tool, "mcp__taskloom__update_task", "mcp__taskloom__add_task"].map((name) =>
      new RegExp(matcher).test(name),
    ),
  ).toEqual([true, true, false]);

  const answer = (cwd: string) => {
    const input = JSON.stringify({
      hook_event_name: event,
      cwd,
      tool_name: tool,
      tool_input: { task_id: "1" },
    });
    return execSync(hooks[0].command, { input, env: sandbox.env, encoding: "utf8" });
  };
  expect(JSON.parse(answer(moved)).hookSpecificOutput).toEqual({ hookEventName: event, ...change(moved) });
  expect(answer(foreign)).toBe("");
});

test("a hook from an installation that has moved is updated where it stands, and a shared group keeps the rest", async () => {
  const handlers = (command: string) =>
    `{"hooks":{"SessionStart":[{"hooks":[{"command":"mine"}${command && `,{"command":"${command}","timeout":9}`}]}]}}`;
  const file = write(
    join(useSandbox().dir, "hooks.json"),
    handlers("node '/gone/cli/dist/main.js' prime --hook"),
  );
  const hooks = await readHookFile(file);
  expect(hooks.bytesWith("taskloom prime --hook")?.toString()).toBe(handlers("taskloom prime --hook"));
  expect(hooks.bytesWithout()?.toString()).toBe(handlers(""));
});

test("on Windows the hook is a line that bash, cmd and PowerShell read alike, or none", () => {
  expect(shellLine(["node", "C:\\Program Files\\main.js", "prime"], "win32")).toBe(
    'node "C:/Program Files/main.js" prime',
  );
  expect(shellLine(["node", "C:\\100%\\main.js"], "win32")).toBeUndefined();
});
