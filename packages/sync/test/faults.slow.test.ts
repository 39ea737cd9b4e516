import { chmodSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { REF, TRANSPORTS } from "./remote.js";
import { createTeam, expectAgreement, failureOf } from "./team.js";

/** While the remote fails, the clone works on, and its status names the cause. */
async function expectWorkGoesOn(member, reason: string, cause: RegExp) {
  const id = await member.add(`Added while ${reason}`);
  const error = await failureOf(member.sync());
  expect(error.reason).toBe(reason);
  expect(error.message).toMatch(cause);
  expect(await member.tasks.claim({ taskId: id })).toMatchObject({ claimed: true, unconfirmed: true });
  await member.tasks.complete(id);
  const { sync } = await member.tasks.summary();
  expect(sync).toMatchObject({ shared: true, problem: { reason } });
  expect(sync.message).toMatch(/last synced .* changes are waiting/);
  expect(sync.message).toMatch(cause);
}

test.each([
  ["down", "remote_unreachable", /origin cannot be reached/],
  ["password", "remote_needs_login", /origin asks for a password/],
  ["read-only", "push_refused", /origin refused the push .*403.* changes stay in this clone/],
])("over HTTP, a remote that is %s loses nothing", async (mode, reason, cause) => {
  const team = await createTeam("http");
  const { ana, ben } = await team.pair();
  team.server.mode = mode;
  await expectWorkGoesOn(ben, reason, cause);
  team.server.mode = "up";
  await expectAgreement(ben, ana);
  expect(await ana.task("T-101")).toMatchObject({ status: "completed" });
  expect(await ben.status()).not.toHaveProperty("problem");
});

test("a remote that hangs is given up on, holds up no other call, and does not keep a process from ending", async () => {
  const team = await createTeam("http");
  const { ana, ben } = await team.pair();
  team.server.mode = "hangs";
  const hasty = team.open("ana", ana.root, { timing: { claim: 200, patience: 200 } });
  await expectWorkGoesOn(hasty, "remote_timeout", /origin did not answer in time/);

  const { requests } = team.server;
  const timing = { claim: 200, patience: 3_600_000, delay: 10, pushGap: 0 };
  const server = team.open("ana", ana.root, { autosync: async () => true, timing });
  await server.add("Starts a sync that hangs");
  await expect.poll(() => team.server.requests, { timeout: 60_000 }).toBeGreaterThan(requests);
  await server.add("Added meanwhile");
  expect(await server.tasks.claim()).toMatchObject({ claimed: true, unconfirmed: true });
  await server.close();
  team.server.mode = "up";
  await expectAgreement(ana, ben);
  expect(await ben.titles()).toHaveLength(4);
});

test("the user's credential helper and URL rewrites apply, and no message shows a password", async () => {
  const team = await createTeam("http");
  const { ana, ben } = await team.pair();
  team.server.mode = "password";
  const wrong = team.url.replace("//", "//ana:wrong-secret@");
  expect((await failureOf(ana.sync({ remote: wrong }))).message).not.toContain("wrong-secret");
  await team.git(ana.root, "config", "credential.helper", "!printf 'username=ana\\npassword=made-up\\n' #");
  await team.git(ben.root, "config", `url.${team.url.replace("//", "//ana:made-up@")}.insteadOf`, team.url);
  await ana.add("Two");
  await expectAgreement(ana, ben);
});

test("by path, a remote that is gone or whose hook refuses pushes loses nothing", async () => {
  const team = await createTeam();
  const { ana, ben } = await team.pair();
  await ben.setOnline(false);
  await expectWorkGoesOn(ben, "remote_unreachable", /does not appear to be a git repository/);
  await ben.setOnline(true);

  await ana.add("Still arrives");
  await ana.sync();
  const hook = join(team.bare, "hooks", "pre-receive");
  mkdirSync(dirname(hook));
  writeFileSync(hook, "#!/bin/sh\necho 'Frozen for the release' >&2\nexit 1\n");
  chmodSync(hook, 0o755);
  await expectWorkGoesOn(ben, "push_refused", /Frozen for the release/);
  expect(await ben.titles()).toContain("Still arrives");
  const reader = await team.member("reader");
  expect((await reader.sync({ takeIds: true })).warnings).toEqual([expect.stringContaining("changes stay")]);
  expect(await reader.titles()).toHaveLength(2);
  rmSync(hook);
  await expectAgreement(ana, ben, reader);
});

test("by path, a push that hangs after the remote took it is not taken for a conflict later", async () => {
  const team = await createTeam();
  const { ana, ben } = await team.pair();
  const hook = join(team.bare, "hooks", "post-receive");
  mkdirSync(dirname(hook));
  writeFileSync(hook, "#!/bin/sh\nsleep 600\n", { mode: 0o755 });
  const hasty = team.open("ana", ana.root, { timing: { patience: 300 } });
  const before = await team.tip();
  await ana.tasks.update("T-001", { title: "Sent" });
  // On a loaded machine, the time may run out before the push.
  while ((await team.tip()) === before)
    expect(await failureOf(hasty.sync())).toMatchObject({ reason: "remote_timeout" });
  rmSync(hook);
  await ana.tasks.update("T-001", { title: "Edited since" });
  await expectAgreement(ana, ben);
  expect([await ben.titles(), await ben.notes("T-001")]).toEqual([["Edited since"], []]);
});

describe.each(TRANSPORTS)("by %s", (transport) => {
  test("a rewound or deleted ref deletes no task, and gets back what it lost", async () => {
    const team = await createTeam(transport);
    const { ana, ben } = await team.pair();
    const early = await team.tip();
    await ana.add("Two");
    await ana.tasks.update("T-001", { title: "Renamed" });
    await expectAgreement(ana, ben);
    await team.git(team.bare, "update-ref", REF, early);
    const cai = await team.member("cai");
    await cai.sync();
    await cai.add("After the rewind");
    await cai.sync();
    expect((await ben.sync()).warnings).toEqual([expect.stringContaining("was rewound")]);
    await expectAgreement(ana, ben, cai);
    expect(await cai.titles()).toEqual(["Renamed", "Two", "After the rewind"]);
    expect(await cai.notes("T-001")).toEqual([]);

    await team.git(team.bare, "update-ref", "-d", REF);
    expect(await failureOf(ana.tasks.claim())).toMatchObject({ reason: "ref_deleted" });
    expect((await ana.status()).message).toContain("was deleted");
    await ben.add("Only Ben has this");
    expect(await ana.sync()).toMatchObject({ action: "published" });
    await expectAgreement(ana, ben, cai);
    expect(await cai.titles()).toHaveLength(4);
  });

  test("a shallow clone publishes, joins and stays shallow", async () => {
    const team = await createTeam(transport);
    const { ana, ben } = await team.pair(["One"], { cloneFlags: ["--depth=1"] });
    await ana.tasks.update("T-001", { priority: "high" });
    await ben.tasks.claim();
    await expectAgreement(ana, ben);
    expect(await ana.task("T-001")).toMatchObject({ priority: "high", assignee: "ben" });
    expect(await team.git(ben.root, "rev-list", "--count", "HEAD")).toBe("1");
  });

  test("a damaged or newer ref changes nothing here, and the error names the place", async () => {
    const team = await createTeam(transport);
    const { ben } = await team.pair();
    const good = await team.tip();
    const header = JSON.parse(await team.git(team.bare, "show", `${REF}:taskloom.json`));
    const path = "tasks/000/T-001.json";
    const damages = [
      [{ [path]: '{ "id": "T-001", "title": ' }, /T-001.json: .*JSON/],
      [{ [path]: JSON.stringify({ id: "T-001", title: "x".repeat(501) }) }, /title is over the limit of 500/],
      [{ [path]: JSON.stringify({ id: "T-009", title: "Moved" }) }, /It holds T-009/],
      [
        { [path]: Buffer.from('{"id":"T-001","title":"caf\xe9"}', "latin1") },
        /T-001.json: line 1 is not valid UTF-8/,
      ],
      [{ "taskloom.json": null }, /no taskloom.json/],
      [{ "taskloom.json": JSON.stringify({ ...header, next_id: -1 }) }, /next_id/],
      [{ "taskloom.json": JSON.stringify({ ...header, version: 2 }) }, /format version 2.*Upgrade/],
    ];
    await ben.add("Waiting");
    const before = await ben.tasks.export();
    for (const [files, cause] of damages) {
      await team.editByHand({ ...files, "tasks/000/T-002.json": '{ "id": "T-002", "title": "Sound" }' });
      const damaged = await team.tip();
      const { message } = await failureOf(ben.sync());
      expect(message).toContain(`${REF} on origin`);
      expect(message).toMatch(cause);
      expect((await failureOf(ben.tasks.claim())).message).toMatch(/^Nothing was claimed/);
      expect(await ben.tasks.export()).toEqual(before);
      expect(await team.tip()).toBe(damaged);
      await team.git(team.bare, "update-ref", REF, good);
    }
    await team.editByHand({ [path]: null });
    expect(await ben.sync()).toMatchObject({ sentTotal: 2 });
  });
});

test("a lost store is filled again from the remote, and a damaged state file stops no other work", async () => {
  const team = await createTeam();
  const { ana, ben } = await team.pair();
  await ben.add("Two");
  await expectAgreement(ana, ben);
  rmSync(ben.storePath);
  await expectAgreement(ben, ana);
  expect(await ben.titles()).toEqual(["One", "Two"]);

  const folder = dirname(ana.storePath);
  const state = join(
    folder,
    readdirSync(folder).find((name) => name.startsWith("sync-")),
    "state.json",
  );
  writeFileSync(state, "{");
  await ana.tasks.update("T-001", { title: "Edited" });
  expect((await ana.status()).message).toContain(`${state} cannot be read`);
  expect(await failureOf(ana.add("No safe id"))).toMatchObject({ reason: "damaged_state" });
  rmSync(state);
  await expectAgreement(ana, ben);
  expect(await ben.titles()).toEqual(["Edited", "Two"]);
});
