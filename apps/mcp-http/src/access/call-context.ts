import { ASKS, type CallContext, CONTEXT_HEADER, ENDED_LIMIT } from "@taskloom/config";
import { LIMITS, parseInput, TaskloomError, type WorkplaceProbe } from "@taskloom/core";
import * as z from "zod";

const label = z.string().min(1).max(LIMITS.label);
const path = z.string().min(1).max(LIMITS.listEntry);

/** Keys that a newer client adds are dropped. */
const CONTEXT = z.object({
  workplace: z
    .object({
      machine: label,
      worktree: path.optional(),
      branch: path.optional(),
      commit: z
        .string()
        .regex(/^[0-9a-f]{7,64}$/, "must be a commit's hash.")
        .optional(),
      process: label.optional(),
    })
    .optional(),
  ended: z.array(label).max(ENDED_LIMIT).optional(),
  proof: z.boolean().optional(),
  asks: z.array(z.enum(ASKS)).max(ASKS.length).optional(),
  forList: z.boolean().optional(),
  passive: z.boolean().optional(),
}) satisfies z.ZodType<CallContext>;

export function readContext(header: string | undefined): CallContext {
  if (!header) return {};
  let json: unknown;
  try {
    json = JSON.parse(decodeURIComponent(header));
  } catch {
    throw new TaskloomError("VALIDATION_ERROR", `The ${CONTEXT_HEADER} header must be percent-encoded JSON.`);
  }
  return parseInput(CONTEXT, json, `The ${CONTEXT_HEADER} header`);
}

/** The server cannot see the caller's machine, so it takes the caller's word. */
export function reportedWorkplace({ workplace, ended = [] }: CallContext): WorkplaceProbe | undefined {
  if (!workplace) return undefined;
  return {
    here: async () => workplace,
    hasEnded: async ({ machine, process }) => machine === workplace.machine && ended.includes(process ?? ""),
  };
}
