import * as z from "zod";
import { endExecution } from "./lifecycle.js";
import { hasEnded, RUN_FORMAT, type Run, runSchema } from "./run.js";

// Format 1 stored no phase: it followed from `outcome`, `git`, `pushed` and the steps.
const format1Schema = runSchema.omit({ phase: true, initialFiles: true }).extend({
  format: z.literal(1),
  outcome: z.enum(["merged", "rolled_back"]).optional(),
  furnished: runSchema.shape.initialFiles,
});

/** Reads a run that was saved in format 1. It is saved in today's format when it next changes. */
export function readFormat1(stored: unknown): Run {
  const { outcome, furnished, ...rest } = format1Schema.parse(stored);
  const phase = outcome ?? (rest.git ? "executing" : "planned");
  const run: Run = { ...rest, format: RUN_FORMAT, phase, initialFiles: furnished };
  if (phase === "executing" && run.job !== "work" && run.steps.every(hasEnded)) endExecution(run);
  return run;
}
