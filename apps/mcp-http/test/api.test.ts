import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AjvJsonSchemaValidator } from "@modelcontextprotocol/sdk/validation/ajv";
import { shiftedClock, startHttp, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";
import { addToken, bearer, hosted, postTool, send } from "./support/hosted.js";

test("each reply has its code's HTTP status, and is the reply that MCP gives", async () => {
  const { server, token, api } = await hosted();
  await api.call("add_tasks", {
    tasks: [
      { title: "First", ref: "a" },
      { title: "Then", depends_on: ["a"] },
    ],
  });
  const mcp = await server.mcp(token);
  for (const [status, code, tool, args] of [
    [200, undefined, "get_task", { task_id: "T-001" }],
    [400, "VALIDATION_ERROR", "add_task", { title: " " }],
    [401, "UNAUTHORIZED", "list_tasks", { user_id: "someone-else" }],
    [404, "TASK_NOT_FOUND", "get_task", { task_id: "T-009" }],
    [409, "CONFLICT", "complete_task", { task_id: "T-002" }],
  ]) {
    const answer = await postTool(server, token, tool, args);
    expect([answer.status, answer.json.error?.code]).toEqual([status, code]);
    expect(answer.json).toEqual(await mcp.reply(tool, args));
    expect(answer.headers["cache-control"]).toBe("no-store");
  }
  const unknown = await postTool(server, token, "no_such_tool");
  expect([unknown.status, unknown.json.error.reason]).toEqual([400, "unknown_tool"]);
  await expect(mcp.reply("no_such_tool")).rejects.toMatchObject({
    code: -32602,
    data: { reason: "unknown_tool" },
  });
});

test("a body may be empty or start with a BOM, and anything but a JSON object in UTF-8 is refused", async () => {
  const { server, token, api } = await hosted();
  expect((await postTool(server, token, "list_tasks", "")).status).toBe(200);
  expect(
    (await postTool(server, token, "add_task", '\ufeff{"title":"Café 日本"}')).json.data.task.title,
  ).toBe("Café 日本");
  for (const body of ["{", "title=x", "[]", '"x"', Buffer.from('{"title":"Café"}', "latin1")]) {
    expect(await postTool(server, token, "add_task", body)).toMatchObject({
      status: 400,
      json: { error: { message: expect.stringContaining("JSON object") } },
    });
  }
  expect((await api.call("list_tasks")).total).toBe(1);

  expect(await send(server, "GET", "/api/v1/tools/add_task", bearer(token))).toMatchObject({
    status: 405,
    headers: { allow: "POST" },
  });
  expect(await send(server, "GET", "/api/v2/tasks", bearer(token))).toMatchObject({
    status: 404,
    json: { success: false },
  });
  expect((await send(server, "GET", "/api/v2/tasks")).status).toBe(401);
});

test.each([
  ["a read token", "read", []],
  ["any token of a --read-only server", "write", ["--read-only"]],
])("%s is shown no writing tool, and gets 403 for each", async (_, scope, args) => {
  const sandbox = useSandbox();
  const [token, server] = await Promise.all([
    addToken(sandbox, { scope }),
    startHttp(sandbox, ["--store", "memory:", ...args]),
  ]);
  const mcp = await server.mcp(token);
  expect((await mcp.client.listTools()).tools.map(({ name }) => name)).toEqual(["list_tasks", "get_task"]);
  for (const tool of [
    "add_task",
    "add_tasks",
    "update_task",
    "complete_task",
    "delete_task",
    "claim_task",
    "undo",
  ]) {
    expect(await postTool(server, token, tool, { title: "No" })).toMatchObject({
      status: 403,
      json: { error: { code: "FORBIDDEN" } },
    });
    expect((await mcp.refusal(tool, { title: "No" })).code).toBe("FORBIDDEN");
  }
  expect((await mcp.call("list_tasks")).total).toBe(0);
});

test("the OpenAPI document has every tool with MCP's arguments, and what models are not shown", async () => {
  const { server, token } = await hosted();
  const { json: document } = await send(server, "GET", "/api/v1/openapi.json", bearer(token));
  const schemaOf = (name) =>
    document.paths[`/api/v1/tools/${name}`].post.requestBody.content["application/json"].schema;
  const { tools } = await (await server.mcp(token)).client.listTools();
  for (const { name, inputSchema } of tools) expect(schemaOf(name)).toMatchObject(inputSchema);
  expect(Object.keys(document.paths).slice(tools.length)).toEqual([
    "/api/v1/tools/get_summary",
    "/api/v1/tools/list_changes",
    "/api/v1/tools/answer_task",
    "/api/v1/tools/request_consent",
    "/api/v1/tools/allow_task",
    "/api/v1/tools/deny_task",
    "/api/v1/tools/verify_task",
    "/api/v1/tools/record_work",
    "/api/v1/tools/need_proof",
    "/api/v1/tools/get_standup",
    "/api/v1/tools/get_briefing",
    "/api/v1/changes",
  ]);
  expect(schemaOf("claim_task").properties.lease.type).toBe("boolean");
  expect(document).toMatchObject({ openapi: "3.1.0", servers: [{ url: server.url }] });
  expect(Object.keys(document.paths["/api/v1/tools/undo"].post.responses).join(" ")).toBe(
    "200 400 401 403 404 409 429 500",
  );
});

test("the OpenAPI document describes real replies, and tells one tool's from another's", async () => {
  const { server, token, api } = await hosted();
  const { json: document } = await send(server, "GET", "/api/v1/openapi.json", bearer(token));
  const fits = (schema, reply) => new AjvJsonSchemaValidator().getValidator(schema)(reply).valid;
  const operation = (name) => document.paths[`/api/v1/tools/${name}`].post;
  const successOf = (name) => operation(name).responses[200].content["application/json"].schema;
  for (const [name, args] of [
    ["add_task", { title: "Rotate the key" }],
    ["claim_task", {}],
    ["complete_task", { task_id: 1, note: "Done" }],
    ["get_standup", {}],
  ]) {
    const reply = await api.reply(name, args);
    expect([fits(successOf(name), reply), fits(successOf("list_tasks"), reply)], name).toEqual([true, false]);
  }
  const { Failure } = document.components.schemas;
  const refusal = await api.reply("get_task", { task_id: 9 });
  expect(fits(Failure, refusal)).toBe(true);
  expect(Object.keys(refusal.error)).toEqual(Object.keys(Failure.properties.error.properties));
  expect(operation("undo").parameters.map(({ name }) => name)).toContain("Idempotency-Key");
});

test("the actor is the token's name and the agent header, and only the holder's calls renew its lease", async () => {
  const sandbox = useSandbox();
  const clock = shiftedClock(sandbox);
  const token = await addToken(sandbox, { name: "laptop" });
  const server = await startHttp(sandbox, ["--store", "memory:", "--lease", "1h"], { env: clock.env });
  const api = server.api(token);
  await api.call("add_task", { title: "Work" });
  const holder = await server.mcp(token, "one");
  const { task } = await holder.call("claim_task");
  expect(task.assignee).toBe("laptop/one");
  expect(Date.parse(task.lease_expires_at) - Date.parse(task.updated_at)).toBe(3_600_000);
  expect((await server.api(token, "two").refusal("claim_task", { task_id: 1 })).code).toBe("CONFLICT");

  const stored = async () => (await api.call("get_task", { task_id: 1 })).task;
  let before = task;
  for (const [index, { call }] of [holder, server.api(token, "one")].entries()) {
    clock.shift((index + 1) * 25 * 60_000);
    expect(await stored()).toEqual(before);
    await call("list_tasks");
    const renewed = await stored();
    expect(renewed).toEqual({
      ...task,
      lease_expires_at: expect.toSatisfy((end) => end > before.lease_expires_at),
    });
    before = renewed;
  }
  expect((await server.api(token, "x".repeat(101)).refusal("list_tasks")).message).toContain("limit of 100");
});

test.each(["tasks.db", "tasks.json"])(
  "a damaged %s fails calls and /readyz until it is mended, and is left alone",
  async (name) => {
    const sandbox = useSandbox();
    const file = join(sandbox.dir, name);
    const damaged = "<<<<<<< ours\n".repeat(100);
    writeFileSync(file, damaged);
    const [token, server] = await Promise.all([addToken(sandbox), startHttp(sandbox, ["--store", name])]);
    const failure = {
      status: 500,
      json: { error: { code: "SERVER_ERROR", message: expect.stringContaining(file) } },
    };
    expect(await postTool(server, token, "list_tasks")).toMatchObject(failure);
    expect(await postTool(server, token, "add_task", { title: "Lost?" })).toMatchObject(failure);
    expect(await send(server, "GET", "/api/v1/changes", bearer(token))).toMatchObject(failure);
    const ready = await send(server, "GET", "/readyz");
    expect([ready.status, ready.body.includes(name), (await send(server, "GET", "/healthz")).status]).toEqual(
      [503, false, 200],
    );
    expect(readFileSync(file, "utf8")).toBe(damaged);

    rmSync(file);
    expect((await send(server, "GET", "/readyz")).status).toBe(200);
    await server.api(token).call("add_task", { title: "Mended" });
  },
);

test("a plain JSON list, which names no owner, belongs to --user and not to the first caller", async () => {
  const sandbox = useSandbox();
  writeFileSync(
    join(sandbox.dir, "tasks.json"),
    JSON.stringify([{ id: 1, title: "Ours", completed: false }]),
  );
  const server = await startHttp(sandbox, ["--store", "tasks.json", "--user", "team"]);
  for (const [user, total] of [
    ["stranger", 0],
    ["team", 1],
  ]) {
    expect((await server.api(await addToken(sandbox, { user })).call("list_tasks")).total).toBe(total);
  }
});
