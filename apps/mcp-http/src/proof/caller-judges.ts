import { JUDGEMENTS_KEY, PROOF_NEEDED } from "@taskloom/config";
import { type Judgement, LIMITS, type Prover, parseInput, type Task, TaskloomError } from "@taskloom/core";
import type { Reply } from "@taskloom/tools";
import * as z from "zod";

const label = z.string().max(LIMITS.label);
const text = z.string().max(LIMITS.description);
const names = z.array(z.string());

const JUDGEMENT = z.discriminatedUnion("outcome", [
  z.object({
    outcome: z.enum(["proven", "unverified"]),
    verification: z.object({
      verdict: label.min(1),
      command: text,
      commit: label,
      tree: label.optional(),
      summary: text.optional(),
      counts: z.object({ ran: z.int(), before: z.int().optional() }).optional(),
      flaky: names.optional(),
      sandbox: z.literal(false).optional(),
    }),
  }),
  z.object({
    outcome: z.literal("failed"),
    message: text,
    failing: names,
    details: z.looseObject({}).optional(),
    // Core checks it as it stores it.
    request: z.any().optional(),
  }),
  z.object({ outcome: z.literal("running"), message: text }),
]) satisfies z.ZodType<Judgement>;

const JUDGEMENTS = z.record(z.string(), z.object({ version: z.int(), judgement: JUDGEMENT })).default({});

/**
 * Makes a call for a caller who runs the tests where the work is. If core asks about a task that the body has no
 * judgement of, the reply asks the caller for one, and the caller repeats the call with it.
 */
export async function withCallerJudging(
  body: unknown,
  call: (args: unknown, prover: Prover) => Promise<Reply>,
): Promise<Reply> {
  const { [JUDGEMENTS_KEY]: given, ...rest } = Object(body);
  const judgements = parseInput(JUDGEMENTS, given, JUDGEMENTS_KEY);
  const message = "Judge details.task, and repeat the call with the judgement.";
  let task: Task | undefined;
  const reply = await call(given === undefined ? body : rest, {
    async judge(asked) {
      const known = judgements[asked.id];
      if (known?.version === asked.version) return known.judgement;
      task ??= asked;
      throw new TaskloomError("CONFLICT", message, { reason: PROOF_NEEDED });
    },
  });
  if (reply.success || !task) return reply;
  return { success: false, error: { code: "CONFLICT", message, reason: PROOF_NEEDED, details: { task } } };
}
