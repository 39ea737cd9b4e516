import { cutText, LIMITS, type NewTask, type PlannedTask } from "@taskloom/core";
import * as z from "zod";
import { oneLine } from "../../../refusals.js";

export const plannedStep = z.object({
  title: z.string(),
  description: z.string().optional(),
  files: z.array(z.string()).optional(),
  ref: z.string().optional(),
  depends_on: z.array(z.string()).optional().describe("Refs of steps that it cannot do without"),
});
export type PlannedStep = z.infer<typeof plannedStep>;

/** A goal too long for a title is kept whole as the description. */
export function goalAsTask(goal: string): NewTask {
  const whole = goal.trim();
  const title = cutText(oneLine(whole.split("\n", 1)[0] ?? ""), LIMITS.title);
  return { title, description: title === whole ? undefined : whole };
}

export function stepsAsTasks(steps: readonly PlannedStep[], parentId: string): PlannedTask[] {
  return steps.map(({ title, description, files, ref, depends_on }) => ({
    title,
    description: [description, files?.length && `Files: ${files.join(", ")}`].filter(Boolean).join("\n\n"),
    ref,
    parentId,
    dependsOn: depends_on,
  }));
}
