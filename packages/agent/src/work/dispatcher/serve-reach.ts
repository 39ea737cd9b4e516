// An agent cannot write to the list's store. It gets the few routes of a hosted list that `taskloom` and `taskloom-mcp`
// use, on loopback, with a token that ends with its turn.
import { randomBytes, timingSafeEqual } from "node:crypto";
import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { API_VERSION, LIMITS, TaskloomError } from "@taskloom/core";
import { type Reply, requestTooLarge } from "@taskloom/tools";
import type { Assignment } from "./editor.js";
import { failureReply, refusedReply } from "./reach.js";

/** The dispatcher keeps the claim, so the routes for leases have nothing to do. */
const FIXED_ANSWERS: Readonly<Record<string, Record<string, unknown>>> = {
  "/api/v1/about": { api: API_VERSION },
  "/api/v1/changes/last": { last_change: 0 },
  "/api/v1/leases/renew": { lease_ms: 3_600_000 },
  "/api/v1/leases/expire": {},
};

export interface ServedReach {
  url: string;
  token: string;
  close(): void;
}

async function answer(request: IncomingMessage, token: string, call: Assignment["call"]): Promise<Reply> {
  const [given, expected] = [
    Buffer.from(request.headers.authorization ?? ""),
    Buffer.from(`Bearer ${token}`),
  ];
  if (given.length !== expected.length || !timingSafeEqual(given, expected))
    throw new TaskloomError("UNAUTHORIZED", "Send the token in TASKLOOM_TOKEN.");
  const data = FIXED_ANSWERS[request.url ?? ""];
  if (data) return { success: true, data };
  const tool = /^\/api\/v1\/tools\/(\w+)$/.exec(request.url ?? "")?.[1];
  if (!tool || request.method !== "POST") return refusedReply("Send POST /api/v1/tools/NAME.");
  if (!(Number(request.headers["content-length"] ?? Number.NaN) <= LIMITS.requestBytes))
    throw requestTooLarge();
  const body = await text(request);
  try {
    return call(tool, Object(JSON.parse(body || "{}")));
  } catch {
    return refusedReply("The body is not JSON.");
  }
}

export async function serveReach(call: Assignment["call"]): Promise<ServedReach> {
  const token = randomBytes(24).toString("hex");
  const server = createServer(async (request, response) => {
    const reply = await answer(request, token, call).catch(failureReply);
    const status = reply.success ? 200 : reply.error.code === "UNAUTHORIZED" ? 401 : 400;
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(reply));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    token,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
