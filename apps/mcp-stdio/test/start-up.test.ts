import {
  addOrigin,
  LOG_LOADS,
  loadedParts,
  startStdio,
  testedProject,
  useSandbox,
} from "@taskloom/test-support";
import { expect, test } from "vitest";

const launcher = [process.execPath, "-r", LOG_LOADS];

test.each([
  ["2025-11-25", [], []],
  ["2026-07-28", [], []],
  ["2025-11-25", ["--proof", "--sync", "origin"], ["proof", "judge", "sync"]],
])("on %s with %j, a task's whole life loads that revision's SDK and %j", async (revision, args, others) => {
  const sandbox = useSandbox();
  testedProject(sandbox);
  addOrigin(sandbox);
  const { call, stderr, close } = await startStdio(sandbox, args, { launcher, revision });
  await call("add_task", { title: "Think it over" });
  await call("claim_task");
  await call("complete_task", { task_id: 1 });
  await close();
  expect(loadedParts(stderr())).toEqual([revision, ...others]);
});
