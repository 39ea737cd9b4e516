import { constants } from "node:os";
import type * as Agent from "@taskloom/agent";
import { proofFolder } from "@taskloom/config";
import { stderr } from "../terminal/output.js";
import { readProofSettings, SIGNALS } from "./command-prover.js";
import { type Context, readOnlyRefusal } from "./context.js";

/** Loads the agent package, and runs `work` on the repository that the command is in. A signal ends its tests first. */
export async function withProject<Result>(
  { settings, values }: Context,
  { writes }: { writes?: boolean },
  work: (agent: typeof Agent, project: Agent.Project, progress: Agent.Progress) => Promise<Result>,
): Promise<Result> {
  if (writes && settings.readOnly) throw readOnlyRefusal();
  const agent = await import("@taskloom/agent");
  const stateFolder = proofFolder();
  const project = await agent.openProject({
    dir: settings.dir,
    stateFolder,
    settings: readProofSettings(values),
  });
  const stop = new AbortController();
  const working = work(agent, project, { signal: stop.signal, report: stderr.status });
  for (const signal of SIGNALS) {
    const exit = (): never => process.exit(128 + constants.signals[signal]);
    process.once(signal, () => {
      stop.abort();
      working.then(exit, exit);
    });
  }
  return working;
}
