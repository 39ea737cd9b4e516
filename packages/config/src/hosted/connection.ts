import { setTimeout as sleep } from "node:timers/promises";
import { TaskloomError } from "@taskloom/core";
import { authorization, type HostedReply, type HostedRequest, REPLY_LOST, request } from "./request.js";
import { API_VERSION } from "./wire.js";

const RETRY_AFTER_MS = [100, 1000, 3000];
// A request that took this long to fail has used up its caller's patience.
const RETRY_WITHIN_MS = 30_000;
// For leases and questions about the server, so that one that is away does not hold up an exit.
const SHORT_TIMEOUT_MS = 5000;

/** One actor's requests to one server. */
export interface Connection {
  /** Gives the `data` of a short request with no body, or throws its refusal. */
  ask(method: "GET" | "POST", path: string): Promise<Record<string, unknown>>;
  /** Sends a request that has an `Idempotency-Key`, and repeats it if its reply is lost. */
  post(path: string, options: HostedRequest): Promise<HostedReply>;
}

export const isReplyLost = (error: unknown): error is TaskloomError =>
  error instanceof TaskloomError && error.reason === REPLY_LOST;

export function connectTo(server: string, agent: string | undefined): Connection {
  const sendNow = (path: string, options: HostedRequest): Promise<HostedReply> => {
    const headers = { ...authorization(), ...(agent ? { "Taskloom-Agent": agent } : {}), ...options.headers };
    return request(server, `/api/v1/${path}`, { ...options, headers });
  };

  let isChecked = false;
  /** A server that is too old would drop what it does not know in silence, so it is sent nothing. */
  const send: typeof sendNow = async (path, options) => {
    if (!isChecked) {
      const about = await sendNow("about", { method: "GET", timeoutMs: options.timeoutMs });
      if (!about.success && about.error.code !== "VALIDATION_ERROR") return about;
      isChecked = about.success && Number(about.data.api) >= API_VERSION;
    }
    if (isChecked) return sendNow(path, options);
    const message = `${server} runs an older Taskloom than this one. Upgrade the server.`;
    throw new TaskloomError("SERVER_ERROR", message, { reason: "server_too_old" });
  };

  const ask: Connection["ask"] = async (method, path) => {
    const reply = await send(path, { method, timeoutMs: SHORT_TIMEOUT_MS });
    if (reply.success) return reply.data;
    throw new TaskloomError(reply.error.code, reply.error.message, reply.error);
  };

  const post: Connection["post"] = async (path, options) => {
    const deadline = performance.now() + RETRY_WITHIN_MS;
    try {
      return await send(path, options);
    } catch (lost) {
      if (!isReplyLost(lost)) throw lost;
      for (const pauseMs of RETRY_AFTER_MS) {
        if (performance.now() > deadline) break;
        await sleep(pauseMs);
        const reply = await send(path, options).catch(() => undefined);
        if (reply) return reply;
      }
      const message = `${lost.message} A write may have gone through: look before sending it again.`;
      throw new TaskloomError("SERVER_ERROR", message, { reason: REPLY_LOST });
    }
  };

  return { ask, post };
}
