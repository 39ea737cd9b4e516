import type { ErrorCode } from "@taskloom/core";
import type { Reply, ToolMap, ToolName, ToolOutput, WireRefusal } from "@taskloom/tools";
import { holdSignIn, signOut, token } from "../session/token.js";
import { wordRefusal } from "../text/word-refusal.js";

const CALL_TIMEOUT_MS = 30_000;
// The Date header is cut to whole seconds, so a smaller difference may be none.
const LEAST_CLOCK_SKEW_MS = 5000;

export type InputOf<Name extends ToolName> = ToolMap[Name]["input"];

/** Its message is worded for a person. */
class ApiError extends Error {
  constructor(
    readonly code: ErrorCode | "UNREACHABLE",
    message: string,
    readonly refusal?: WireRefusal,
  ) {
    super(message);
  }
}

export const hasCode = (error: unknown, code: ApiError["code"]): error is ApiError =>
  error instanceof ApiError && error.code === code;

/** The reason and details of a failure, if the server gave any. */
export const refusalOf = (error: unknown): WireRefusal | undefined =>
  error instanceof ApiError ? error.refusal : undefined;

const unreachable = (): never => {
  throw new ApiError("UNREACHABLE", "The server did not answer. Check that taskloom-http is running.");
};

let clockSkew = 0;

/** For saying how long ago or how far off a moment is. The browser's clock may not match the server's. */
export const serverNow = (): number => Date.now() + clockSkew;

/** Gives a successful response, and throws any other as an `ApiError`. */
export async function request(
  path: string,
  init: RequestInit & { headers?: Record<string, string> },
  sent = token.get(),
): Promise<Response> {
  const headers = {
    ...init.headers,
    Authorization: `Bearer ${sent}`,
    "Content-Type": "application/json",
    // An actor of its own, so that it is not taken for an agent that shares the token.
    "Taskloom-Agent": "board",
    "Taskloom-Person": "true",
  };
  const response = await fetch(`api/v1/${path}`, { ...init, headers }).catch(unreachable);
  const skew = Date.parse(response.headers.get("Date") ?? "") - Date.now();
  clockSkew = Math.abs(skew) > LEAST_CLOCK_SKEW_MS ? skew : 0;
  if (response.ok) return response;

  const reply: Reply | undefined = await response.json().catch(() => undefined);
  // Without a reply of ours, it was a proxy that answered.
  if (reply?.success !== false) return unreachable();
  const { code, message } = reply.error;
  if (response.status === 401 && sent && sent === token.get()) signOut(message);
  const refusal = { details: {}, ...reply.error } as WireRefusal;
  throw new ApiError(code, wordRefusal(refusal) ?? message, refusal);
}

/** Gives the `data` of a tool's reply. */
export async function post<Data>(
  name: string,
  args: object,
  headers?: Record<string, string>,
): Promise<Data> {
  const checkSignIn = holdSignIn();
  const signal = AbortSignal.timeout(CALL_TIMEOUT_MS);
  const response = await request(`tools/${name}`, {
    method: "POST",
    body: JSON.stringify(args),
    headers,
    signal,
  });
  const { data } = await response.json().catch(unreachable);
  checkSignIn();
  return data;
}

export const callTool = <Name extends ToolName, const Input extends InputOf<Name>>(
  name: Name,
  args: Input,
  headers?: Record<string, string>,
): Promise<ToolOutput<Name, Input>> => post(name, args, headers);
