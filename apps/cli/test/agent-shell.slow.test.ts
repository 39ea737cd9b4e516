import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  addOrigin,
  binOf,
  cliData,
  findProgram,
  hasBubblewrap,
  isMissing,
  runCli,
  startStdio,
  testedProject,
  useSandbox,
} from "@taskloom/test-support";
import { describe, expect, test } from "vitest";
import { agentOfShell } from "../src/context/agent-shell.js";

const CODEX = { env: { CODEX_THREAD_ID: "thread-1" } };
const refusalOf = async (sandbox, args, options?) =>
  JSON.parse((await runCli(sandbox, ["--json", ...args], options)).stdout).error;

async function provenProject() {
  const sandbox = useSandbox();
  const { writeAdd } = testedProject(sandbox);
  sandbox.git("config", "taskloom.proof", "true");
  await cliData(sandbox, ["add", "Add"]);
  return { sandbox, writeAdd };
}

test.each([
  [{ AI_AGENT: "claude-code_2-1-358_agent" }, "claude-code"],
  [{ CLAUDE_CODE_CHILD_SESSION: "1" }, "claude-code"],
  [{ GEMINI_CLI: "1" }, "gemini"],
  [{ AI_AGENT: "github_copilot_vscode_agent", COPILOT_AGENT: "1" }, "copilot"],
  [{ AI_AGENT: "1" }, "agent"],
  [{ CLAUDECODE: "1", AI_AGENT: "" }, undefined],
])("a shell with %j is that of %s", (env, program) => {
  expect(agentOfShell({ env })).toBe(program);
});

test("from an agent's shell, a command has an agent's lease, and none of a person's rights", async () => {
  const { sandbox, writeAdd } = await provenProject();
  const { task } = await cliData(sandbox, ["claim"], CODEX);
  expect(task).toMatchObject({
    assignee: expect.stringMatching(/^codex-/),
    lease_expires_at: expect.any(String),
  });
  expect((await refusalOf(sandbox, ["done", "1"], { env: { CODEX_THREAD_ID: "thread-2" } })).reason).toBe(
    "held",
  );
  writeAdd("a * b");
  writeFileSync(join(sandbox.dir, "add.test.js"), 'import test from "node:test";\ntest("adds", () => {});\n');
  expect((await refusalOf(sandbox, ["done", "1", "--force"], CODEX)).reason).toBe("not_proven");
  await cliData(sandbox, ["edit", "1", "--waiting-on", "May I?"], CODEX);
  for (const line of [
    "answer 1 Yes",
    "allow 1",
    "done 1 --force --verify true",
    "setup codex --no-proof",
    "setup --remove",
  ]) {
    expect([line, (await refusalOf(sandbox, line.split(" "), CODEX))?.reason]).toEqual([line, "person_only"]);
  }

  expect((await runCli(sandbox, ["answer", "1", "Go for it"])).stdout).toMatch(
    /An answer grants nothing.*taskloom allow T-001/s,
  );
  expect((await runCli(sandbox, ["show", "1"])).stdout).toMatch(/^ {2}\+test\("adds", \(\) => \{\}\);$/m);
  await cliData(sandbox, ["allow", "1"]);
  expect((await cliData(sandbox, ["done", "1"], CODEX)).task.status).toBe("completed");
});

test("an agent finishes from its shell what it claimed over MCP, and another program's shell does not", async () => {
  const sandbox = useSandbox();
  testedProject(sandbox);
  const server = await startStdio(sandbox, ["--actor", "codex-mcp-client-a1b2c3"]);
  await server.call("add_task", { title: "Add" });
  await server.call("claim_task");
  expect((await refusalOf(sandbox, ["done", "1"], { env: { GEMINI_CLI: "1" } })).reason).toBe("held");
  expect((await cliData(sandbox, ["done", "1"], CODEX)).task.completed_by).toBe("codex-mcp-client-a1b2c3");
});

describe.skipIf(isMissing("bubblewrap", hasBubblewrap()))("where nothing can be written", () => {
  const confined = (sandbox, ...args) =>
    spawnSync(
      "bwrap",
      [
        "--unshare-all",
        "--cap-drop",
        "ALL",
        "--ro-bind",
        "/",
        "/",
        "--dev",
        "/dev",
        process.execPath,
        binOf("cli"),
        ...args,
      ],
      {
        cwd: sandbox.dir,
        env: { ...sandbox.env, ...CODEX.env },
        encoding: "utf8",
      },
    );

  test("the list is read, new or shared, in use or not, and a write says to use the MCP tools", async () => {
    const sandbox = useSandbox();
    testedProject(sandbox);
    expect(confined(sandbox, "list")).toMatchObject({ status: 0 });
    addOrigin(sandbox);
    await cliData(sandbox, ["add", "First"]);
    await cliData(sandbox, ["sync"]);
    expect(confined(sandbox, "show", "1")).toMatchObject({
      status: 0,
      stderr: "",
      stdout: expect.stringContaining("First"),
    });
    await (await startStdio(sandbox)).call("add_task", { title: "Second" });
    for (const args of [["list"], ["search", "second"], ["prime"]])
      expect(confined(sandbox, ...args)).toMatchObject({
        status: 0,
        stderr: "",
        stdout: expect.stringContaining("Second"),
      });
    expect(confined(sandbox, "done", "1")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("MCP tools"),
    });
  });
});

describe.skipIf(process.platform !== "linux")("where no sandbox starts", () => {
  test("init, setup and doctor say so, nothing runs, and a person's going without shows in each verdict", async () => {
    const sandbox = useSandbox();
    const { writeAdd } = testedProject(sandbox);
    const [bin, ran] = [join(sandbox.home, "bin"), join(sandbox.home, "ran")];
    mkdirSync(bin);
    writeFileSync(
      join(bin, "bwrap"),
      "#!/bin/sh\necho 'bwrap: No permissions to create a namespace' >&2; exit 1\n",
      { mode: 0o755 },
    );
    const refusing = { env: { PATH: `${bin}:${sandbox.env.PATH}` } };
    const bare = join(sandbox.home, "bare");
    mkdirSync(bare);
    symlinkSync(findProgram("git"), join(bare, "git"));
    sandbox.git("config", "taskloom.sandbox", "on");

    expect(await refusalOf(sandbox, ["init", "--proof"], { env: { PATH: bare } })).toMatchObject({
      reason: "cannot_test",
      details: { fix: "sudo apt-get install bubblewrap" },
    });
    expect((await refusalOf(sandbox, ["setup", "codex", "--proof"], refusing)).message).toContain(
      "No permissions to create",
    );
    expect(sandbox.git("status", "--short")).toBe("");
    sandbox.git("config", "taskloom.proof", "true");
    expect(await runCli(sandbox, ["doctor"], refusing)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("Sandbox: failed"),
    });

    await cliData(sandbox, ["add", "Add"]);
    const done = ["done", "1", "--verify", `touch '${ran}'; node --test`];
    writeAdd("a * b");
    expect([(await refusalOf(sandbox, done, refusing)).reason, existsSync(ran)]).toEqual([
      "cannot_test",
      false,
    ]);
    sandbox.git("config", "taskloom.sandbox", "off");
    expect((await runCli(sandbox, done, refusing)).stderr).toContain("Sandbox: Off");
    writeAdd("b + a");
    expect((await cliData(sandbox, done, refusing)).task.verification).toMatchObject({
      verdict: "passed",
      sandbox: false,
    });
  });
});
