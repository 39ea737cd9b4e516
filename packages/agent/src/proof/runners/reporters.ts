import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { lineOfFailure, type TestResult } from "../tests/test-results.js";
import { nodePreload } from "./node-preload.js";
import { nodeReporter, nodeTestOptions } from "./node-test.js";
import { claimPytestReports, pytestOptions, pythonStartUp } from "./pytest.js";
import { readJest } from "./read-jest.js";
import type { ReportPlaces } from "./report-places.js";

// The verify command is the user's, and may reach its runner through any number of scripts. So reports are asked
// for through the environment, and each process writes its own file, named for the folder that it ran in.

/** The folder that goes first on PYTHONPATH. */
export const pythonStartUpIn = (scratch: string): string => join(scratch, "taskloom-start-up");

/** Empties the folder of reports, and gives the variables that make the runners of Node and Python fill it. */
export async function askForReports(
  scratch: string,
  places: ReportPlaces,
  command: string,
): Promise<NodeJS.ProcessEnv> {
  for (const folder of [places.reports, places.coverage, pythonStartUpIn(scratch)]) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
  }
  const [preload, reporter] = [join(scratch, "preload.cjs"), join(scratch, "node-reporter.mjs")];
  writeFileSync(places.settled, "");
  writeFileSync(preload, nodePreload(places));
  writeFileSync(reporter, nodeReporter(places));
  writeFileSync(join(pythonStartUpIn(scratch), "sitecustomize.py"), pythonStartUp(places));
  const node = [
    `--require ${JSON.stringify(preload)}`,
    ...(await nodeTestOptions(places.worktree, command, reporter)),
  ];
  return {
    NODE_OPTIONS: [process.env.NODE_OPTIONS ?? "", ...node].join(" ").trim(),
    PYTEST_ADDOPTS: [process.env.PYTEST_ADDOPTS ?? "", ...pytestOptions(places)].join(" ").trim(),
  };
}

async function readReport(file: string, ranIn: string): Promise<TestResult[] | undefined> {
  const text = readFileSync(file, "utf8");
  rmSync(file);
  try {
    if (file.endsWith(".json")) {
      const tests: (TestResult & { trace?: string })[] = JSON.parse(text);
      return tests.map(({ trace, ...test }) => ({ ...test, ...lineOfFailure(test.id, trace) }));
    }
    if (file.endsWith(".jest")) return readJest(text, ranIn);
    return text.trim() ? (await import("./read-junit.js")).readJunit(text) : undefined;
  } catch {
    // A runner that crashed while writing it has its exit code to speak for it.
    return undefined;
  }
}

/** Reads and removes the reports. Undefined where no runner wrote one. */
export async function takeReports(places: ReportPlaces): Promise<TestResult[] | undefined> {
  claimPytestReports(places);
  let all: TestResult[] | undefined;
  for (const name of readdirSync(places.reports).sort()) {
    const folder = decodeURIComponent(name.slice(0, Math.max(0, name.indexOf("@")))).replaceAll("\\", "/");
    const tests = await readReport(join(places.reports, name), join(places.worktree, folder));
    if (!tests) continue;
    all = (all ?? []).concat(folder ? tests.map((test) => ({ ...test, id: `${folder}/${test.id}` })) : tests);
  }
  return all;
}
