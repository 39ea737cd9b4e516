import type { ToolName, ToolOutput } from "@taskloom/tools";
import { holdSignIn } from "../session/token.js";
import { pause, refresh } from "../state/use-live.js";
import { callTool, hasCode, type InputOf, refusalOf } from "./request.js";

const RETRY_PAUSES_MS = [400, 1200];

/**
 * The idempotency keys of one thing that a person wants done, by the call that was sent. Whatever offers to send that
 * thing again keeps them, and they are dropped with it. The same words typed later are a new thing, with new keys.
 */
export type Keys = Map<string, string>;

// `randomUUID` is missing on plain HTTP, which a board on a home network may use.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Sends a write so that it happens at most once, and tries again if no reply comes. */
export async function send<Name extends ToolName, const Input extends InputOf<Name>>(
  name: Name,
  args: Input,
  keys: Keys = new Map(),
): Promise<ToolOutput<Name, Input>> {
  const call = JSON.stringify([name, args]);
  const key = keys.get(call) ?? newKey();
  keys.set(call, key);
  const checkSignIn = holdSignIn();
  try {
    for (const wait of RETRY_PAUSES_MS) {
      try {
        return await callTool(name, args, { "Idempotency-Key": key });
      } catch (error) {
        if (!hasCode(error, "UNREACHABLE")) throw error;
        await pause(wait);
        checkSignIn();
      }
    }
    return await callTool(name, args, { "Idempotency-Key": key });
  } finally {
    // A refusal often means that the page was behind, so it reads again either way.
    refresh();
  }
}

/** Whether the server may have acted on a write that ended in this error. */
export const mayHaveHappened = (error: unknown): boolean =>
  !refusalOf(error) || hasCode(error, "SERVER_ERROR") || hasCode(error, "RATE_LIMITED");
