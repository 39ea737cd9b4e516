import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { RUN_TOOL_DESCRIPTIONS } from "@taskloom/agent";
import { createMemoryStore } from "@taskloom/core";
import { endProcessTree, identify, isLocked, isRunning, takeLock } from "@taskloom/system";
import { useSandbox } from "@taskloom/test-support";
import { createCatalogue } from "@taskloom/tools";
import { expect, test } from "vitest";
import { stateOf, summaryOf } from "../src/work/runs/state/lifecycle.js";
import { readRun } from "../src/work/runs/state/run-folder.js";

const FIXTURE = fileURLToPath(new URL("fixtures/format-1", import.meta.url));
const stored = readFileSync(join(FIXTURE, "run.json"), "utf8");

test("a run saved in format 1, in the middle of a commit, is read whole", () => {
  const run = readRun(FIXTURE);
  // What a canary had shown, and a commit that was under way, are both worked out again.
  const { furnished, loaded, ...rest } = JSON.parse(stored);
  for (const step of rest.steps) delete step.accepted;
  expect(run).toEqual({ ...rest, format: 2, phase: "executing", initialFiles: furnished });
  expect(run && [stateOf(run, true), stateOf(run, false), summaryOf(run)]).toEqual([
    "working",
    "interrupted",
    "1/3 steps committed, 1 rolled back",
  ]);
});

test.each([
  [stored.replace('"format": 1', '"format": 3'), /run\.json was written by a newer Taskloom/],
  [stored.slice(0, 200), /run\.json is damaged/],
  [stored.replace('"steps"', '"stages"'), /run\.json is damaged/],
])("unreadable state %# is an error that names the file", (text, message) => {
  const { dir } = useSandbox();
  writeFileSync(join(dir, "run.json"), text);
  expect(() => readRun(dir)).toThrow(message);
});

test("a dead worker's lock goes to one taker, and a process that only shares its id is left alone", async () => {
  const sandbox = useSandbox();
  const worker = spawn(process.execPath, ["-e", "setTimeout(() => {}, 100_000)"], {
    detached: true,
    env: sandbox.env,
  });
  sandbox.defer(() => worker.kill());
  const identity = await identify(worker.pid ?? 0);
  (await takeLock(sandbox.dir)).passTo(identity.pid);
  await endProcessTree({ ...identity, started: "at another time" });
  expect([await isRunning(identity), await isLocked(sandbox.dir), await takeLock(sandbox.dir)]).toEqual([
    true,
    true,
    undefined,
  ]);

  worker.kill("SIGKILL");
  await once(worker, "exit");
  expect(await Promise.all([takeLock(sandbox.dir), takeLock(sandbox.dir)])).toSatisfy(
    (turns) => turns.filter(Boolean).length === 1,
  );
});

test("the tools can be described with no repository, and only those that read are for read-only callers", () => {
  const catalogue = createCatalogue({ store: createMemoryStore(), extraTools: RUN_TOOL_DESCRIPTIONS });
  const names = RUN_TOOL_DESCRIPTIONS.map((tool) => tool.name);
  const shown = (readOnly: boolean) =>
    catalogue.describe({ readOnly }).filter((tool) => names.includes(tool.name));
  expect(shown(false)).toHaveLength(7);
  expect(shown(true).map((tool) => tool.name)).toEqual(["scan_project", "check_status"]);
});
