import { cutText, invalidValues, isRefusal, type TaskloomError } from "@taskloom/core";
import type { WireError } from "../catalogue/reply.js";
import { REPLY_LIMITS, roomIn, shrinkToFit, sizeOf } from "./cut-to-fit.js";
import { wireNameOf } from "./to-wire.js";

const LONGEST_MESSAGE = 3000;

/** Core names a value `dependsOn` where the caller sent `depends_on`. */
function inWireNames(error: TaskloomError): Required<Pick<WireError, "message" | "details">> {
  const { message, details } = error;
  if (isRefusal(error, "invalid_input")) {
    const renamed = invalidValues(
      error.details.problems.map(({ path, problem }) => ({
        path: path.map((step) => (typeof step === "string" ? wireNameOf(step) : step)),
        problem,
      })),
    );
    const isSame = sizeOf(renamed.details.problems) === sizeOf(details.problems);
    return isSame
      ? { message, details }
      : { message: renamed.message, details: { ...details, ...renamed.details } };
  }
  const { field } = details;
  return { message, details: typeof field === "string" ? { ...details, field: wireNameOf(field) } : details };
}

export function toRefusal(error: TaskloomError): WireError {
  const { code, reason } = error;
  const { message, details } = inWireNames(error);
  const refusal = { code, message: cutText(message, LONGEST_MESSAGE), reason, details: {} };
  const copy: Record<string, unknown> = JSON.parse(JSON.stringify(details));
  shrinkToFit(copy, roomIn(REPLY_LIMITS.short) - sizeOf(refusal));
  return { ...refusal, details: copy };
}
