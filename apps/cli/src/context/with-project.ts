import { constants } from "node:os";
import type * as Agent from "@taskloom/agent";
import { proofFolder } from "@taskloom/config";
import type { WireTask } from "@taskloom/tools";
import { stderr } from "../terminal/output.js";
import { readProofSettings, SIGNALS } from "./command-prover.js";
import { type Context, readOnlyRefusal } from "./context.js";

/** A report, without the work that the list takes for unlanded and that has been merged by hand. */
export async function withoutMerged<Report extends { unlanded: WireTask[]; unlanded_total: number }>(
  { location }: Context,
  report: Report,
): Promise<Report> {
  const root = location.repository?.root;
  if (!root || report.unlanded.length === 0) return report;
  const { mergedByHand } = await import("@taskloom/agent");
  // Trouble in git must not cost the reader the report.
  const merged = await mergedByHand(root, report.unlanded).catch((): string[] => []);
  const unlanded = report.unlanded.filter(({ id }) => !merged.includes(id));
  return { ...report, unlanded, unlanded_total: report.unlanded_total - merged.length };
}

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
