import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cliData, runCli, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";

test.each([
  ["empty", ""],
  ["garbled", "Not a database. ".repeat(256)],
])("restore sets aside a store that is %s, but only for a sound backup", async (_kind, contents) => {
  const sandbox = useSandbox();
  sandbox.git("init");
  await cliData(sandbox, ["add", "Survives"]);
  const store = join(sandbox.dir, ".git", "taskloom", "tasks.db");
  writeFileSync(store, contents);
  expect((await cliData(sandbox, ["restore", "--list"])).backups).toMatchObject([{ tasks: 1 }]);
  expect((await runCli(sandbox, ["restore"])).stderr).toMatch(/would set it aside.*--yes/s);
  expect((await runCli(sandbox, ["restore", "missing.json", "--yes"])).stderr).toContain("no such file");
  expect(readFileSync(store, "utf8")).toBe(contents);

  const report = await cliData(sandbox, ["restore", "--yes"]);
  expect([report.restored, readFileSync(report.set_aside, "utf8")]).toEqual([1, contents]);
  expect((await cliData(sandbox, ["list"])).tasks).toMatchObject([{ id: "T-001", title: "Survives" }]);
});

test("a JSON store outside any repository is set aside too", async () => {
  const sandbox = useSandbox();
  const data = (...args: string[]) => cliData(sandbox, [...args, "--store", "list.json"]);
  await data("add", "Survives");
  await runCli(sandbox, ["export", "-o", "saved.json", "--store", "list.json"]);
  writeFileSync(join(sandbox.dir, "list.json"), "{ cut");
  expect(await data("restore", "saved.json", "--yes")).toMatchObject({
    restored: 1,
    set_aside: expect.any(String),
  });
});
