import { execFileSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { REPO_ROOT, startStdio, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";
import { exampleTests } from "./example-tests.js";

const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const FROM_SOURCE = { TSX_TSCONFIG_PATH: join(REPO_ROOT, "tsconfig.json") };
const sourceArguments = (name: string) => ["--import", tsx, join(REPO_ROOT, "examples", `${name}.ts`)];

exampleTests(sourceArguments, FROM_SOURCE);

test("a script reads the questions that an agent left in the repository's list", async () => {
  const sandbox = useSandbox();
  sandbox.git("init", "-q");
  const { call } = await startStdio(sandbox, []);
  await call("add_tasks", { tasks: [{ title: "Deploy" }, { title: "Bill", waiting_on: "Which currency?" }] });
  const options = { cwd: sandbox.dir, env: { ...sandbox.env, ...FROM_SOURCE }, encoding: "utf8" };
  expect(execFileSync(process.execPath, sourceArguments("project-list"), options)).toBe(
    "T-002 Which currency?\n",
  );
});
