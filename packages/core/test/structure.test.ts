import { createMemoryStore, createTaskList } from "@taskloom/core";
import { expect, test } from "vitest";
import { indexKeysOf } from "../src/model/index-keys.js";
import { idsOf, refusal, sharedList, titled } from "./lists.js";

/** T-001 blocks T-002, which has the subtask T-003, which has T-004. */
async function plan() {
  const lists = sharedList();
  await lists.first.addMany([
    { ref: "design", title: "Design" },
    { ref: "build", title: "Build", dependsOn: ["design"] },
    { ref: "api", title: "API", parentId: "build" },
    { title: "Route", parentId: "api" },
  ]);
  return lists;
}

test("subtasks inherit their ancestors' blockers, and parents wait for subtasks", async () => {
  const { first } = await plan();
  expect(idsOf(await first.list({ status: "ready" }))).toEqual(["T-001"]);
  expect((await first.get(4)).task.blockedBy).toEqual(["T-001"]);
  expect((await first.complete(1)).unblocked).toEqual(["T-004"]);
  expect(idsOf(await first.list({ status: "blocked" }))).toEqual(["T-003", "T-002"]);
  expect((await first.complete(4)).unblocked).toEqual(["T-003"]);
  await first.update(1, { status: "pending" });
  expect(await first.summary()).toMatchObject({ ready: 1, blocked: 2, completed: 1, pending: 3 });
});

test("moving a subtree moves what it inherits and where it is found", async () => {
  const { first } = await plan();
  await first.update(3, { clear: ["parentId"] });
  expect((await first.get(4)).task.blockedBy).toEqual([]);
  expect((await first.get(2)).task).toMatchObject({ subtaskCount: 0, openSubtasks: 0 });
  expect(idsOf(await first.list({ parentId: 2 }))).toEqual([]);
  await first.update(3, { parentId: 1 });
  expect(idsOf(await first.list({ parentId: 1 }))).toEqual(["T-004", "T-003"]);
});

test("a link to a deleted task is hidden until the task comes back", async () => {
  const { first } = await plan();
  await first.delete(1);
  expect((await first.get(2)).task).toMatchObject({ dependsOn: [], blockedBy: [] });
  await first.undo();
  expect((await first.get(2)).task).toMatchObject({ dependsOn: ["T-001"], blockedBy: ["T-001"] });
});

test("cancelling a parent, or forcing its completion, cancels what is unfinished below it", async () => {
  for (const patch of [{ status: "cancelled" }, { status: "completed", force: true }] as const) {
    const { first } = await plan();
    const { change } = await first.update(2, patch);
    expect(idsOf(await first.list({ status: "cancelled", parentId: 2 }))).toEqual(["T-004", "T-003"]);
    await first.undo({ change });
    expect((await first.summary()).pending).toBe(4);
  }
});

test("a status is judged by the links that the same call leaves", async () => {
  const { first } = sharedList();
  await first.addMany(titled("A", "B"));
  expect(await refusal(first.update(2, { dependsOn: [1], status: "completed" }))).toMatch(/blocked by T-001/);
  await first.update(2, { dependsOn: [1] });
  expect((await first.update(2, { clear: ["dependsOn"], status: "completed" })).task.status).toBe(
    "completed",
  );
});

test.each([
  ["itself", 1, { dependsOn: [1] }, "T-001 → T-001"],
  ["its dependent", 1, { dependsOn: [2] }, "T-001 → T-002 → T-001"],
  ["its dependent's descendant", 1, { dependsOn: [4] }, "T-001 → T-004 → T-003 → T-002 → T-001"],
  ["its own parent", 4, { dependsOn: [3] }, "T-004 → T-003 → T-004"],
  ["its own subtask", 3, { dependsOn: [4] }, "T-003 → T-004 → T-003"],
  ["a parent that is below it", 3, { parentId: 4 }, "T-003 → T-004 → T-003"],
  ["itself as parent", 1, { parentId: 1 }, "T-001 → T-001"],
])("a link to %s is refused with its path", async (_, id, patch, path) => {
  const { first } = await plan();
  expect(await refusal(first.update(id, patch))).toMatch(new RegExp(`^VALIDATION_ERROR.*: ${path}\\. `));
});

test("a cycle inside a plan is named by titles, since its tasks get no ids", async () => {
  const cycle = [
    { ref: "a", title: "Hen", dependsOn: ["b"] },
    { ref: "b", title: "Egg", dependsOn: ["a"] },
  ];
  expect(await refusal(sharedList().first.addMany(cycle))).toContain('"Hen" → "Egg" → "Hen"');
});

test("a subtask matches its epic's labels in every state", async () => {
  const epics = 2;
  const { first: list } = sharedList();
  for (let epic = 0; epic < epics; epic++) {
    await list.addMany([
      { ref: "epic", title: "Epic", project: "shop", tags: ["api"] },
      ...["Ready", "Started", "Dropped"].map((title) => ({ title, parentId: "epic" })),
      { title: "Done", parentId: "epic", tags: ["urgent"] },
      { title: "Done elsewhere", parentId: "epic", project: "blog" },
    ]);
    await list.claim({ taskId: 6 * epic + 3 });
    await list.update(6 * epic + 4, { status: "cancelled" });
    await list.completeMany([6 * epic + 5, 6 * epic + 6]);
  }
  const titlesOf = async (options) => {
    const { tasks, total } = await list.list({ ...options, sort: "oldest", limit: 200 });
    expect((await list.list({ ...options, limit: 1 })).total).toBe(total);
    expect(total % epics).toBe(0);
    return tasks.slice(0, total / epics).map(({ title }) => title);
  };
  expect(await titlesOf({ project: "shop" })).toEqual(["Epic", "Ready", "Started", "Dropped", "Done"]);
  expect(await titlesOf({ project: "shop", status: "in_progress" })).toEqual(["Started"]);
  expect(await titlesOf({ tag: "api", status: "completed" })).toEqual(["Done", "Done elsewhere"]);
  expect(await titlesOf({ tags: ["api", "urgent"] })).toEqual(["Done"]);
  expect(await titlesOf({ tag: "api", query: "dropped" })).toEqual(["Dropped"]);
});

test("a finished subtask follows a change of its epic's labels, and a move to another epic", async () => {
  const { first: list } = sharedList();
  await list.addMany([
    { ref: "epic", title: "Epic", tags: ["api"] },
    { title: "Done", parentId: "epic" },
    { title: "Other epic", project: "blog" },
  ]);
  await list.complete(2);
  const finishedUnder = async (filter) => (await list.list({ ...filter, status: "completed" })).total;
  await list.update(1, { tags: ["web"] });
  expect([await finishedUnder({ tag: "api" }), await finishedUnder({ tag: "web" })]).toEqual([0, 1]);
  await list.update(2, { parentId: 3 });
  expect([await finishedUnder({ tag: "web" }), await finishedUnder({ project: "blog" })]).toEqual([0, 1]);
});

test("a list that an earlier release left all finished is indexed anew", async () => {
  const [today, earlier] = [createMemoryStore(), createMemoryStore()];
  const listOn = (store) => createTaskList(store, { owner: "team", actor: "lead" });
  await listOn(today).addMany([
    { ref: "epic", title: "Epic", tags: ["api"] },
    { title: "Step", parentId: "epic" },
  ]);
  await listOn(today).completeMany([2, 1]);
  const [records, counters] = await today.read("team", (tx) => Promise.all([tx.get([1, 2]), tx.counters()]));
  const tasks = records
    .map(({ inherited, ...record }) => record)
    .map((record) => ({ record, isNew: true, labelsAdded: [...indexKeysOf(record)], labelsRemoved: [] }));
  await earlier.write("team", (tx) => tx.apply({ tasks, erased: [], changes: [], marks: [], counters }));
  expect((await listOn(earlier).list({ tag: "api" })).total).toBe(2);
});
