import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Json, SANDBOX_PATH, type Sandbox, startStdio } from "@taskloom/test-support";
import { expect } from "vitest";

export type Files = Record<string, string | Buffer>;

export const PYTHON = ["python3", "python", "/usr/bin/python3"].find(
  (python) =>
    spawnSync(python, ["-c", "import pytest"], { env: { PATH: SANDBOX_PATH, HOME: "/nowhere" } }).status ===
    0,
);

export function writeFiles(dir: string, files: Files, mode?: number) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), content, { mode });
  }
}

export function commitFiles(sandbox: Sandbox, files: Files, message = "Start") {
  if (!existsSync(join(sandbox.dir, ".git"))) sandbox.git("init", "-q", "-b", "main");
  writeFiles(sandbox.dir, files);
  sandbox.git("add", "--", ...Object.keys(files));
  sandbox.git("commit", "-q", "-m", message, "--", ...Object.keys(files));
  return sandbox.git("rev-parse", "HEAD");
}

export const subjects = (sandbox: Sandbox, range: string) =>
  sandbox.git("log", "--reverse", "--format=%s", range).split("\n").filter(Boolean);

export const read = (...path: string[]) => readFileSync(join(...path), "utf8");

export const until = (condition: () => unknown) =>
  expect.poll(condition, { timeout: 90_000, interval: 20 }).toBeTruthy();

export function isAlive(pid: number) {
  const { stdout } = spawnSync("ps", ["-o", "stat=", "-p", String(pid)], { encoding: "utf8" });
  return /^\s*[^Z\s]/.test(stdout);
}

/** The folders in which the sandbox's runs are kept. */
export function runFolders(sandbox: Sandbox, dir = sandbox.home): string[] {
  if (existsSync(join(dir, "run.json"))) return [dir];
  const folders = readdirSync(dir, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.flatMap((entry) => runFolders(sandbox, join(dir, entry.name)));
}

export function workerOf(folder: string): number | undefined {
  for (const turn of readdirSync(join(folder, "turns"))) {
    try {
      const { holder, isWorker } = JSON.parse(read(folder, "turns", turn));
      if (isWorker && isAlive(holder.pid)) return holder.pid;
    } catch {
      // The turn has just begun or ended.
    }
  }
  return undefined;
}

/** Workers outlive their server, so a test that fails half way would leave them running. */
function endWorkers(sandbox: Sandbox) {
  for (const folder of runFolders(sandbox)) {
    const command = existsSync(join(folder, "command.json")) && JSON.parse(read(folder, "command.json")).pid;
    for (const pid of [workerOf(folder), command]) if (pid && isAlive(pid)) process.kill(-pid, "SIGKILL");
  }
}

/** `taskloom-mcp --agent`, with calls that wait as a host would until the worker has ended. */
export async function startAgent(sandbox: Sandbox, args: string[] = [], env: Record<string, string> = {}) {
  sandbox.defer(() => endWorkers(sandbox));
  const session = await startStdio(sandbox, ["--agent", ...args], { env });
  const untilIdle = async (first: Json): Promise<Json> => {
    let run = first;
    while (run.state === "working" || run.state === "planning") {
      ({ run } = await session.call("check_status", { task_id: run.task_id }));
    }
    return run;
  };
  const run = async (tool: string, input?: object): Promise<Json> =>
    untilIdle((await session.call(tool, input)).run);
  return {
    ...session,
    run,
    /** Why a job was refused, whether that came within the call or after it. */
    async problem(tool: string, input?: object): Promise<string> {
      const reply = await session.reply(tool, input);
      return reply.error?.message ?? (await untilIdle(reply.data.run)).problem;
    },
    /** Plans steps with these titles under T-001, and starts them in host mode. */
    async begin(steps: (string | object)[], options: object = {}): Promise<Json> {
      const plan = steps.map((step) => (typeof step === "string" ? { title: step } : step));
      const { task_id } = await run("plan_task", { goal: "Improve the maths", steps: plan });
      return run("execute_task", { task_id, mode: "host", ...options });
    },
    submit: (...edits: object[]): Promise<Json> => run("submit_step", { task_id: "T-001", edits }),
    task: async (id: string): Promise<Json> => (await session.call("get_task", { task_id: id })).task,
  };
}

export type Agent = Awaited<ReturnType<typeof startAgent>>;

export const create = (path: string, new_text: string) => ({ path, new_text });
export const replace = (path: string, old_text: string, new_text: string) => ({ path, old_text, new_text });

export const gitIn = (sandbox: Sandbox, cwd: string, ...args: string[]) =>
  execFileSync("git", args, { cwd, env: sandbox.env, encoding: "utf8", stdio: "pipe" }).trim();

export const nodeTest = (name: string, body: string) =>
  `const { test } = require("node:test");\nconst assert = require("node:assert");\n\ntest("${name}", () => {\n  ${body}\n});\n`;

/** The smallest project with per-test results. */
export const NODE_PROJECT: Files = {
  ".gitignore": "node_modules\n*.log\n",
  "package.json": '{\n  "scripts": { "test": "node --test" }\n}\n',
  "maths.js": "exports.add = (a, b) => a + b;\n",
  "test/maths.test.js": nodeTest("adds", 'assert.equal(require("../maths.js").add(2, 3), 5);'),
};
export const NODE_TEST = ["--verify", "node --test"];
/** For tests of what happens around the verify command. */
export const NO_SUITE = ["--verify", "exit 0", "--no-canary"];
