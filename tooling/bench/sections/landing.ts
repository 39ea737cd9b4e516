import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCli } from "../../test-support/cli.js";
import { startStdio } from "../../test-support/mcp-client.js";
import { createSandbox, type Sandbox } from "../../test-support/sandbox.js";
import { timed } from "../measure.js";
import { printTable, whole } from "../report.js";

const TASKS = 20;
const BAD_TASK = 12;

const testOf = (name: string, check: string): string =>
  `require("node:test")("${name}", () => require("node:assert").ok(${check}));\n`;

function writeProject({ dir, home, git }: Sandbox, files: number): void {
  for (let index = 0; index < files; index++) {
    const folder = join(dir, "data", String(index % 100));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${index}.txt`), `${index}\n`);
  }
  for (let index = 0; index < TASKS; index++)
    writeFileSync(join(dir, `${index}.js`), "exports.half = (n) => n;\n");
  writeFileSync(join(dir, "all.test.js"), testOf("loads", 'require("./0.js")'));
  writeFileSync(
    join(dir, ".taskloom.json"),
    JSON.stringify({ verify: `echo >> "${home}/count/runs"; node all.test.js` }),
  );
  mkdirSync(join(home, "count"));
  git("init", "-q", "-b", "main");
  git("config", "taskloom.allowPath", join(home, "count"));
  git("add", ".");
  git("commit", "-qm", "Start");
}

/** Each task is proven alone. The bad one has a test that the first task's work turns red. */
async function measure(sandbox: Sandbox, files: number, hasBadTask: boolean): Promise<string[]> {
  const { dir, home, git } = sandbox;
  writeProject(sandbox, files);
  const { call } = await startStdio(sandbox, ["--proof"]);
  for (let index = 0; index < TASKS; index++) {
    const task_id = (await call("add_task", { title: `Halve in part ${index}` })).task.id;
    await call("claim_task", { task_id });
    writeFileSync(join(dir, `${index}.js`), "exports.half = (n) => n / 2;\n");
    if (hasBadTask && index === BAD_TASK)
      appendFileSync(join(dir, "all.test.js"), testOf("keeps", 'require("./0.js").half(2) === 2'));
    while ((await call("complete_task", { task_id })).status === "verifying");
    git("reset", "-q", "--hard");
  }
  const runs = (): number => readFileSync(join(home, "count", "runs")).length;
  const before = runs();
  const ms = await timed(() => runCli(sandbox, ["land"]));
  const landingRuns = runs() - before;
  const landed = Number(git("rev-list", "--count", "main")) - 1;
  if (landed !== TASKS - Number(hasBadTask)) throw new Error(`${landed} tasks landed.`);
  const diffMs = await timed(() => runCli(sandbox, ["diff", "1"]));
  const revertMs = await timed(() => runCli(sandbox, ["revert", "2"]));
  return [whole(files), hasBadTask ? "1" : "0", String(landingRuns), ...[ms, diffMs, revertMs].map(whole)];
}

/** `taskloom land` on 20 proven tasks, with `diff` and `revert` of one. */
export async function landing(): Promise<void> {
  const rows: string[][] = [];
  for (const [files, hasBadTask] of [
    [100, false],
    [100, true],
    [50_000, false],
  ] as const) {
    const sandbox = createSandbox();
    rows.push(await measure(sandbox, files, hasBadTask).finally(() => sandbox.dispose()));
  }
  printTable(
    `Landing ${TASKS} tasks, in ms`,
    ["Files", "Bad tasks", "Runs of the tests", "`land`", "`diff`", "`revert`"],
    rows,
  );
}
