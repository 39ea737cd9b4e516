import type { WireAttempt, WireTask } from "@taskloom/tools";
import type { JSX } from "preact";
import { counted } from "../text/phrases.js";
import { Fold } from "../widgets/fold.js";
import { Icon } from "../widgets/icon.js";

export const dollars = (cost: number): string => `$${cost.toFixed(2)}`;
export const fewDigits = (count: number): string => count.toLocaleString("en", { notation: "compact" });

/** "12K tokens" and "$0.31", as far as the program reports them. */
export const usageOf = ({ tokens, cost }: Pick<WireAttempt, "tokens" | "cost">): string[] => [
  ...(tokens === undefined ? [] : [`${fewDigits(tokens)} tokens`]),
  ...(cost === undefined ? [] : [dollars(cost)]),
];

export function Landing({ task: { work, status } }: { task: WireTask }): JSX.Element | null {
  if (!work || (!work.landed && status !== "completed")) return null;
  return (
    <span class="chip" data-tone={work.landed ? "good" : "warn"}>
      <Icon name="branch" />
      <span class="clip">{work.landed ? `Landed on ${work.landed.branch}` : "Not landed"}</span>
    </span>
  );
}

export function FailedAttempts({ task: { attempts, status } }: { task: WireTask }): JSX.Element | null {
  if (!attempts) return null;
  return (
    <span class="chip" data-tone={status === "completed" ? undefined : "bad"}>
      {counted(attempts, "failed attempt")}
    </span>
  );
}

/** Why an attempt failed, as the tests said it. */
export function FailureText({ why, failing = [] }: NonNullable<WireAttempt["failure"]>): JSX.Element {
  const unnamed = failing.filter((test) => !why.includes(test));
  return (
    <Fold>
      <pre class="printed">{[why, ...unnamed.map((test) => `Failed: ${test}`)].join("\n")}</pre>
    </Fold>
  );
}
