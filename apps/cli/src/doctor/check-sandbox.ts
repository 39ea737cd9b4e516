import { isTaskloomError } from "@taskloom/core";
import type { Context } from "../context/context.js";
import { SANDBOX_OFF } from "../views/proof-evidence.js";
import { hasProof } from "./check-proof.js";
import type { Finding } from "./finding.js";

const settingsFor = async ({ settings }: Context) =>
  (await import("@taskloom/agent")).trySandbox(settings.dir);

/** Refuses to connect agents whose every completion would be refused. `isAsked` is for a flag that turns testing on. */
export async function requireSandbox(context: Context, isAsked: boolean | undefined): Promise<void> {
  if (isAsked ?? (await hasProof(context))) await settingsFor(context);
}

/** Undefined where proof is off and a sandbox would start. */
export async function checkSandbox(context: Context): Promise<Finding | undefined> {
  const [subject, isNeeded] = ["Sandbox", await hasProof(context)];
  try {
    const { isOn, network, ports, places } = await settingsFor(context);
    if (!isNeeded) return undefined;
    if (!isOn) return { subject, status: "tip", message: `${SANDBOX_OFF}. See git config taskloom.sandbox.` };
    const allowed = [
      ...(network ? ["the network"] : ports.map((port) => `port ${port}`)),
      ...places.map(({ path }) => path),
    ];
    const more = allowed.length > 0 ? ` You have allowed them ${allowed.join(", ")}.` : "";
    return { subject, status: "ok", message: `Tests run without your files and the network.${more}` };
  } catch (error) {
    if (!isTaskloomError(error)) throw error;
    return { subject, status: isNeeded ? "failed" : "tip", message: error.message };
  }
}
