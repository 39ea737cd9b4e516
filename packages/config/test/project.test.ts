import { chmodSync, readdirSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { openProjectList } from "@taskloom/config/project";
import { createTaskList } from "@taskloom/core";
import { jsonDriver } from "@taskloom/store-json";
import { sqliteDriver } from "@taskloom/store-sqlite";
import { startStdio, useSandbox } from "@taskloom/test-support";
import { expect, test, vi } from "vitest";

test("a script opens the list that the repository's agents use", async () => {
  const sandbox = useSandbox();
  const { dir, git } = sandbox;
  for (const name of ["HOME", "USERPROFILE", "LOCALAPPDATA", "XDG_DATA_HOME"])
    vi.stubEnv(name, sandbox.env[name]);
  sandbox.defer(vi.unstubAllEnvs);
  git("init", "-q");
  const open = (options = {}) =>
    openProjectList({ dir, actor: "script", drivers: [sqliteDriver], ...options });
  const { tasks, location, close } = await open();
  await tasks.add({ title: "From a script" });
  await close();
  expect(location).toBe(join(dir, ".git", "taskloom", "tasks.db"));
  expect((await (await startStdio(sandbox)).call("claim_task")).task.title).toBe("From a script");

  const refusal = (text) => ({ code: "VALIDATION_ERROR", message: expect.stringContaining(text) });
  await expect(open({ dir: join(dir, "gone") })).rejects.toMatchObject(refusal("no folder"));
  git("config", "taskloom.url", "https://tasks.example.com");
  await expect(open()).rejects.toMatchObject(refusal("hosted at https://tasks.example.com"));
});

const openToOthers = (folder) =>
  [".", ...readdirSync(folder)].filter((name) => statSync(join(folder, name)).mode & 0o077);

test.skipIf(process.platform === "win32")(
  "other users cannot read the personal list, be it new or old",
  async () => {
    const sandbox = useSandbox();
    for (const name of ["HOME", "XDG_DATA_HOME"]) vi.stubEnv(name, sandbox.env[name]);
    sandbox.defer(vi.unstubAllEnvs);
    const open = () => openProjectList({ dir: sandbox.dir, actor: "script", drivers: [sqliteDriver] });
    const { tasks, location, close } = await open();
    await tasks.add({ title: "See the doctor" });
    expect(openToOthers(dirname(location))).toEqual([]);
    await close();

    chmodSync(dirname(location), 0o755);
    chmodSync(location, 0o644);
    await (await open()).close();
    expect(openToOthers(dirname(location))).toEqual([]);
  },
);

test.skipIf(process.platform === "win32").each([
  ["tasks.db", sqliteDriver],
  ["tasks.json", jsonDriver],
])("a new %s is its owner's alone", async (name, driver) => {
  const file = join(useSandbox().dir, name);
  const store = await driver.open(file);
  await createTaskList(store, { owner: "local", actor: "script" }).add({ title: "See the doctor" });
  await store.close();
  expect(statSync(file).mode & 0o777).toBe(0o600);
});
