import { createMemoryStore, createTaskList } from "@taskloom/core";
import { expect, test } from "vitest";

/** Sixty epics, each due a day before the last, with two subtasks. Only those of the latest five have the tag. */
async function useEpics() {
  const memory = createMemoryStore();
  const queries = [];
  const counting = (tx) => ({ ...tx, find: (query) => queries.push(query) && tx.find(query) });
  const store = { ...memory, read: (owner, work) => memory.read(owner, (tx) => work(counting(tx))) };
  const tasks = createTaskList(store, { owner: "me", actor: "agent" });
  const plan = Array.from({ length: 60 }, (_, n) => {
    const step = { parentId: `e${n}`, tags: n < 5 ? ["rare"] : [] };
    return [
      { ref: `e${n}`, title: "Epic", due: new Date(Date.UTC(2040, 0, 90 - n)).toISOString().slice(0, 10) },
      { ...step, title: `${n} low`, priority: "low" },
      { ...step, title: `${n} plain` },
    ];
  });
  await tasks.addMany(plan.flat());
  return { tasks, queries };
}

test("a rare tag's ready work comes in its epics' order, page after page, without a query for each epic", async () => {
  const { tasks, queries } = await useEpics();
  const first = await tasks.list({ status: "ready", tag: "rare", limit: 3 });
  expect(queries.length).toBeLessThan(40);
  const rest = await tasks.list({ status: "ready", tag: "rare", cursor: first.nextCursor });
  expect([...first.tasks, ...rest.tasks].map((task) => task.title)).toEqual(
    [4, 3, 2, 1, 0].flatMap((n) => [`${n} plain`, `${n} low`]),
  );
  expect((await tasks.claim({ tag: "rare" })).task.title).toBe("4 plain");
});
