import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { mcpCalls, startStdio, testedProject, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";

/** Stands in for the Anthropic API on loopback: gives these turns in order, and keeps the requests. */
async function scriptedModel(sandbox, turns: object[][]) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const content = turns[requests.push(await json(request)) - 1];
    const stop_reason = requests.length < turns.length ? "tool_use" : "end_turn";
    const usage = { input_tokens: 1, output_tokens: 1 };
    response.setHeader("Content-Type", "application/json");
    response.end(
      JSON.stringify({ id: "msg", type: "message", role: "assistant", content, stop_reason, usage }),
    );
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  sandbox.defer(() => server.close());
  return { requests, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** `nodeArgs` says how to run an example: from source here, and compiled against the tarballs in CI. */
export function exampleTests(nodeArgs: (name: string) => string[], extraEnv = {}) {
  const run = async (sandbox, name: string, env = {}) => {
    const options = { cwd: sandbox.dir, env: { ...sandbox.env, ...extraEnv, ...env } };
    return (await promisify(execFile)(process.execPath, nodeArgs(name), options)).stdout;
  };

  test("embedding the core prints what its comments say", async () => {
    expect(await run(useSandbox(), "embed")).toBe("CONFLICT\n[ 'T-002' ]\n");
  });

  test("an editor of one's own has its work tested and landed by the dispatcher", async () => {
    const sandbox = useSandbox();
    testedProject(sandbox);
    expect(await run(sandbox, "own-editor")).toBe("started T-001\nlanded T-001\ntrue\n");
    expect(sandbox.git("show", "night:CHANGES.md")).toBe("- Start a changelog");
  });

  test("the journal store passes the contract suite", async () => {
    expect(await run(useSandbox(), "journal-store-contract")).toMatch(/pass [1-9]\d+\n.*fail 0\n/);
  });

  test("one's own MCP server has its tool beside Taskloom's", async () => {
    const { dir, env, defer } = useSandbox();
    const client = new Client({ name: "test", version: "1.0.0" });
    defer(() => client.close());
    const server = { command: process.execPath, args: nodeArgs("own-mcp-server") };
    await client.connect(new StdioClientTransport({ ...server, cwd: dir, env: { ...env, ...extraEnv } }));
    expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(
      expect.arrayContaining(["clock", "undo"]),
    );
    expect((await mcpCalls(client).call("add_task", { title: "A" })).task.id).toBe("T-001");
  });

  test("an agent SDK calls the tools as one user, and cannot name another", async () => {
    const sandbox = useSandbox();
    const add = (id: string, input: object) => ({ type: "tool_use", id, name: "add_task", input });
    const model = await scriptedModel(sandbox, [
      [
        add("own", { title: "Renew the certificate", due: "friday" }),
        add("other", { title: "Spy", user_id: "user-7" }),
      ],
      [{ type: "text", text: "Noted." }],
    ]);
    const env = { ANTHROPIC_API_KEY: "made-up-key", ANTHROPIC_BASE_URL: model.url };
    expect(await run(sandbox, "agent-sdk", env)).toBe("Noted.\n");
    expect(model.requests[0].tools).toHaveLength(9);
    expect(model.requests[1].messages.at(-1).content.map(({ content }) => JSON.parse(content))).toMatchObject(
      [{ success: true }, { error: { code: "UNAUTHORIZED" } }],
    );
    const { call } = await startStdio(sandbox, ["--store", "tasks.db", "--user", "user-42"]);
    expect((await call("list_tasks")).tasks).toMatchObject([{ title: "Renew the certificate" }]);
  });
}
