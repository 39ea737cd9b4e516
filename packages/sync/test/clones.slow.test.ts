// What people do to a clone: they lose it, restore it, copy it, and import the same file in two of them.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { formatListFile } from "@taskloom/core/format";
import { describe, expect, test } from "vitest";
import { REF } from "./remote.js";
import { createTeam, expectAgreement } from "./team.js";

const containing = (text: string) => expect.stringContaining(text);

describe("a merge that has lost its base", () => {
  const mishaps = {
    "is deleted and restored": (team, ana) => team.loseAndRestore(ana),
    "loses its state file": (_, ana) => rmSync(join(ana.syncFolder(), "state.json")),
    "loses all that sync keeps": (_, ana) => rmSync(ana.syncFolder(), { recursive: true }),
    async "finds the ref published anew"(team, _, ben) {
      await team.git(team.bare, "update-ref", "-d", REF);
      await ben.sync();
    },
    async "loses its state file, and finds the ref published anew twice"(team, ana, ben) {
      for (const _ of [1, 2]) await this["finds the ref published anew"](team, ana, ben);
      rmSync(join(ana.syncFolder(), "state.json"));
    },
    async "is restored, and finds the ref published anew"(team, ana, ben) {
      await this["finds the ref published anew"](team, ana, ben);
      return team.loseAndRestore(ana);
    },
    async "finds the ref published anew by one that lost its state file"(team, ana, ben) {
      rmSync(join(ben.syncFolder(), "state.json"));
      await this["finds the ref published anew"](team, ana, ben);
    },
  };

  test.each(Object.keys(mishaps))("keeps both sides' edits when a clone %s", async (mishap) => {
    const team = await createTeam();
    const { ana, ben } = await team.pair(["Reopened there", "Reopened here", "Merged but unsent"]);
    for (const id of [1, 2, 3]) await ana.tasks.update(id, { tags: ["old", "kept"] });
    for (const id of [1, 2]) await ana.tasks.complete(id);
    await expectAgreement(ana, ben);

    await ben.tasks.update(3, { tags: ["old", "kept", "brief"] });
    await ben.sync();
    await ana.tasks.update(3, { note: "Before the merge" });
    await team.open("ana", ana.root, { readOnly: true }).sync();
    await ben.tasks.update(3, { tags: ["old", "kept"] });
    await ben.tasks.update(1, { status: "pending", tags: ["kept"] });
    await ben.tasks.update(2, { priority: "high" });
    await ben.sync();
    await ana.tasks.update(1, { note: "Unsent" });
    await ana.tasks.update(2, { status: "pending" });

    const again = (await mishaps[mishap](team, ana, ben)) ?? ana;
    await expectAgreement(again, ben);
    expect(await ben.all()).toMatchObject([
      { status: "pending", tags: ["kept"], notes: [{ text: "Unsent" }] },
      { status: "pending", priority: "high", notes: [] },
      { tags: ["old", "kept"], notes: [{ text: "Before the merge" }] },
    ]);
  });

  test("gives out no task and no id twice before the next sync", async () => {
    const { ana, ben } = await (await createTeam()).pair(["One", "Two"]);
    await ben.add("Ben's");
    await ben.tasks.claim();
    await ana.sync();
    await ben.tasks.claim();
    rmSync(join(ana.syncFolder(), "state.json"));
    expect(await ana.add("Ana's")).toBe("T-201");
    expect(await ana.tasks.claim()).toMatchObject({ task: { id: "T-101" } });
    await expectAgreement(ana, ben);
  });

  test("keeps a hand edit, and the ids of tasks that were never sent", async () => {
    const { ana, ben } = await (await createTeam()).pair();
    const id = await ben.add("Unsent");
    writeFileSync(
      ben.storePath,
      readFileSync(ben.storePath, "utf8").replace('"title": "One"', '"title": "Uno"'),
    );
    await ana.tasks.update(1, { priority: "high" });
    await ana.sync();
    rmSync(join(ben.syncFolder(), "state.json"));
    await expectAgreement(ben, ana);
    expect(await ana.task("T-001")).toMatchObject({ title: "Uno", priority: "high", noteCount: 0 });
    expect(await ana.task(id)).toMatchObject({ title: "Unsent" });
  });
});

test("restoring an older export on a shared list takes no claim, gives none, and drops no note", async () => {
  const team = await createTeam();
  const { ana, ben } = await team.pair(["One", "Two"]);
  await ana.tasks.claim({ taskId: 2 });
  const file = join(team.sandbox.dir, "export.json");
  writeFileSync(file, formatListFile(new Map([["local", await ana.tasks.export()]])));
  await ana.tasks.update(2, { status: "pending" });
  await ana.tasks.update(1, { title: "Renamed" });
  await ana.add("Newer");
  await ana.sync();
  for (const taskId of [1, await ben.add("Newer, and held")]) await ben.tasks.claim({ taskId });
  await ben.tasks.update(1, { note: "Half done" });
  await expectAgreement(ben, ana);

  const warnings = [
    "T-001: It keeps the notes that were added since.",
    "T-001: It stays with ben, who is working on it.",
    "T-101: It stays with ben, who is working on it.",
  ];
  for (const dryRun of [true, false])
    expect(await ana.store.backups.restore(file, { actor: "ana", dryRun })).toMatchObject({ warnings });
  await expectAgreement(ana, ben);
  expect((await ben.all()).filter((task) => !task.deletedAt)).toMatchObject([
    { title: "One", assignee: "ben", notes: [{ text: "Half done" }] },
    { title: "Two", status: "pending" },
    { title: "Newer, and held", assignee: "ben" },
  ]);
});

describe("a copied clone", () => {
  test("takes ids of its own, and does not send again what the original has taken back", async () => {
    const team = await createTeam();
    const { ana, ben } = await team.pair();
    await ana.tasks.update(1, { tags: ["brief"] });
    await ana.add("In both");
    const copy = team.copy(ana, "copy");
    expect([await ana.add("Original's"), await copy.add("Copy's")]).toEqual(["T-003", "T-201"]);
    await ana.sync();
    await ana.tasks.update(1, { tags: [] });
    await ana.tasks.update(2, { title: "Renamed" });
    await ana.sync();
    await copy.tasks.update(2, { note: "From the copy" });
    await expectAgreement(copy, ana, ben);
    expect(await ben.all()).toMatchObject([
      { tags: [], notes: [] },
      { title: "Renamed", notes: [{ text: "From the copy" }] },
      { title: "Original's" },
      { title: "Copy's" },
    ]);
  });

  test("that only the remote gives away is renumbered once, and claims nothing twice", async () => {
    const team = await createTeam();
    const { ana } = await team.pair();
    const [busy, idle] = ["busy", "idle"].map((name) => team.copy(ana, name, { asImage: true }));
    expect([await ana.add("Original's"), await busy.add("Image's")]).toEqual(["T-002", "T-002"]);
    expect(await ana.tasks.claim()).toMatchObject({ task: { id: "T-001" } });
    const claim = await busy.tasks.claim();
    expect(claim).toMatchObject({ task: { id: "T-002", title: "Original's" } });
    expect(claim).not.toHaveProperty("unconfirmed");
    expect((await busy.status()).message).toMatch(/A copy of this clone.* T-002 is now T-201/);
    await idle.sync();
    const ids = [await ana.add("Next"), await busy.add("Next"), await idle.add("Next")];
    expect(ids).toEqual(["T-003", "T-202", "T-301"]);
    await expectAgreement(ana, busy, idle);
  });
});

test("two clones that update from one file make each new story once, with what either did to it", async () => {
  const { ana, ben } = await (await createTeam()).pair([]);
  const story = (key: string, more = {}) => ({
    where: key,
    key,
    source: key,
    title: `Story ${key}`,
    ...more,
  });
  const update = ({ tasks }, records) => tasks.import(records, { origin: "prd.json", update: true });
  await update(ana, [story("A")]);
  await expectAgreement(ana, ben);
  const grown = [story("A", { dependsOn: ["B"] }), story("B"), story("C", { dependsOn: ["B"] })];
  for (const member of [ana, ben]) await update(member, grown);
  await ben.tasks.update("T-101", { note: "From Ben", priority: "high" });
  await ben.add("Ben's own", { parentId: "T-102" });
  await ana.sync();
  expect((await ben.sync()).conflicts).toMatchObject([
    { id: "T-101", note: containing("as T-002") },
    { id: "T-102", note: containing("as T-003") },
  ]);
  await expectAgreement(ana, ben);
  expect((await ana.all()).filter((task) => !task.deletedAt)).toMatchObject([
    { title: "Story A", dependsOn: [2] },
    { title: "Story B", priority: "high", notes: [{ text: "From Ben" }] },
    { title: "Story C", dependsOn: [2], notes: [] },
    { title: "Ben's own", parentId: 3 },
  ]);
  const renamed = grown.with(1, story("B", { title: "Story B, again" }));
  expect(await update(ben, renamed)).toMatchObject({
    imported: 0,
    updated: 1,
    warnings: [containing("T-002")],
  });
});

test.each(["ana", "ben"])(
  "a question that crosses a claim or a completion is not lost, when %s syncs first",
  async (first) => {
    const { ana, ben } = await (await createTeam()).pair(["One", "Two"]);
    for (const id of [1, 2]) await ben.tasks.update(id, { waitingOn: "Which colour?" });
    await ana.setOnline(first === "ana");
    await ana.tasks.claim({ taskId: 1 });
    await ana.tasks.complete(2);
    await ana.setOnline(true);
    await expectAgreement(...(first === "ana" ? [ana, ben] : [ben, ana]));
    expect((await ana.tasks.list({ status: "waiting" })).tasks).toMatchObject([{ id: "T-001" }]);
    expect((await ana.tasks.takeNewNotes()).items).toMatchObject([
      { text: containing("ana no longer holds it") },
    ]);
    expect(await ben.task("T-002")).not.toHaveProperty("waitingOn");
    expect(await ben.notes("T-002")).toEqual([containing("asked: Which colour?")]);
  },
);

test("a list of several pages is published and joined with every link", async () => {
  const team = await createTeam();
  const [ana, ben] = [await team.member("ana"), await team.member("ben")];
  const description = "word ".repeat(19_000);
  // Each task needs a later one, so pages in the order of ids would drop links.
  const records = Array.from({ length: 200 }, (_, index) => ({
    where: `row ${index}`,
    key: String(index),
    title: `Task ${index}`,
    description: description + index,
    dependsOn: index < 199 ? [String(index + 1)] : [],
  }));
  await ana.tasks.import(records);
  await ana.sync();
  expect(await ben.sync()).toMatchObject({
    action: "joined",
    receivedTotal: 200,
    sentTotal: 0,
    conflicts: [],
  });
  expect(await ben.tasks.lastChange()).toBe(2);
  expect(await ben.all()).toEqual(await ana.all());
  expect(await ben.tasks.summary()).toMatchObject({ ready: 1, blocked: 199 });
});
