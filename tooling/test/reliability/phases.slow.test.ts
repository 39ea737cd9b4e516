import { createMemoryStore, createTaskList, type TaskStore } from "@taskloom/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { canAllBeDone } from "./model/from-scratch.js";

const listOn = (store: TaskStore) => createTaskList(store, { owner: "local", actor: "ann" });

/** Each phase is a task that waits for the phase before, followed by its steps. */
async function phasedList(phases: number, steps: number) {
  const memory = createMemoryStore();
  for (let phase = 0; phase < phases; phase++) {
    await listOn(memory).addMany([
      { ref: "phase", title: "Phase", dependsOn: phase > 0 ? [(phase - 1) * (steps + 1) + 1] : [] },
      ...Array.from({ length: steps }, () => ({ title: "Step", parentId: "phase" })),
    ]);
  }
  return memory;
}

test("a link inside a phase reads a few tasks, however many phases come before and after", async () => {
  const memory = await phasedList(30, 99);
  let read = 0;
  const counted = (load) => async (wanted) => {
    const records = await load(wanted);
    read += records.length;
    return records;
  };
  const tasks = listOn({
    ...memory,
    write: (owner, work) =>
      memory.write(owner, (tx) => work({ ...tx, get: counted(tx.get), labelled: counted(tx.labelled) })),
  });
  // No title is like those of the plan, since look-alikes are read too.
  for (const call of [
    () => tasks.add({ title: "Subtask", parentId: 1501 }),
    () => tasks.add({ title: "One level down", parentId: 1510 }),
    () => tasks.add({ title: "After a sibling", parentId: 1501, dependsOn: [1502] }),
    () => tasks.add({ title: "After the one before", parentId: 1501, dependsOn: [1401, 1450] }),
    () => tasks.update(1504, { dependsOn: [1503] }),
    () => tasks.update(1504, { dependsOn: [] }),
  ]) {
    read = 0;
    await call();
    expect(read).toBeLessThan(10);
  }
  await expect(tasks.add({ title: "Too early", parentId: 1501, dependsOn: [2950] })).rejects.toThrow("cycle");
});

test("in a plan of phases, exactly the links that could never be satisfied are refused", async () => {
  const id = fc.integer({ min: 1, max: 16 });
  const links = {
    parentId: fc.option(id, { nil: undefined }),
    dependsOn: fc.uniqueArray(id, { maxLength: 2 }),
  };
  const step = fc.oneof(
    fc.record({ add: fc.array(fc.record(links), { minLength: 1, maxLength: 2 }) }),
    fc.record({ id, set: fc.record({ dependsOn: links.dependsOn }) }),
    fc.record({ id, set: fc.record({ parentId: id }) }),
  );
  const outcomes = new Set();
  const play = async (steps) => {
    const tasks = listOn(await phasedList(3, 3));
    for (const { add = [], id: changed, set } of steps) {
      const before = (await tasks.export()).tasks;
      const added = add.map((task, index) => ({ ...task, id: before.length + index + 1 }));
      const after = [...before.map((task) => (task.id === changed ? { ...task, ...set } : task)), ...added];
      const named = [changed, ...after.flatMap((task) => [task.parentId, ...task.dependsOn])];
      if (named.some((each) => each > after.length)) continue;
      const nameOf = (each) => (each > before.length ? `new${each}` : each);
      const plan = added.map((task) => ({
        title: "New",
        ref: nameOf(task.id),
        parentId: nameOf(task.parentId),
        dependsOn: task.dependsOn.map(nameOf),
      }));
      const isAccepted = await (set ? tasks.update(changed, set) : tasks.addMany(plan)).then(
        () => true,
        () => false,
      );
      expect(isAccepted).toBe(canAllBeDone(after));
      outcomes.add(isAccepted);
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 16 }), play), {
    seed: 1,
    numRuns: 250,
  });
  expect(outcomes.size).toBe(2);
});
