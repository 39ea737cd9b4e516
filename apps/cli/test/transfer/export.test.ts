import { linkSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createMemoryStore, createTaskList, type TaskList } from "@taskloom/core";
import { formatListFile } from "@taskloom/core/format";
import { cliData, hasPostgres, isMissing, runCli, startPostgres, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";

/** A sandbox whose `first.json` holds the list that `fill` makes. */
async function projectWith(fill: (tasks: TaskList) => Promise<unknown>) {
  const sandbox = useSandbox();
  const tasks = createTaskList(createMemoryStore(), { owner: "local", actor: "agent" });
  await fill(tasks);
  writeFileSync(join(sandbox.dir, "first.json"), formatListFile(new Map([["local", await tasks.export()]])));
  return { sandbox, read: (name: string) => readFileSync(join(sandbox.dir, name), "utf8") };
}

async function everything(tasks: TaskList) {
  await tasks.addMany([
    {
      title: "Ship 日本語",
      description: "One\r\nTwo",
      tags: ["ops"],
      project: "web",
      due: "2027-03-14",
      ref: "p",
    },
    { title: "Test", parentId: "p" },
    { title: "Announce", dependsOn: ["p"], priority: "low" },
    { title: "Prove" },
    { title: "Deleted" },
    { title: "Purged" },
  ]);
  await tasks.delete(6);
  await tasks.purge();
  await tasks.claim({ taskId: 2 });
  await tasks.complete(4, { note: "Passed" });
  await tasks.setVerification(4, { verdict: "passed", command: "npm test", commit: "abc123" });
  await tasks.update(1, { title: "Mistake" });
  await tasks.undo();
  await tasks.delete(5);
}

async function expectToMoveThrough(storesIn: (sandbox: ReturnType<typeof useSandbox>) => Promise<string[]>) {
  const { sandbox, read } = await projectWith(everything);
  let file = "first.json";
  for (const store of await storesIn(sandbox)) {
    const before = JSON.parse(read(file)).lists[0];
    expect(await cliData(sandbox, ["import", file, "--store", store])).toMatchObject({
      format: "taskloom",
      imported: 4,
      warnings: [],
    });
    file = "moved.json";
    expect(await cliData(sandbox, ["export", "-o", file, "--store", store])).toMatchObject({
      format: "json",
      exported: 4,
    });
    expect(JSON.parse(read(file)).lists[0]).toEqual({
      ...before,
      last_change: before.last_change + 1,
      history: [...before.history, expect.objectContaining({ action: "import" })],
    });
  }
}

test("a list moves through SQLite and JSON stores with nothing lost", () =>
  expectToMoveThrough(async () => ["tasks.db", "tasks.json"]));

test.skipIf(isMissing("PostgreSQL", hasPostgres()))("and through PostgreSQL", () =>
  expectToMoveThrough(async (sandbox) => {
    const postgres = await startPostgres();
    sandbox.defer(() => postgres.dispose());
    return [await postgres.createDatabase()];
  }),
);

test("a store that keeps only recent history says what it left out", async () => {
  const { sandbox } = await projectWith(async (tasks) => {
    await tasks.add({ title: "Busy" });
    for (let edit = 0; edit < 1005; edit++) await tasks.update(1, { title: `Edit ${edit}` });
  });
  expect((await cliData(sandbox, ["import", "first.json", "--store", "tasks.json"])).warnings).toEqual([
    expect.stringMatching(/^history: left out the changes before number 8,/),
  ]);
});

test("the format follows the file's extension, and only a saved CSV has a byte order mark", async () => {
  const { sandbox, read } = await projectWith((tasks) => tasks.add({ title: "=1+1" }));
  const run = (...args: string[]) => runCli(sandbox, ["export", "--store", "first.json", ...args]);
  await run("-o", "list.csv");
  await run("-o", "list.md");
  const { stdout } = await run("--format", "csv");
  expect(stdout).toMatch(/^id,title,.*\nT-001,'=1\+1,/);
  expect(read("list.csv")).toBe(`\uFEFF${stdout}`);
  expect(read("list.md")).toBe("# Tasks\n\n- [ ] =1+1 (T-001)\n");
  expect(readdirSync(sandbox.dir).sort()).toEqual(["first.json", "list.csv", "list.md"]);
});

test("an export never replaces the store, by any of its names", async () => {
  const { sandbox, read } = await projectWith((tasks) => tasks.add({ title: "Keep" }));
  const before = read("first.json");
  linkSync(join(sandbox.dir, "first.json"), join(sandbox.dir, "hard.csv"));
  symlinkSync(sandbox.dir, join(sandbox.dir, "linked"), "junction");
  for (const [store, output] of [
    ["first.json", "hard.csv"],
    ["first.json", "linked/first.json"],
    ["new.db", "linked/new.db-wal"],
  ]) {
    expect(
      await runCli(sandbox, ["export", "--store", store, "--format", "csv", "-o", output]),
    ).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("belongs to the store itself"),
    });
  }
  expect(read("first.json")).toBe(before);
});

test("an export that fails leaves the earlier one whole", async () => {
  const { sandbox, read } = await projectWith((tasks) => tasks.add({ title: "Keep" }));
  const before = read("first.json");
  writeFileSync(join(sandbox.dir, "damaged.json"), before.slice(0, 200));
  expect((await runCli(sandbox, ["export", "--store", "damaged.json", "-o", "first.json"])).code).toBe(1);
  expect(read("first.json")).toBe(before);
});

test.each(["csv", "markdown", "json"])("a piped %s export holds no escape byte", async (format) => {
  const { sandbox } = await projectWith((tasks) => tasks.add({ title: "a\x1b[2Jb", description: "\x9b1m" }));
  const { stdout } = await runCli(sandbox, ["export", "--store", "first.json", "--format", format]);
  expect(stdout).toContain("2Jb");
  expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
});
