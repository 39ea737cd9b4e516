import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { binOf, startStdio, useSandbox } from "@taskloom/test-support";
import { describe, expect, test } from "vitest";

const EVERY_TOOL = [
  ["add_task", { title: "A" }],
  ["add_tasks", { tasks: [{ title: "B" }] }],
  ["list_tasks", {}],
  ["get_task", { task_id: 1, full: true }],
  ["update_task", { task_id: 1, note: "Note" }],
  ["claim_task", {}],
  ["complete_task", { task_id: 1 }],
  ["delete_task", { task_id: 2 }],
  ["undo", {}],
] as const;

const request = (id: number, method: string, params: object) =>
  JSON.stringify({ jsonrpc: "2.0", id, method, params });
const initialize = request(0, "initialize", {
  protocolVersion: "2025-06-18",
  capabilities: {},
  clientInfo: { name: "raw", version: "1" },
});

/** Sends every line and closes stdin at once, so that calls are in flight when it closes. */
function pipeThrough(sandbox, args: string[], lines: string[]) {
  const input = [initialize, ...lines].join("\n");
  const options = { cwd: sandbox.dir, env: sandbox.env, input, encoding: "utf8", timeout: 60_000 } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [binOf("mcp-stdio"), ...args], options);
  return {
    status,
    stderr,
    messages: stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  };
}

describe.each(["tasks.db", "tasks.json"])("on %s", (store) => {
  const start = (options = {}) => startStdio(useSandbox(), ["--store", store], options);

  test("with debug logs on and stdin closed mid-call, stdout holds every reply and nothing else", () => {
    const sandbox = useSandbox();
    const calls = EVERY_TOOL.map(([name, args], n) =>
      request(n + 1, "tools/call", { name, arguments: args }),
    );
    const subscribe = request(10, "resources/subscribe", { uri: "tasks://pending" });
    const { status, stderr, messages } = pipeThrough(
      sandbox,
      ["--store", store, "--debug"],
      [...calls, subscribe],
    );
    expect(status).toBe(0);
    expect(messages.map((message) => message.jsonrpc)).toEqual(Array(messages.length).fill("2.0"));
    expect(
      messages
        .filter((message) => message.result)
        .map(({ id }) => id)
        .sort((a, b) => a - b),
    ).toEqual([...Array(11).keys()]);
    expect(stderr).toContain(join(sandbox.dir, store));
    expect(stderr).toContain("tools/call");
    expect(readdirSync(sandbox.dir)).toEqual([store]);
  });

  test("a client that validates output accepts every success and every failure", async () => {
    const { client, call, refusal } = await start();
    const { tools } = await client.listTools();
    expect(EVERY_TOOL.map(([name]) => name).sort()).toEqual(tools.map(({ name }) => name).sort());
    for (const [name, args] of EVERY_TOOL) {
      await call(name, args);
      expect((await refusal(name, { ...args, unknown: 1 })).code).toBe("VALIDATION_ERROR");
    }
  });

  test("empty arguments wipe nothing, and a due date that is none is refused", async () => {
    const { call, refusal } = await start();
    await call("add_tasks", {
      tasks: [
        { title: "Parent", ref: "p" },
        { title: "A", due: "2027-03-14", parent_id: "p" },
      ],
    });
    const { task } = await call("update_task", { task_id: 2, title: "B", due: "", parent_id: null });
    expect(task).toMatchObject({ title: "B", due: "2027-03-14", parent_id: "T-001" });
    expect((await refusal("update_task", { task_id: 2, due: "banana" })).message).toContain(
      '"banana" is not a date',
    );
  });

  test("awkward titles stay text, in the store and in search", async () => {
    const { call } = await start();
    const titles = [
      'It\'s "quoted"; DROP TABLE tasks; --',
      "100% of a_b",
      "<script>alert(1)</script>",
      "=1+1",
      "\u001b[2Jwiped NEAR(x)*",
    ];
    await call("add_tasks", { tasks: titles.map((title) => ({ title, tags: [title], project: title })) });
    for (const title of titles) {
      const { tasks } = await call("list_tasks", { query: title, tag: title, project: title });
      expect(tasks.map((task) => task.title)).toEqual([title]);
    }
    expect((await call("list_tasks", { query: "w_ped" })).total).toBe(0);
  });
});

test.each([
  ["Etc/GMT+8", "2027-03-15T07:59:00Z", 0, "2027-03-15"],
  ["Etc/GMT+8", "2027-03-15T08:01:00Z", 1, "2027-03-16"],
  ["Etc/GMT-14", "2027-03-14T09:59:00Z", 0, "2027-03-15"],
  ["Etc/GMT-14", "2027-03-14T10:01:00Z", 1, "2027-03-16"],
])(
  "in %s at %s, a task due 2027-03-14 makes %i overdue, and tomorrow is %s",
  async (TZ, now, overdue, tomorrow) => {
    const stopClock = `globalThis.Date = class extends Date { constructor(...given) { super(...(given.length ? given : ["${now}"])); } }`;
    const env = { TZ, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(stopClock)}` };
    const { client, call } = await startStdio(useSandbox(), ["--store", "tasks.db"], { env });
    expect((await call("add_task", { title: "A", due: "2027-03-14" })).task.due).toBe("2027-03-14");
    expect((await call("add_task", { title: "B", due: "tomorrow" })).task.due).toBe(tomorrow);
    const { contents } = await client.readResource({ uri: "tasks://summary" });
    expect(JSON.parse(contents[0].text).overdue).toBe(overdue);
  },
);

test("a request over 4 MiB, or a line that is no request, is refused and the server carries on", () => {
  const params = { name: "add_task", arguments: { title: "A", description: "x".repeat(12 * 1024 * 1024) } };
  const { messages } = pipeThrough(
    useSandbox(),
    ["--store", "memory:"],
    [
      request(1, "tools/call", params),
      JSON.stringify({ method: "tools/call", params, jsonrpc: "2.0", id: "last" }),
      "not json",
      "null",
      `{"id":${"[".repeat(50_000)}${"]".repeat(50_000)}}`,
      request(3, "ping", { _meta: { progressToken: {} } }),
      request(2, "ping", {}),
    ],
  );
  for (const id of [1, "last"]) {
    const { error } = JSON.parse(messages.find((message) => message.id === id).result.content[0].text);
    expect(error).toEqual({
      code: "VALIDATION_ERROR",
      reason: "request_too_large",
      details: { limit: 4 * 1024 * 1024 },
      message: expect.stringContaining("limit of 4 MiB"),
    });
  }
  expect(messages.flatMap((message) => message.error?.code ?? [])).toEqual([-32700, -32600, -32600, -32600]);
  expect(messages.find((message) => message.id === 2).result).toEqual({});
});

test("the default store is the repository's, found through --dir, and else a personal one", async () => {
  const sandbox = useSandbox();
  const personal = await startStdio(sandbox);
  expect((await personal.call("list_tasks")).store).toContain(sandbox.home);
  sandbox.git("init", "-q");
  const { call } = await startStdio(sandbox, ["--dir", sandbox.dir], { cwd: sandbox.home });
  await call("add_task", { title: "A" });
  expect(existsSync(join(sandbox.dir, ".git", "taskloom", "tasks.db"))).toBe(true);
  expect(sandbox.git("status", "--porcelain")).toBe("");
});

test("two windows of one client are two actors", async () => {
  const sandbox = useSandbox();
  const open = () => startStdio(sandbox, ["--store", "tasks.db"], { clientName: "editor" });
  const [first, second] = await Promise.all([open(), open()]);
  await first.call("add_task", { title: "A" });
  expect((await first.call("claim_task")).task.assignee).toMatch(/^editor-\w+$/);
  expect((await second.refusal("complete_task", { task_id: 1 })).code).toBe("CONFLICT");
});

test.each([
  [["--help"], 0, /--store STORE/],
  [["--version"], 0, /^\d+\.\d+\.\d+/],
  [["--store", "tasks.txt"], 2, /No store opens .*tasks\.txt/],
  [["--user", "x".repeat(201)], 2, /limit of 200/],
  [["--frobnicate"], 2, /--frobnicate/],
])("taskloom-mcp %j exits with %i", (args, code, output) => {
  const { dir, env } = useSandbox();
  const { status, stdout, stderr } = spawnSync(process.execPath, [binOf("mcp-stdio"), ...args], {
    cwd: dir,
    env,
    encoding: "utf8",
  });
  expect(status).toBe(code);
  expect(code === 0 ? stdout : stderr).toMatch(output);
});

test.each(["SIGTERM", "SIGINT"])("on %s the server frees its claims and exits", async (signal) => {
  const sandbox = useSandbox();
  const { call, pid, client } = await startStdio(sandbox, ["--store", "tasks.db"]);
  await call("add_task", { title: "A" });
  await call("claim_task");
  await new Promise<void>((resolve) => {
    client.onclose = resolve;
    process.kill(pid, signal);
  });
  const next = await startStdio(sandbox, ["--store", "tasks.db"]);
  expect((await next.call("claim_task")).task.id).toBe("T-001");
});
