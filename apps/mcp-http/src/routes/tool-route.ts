import { PERSON_HEADER } from "@taskloom/config";
import { LIMITS, TaskloomError } from "@taskloom/core";
import type { Catalogue } from "@taskloom/tools";
import type { Context, Handler } from "hono";
import { withCallerJudging } from "../proof/caller-judges.js";
import { within } from "../waiting/within.js";
import { parseJson, readBody } from "./read-body.js";
import { replyResponse } from "./responses.js";
import type { AppEnv, Services } from "./services.js";

/** The header's draft standard puts the key in quotes, and most clients do not. */
function readIdempotencyKey(header: string | undefined): string | undefined {
  const key = header?.replace(/^"(.*)"$/, "$1");
  if (key === undefined || (key.trim() && key.length <= LIMITS.label)) return key;
  const message = `The Idempotency-Key header must be 1 to ${LIMITS.label} characters, such as a UUID.`;
  throw new TaskloomError("VALIDATION_ERROR", message, { reason: "bad_idempotency_key" });
}

const isPerson = (c: Context<AppEnv>): boolean => c.req.header(PERSON_HEADER)?.toLowerCase() === "true";

export const catalogueOf = (c: Context<AppEnv>, services: Services): Catalogue =>
  isPerson(c) ? services.personsCatalogue(c.get("grant")) : services.catalogue;

/** The JSON API: a tool's arguments in, its reply out. */
export function toolRoute(services: Services): Handler<AppEnv> {
  const { challenge, timeoutMs } = services;
  return async (c) => {
    const name = c.req.param("name") ?? "";
    c.set("operation", name);
    const body = await readBody(c.env.incoming);
    const args = body.length === 0 ? {} : parseJson(body);
    if (args === undefined) {
      const message = "The body is not JSON in UTF-8. Send the tool's arguments as a JSON object.";
      throw new TaskloomError("VALIDATION_ERROR", message);
    }
    // Only here, since it is a model that calls /mcp.
    const caller = { ...c.get("caller"), person: isPerson(c) };
    const catalogue = catalogueOf(c, services);
    const { proof, passive } = c.get("context");
    const options = { idempotencyKey: readIdempotencyKey(c.req.header("idempotency-key")), passive };
    const answer = proof
      ? withCallerJudging(args, c.get("context"), (rest, prover) =>
          catalogue.call(name, rest, { ...caller, prover }, options),
        )
      : catalogue.call(name, args, caller, options);
    const reply = await within(timeoutMs, answer);
    if (reply.success) return replyResponse(reply);
    const { code } = reply.error;
    c.set("code", code);
    if (code === "UNAUTHORIZED") return replyResponse(reply, { headers: challenge() });
    const lacksScope = code === "FORBIDDEN" && c.get("grant").scope === "read";
    return replyResponse(reply, lacksScope ? { headers: challenge("insufficient_scope") } : {});
  };
}
