import { spawnSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { binOf, type Json, startStdio, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";
import { commitFiles, create, NO_SUITE, NODE_PROJECT, read, startAgent, writeFiles } from "./harness.js";

const RUN_TOOLS = [
  "scan_project",
  "plan_task",
  "execute_task",
  "submit_step",
  "check_status",
  "ship_task",
  "rollback_all",
];

test("runs are listed and loaded only under --agent, and the model's SDK only in model mode", async () => {
  const sandbox = useSandbox();
  commitFiles(sandbox, NODE_PROJECT);
  const log = join(sandbox.home, "loaded");
  // The worker has no stderr to read, so each process logs the chunks that it compiles to a file.
  writeFiles(sandbox.home, {
    "watch.mjs": `import { appendFileSync } from "node:fs";
import vm from "node:vm";
vm.Script = class extends vm.Script {
  constructor(source, options) {
    super(source, options);
    appendFileSync(${JSON.stringify(log)}, options.filename + "\\n");
  }
};`,
  });
  const env = { NODE_OPTIONS: `--import=${pathToFileURL(join(sandbox.home, "watch.mjs"))}` };
  const hasLoaded = (code: string) =>
    read(log)
      .trim()
      .split("\n")
      .some((chunk) => read(chunk).includes(code));
  const namesOf = async ({ client }: Json) => (await client.listTools()).tools.map((tool: Json) => tool.name);

  const plain = await namesOf(await startStdio(sandbox, [], { env }));
  expect([hasLoaded("function createMcpServer("), hasLoaded("function createRunTools(")]).toEqual([
    true,
    false,
  ]);
  const agent = await startAgent(sandbox, NO_SUITE, env);
  expect(await namesOf(agent)).toEqual([...plain, ...RUN_TOOLS]);
  await agent.begin(["Edit"]);
  const parts = ["function createRunTools(", "function workSteps(", "anthropic-version"];
  expect(parts.map(hasLoaded)).toEqual([true, true, false]);
});

test.each([
  [["--multi-user"], "cannot be used with --multi-user"],
  [["--store", "memory:"], "cannot open memory:"],
  [["--allow-dir", "nowhere"], "not a folder"],
  [["--max-tokens", "lots"], "Give a whole number"],
  [["--pull-request-api", "http://example.invalid"], "Give an https URL"],
])("--agent refuses %j", (args, why) => {
  const { dir: cwd, env } = useSandbox();
  const { status, stderr } = spawnSync(process.execPath, [binOf("mcp-stdio"), "--agent", ...args], {
    cwd,
    env,
  });
  expect([status, String(stderr)]).toEqual([2, expect.stringContaining(why)]);
});

test("scan_project lists and reads source files of allowed folders only", async () => {
  const sandbox = useSandbox();
  const lost = await startAgent(sandbox);
  expect((await lost.refusal("scan_project")).message).toMatch(/--dir.*--allow-dir/);

  const long = "0123456789\n".repeat(6000);
  commitFiles(sandbox, {
    ...NODE_PROJECT,
    "go/go.mod": "module m\n",
    "go/long.txt": long,
    "yarn.lock": "",
    ".env": "A=1",
  });
  writeFiles(sandbox.dir, {
    "new.rb": Buffer.from("\ufeff1\r\n2", "utf16le"),
    "debug.log": "x\n",
    "logo.png": Buffer.from([137, 0, 1]),
  });
  const agent = await startAgent(sandbox, ["--dir", sandbox.home, "--allow-dir", sandbox.dir]);
  const scan = await agent.call("scan_project");
  expect(scan).toMatchObject({
    root: sandbox.dir,
    total_files: 7,
    total_lines: 6015,
    verify_command: "yarn test",
  });
  expect(scan.files).toContainEqual({ path: "new.rb", lines: 2 });
  expect(await agent.call("scan_project", { path: "go" })).toMatchObject({
    total_files: 2,
    verify_command: "go test ./...",
  });

  const { files } = await agent.call("scan_project", {
    files: ["new.rb", ".env", "logo.png", "go/long.txt"],
  });
  expect(files).toMatchObject([
    { text: "1\n2" },
    { error: expect.stringContaining("secrets") },
    { error: expect.stringContaining("binary") },
    { truncated: true },
  ]);
  const [rest] = (await agent.call("scan_project", { files: files[3].continue_with })).files;
  expect(files[3].text + rest.text).toBe(long);
  for (const tool of ["scan_project", "execute_task"]) {
    const input = { path: "..", ...(tool === "execute_task" && { goal: "Leave" }) };
    expect((await agent.refusal(tool, input)).message).toMatch(/is outside.*--allow-dir/);
  }

  writeFiles(sandbox.dir, Object.fromEntries(Array.from({ length: 400 }, (_, n) => [`many/${n}.c`, ";\n"])));
  const large = await agent.call("scan_project");
  expect([large.total_files, large.files.length, large.truncated]).toEqual([407, 150, true]);
  expect(large.folders[0]).toEqual({ path: "many", files: 400, lines: 400 });
});

test("a run takes any task with its subtasks, but never from another holder", async () => {
  const sandbox = useSandbox();
  commitFiles(sandbox, { "a.txt": "a\n" });
  const [agent, other] = await Promise.all([
    startAgent(sandbox, NO_SUITE),
    startStdio(sandbox, ["--actor", "other"]),
  ]);
  await agent.call("add_tasks", {
    tasks: [
      { title: "Goal", ref: "goal" },
      { title: "Last", parent_id: "goal", depends_on: ["group"] },
      { title: "Group", ref: "group", parent_id: "goal" },
      { title: "First", parent_id: "group" },
      { title: "Taken away", parent_id: "goal" },
      { title: "Elsewhere", depends_on: ["goal"] },
    ],
  });
  const refusalFor = (task_id: string) => agent.refusal("execute_task", { task_id });
  expect(await refusalFor("T-006")).toMatchObject({
    code: "CONFLICT",
    message: expect.stringContaining("blocked by T-001"),
  });
  expect((await refusalFor("T-099")).code).toBe("TASK_NOT_FOUND");
  await other.call("claim_task", { task_id: "T-004" });
  expect((await refusalFor("T-001")).message).toContain("T-004 is claimed by other");
  expect((await agent.call("list_tasks", { status: "in_progress" })).tasks).toMatchObject([
    { assignee: "other" },
  ]);
  await other.call("update_task", { task_id: "T-004", status: "pending" });

  await agent.call("claim_task", { task_id: "T-004" });
  const { steps } = await agent.run("execute_task", { task_id: "T-001" });
  expect(steps.map((step: Json) => step.title)).toEqual(["First", "Last", "Taken away"]);
  expect((await other.call("claim_task")).status).toBe("none_ready");
  await other.call("claim_task", { task_id: "T-005", force: true });
  expect((await agent.run("execute_task", { task_id: "T-004" })).task_id).toBe("T-001");
  await agent.submit(create("b.txt", "b\n"));
  expect((await agent.call("scan_project", { task_id: "T-001", files: ["b.txt"] })).files[0].text).toBe(
    "b\n",
  );
  expect((await agent.refusal("submit_step", { task_id: "T-004" })).message).toContain(
    "current step is T-002",
  );
  expect((await agent.submit(create("c.txt", "c\n"))).summary).toBe("2/3 steps committed, 1 skipped");

  await agent.call("plan_task", { goal: "Another", steps: [{ title: "Step" }] });
  expect((await agent.refusal("rollback_all")).message).toMatch(/T-007 \("Another"\), T-001 \("Goal"\)/);
  await agent.run("ship_task", { task_id: "T-001", via: "merge" });
  const { tasks } = await agent.call("list_tasks", { sort: "oldest", limit: 5 });
  expect(tasks.map((task: Json) => task.assignee ?? task.status)).toEqual([
    "pending",
    "completed",
    "completed",
    "completed",
    "other",
  ]);

  await Promise.all([agent.close(), other.close()]);
  rmSync(join(sandbox.dir, ".git/taskloom"), { recursive: true });
  const afresh = await startAgent(sandbox, NO_SUITE);
  await afresh.call("add_task", { title: "The same id in a new list" });
  expect((await afresh.refusal("check_status")).message).toContain("no run yet");
});
