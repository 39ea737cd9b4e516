import { join } from "node:path";
import { createTaskList } from "@taskloom/core";
import { openSqliteStore } from "@taskloom/store-sqlite";
import { useSandbox } from "@taskloom/test-support";
import { expect, onTestFinished, test } from "vitest";

test("on a long list, near matches come from the index and not from reading every task", async () => {
  const store = await openSqliteStore(join(useSandbox().dir, "tasks.db"));
  onTestFinished(() => store.close());
  let tasksRead = 0;
  const counting = (tx) => ({
    ...tx,
    async find(query) {
      const found = await tx.find(query);
      tasksRead += found.length;
      return found;
    },
  });
  const watched = {
    write: (...args) => store.write(...args),
    read: (owner, work) => store.read(owner, (tx) => work(counting(tx))),
  };
  const tasks = createTaskList(watched, { owner: "local", actor: "ann" });
  await tasks.import([
    { where: "", title: "Sign outgoing webhooks", project: "Brand Refresh" },
    ...Array.from({ length: 5100 }, (_, index) => ({ where: "", title: `Chore ${index}` })),
  ]);
  const similar = async (query) => (await tasks.list({ query })).similar?.map(({ id }) => id);
  for (const query of ["webhoks", "hooks", "signing", "brand"])
    expect(await similar(query)).toEqual(["T-001"]);
  const { task } = await tasks.add({ title: "Paginate the orders" });
  expect(await similar("pagniate")).toEqual([task.id]);
  expect(tasksRead).toBeLessThan(100);

  expect((await tasks.add({ title: "Paginate orders" })).similar).toMatchObject([{ id: task.id }]);
  expect((await tasks.add({ title: "Chore 200" })).similar).toMatchObject([{ title: "Chore 200" }]);
  expect((await tasks.add({ title: "Sign the outgoing webhook" })).similar).toMatchObject([{ id: "T-001" }]);

  // Each of these words is common, so the title's key finds the task.
  const first = await tasks.add({ title: "Paint north fence" });
  await tasks.addMany(
    ["Sweep north yard", "Paint south fence"].flatMap((title) => Array(60).fill({ title })),
  );
  const alike = async (title) => (await tasks.add({ title })).similar?.map(({ id }) => id);
  expect(await alike("Paint the north yard fence")).toEqual([first.task.id]);
  expect(await alike("North fences: paint")).toContain(first.task.id);
  await tasks.complete(first.task.id);
  expect(await alike("Paint north fence")).not.toContain(first.task.id);
});
