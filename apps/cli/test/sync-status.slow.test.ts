import { execFileSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { binOf, hasBubblewrap, isMissing } from "@taskloom/test-support";
import { expect, test } from "vitest";
import { twoPeople } from "./two-people.js";

test("init offers to share or to join, and imports only what the joined list lacks", async () => {
  const { ana, ben } = await twoPeople("path");
  for (const { root } of [ana, ben]) writeFileSync(join(root, "TODO.md"), "- [ ] Renew the certificate\n");
  expect((await ana.run("init")).stdout).toMatch(
    /can be shared through origin.*\nTo share it: taskloom sync\n/,
  );
  expect((await ana.data("sync", "--status")).shared).toBe(false);
  expect(await ana.data("init", "--share", "--import")).toMatchObject({
    sync: { action: "published" },
    imports: [{ imported: 1 }],
  });
  await ana.run("sync");

  await ben.run("add", "Ben's own");
  expect((await ben.data("init", "--no-import")).offers).toEqual([
    { kind: "join", command: "taskloom sync --merge" },
  ]);
  expect(await ben.data("init", "--share", "--import")).toMatchObject({
    sync: { action: "joined", received_total: 1 },
    imports: [],
  });
  expect(await ben.data("init", "--share")).toMatchObject({ status: "unchanged", offers: [], failures: [] });
});

test("summary, prime and doctor say when the list last synced, what is waiting, and why", async () => {
  const { ana, server } = await twoPeople("http");
  await ana.run("sync");
  await ana.run("add", "Write the parser");
  server.mode = "read-only";
  const { message } = JSON.parse((await ana.run("sync", "--json")).stdout).error;
  const [summary, prime, doctor] = await Promise.all(
    ["summary", "prime", "doctor"].map((command) => ana.run(command)),
  );
  for (const { stdout } of [summary, prime, doctor]) {
    expect(stdout).toMatch(/Shared through origin, last synced .*\. 1 change is waiting\. /);
    expect(stdout).toContain(message.slice(0, 80));
  }
  expect([summary.code, prime.code, doctor.code]).toEqual([0, 0, 1]);
});

test("in a new clone, init and doctor tell of the backup, and prime speaks only once there is a list", async () => {
  const { ana, ben } = await twoPeople("path");
  await ana.run("add", "Survives");
  rmSync(ana.root, { recursive: true });
  const backup = /a backup of 1 task exists.*`taskloom restore` brings it back/;
  expect((await ben.run("doctor")).stdout).toMatch(backup);
  expect((await ben.run("prime")).stdout).toBe("");
  expect((await ben.run("init", "--no-share")).stdout).toMatch(backup);
  expect((await ben.run("prime")).stdout).toMatch(backup);
  for (const command of ["claim", "next"]) expect((await ben.run(command)).stderr).toMatch(backup);
});

test.skipIf(isMissing("bubblewrap", hasBubblewrap()))(
  "a disk image takes ids of its own, although its host name, path and inodes are the original's",
  async () => {
    const { ana, sandbox } = await twoPeople("path");
    await ana.data("sync");
    const machineId = join(sandbox.home, "machine-id");
    writeFileSync(machineId, "0123456789abcdef0123456789abcdef\n");
    const mounts = ["--dev-bind", "/", "/", "--tmpfs", "/etc", "--ro-bind", machineId, "/etc/machine-id"];
    const add = [process.execPath, binOf("cli"), "add", "From the image"];
    const options = { cwd: ana.root, env: { ...sandbox.env, ...ana.options.env }, encoding: "utf8" };
    expect(execFileSync("bwrap", [...mounts, ...add], options)).toContain("T-101");
  },
);
