import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "@taskloom/core";
import { expect, test } from "vitest";
import { REF } from "./remote.js";
import { createTeam, expectAgreement } from "./team.js";

const titled = (count: number) => Array.from({ length: count }, (_, index) => `Task ${index + 1}`);
const pair = async (count: number) => (await createTeam()).pair(titled(count));
const containing = (text: string) => expect.stringContaining(text);

test("fields merge one by one; of two edits the later stands, whoever syncs first, and a note keeps the other", async () => {
  const { ana, ben } = await pair(3);
  const long = `${"é".repeat(LIMITS.description - 3)}end`;
  await ana.tasks.update("T-001", { title: "Earlier", due: "2031-01-01" });
  await ben.tasks.update("T-002", { title: "Earlier" });
  await ana.tasks.update("T-003", { description: long });
  await sleep(3);
  await ben.tasks.update("T-001", { title: "Later", priority: "high" });
  await ana.tasks.update("T-002", { title: "Later" });
  await ben.tasks.update("T-003", { description: "Short" });
  await sleep(3);
  // A later edit of another field does not make the title's edit later.
  await ana.tasks.update("T-001", { project: "web" });
  const { version } = await ana.task("T-001");
  await ana.sync();
  expect((await ben.sync()).conflicts).toHaveLength(3);
  await expectAgreement(ana, ben);

  const merged = await ana.task("T-001");
  expect(merged).toMatchObject({ title: "Later", due: "2031-01-01", priority: "high", project: "web" });
  expect(merged.version).toBeGreaterThan(version);
  expect((await ana.task("T-002")).title).toBe("Later");
  for (const id of ["T-001", "T-002"])
    expect(await ana.notes(id)).toEqual([containing("The other was: Earlier")]);
  expect((await ana.all())[2].notes.map(({ text }) => text).join("")).toContain(long);
  expect((await ana.tasks.list({ query: "earlier" })).tasks).toHaveLength(2);
});

test("tags and dependencies merge as sets, and notes in time order, without one that was undone", async () => {
  const { ana, ben } = await pair(4);
  await ana.tasks.update("T-001", { tags: ["a", "b"], dependsOn: ["T-002"] });
  await ana.tasks.update("T-001", { note: "Mistake" });
  await expectAgreement(ana, ben);
  await ana.tasks.undo();
  await ana.tasks.update("T-001", { tags: ["b", "both", "c"], dependsOn: ["T-002", "T-003"] });
  await ben.tasks.update("T-001", { tags: ["a", "b", "BOTH", "d"], dependsOn: ["T-004"] });
  for (const [member, note] of [
    [ben, "First"],
    [ana, "Second"],
    [ben, "Third"],
  ]) {
    await sleep(2);
    await member.tasks.update("T-001", { note });
  }
  await expectAgreement(ana, ben);
  expect(await ben.task("T-001")).toMatchObject({
    tags: ["b", "both", "c", "d"],
    blockedBy: ["T-003", "T-004"],
  });
  expect(await ben.notes("T-001")).toEqual(["First", "Second", "Third"]);
});

test("completion beats a claim and a release; of two claims the first published wins, and the loser hears", async () => {
  const { ana, ben } = await pair(4);
  await ana.tasks.claim({ taskId: "T-004" });
  await ben.sync();
  await ben.setOnline(false);
  for (const taskId of ["T-001", "T-002"])
    expect(await ben.tasks.claim({ taskId })).toMatchObject({ unconfirmed: true });
  await ben.tasks.complete("T-003");
  await ben.tasks.complete("T-004", { force: true });
  await ana.tasks.claim({ taskId: "T-001" });
  await ana.tasks.complete("T-002");
  await ana.tasks.claim({ taskId: "T-003" });
  await ana.tasks.update("T-004", { status: "pending" });
  await ben.setOnline(true);
  await expectAgreement(ana, ben);

  expect((await ben.all()).map((task) => `${task.status} ${task.assignee ?? task.completedBy}`)).toEqual([
    "in_progress ana",
    "completed ana",
    "completed ben",
    "completed ben",
  ]);
  const told = async ({ tasks }) =>
    (await tasks.takeNewNotes()).items.map(({ taskId, text }) => `${taskId} ${text}`);
  expect(await told(ben)).toEqual([
    expect.stringMatching(/^T-001 .*claimed by ana.*ben no longer holds it/),
    expect.stringMatching(/^T-002 .*completed by ana/),
  ]);
  expect(await told(ana)).toContainEqual(expect.stringMatching(/^T-003 .*ana no longer holds it/));
});

test.each(["ana", "ben"])(
  "what one deletes and another works on stays, and what it purges goes, when %s syncs first",
  async (first) => {
    const team = await createTeam();
    const { ana, ben } = await team.pair(titled(7));
    await ana.tasks.delete("T-004");
    await ana.tasks.delete("T-005");
    await ana.tasks.delete("T-006");
    await ana.tasks.purge();
    for (const id of ["T-001", "T-002", "T-003"]) await ana.tasks.delete(id);
    await ben.tasks.update("T-001", { note: "Half done" });
    const child = await ben.add("Subtask", { parentId: "T-002" });
    await ben.tasks.update("T-004", { note: "Still needed" });
    await ben.tasks.update("T-007", { dependsOn: ["T-006"] });
    await expectAgreement(...(first === "ana" ? [ana, ben] : [ben, ana]));

    expect(await ana.titles()).toEqual(["Task 1", "Task 2", "Task 7", "Subtask"]);
    expect(await ana.notes("T-001")).toEqual(["Half done", containing("so it stays")]);
    expect(await ana.notes("T-002")).toEqual([containing(`its subtask ${child}`)]);
    expect(await ben.task("T-007")).toMatchObject({ state: "ready", dependsOn: [] });
    expect(JSON.stringify(await ben.tasks.export())).not.toMatch(/Task [45]|Still needed/);
    expect(await team.git(team.bare, "show", `${REF}:tasks/000/T-005.json`)).not.toContain("Task 5");
    expect(await ben.tasks.summary()).toMatchObject({ total: 4, ready: 3 });
  },
);

test("of links that make a cycle only together, one is dropped, with a note", async () => {
  const { ana, ben } = await pair(7);
  await ana.tasks.update("T-001", { dependsOn: ["T-007", "T-002"] });
  await ben.tasks.update("T-002", { dependsOn: ["T-001"] });
  await ana.tasks.update("T-003", { parentId: "T-004" });
  await ben.tasks.update("T-004", { parentId: "T-003" });
  await ana.tasks.update("T-005", { parentId: "T-006" });
  await ben.tasks.update("T-005", { dependsOn: ["T-006"] });
  await expectAgreement(ana, ben);
  const tasks = await ana.all();
  expect(tasks.flatMap(({ id, dependsOn }) => dependsOn.map((to) => `${id}>${to}`))).toEqual([
    "1>7",
    "2>1",
    "5>6",
  ]);
  expect(tasks.flatMap(({ id, parentId }) => (parentId ? `${id}^${parentId}` : []))).toEqual(["4^3"]);
  for (const id of ["T-001", "T-003", "T-005"])
    expect(await ana.notes(id)).toEqual([containing("made a cycle")]);
});

test("limits that only the union passes drop nothing silently, and sync goes on", async () => {
  const { ana, ben } = await pair(2);
  const chain = (name: string) =>
    Array.from({ length: 15 }, (_, level) => ({
      title: name,
      ref: `l${level}`,
      ...(level && { parentId: `l${level - 1}` }),
    }));
  const [upper, lower] = [await ana.tasks.addMany(chain("Upper")), await ana.tasks.addMany(chain("Lower"))];
  const at = "2026-01-01T00:00:00.000Z";
  const notes = Array.from({ length: LIMITS.notes - 2 }, (_, index) => ({
    at,
    by: "old",
    text: `Note ${index}.`,
  }));
  await ana.tasks.import([{ where: "row 1", title: "Talkative", notes }]);
  const talkative = (await ana.tasks.list({ query: "talkative" })).tasks[0].id;
  await expectAgreement(ana, ben);

  await ana.tasks.update("T-002", { parentId: upper.ids.at(-1) });
  await ben.tasks.update(lower.ids[0], { parentId: "T-002" });
  for (const { name, tasks } of [ana, ben]) {
    await tasks.update("T-001", { tags: Array.from({ length: 30 }, (_, index) => `${name}${index}`) });
    for (const note of [`${name} one.`, `${name} two.`]) await tasks.update(talkative, { note });
  }
  await expectAgreement(ana, ben);

  expect((await ana.task("T-001")).tags).toHaveLength(LIMITS.tags);
  expect(await ana.notes("T-001")).toEqual([expect.stringMatching(/limit of 50. Left out: ben20, .*ben29$/)]);
  const all = await ana.all();
  const kept = all.find(({ title }) => title === "Talkative").notes.map(({ text }) => text);
  expect(kept).toHaveLength(LIMITS.notes);
  for (const text of ["Note 0.", "Note 1.", "Note 2.", "ana one.", "ben two."])
    expect(kept.join()).toContain(text);
  expect(
    all.filter((task) => task.notes.some(({ text }) => text.includes("limit of 20 levels"))),
  ).toHaveLength(1);
});

test("a merge is one change, which undoing a task's last change passes over", async () => {
  const { ana, ben } = await pair(2);
  await ben.tasks.update("T-001", { priority: "high" });
  await ana.tasks.update("T-001", { title: "Renamed" });
  await ana.add("New");
  await ana.sync();
  const before = await ben.tasks.lastChange();
  await ben.sync();
  expect(await ben.tasks.lastChange()).toBe(before + 1);
  await ben.tasks.undo({ taskId: "T-001" });
  await expectAgreement(ana, ben);
  expect(await ana.task("T-001")).toMatchObject({ title: "Renamed", priority: "medium" });
  expect(await ana.titles()).toHaveLength(3);
});
