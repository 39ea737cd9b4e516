import { join } from "node:path";
import { runCommand } from "../../../packages/agent/src/process/run-command.js";
import { withTestSite } from "../../../packages/agent/src/proof/open-site.js";
import { openProject } from "../../../packages/agent/src/proof/project.js";
import { runConfined } from "../../../packages/agent/src/proof/sandbox/run-confined.js";
import { openSandbox } from "../../../packages/agent/src/proof/sandbox/sandbox.js";
import { testedProject } from "../../test-support/projects.js";
import { createSandbox } from "../../test-support/sandbox.js";
import { timed, timingOf } from "../measure.js";
import { printTable, whole } from "../report.js";

const SAMPLES = 25;
const TARGET_MS = 50;

/** What the sandbox adds to a command, with the toolchains and the git configuration of whoever runs the benchmark. */
export async function confinement(): Promise<void> {
  const folders = createSandbox();
  try {
    testedProject(folders);
    const project = await openProject({ dir: folders.dir, stateFolder: join(folders.home, "proof") });
    const change = { base: folders.git("rev-parse", "HEAD"), tree: folders.git("rev-parse", "HEAD^{tree}") };
    const [bares, confineds, openings]: [number[], number[], number[]] = [[], [], []];
    await withTestSite(project, change, {}, async (site) => {
      if (!site.sandbox.program) throw new Error("The sandbox is turned off.");
      await site.checkOut(change.tree);
      const command = { line: "true", cwd: site.worktree, env: process.env, timeoutMs: 60_000 };
      for (let sample = 0; sample < SAMPLES; sample++) {
        bares.push(await timed(() => runCommand(site.home, command)));
        confineds.push(await timed(() => runConfined(site, command)));
        openings.push(await timed(() => openSandbox(project)));
      }
    });
    const [bare = 0, confined = 0, opening = 0] = [bares, confineds, openings].map(
      (each) => timingOf(each).median,
    );
    const added = confined - bare + opening;
    printTable(
      `An empty command, in ms: median of ${SAMPLES}`,
      ["Bare", "In the sandbox", "Reading the settings, once a verdict", "Added", "Target", "Met"],
      [[...[bare, confined, opening, added, TARGET_MS].map(whole), added < TARGET_MS ? "yes" : "NO"]],
    );
  } finally {
    await folders.dispose();
  }
}
