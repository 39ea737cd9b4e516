// The first minute of proof: what it sees in this project, for init, setup and doctor.
import type { Survey } from "@taskloom/agent";
import { isProofOn } from "@taskloom/config";
import { isTaskloomError } from "@taskloom/core";
import { onWire } from "@taskloom/tools";
import type { Context } from "../context/context.js";
import { withProject } from "../context/with-project.js";
import { wrapped } from "../terminal/layout.js";
import { counted, type Line } from "../terminal/line.js";
import { stderr } from "../terminal/output.js";
import type { Finding } from "./finding.js";

const SHOWN_FAILURES = 5;

export const hasProof = ({ settings, location }: Context): Promise<boolean> =>
  isProofOn({ flag: false, dir: settings.dir, repository: location.repository });

function describe({ command, checks, tests, seconds, failing, failingTotal, blind }: Survey): string {
  const shown = failing.slice(0, SHOWN_FAILURES);
  const more = failingTotal > shown.length ? ` and ${failingTotal - shown.length} more` : "";
  return [
    command && `${command} ran ${tests === undefined ? "" : `${counted(tests, "test")} `}in ${seconds} s.`,
    command && (failingTotal > 0 ? `Red already: ${shown.join(", ")}${more}.` : "Nothing is red."),
    checks.length > 0 && `Each proof also runs these checks: ${checks.join(", ")}.`,
    ...blind,
  ]
    .filter(Boolean)
    .join("\n");
}

export const PROOF_PITCH =
  "Recommended: with proof on, a task is completed only after the project's tests have run its change, in a sandbox.";

/** For the moment at which proof is turned on. */
export const proofLines = ({ status, message }: Finding, width: number): Line[] => [
  "Completing a task runs the project's tests first.",
  ...wrapped("  ", message, width, status === "failed" ? "red" : undefined),
];

/** Runs the project's tests, so it is only for a user who has turned proof on. */
export async function checkProof(context: Context): Promise<Finding> {
  const subject = "Proof";
  try {
    const survey = await withProject(context, {}, ({ surveyProof }, project, progress) =>
      surveyProof(project, progress),
    );
    return { subject, status: survey.command ? "ok" : "tip", message: describe(survey), ...onWire(survey) };
  } catch (error) {
    if (!isTaskloomError(error)) throw error;
    return { subject, status: error.reason === "no_commit" ? "tip" : "failed", message: error.message };
  } finally {
    stderr.status("");
  }
}
