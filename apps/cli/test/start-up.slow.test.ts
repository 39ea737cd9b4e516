import { cliData, LOG_LOADS, loadedParts, runCli, testedProject, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";

test("with work waiting to land, prime and list load nothing that proves, lands or dispatches", async () => {
  const sandbox = useSandbox();
  const { writeAdd } = testedProject(sandbox);
  sandbox.git("config", "taskloom.proof", "true");
  await cliData(sandbox, ["add", "Swap the terms"]);
  await cliData(sandbox, ["claim"]);
  writeAdd("b + a");
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(LOG_LOADS)}` };
  const partsOf = async (...args) => loadedParts((await runCli(sandbox, args, { env })).stderr);

  expect(await partsOf("done", "1")).toContain("judge");
  expect([await partsOf("prime"), await partsOf("list")]).toEqual([[], []]);
  expect(await partsOf("land", "--dry-run")).toContain("landing");
  expect(await partsOf("work", "--dry-run", "--run", "true")).toContain("dispatcher");
});
