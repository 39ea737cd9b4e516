import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { API_VERSION, hostedList, JUDGEMENTS_KEY } from "@taskloom/config";
import { expect, onTestFinished, test, vi } from "vitest";

/** A server that gives this answer about itself, and keeps the bodies of the calls that it is sent. */
async function listOn(about: object) {
  const calls = [];
  const server = createServer(async (request, response) => {
    const isCall = request.url !== "/api/v1/about";
    if (isCall) calls.push(await json(request));
    response.end(JSON.stringify(isCall ? { success: true, data: {} } : about));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  vi.stubEnv("TASKLOOM_TOKEN", "made-up");
  onTestFinished(() => {
    vi.unstubAllEnvs();
    server.close().closeAllConnections();
  });
  return { calls, list: hostedList({ server: `http://127.0.0.1:${server.address().port}` }) };
}

test.each([
  ["an earlier API", { success: true, data: { api: API_VERSION - 1 } }],
  ["no API version", { success: true, data: { version: "0.1.0" } }],
  ["no such route", { success: false, error: { code: "VALIDATION_ERROR", message: "No such route." } }],
])("a server with %s is refused, and is sent no call", async (_, about) => {
  const { calls, list } = await listOn(about);
  await expect(list.call("add_task", { title: "A" })).rejects.toMatchObject({ reason: "server_too_old" });
  expect(calls).toEqual([]);
});

test("a judgement among a call's own arguments is not passed on", async () => {
  const { calls, list } = await listOn({ success: true, data: { api: API_VERSION } });
  await list.call("complete_task", { task_id: 1, [JUDGEMENTS_KEY]: { "T-001": { outcome: "proven" } } });
  expect(calls).toEqual([{ task_id: 1 }]);
});
