import { cutText } from "@taskloom/core";
import { redactSecrets } from "@taskloom/system";
import { oneLine, someOf } from "../../../refusals.js";
import { summaryOf } from "../state/lifecycle.js";
import type { Run, Step } from "../state/run.js";

/** In a code span, text makes no link, mention or markup, and closes no issue. */
function literal(text: string, length: number): string {
  const line = cutText(redactSecrets(oneLine(text)), length);
  const fence = "`".repeat(1 + Math.max(0, ...(line.match(/`+/g) ?? []).map((run) => run.length)));
  return fence.length > 1 ? `${fence} ${line} ${fence}` : `${fence}${line}${fence}`;
}

function describeStep({ id, title, state, verdict, summary, changedTests }: Step, length: number): string {
  const evidence = summary && length >= 120 ? ` ${literal(summary, length)}` : "";
  const result = state === "committed" ? `committed, **${verdict}**${evidence}` : state.replace("_", " ");
  const tests = changedTests ? `; changed existing tests: ${literal(someOf(changedTests, 3), length)}` : "";
  return `- ${id} ${literal(title, length)}: ${result}${tests}`;
}

/** A pull request's description. Titles are shortened before any step's verdict is lost to the limit. */
export function describeRun(run: Run, limit: number): string {
  let description = "";
  for (const length of [500, 120, 40, 12]) {
    const tested = run.verifyCommand
      ? `Taskloom ran ${literal(run.verifyCommand, Math.max(length, 120))} before each commit.`
      : "No test command was found, so nothing was tested.";
    const steps = run.steps.map((step) => describeStep(step, length));
    description = [`${run.taskId}: ${summaryOf(run)}.`, "", ...steps, "", tested].join("\n");
    if (description.length <= limit) break;
  }
  return cutText(description, limit);
}
