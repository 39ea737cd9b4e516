import type { HttpBindings } from "@hono/node-server";
import type { CallContext } from "@taskloom/config";
import type { ErrorCode } from "@taskloom/core";
import type { Caller, Catalogue } from "@taskloom/tools";
import type { Logger } from "pino";
import type { Grant, Verifier } from "../access/grant.js";
import type { Challenge, OAuthSettings } from "../access/oauth-resource.js";
import type { RateLimiter } from "../access/rate-limiter.js";
import type { TakeStreamPlace } from "../feed/open-streams.js";
import type { PlaceOf } from "../proof/place-of-caller.js";

/** What the routes are built from. */
export interface Services {
  version: string;
  /** Where the server listens, and where clients reach it. Neither ends in a slash. */
  listenUrl: string;
  baseUrl: string;
  oauth?: OAuthSettings;
  readOnly: boolean;
  timeoutMs: number;
  leaseMs: number;
  catalogue: Catalogue;
  /** The same for a person. Only the owner of the server's folder gets the tools that reach its code. */
  personsCatalogue(grant: Grant): Catalogue;
  placeOf: PlaceOf;
  verify: Verifier;
  canVerify(): boolean;
  challenge: Challenge;
  limitRate: RateLimiter;
  takeStreamPlace: TakeStreamPlace;
  log: Logger;
  stopping: AbortSignal;
}

export interface AppEnv {
  Bindings: HttpBindings;
  Variables: {
    grant: Grant;
    caller: Caller;
    context: CallContext;
    /** For the log: the tool or MCP method that was asked for, and the code of a failure. */
    operation?: string;
    code?: ErrorCode;
    /** For the log: why the token was refused. */
    tokenRefused?: string;
  };
}
