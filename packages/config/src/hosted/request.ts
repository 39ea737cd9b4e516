import { type ErrorCode, TaskloomError } from "@taskloom/core";
import { UsageError } from "../flags.js";

const TIMEOUT_MS = 60_000;
// With these the request never left, so there is no reply to recover.
const NOT_SENT = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT|bad port)$|CERT|SSL|TLS/;
const PROXY_FAILURES = [502, 503, 504];

/** A tool's reply, as the JSON API sends it. */
export type HostedReply =
  | { success: true; data: Record<string, unknown> }
  | {
      success: false;
      error: { code: ErrorCode; message: string; reason: string; details?: Record<string, unknown> };
    };

export interface HostedRequest {
  method?: "GET" | "POST";
  headers?: Record<string, string>;
  body?: object;
  timeoutMs?: number;
}

/** The reason of a failure after which the server may or may not have done what was asked. */
export const REPLY_LOST = "reply_lost";

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isReply(body: unknown): body is HostedReply {
  const { success, data, error } = Object(body);
  return success === true ? data instanceof Object : success === false && typeof error?.message === "string";
}

export function authorization(): Record<string, string> {
  const token = process.env.TASKLOOM_TOKEN?.trim();
  // A host that lacks the variable may pass on its placeholder.
  if (!token || token.startsWith("${"))
    throw new UsageError("A hosted list needs a token. Set TASKLOOM_TOKEN.");
  return { Authorization: `Bearer ${token}` };
}

function noAnswer(server: string, error: Error & { cause?: NodeJS.ErrnoException }): TaskloomError {
  const cause = String(error.cause?.code ?? error.cause?.message ?? error.message);
  const message = `No answer from ${new URL(server).origin} (${cause}). Check the address, and that the server runs.`;
  const reason = NOT_SENT.test(cause) ? "server_unreachable" : REPLY_LOST;
  return new TaskloomError("SERVER_ERROR", message, { reason });
}

/** Sends one request to a Taskloom server. A refusal is a reply; anything else that goes wrong is thrown. */
export async function request(
  server: string,
  path: string,
  options: HostedRequest = {},
): Promise<HostedReply> {
  const { method = "POST", headers = {}, body, timeoutMs = TIMEOUT_MS } = options;
  // The error of `fetch` would repeat the value, which may be a token.
  const [unfit] = Object.entries(headers).find(([, value]) => !/^[ -~]*$/.test(value)) ?? [];
  if (unfit)
    throw new TaskloomError(
      "VALIDATION_ERROR",
      `The ${unfit} header can hold only plain ASCII. Check its value.`,
    );

  const { status, text } = await fetch(server + path, {
    method,
    headers: { "content-type": "application/json", ...headers },
    body: body && JSON.stringify(body),
    // A redirect would turn the POST into a GET, or send the task's text elsewhere.
    redirect: "manual",
    signal: AbortSignal.timeout(timeoutMs),
  })
    .then(async (response) => ({ status: response.status, text: await response.text() }))
    .catch((error) => {
      throw noAnswer(server, error);
    });
  const reply = parseJson(text);
  if (isReply(reply)) return reply;
  const answered = `${server} answered with status ${status}, but not as a Taskloom server does.`;
  throw PROXY_FAILURES.includes(status)
    ? new TaskloomError("SERVER_ERROR", `${answered} Check that the server behind its proxy runs.`, {
        reason: REPLY_LOST,
      })
    : new TaskloomError("SERVER_ERROR", `${answered} Check --url.`, { reason: "not_a_taskloom_server" });
}
