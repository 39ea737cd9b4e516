import type { WireTask } from "@taskloom/tools";
import type { Field } from "../terminal/layout.js";

type Proof = NonNullable<WireTask["verification"]>;

export const SANDBOX_OFF = "Off, so the tests ran with all of your rights";

const isProven = ({ verdict }: Pick<Proof, "verdict">): boolean =>
  verdict !== "unverified" && verdict !== "overridden";

/** "passed", or "overridden by maria". */
export const verdictOf = ({ verdict, overridden_by }: Omit<Proof, "at">): string =>
  overridden_by ? `overridden by ${overridden_by}` : verdict.replaceAll("_", " ");

/**
 * What the tests said about a task, and what was tested. Where no work was saved, the commit may be only the one that
 * the tested files were edited from, so the tree is named alone.
 */
export function evidenceFields(proof: Omit<Proof, "at"> | undefined, { namesWork = true } = {}): Field[] {
  if (!proof) return [];
  const { command, flaky, commit, tree } = proof;
  // An override's summary only repeats its verdict.
  const summary = proof.overridden_by ? undefined : proof.summary;
  const tested = [
    (namesWork || !tree) && /^[\da-f]{7,}$/.test(commit) && `commit ${commit.slice(0, 10)}`,
    tree && `tree ${tree.slice(0, 10)}`,
  ];
  return [
    ["Proof", [verdictOf(proof), summary].filter(Boolean).join(": "), isProven(proof) ? "green" : "yellow"],
    ["Tests", command],
    ["Sandbox", proof.sandbox === false && SANDBOX_OFF, "yellow"],
    ["Flaky", flaky?.join("\n"), "yellow"],
    ["Tested", command && tested.filter(Boolean).join(", ")],
  ];
}
