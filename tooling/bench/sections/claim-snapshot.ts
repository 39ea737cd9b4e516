import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startStdio } from "../../test-support/mcp-client.js";
import { createSandbox, type Sandbox } from "../../test-support/sandbox.js";
import { timed, timingOf } from "../measure.js";
import { printTable, whole } from "../report.js";

const FILES = 50_000;
const ROUNDS = 9;
const TARGET_RATIO = 3;

async function rowsFor(sandbox: Sandbox): Promise<string[][]> {
  const { dir, git } = sandbox;
  const write = (index: number, text: string): void => {
    const folder = join(dir, "src", String(index % 50), String(index % 1000));
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${index}.js`), text);
  };
  for (let index = 0; index < FILES; index++) write(index, `exports.part = ${index % 100};\n`);
  git("init", "-q", "-b", "main");
  git("config", "gc.auto", "0");
  // Git reads again every file that is as new as its index.
  await sleep(1100);
  git("add", ".");
  git("commit", "-qm", "Start");
  const { call } = await startStdio(sandbox, ["--proof"]);

  const rows: string[][] = [];
  for (const edited of [0, 20]) {
    for (let index = 0; index < edited; index++)
      write(index % 2 ? index : FILES + index, `// Edit ${index}\n`);
    const [claims, statuses]: [number[], number[]] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const task_id = (await call("add_task", { title: `Task ${edited} ${round}` })).task.id;
      statuses.push(await timed(async () => git("status", "--porcelain")));
      claims.push(await timed(() => call("claim_task", { task_id })));
      await call("update_task", { task_id, status: "cancelled" });
    }
    if (!existsSync(join(sandbox.dir, ".git", "taskloom-starts")))
      throw new Error("The claim took no snapshot.");
    const [claim, status] = [timingOf(claims).median, timingOf(statuses).median];
    const ratio = claim / status;
    rows.push([
      String(edited),
      whole(status),
      whole(claim),
      `${ratio.toFixed(2)}×`,
      ratio <= TARGET_RATIO ? "yes" : "no",
    ]);
  }
  return rows;
}

/** `claim_task` under proof, which snapshots the worktree, beside `git status`. */
export async function claimSnapshot(): Promise<void> {
  const sandbox = createSandbox();
  printTable(
    `A claim under proof among ${whole(FILES)} files, in ms: median of ${ROUNDS}`,
    ["Uncommitted files", "`git status`", "`claim_task`", "Ratio", "Met"],
    await rowsFor(sandbox).finally(() => sandbox.dispose()),
  );
}
