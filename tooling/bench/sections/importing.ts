import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { cliData } from "../../test-support/cli.js";
import type { Bench } from "../bench.js";
import { measure, type Operation, type Timing } from "../measure.js";
import { taskMaster } from "../peers/task-master.js";
import { ms, printTable, ratio, whole } from "../report.js";
import { taskAt } from "../workload.js";

const SIZES = [10_000, 100_000];

function writeCsv(dir: string, size: number): string {
  const rows = Array.from({ length: size }, (_, index) => {
    const { title, description, priority, done, tag, project, due, dependsOn } = taskAt(index + 1);
    return [index + 1, title, `"${description}"`, priority, done, tag, project, due, dependsOn].join();
  });
  const file = join(dir, "tasks.csv");
  writeFileSync(file, ["ID,Title,Description,Priority,Done,Tags,Project,Due,Depends on", ...rows].join("\n"));
  return file;
}

function writeTaskMaster(dir: string, size: number): string {
  taskMaster.seed(dir, size, taskAt);
  return join(dir, ".taskmaster", "tasks", "tasks.json");
}

/** The whole of `taskloom import`, into a new SQLite store each time. */
export async function importing({ sandbox }: Bench): Promise<void> {
  const rows: string[][] = [];
  for (const [name, write] of Object.entries({ CSV: writeCsv, "Task Master": writeTaskMaster })) {
    const timings: Timing[] = [];
    for (const size of SIZES) {
      const file = write(sandbox.dir, size);
      const importOnce: Operation = async (step) => {
        const { imported } = await cliData(sandbox, [
          "import",
          file,
          "--store",
          `${name}-${size}-${step}.db`,
        ]);
        if (imported !== size) throw new Error(`Only ${imported} of ${size} tasks were imported.`);
      };
      timings.push(...(await measure([importOnce], { warmUp: 0, samples: 5 })));
    }
    const [small = 0, large = 0] = timings.map(({ median }) => median);
    rows.push([name, ...timings.map(ms), ratio(large / small)]);
  }
  printTable("Import, in ms: median (slowest of 5)", ["Format", ...SIZES.map(whole), "Growth"], rows);
}
