import type { Refusals } from "@taskloom/core";
import type { WireRefusal } from "@taskloom/tools";
import { ask, type Consequence, listed } from "./question.js";

/** The reasons for which no test was run: they cannot run, or the list needs proof and this server has it off. */
const UNTESTABLE = ["cannot_test", "prepare_failed", "proof_required"];

function whyNotProven({ task, why, failing, total, files }: Refusals["not_proven"]): Consequence[] {
  const unagreed = Array.isArray(files) ? files.map(String) : [];
  const reasons = [
    ...(total > 0 ? [listed(`${task} has failing tests:`, failing, total)] : []),
    ...(unagreed.length > 0 ? [{ text: "Nobody has agreed to its changes to:", items: unagreed }] : []),
  ];
  return [
    ...reasons,
    { text: reasons.length > 0 ? "The reason:" : `The tests do not prove ${task}.`, output: why },
  ];
}

/** Why a completion has no proof. Undefined for a refusal that is about something else. */
export function lackOfProof(refusal: WireRefusal): Consequence[] | undefined {
  if (refusal.reason === "not_proven") return whyNotProven(refusal.details);
  if (!UNTESTABLE.includes(refusal.reason)) return undefined;
  return [{ text: "No test could be run.", output: refusal.message }];
}

/** An override skips the tests of all the `count` tasks that are being completed. */
export function agreesWithoutProof(
  name: string,
  consequences: Consequence[],
  count: number,
): Promise<boolean> {
  const hint = `${count > 1 ? `All ${count}` : "It"} will be recorded as completed without proof.`;
  return ask({ title: `${name}?`, consequences, hint, yes: "Override" });
}
