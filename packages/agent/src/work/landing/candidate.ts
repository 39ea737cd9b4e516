// What goes into a landing, and what comes out.
import type { Case, Ruling } from "../../proof/ruling.js";
import { someOf } from "../../refusals.js";
import { accountOf } from "../attempt.js";
import type { Patch } from "../saved-work.js";

/** One task's work, waiting to land. */
export interface Candidate {
  id: string;
  work: Patch;
  /**
   * The message of the commit that is made of the work, through the user's hooks. Without one, `work.commit` is such a
   * commit already. It then lands as it is, or as a copy if the target has moved.
   */
  message?: string;
  /** Makes that commit a merge, with these as its further parents. It is made even if it changes no file. */
  merges?: readonly string[];
  /** How the judge accepted the work on its own base. Where it lands on just that base, it is not judged again. */
  ruling?: Ruling;
  mustPass: readonly string[];
  grants: Case["grants"];
  /** It lands only with or after these, where they wait in the same queue. */
  dependsOn: readonly string[];
  /** For a revert: the commit from before the reverted work. A test that was red there may be red again. */
  returnsTo?: string;
}

export type Outcome = { id: string } & (
  | /** `ruling` is about `tree`, which the whole batch makes together. */
  { outcome: "landed"; commit: string; tree: string; ruling: Ruling }
  | { outcome: "already_landed"; commit: string }
  | { outcome: "conflict"; paths: string[] }
  | { outcome: "failed"; ruling: Ruling }
  | { outcome: "blocked"; by: string }
  | { outcome: "withdrawn" }
);

export const hasLanded = (each: Outcome): each is Extract<Outcome, { commit: string }> =>
  each.outcome === "landed" || each.outcome === "already_landed";

/** Why work did not land on `branch`, as its task is told. */
export function causeOf(outcome: Outcome, branch: string): string | undefined {
  switch (outcome.outcome) {
    case "conflict":
      return `It conflicts with ${branch} in ${someOf(outcome.paths)}.`;
    case "failed":
      return `On top of ${branch}: ${accountOf(outcome.ruling)}`;
    case "blocked":
      return `It builds on ${outcome.by}, which has not landed.`;
    case "withdrawn":
      return "The task changed while it was being tested.";
    default:
      return undefined;
  }
}
