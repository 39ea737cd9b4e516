import { readFileSync } from "node:fs";
import { createMemoryStore, createTaskList } from "@taskloom/core";
import { expect, test } from "vitest";
import { askPerson, endQuestion } from "../src/work/runs/list/ask-person.js";
import { holderOf, holdTasks } from "../src/work/runs/list/hold-tasks.js";
import { readPlan } from "../src/work/runs/list/read-plan.js";
import { completeMergedTasks } from "../src/work/runs/list/record-steps.js";
import { runsOwnList } from "../src/work/runs/list/runs-own-list.js";
import { readFormat1 } from "../src/work/runs/state/format-1.js";

const stored = JSON.parse(readFileSync(new URL("fixtures/format-1/run.json", import.meta.url), "utf8"));

/** A goal, T-001, with these tasks under it, and a run that has not begun. */
async function planned(subtasks, goal = {}) {
  const store = createMemoryStore();
  const person = createTaskList(store, { owner: "o", actor: "ann" });
  const plan = subtasks.map((task) => ({ ref: task.title, parentId: "goal", ...task }));
  await person.addMany([{ title: "Goal", ref: "goal", ...goal }, ...plan]);
  const run = { ...readFormat1(stored), taskId: "T-001", steps: [], git: undefined };
  const tasks = runsOwnList(store, "o", run, "/runs/1");
  const execute = async () => {
    const wanted = await readPlan(tasks, run, "codex-v8m0ux");
    run.git ??= { branch: "feature/goal", target: "main", base: "a1", tip: "a1" };
    await holdTasks(tasks, wanted, "codex-v8m0ux");
    return run.steps.map((step) => step.title);
  };
  const task = async (id) => (await person.get(id)).task;
  return { person, run, tasks, execute, task };
}

test("a lease ends by the store's clock, not by this machine's", async () => {
  let now = new Date("2001-01-01T00:00:00Z");
  const tasks = createTaskList(createMemoryStore(), { owner: "o", actor: "codex", clock: () => now });
  await tasks.add({ title: "Long ago" });
  expect(holderOf((await tasks.claim()).task)).toBe("codex");
  now = new Date("2001-01-02T00:00:00Z");
  expect(holderOf((await tasks.get(1)).task)).toBeUndefined();
});

test("a run leaves out what waits, is deferred or is someone else's, and takes it up once it is ready", async () => {
  const { person, run, execute, task } = await planned([
    { title: "Free", assignedTo: "codex", mustPass: ["adds"] },
    { title: "After", dependsOn: ["Group"] },
    { title: "Group", waitingOn: "Which currency?" },
    { title: "Inside", parentId: "Group" },
    { title: "Later", notBefore: "2999-01-01" },
    { title: "Hers", assignedTo: "ann" },
    { title: "Asks", description: "Round it.", waitingOn: "Up or down?" },
  ]);
  expect(await execute()).toEqual(["Free"]);
  expect(run.steps[0].mustPass).toEqual(["adds"]);
  for (const why of [
    "T-003 depends on T-005",
    "T-005 is under T-004",
    "T-006 is deferred until 2999-01-01",
    "T-007 is reserved for ann",
    'T-008 is waiting on "Up or down?"',
  ])
    expect(run.leftOutNotice).toContain(why);
  expect(await task("T-004")).toMatchObject({ state: "waiting", waitingOn: "Which currency?" });
  expect((await task("T-002")).workplace).toMatchObject({ branch: "feature/goal", commit: "a1" });

  await person.answer("T-004", "Euros");
  await person.answer("T-008", "Down");
  expect(await execute()).toEqual(["Free", "Inside", "After", "Asks"]);
  expect(run.steps[3].description).toBe("Round it.\n\nAsked: Up or down?\nann answered: Down");
});

test.each([
  [[], { waitingOn: "Is it wanted?" }],
  [[], { notBefore: "2999-01-01" }],
  [[{ title: "Step" }], { waitingOn: "Is it wanted?" }],
])("a goal with no step that can start is refused, and stays as it was: %j %j", async (subtasks, goal) => {
  const { execute, task } = await planned(subtasks, goal);
  await expect(execute()).rejects.toMatchObject({ code: "CONFLICT", reason: "task_paused" });
  expect(await task("T-001")).toMatchObject({ ...goal, status: "pending", version: 1 });
});

test("a merge completes a step and records its evidence in one change, and drops no question", async () => {
  const { person, run, tasks, execute, task } = await planned([{ title: "Done" }, { title: "Asks" }]);
  await execute();
  await person.update("T-003", { waitingOn: "Is this right?", force: true });
  const evidence = { verdict: "passed", commit: "b2", tree: "c3", summary: "4 ran", counts: { ran: 4 } };
  for (const step of run.steps) Object.assign(step, { state: "committed", ...evidence });
  Object.assign(run, { phase: "merged", git: { ...run.git, tip: "b2" } });
  const after = await person.lastChange();
  await completeMergedTasks({ run, tasks }, "Merged.");

  expect(await person.history({ taskId: "T-002", after })).toHaveLength(1);
  expect(await task("T-002")).toMatchObject({
    state: "completed",
    verification: evidence,
    completedIn: { branch: "main", commit: "b2" },
  });
  expect(await task("T-003")).toMatchObject({ waitingOn: "Is this right?", verification: evidence });
  expect((await task("T-001")).status).toBe("pending");
});

test("a task that carries the run's question is offered to nobody else, answered or not", async () => {
  const { person, run, tasks, execute, task } = await planned([{ title: "Step" }]);
  await execute();
  expect(await askPerson(tasks, run, "T-002", "Up or down?")).toBe(true);
  await expect(endQuestion(tasks, run)).rejects.toMatchObject({ reason: "awaiting_answer" });
  await person.answer("T-002", "Down");
  expect(await person.claim()).toMatchObject({ claimed: false, reserved: 1 });
  await endQuestion(tasks, run);
  expect(run.steps[0].description).toContain("ann answered: Down");

  await askPerson(tasks, run, "T-002", "Are you sure?");
  await endQuestion(tasks, run, { withdraw: true });
  const { state, assignee, assignedTo, waitingOn } = await task("T-002");
  expect([state, assignee, assignedTo, waitingOn]).toEqual(["in_progress", run.actor, undefined, undefined]);

  await person.claim({ taskId: "T-002", force: true });
  expect(await askPerson(tasks, run, "T-002", "Whose is it?")).toBe(false);
});
