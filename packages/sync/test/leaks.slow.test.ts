import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { withFencedOutput } from "@taskloom/core";
import { formatListFile } from "@taskloom/core/format";
import { describe, expect, test } from "vitest";
import { REF } from "./remote.js";
import { createTeam, expectAgreement } from "./team.js";

// Put together here, so that no scanner takes this file for a leak.
const TOKEN = `ghp_${"made1up2".repeat(5)}`;

test("no push of the project carries a list that is kept on another remote", async () => {
  const team = await createTeam();
  const ana = await team.member("ana");
  const hidden = join(team.sandbox.dir, "private.git");
  await team.git(ana.root, "init", "-q", "--bare", hidden);
  await ana.add("Buy the rival");
  await ana.sync({ remote: hidden });
  await ana.tasks.claim();
  await team.git(ana.root, "push", "-q", "--mirror", "origin");
  expect(await team.objectsIn(hidden)).toContain("Buy the rival");
  for (const gitDir of [team.bare, join(ana.root, ".git")])
    expect(await team.objectsIn(gitDir)).not.toContain("Buy the rival");
});

test.each(["state file", "clone"])(
  "a list on a private remote stays there when the %s is lost",
  async (lost) => {
    const team = await createTeam();
    let ana = await team.member("ana");
    const hidden = join(team.sandbox.dir, "private.git");
    await team.git(ana.root, "init", "-q", "--bare", hidden);
    await ana.sync({ remote: hidden, ref: "tasks" });
    await ana.add("Buy the rival");
    if (lost === "clone") ana = await team.loseAndRestore(ana);
    else rmSync(join(ana.syncFolder(), "state.json"));
    expect(await ana.sync()).toMatchObject({ remote: hidden, ref: "refs/heads/tasks", sentTotal: 1 });
    expect(await team.objectsIn(team.bare)).not.toContain("Buy the rival");
  },
);

describe("source code", () => {
  const why = "New failures: adds.\nexpect(swordfish()).toBe(1)";
  const files = [{ path: "a.test.js", before: "aaa", after: "bbb" }];
  const request = {
    kind: "tests",
    text: "The work changes a.test.js.",
    files,
    diff: "+swordfish(/a/, token=b)",
  };
  const work = { commit: "ccc", base: "ddd", files: ["a.js"] };

  test("stays in its clone, and another can still allow the very change", async () => {
    const team = await createTeam();
    const { ana, ben } = await team.pair();
    await ana.tasks.recordWork(1, { work, request, failure: { verdict: "refused", why } });
    const quoted = `It failed. ${withFencedOutput(why)}\nAnswer it.`;
    await ana.tasks.update(1, { waitingOn: quoted, note: quoted });
    await ana.sync();
    await ben.tasks.update(1, { priority: "high" });
    await expectAgreement(ben, ana);
    expect(await ana.task("T-001")).toMatchObject({ request, lastFailure: { why }, waitingOn: quoted });
    expect(await ben.task("T-001")).toMatchObject({
      request: { text: request.text, files },
      lastFailure: { why: "New failures: adds.\n[Output omitted]" },
      waitingOn: "It failed. New failures: adds.\n[Output omitted]\nAnswer it.",
    });
    await ben.as("ben", { person: true }).allow(1);
    await expectAgreement(ben, ana);
    expect((await ana.task("T-001")).allowed.files).toEqual([
      { path: "a.test.js", before: "aaa", after: "bbb" },
    ]);
    expect(await team.objectsIn(team.bare)).not.toContain("swordfish");
  });

  test("goes with work that was pushed, and not with another clone's", async () => {
    const team = await createTeam();
    const { ana, ben } = await team.pair(["Pushed", "Taken over"]);
    const pushed = { ...work, pushed: true };
    await ana.tasks.recordWork(1, { work: pushed, request, failure: { verdict: "refused", why } });
    await ana.tasks.recordWork(2, { work, request: { ...request, diff: "+marlin()" } });
    await expectAgreement(ana, ben);
    await ben.tasks.recordWork(2, { work: { ...pushed, commit: "eee" } });
    await expectAgreement(ben, ana);
    await ana.tasks.update(2, { note: "Sent again" });
    await expectAgreement(ana, ben);
    expect(await ben.task("T-001")).toMatchObject({ request, lastFailure: { why } });
    expect(await team.objectsIn(team.bare)).not.toContain("marlin");
  });
});

test("text that was deleted or undone, paths and passwords stay in their clone, which keeps them", async () => {
  const team = await createTeam();
  const [ana, ben] = [await team.member("ana"), await team.member("ben")];
  const workplace = {
    here: async () => ({ machine: "laptop", worktree: ana.root }),
    hasEnded: async () => false,
  };
  const agent = ana.as("agent", { workplace });
  await ana.add("Deleted swordfish", { description: "swordfish" });
  await ana.add("Needs the deleted one", { dependsOn: ["T-001"] });
  await ana.tasks.delete(1);
  await ana.add("Undone swordfish");
  await ana.tasks.undo();
  await ana.tasks.update(2, { note: "An undone swordfish" });
  await ana.tasks.undo();
  await agent.claim({ taskId: 2 });
  const at = new Date().toISOString();
  const command = "DB_PASS=swordfish npm test -- --db swordfish";
  const verification = { verdict: "passed", command, commit: "abc", at, summary: `Ran in ${ana.root}/src.` };
  await agent.complete(2, { verification, note: `Changed ${ana.root}/a.js` });
  await ana.sync();
  expect(await team.objectsIn(team.bare)).not.toMatch(new RegExp(`swordfish|${ana.root}`));

  await ben.sync();
  await ben.tasks.update(2, { note: "Seen" });
  await expectAgreement(ben, ana);
  expect(await ben.task("T-002")).toMatchObject({
    workplace: { worktree: "…/ana" },
    verification: { command: "DB_PASS=… npm test -- …", summary: "Ran in …/src." },
  });
  expect(await ana.task("T-002")).toMatchObject({
    workplace: { worktree: ana.root },
    verification: { command, summary: verification.summary },
  });
  expect(await ana.notes("T-002")).toEqual([`Changed ${ana.root}/a.js`, "Seen"]);
  expect(await ben.notes("T-002")).toEqual([expect.stringMatching(/^Changed [~…].*ana\/a.js$/), "Seen"]);

  await ana.tasks.undo({ taskId: 1 });
  await expectAgreement(ana, ben);
  expect(await ben.task("T-001")).toMatchObject({ title: "Deleted swordfish", state: "ready", noteCount: 0 });
  expect((await ben.all())[1].dependsOn).toEqual([1]);
});

test("a task with a key is held back and named, its claim and the links to it hold, and the rest goes on", async () => {
  const team = await createTeam();
  const { ana, ben } = await team.pair(["Shared"]);
  await ana.tasks.update(1, { description: `Use\n${TOKEN}` });
  await ana.add("Alone", { description: TOKEN });
  await ana.add("Needed", { description: TOKEN });
  await ana.add("Clean", { dependsOn: ["T-003"] });
  const report = await ana.sync();
  expect(report.heldBack).toEqual(["T-001", "T-002", "T-003"].map((id) => ({ id, holds: "a GitHub token" })));
  for (const message of [report.warnings[0], (await ana.status()).message])
    expect(message).toContain("T-001 has a GitHub token, T-002 has");
  expect(await ana.tasks.claim({ taskId: 1 })).not.toHaveProperty("unconfirmed");
  expect(await ben.tasks.claim()).toMatchObject({ claimed: false, inProgress: 1, blocked: 2, waiting: 1 });
  expect(await ben.titles()).toEqual(["Shared", "Held back", "Clean"]);
  for (const id of [1, 3]) await ben.tasks.update(id, { note: "From Ben" });
  for (const member of [ben, ana]) await member.sync();
  expect(await ana.task("T-003")).toMatchObject({ title: "Needed", description: TOKEN, state: "ready" });
  expect(await team.objectsIn(team.bare)).not.toContain(TOKEN);

  for (const id of [1, 2, 3]) await ana.tasks.update(id, { description: "See the vault" });
  await expectAgreement(ana, ben);
  expect(await ben.titles()).toEqual(["Shared", "Alone", "Needed", "Clean"]);
  expect([await ben.notes("T-001"), await ben.notes("T-003")]).toEqual([["From Ben"], ["From Ben"]]);
  expect((await ana.status()).message).not.toContain("Held back");
});

describe("a purge wins", () => {
  async function purged() {
    const team = await createTeam();
    const { ana, ben } = await team.pair(["Kept", "The swordfish"]);
    await ben.tasks.update(2, { note: "A note" });
    await ana.tasks.delete(2);
    await ana.tasks.purge();
    return { team, ana, ben };
  }

  test.each(["ana", "ben"])(
    "when %s publishes the ref anew before the other has heard of it",
    async (first) => {
      const { team, ana, ben } = await purged();
      await ana.sync();
      await team.git(team.bare, "update-ref", "-d", REF);
      await expectAgreement(...(first === "ana" ? [ana, ben] : [ben, ana]));
      expect(await ben.titles()).toEqual(["Kept"]);
    },
  );

  test.each(["state file", "clone"])("when the %s is lost before it is sent", async (lost) => {
    const { team, ana, ben } = await purged();
    await ben.sync();
    if (lost !== "clone") rmSync(join(ana.syncFolder(), "state.json"));
    await expectAgreement(lost === "clone" ? await team.loseAndRestore(ana) : ana, ben);
    expect(await ben.titles()).toEqual(["Kept"]);
  });

  test("when the purging clone loses its state file, and then publishes the ref anew", async () => {
    const { team, ana, ben } = await purged();
    await team.git(team.bare, "update-ref", "-d", REF);
    rmSync(join(ana.syncFolder(), "state.json"));
    await expectAgreement(ana, ben);
    expect(await ben.titles()).toEqual(["Kept"]);
  });

  test("over an older export that is restored", async () => {
    const { team, ana, ben } = await purged();
    const file = join(team.sandbox.dir, "export.json");
    writeFileSync(file, formatListFile(new Map([["local", await ben.tasks.export()]])));
    await expectAgreement(ana, ben);
    await ana.store.backups.restore(file, { actor: "ana" });
    await expectAgreement(ana, ben);
    expect(await ana.titles()).toEqual(["Kept"]);
  });

  test("and after the manual's clean-up, no clone's objects have the text", async () => {
    const { team, ana, ben } = await purged();
    await expectAgreement(ana, ben);
    await team.git(ana.root, "push", "-q", "origin", `:${REF}`);
    await expectAgreement(ana, ben);
    for (const member of [ana, ben]) {
      const objects = await team.objectsIn(join(member.syncFolder(), "commits.git"));
      expect(objects).toContain("Kept");
      expect(objects + (await team.objectsIn(join(member.root, ".git")))).not.toContain("swordfish");
    }
  });
});
