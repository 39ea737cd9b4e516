import { type Asked, answerKey, type CallContext, JUDGEMENTS_KEY, PROOF_NEEDED } from "@taskloom/config";
import { type Judgement, LIMITS, type Prover, parseInput, TaskloomError } from "@taskloom/core";
import type { Reply } from "@taskloom/tools";
import * as z from "zod";

const label = z.string().max(LIMITS.label);
const text = z.string().max(LIMITS.description);
const names = z.array(z.string());

// Core checks the work as it stores it.
const SAVED = z.object({
  work: z.looseObject({ commit: label, base: label, files: names }).nullish(),
  warning: text.optional(),
});
const BEGUN = z.object({
  missingWork: z
    .array(z.object({ taskId: label, command: text, conflicts: names.optional(), problem: text.optional() }))
    .max(LIMITS.pageSize)
    .optional(),
  warning: text.optional(),
});

const JUDGEMENT = z.discriminatedUnion("outcome", [
  SAVED.extend({
    outcome: z.enum(["proven", "unverified"]),
    verification: z.object({
      verdict: label.min(1),
      command: text,
      commit: label,
      tree: label.optional(),
      summary: text.optional(),
      counts: z.object({ ran: z.int(), before: z.int().optional() }).optional(),
      flaky: names.optional(),
      // Core checks it as it stores it.
      lines: z.any().optional(),
      sandbox: z.literal(false).optional(),
    }),
  }),
  SAVED.extend({
    outcome: z.literal("failed"),
    message: text,
    failing: names,
    details: z.looseObject({}).optional(),
    reason: label.optional(),
    // Core checks it as it stores it.
    request: z.any().optional(),
  }),
  z.object({ outcome: z.literal("running"), message: text }),
]) satisfies z.ZodType<Judgement>;

const JUDGEMENTS = z.record(z.string(), z.object({ version: z.int(), judgement: z.unknown() })).default({});

/**
 * Makes a call for a caller who runs the tests where the work is. If core asks about a task that the body has no
 * judgement of, the reply asks the caller for one, and the caller repeats the call with it.
 */
export async function withCallerJudging(
  body: unknown,
  { asks = [], forList }: CallContext,
  call: (args: unknown, prover: Prover) => Promise<Reply>,
): Promise<Reply> {
  const { [JUDGEMENTS_KEY]: given, ...rest } = Object(body);
  const judgements = parseInput(JUDGEMENTS, given, JUDGEMENTS_KEY);
  const message = "Judge details.task, and repeat the call with the judgement.";
  let details: Asked | undefined;
  const relay =
    <Answer>(schema: z.ZodType<Answer>, ask?: Asked["ask"]) =>
    async (
      task: Asked["task"],
      { signal, onProgress, ...surroundings }: Parameters<Prover["judge"]>[1],
    ): Promise<Answer> => {
      const known = judgements[answerKey({ task, ask })];
      // Only a verdict goes stale. The call's own earlier rounds raise the version of a task that it claims.
      if (known && (ask || known.version === task.version))
        return parseInput(schema, known.judgement, JUDGEMENTS_KEY);
      details ??= { task, surroundings, ask };
      throw new TaskloomError("CONFLICT", message, { reason: PROOF_NEEDED });
    };
  const reply = await call(given === undefined ? body : rest, {
    forList,
    judge: relay(JUDGEMENT),
    ...(asks.includes("begin") && { begin: relay(BEGUN, "begin") }),
    ...(asks.includes("putAside") && { putAside: relay(SAVED, "putAside") }),
    ...(asks.includes("lacks") && { lacks: relay(names, "lacks") }),
  });
  if (reply.success || !details) return reply;
  return {
    success: false,
    error: { code: "CONFLICT", message, reason: PROOF_NEEDED, details: { ...details } },
  };
}
