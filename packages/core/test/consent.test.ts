import { createMemoryStore, createTaskList } from "@taskloom/core";
import { expect, test } from "vitest";
import { thrown } from "./lists.js";

const EDIT = {
  kind: "tests",
  text: "May the work change round.test.js?",
  files: [{ path: "round.test.js", before: "aaa", after: "bbb" }],
  diff: "-old\n+new",
};

async function claimedTask() {
  const store = createMemoryStore();
  const agent = createTaskList(store, { owner: "me", actor: "agent" });
  const person = createTaskList(store, { owner: "me", actor: "lead", person: true });
  await agent.add({ title: "Round" });
  await agent.claim();
  return { agent, person, task: async () => (await person.get(1)).task };
}

test("a refusal's request leaves the task with its holder, and a person's allowance names that very edit", async () => {
  const { agent, person, task } = await claimedTask();
  await agent.recordWork(1, { request: EDIT });
  expect(await task()).toMatchObject({ assignee: "agent", request: { ...EDIT, by: "agent" } });
  await agent.update(1, { waitingOn: "The test expects the old rounding." });

  const { task: allowed } = await person.allow(1);
  expect(allowed).toMatchObject({ state: "ready", answered: { answer: "Allowed." } });
  expect([allowed.request, allowed.allowed.by]).toEqual([undefined, "lead"]);
  expect(allowed.allowed.files).toEqual(EDIT.files);
  expect(allowed.answered.question).toBe(`${EDIT.text} The reason given: The test expects the old rounding.`);
  expect((await thrown(person.allow(1))).reason).toBe("no_request");

  await agent.request(1, { ...EDIT, files: [{ path: "gone.test.js", before: "ccc" }] });
  expect((await person.allow(1)).task.allowed.files).toEqual([
    ...EDIT.files,
    { path: "gone.test.js", before: "ccc" },
  ]);
});

test.each(["Yes", "Go for it", "Yes, put it back and fix the code"])(
  "the answer %j grants nothing",
  async (answer) => {
    const { agent, person } = await claimedTask();
    await agent.recordWork(1, { request: EDIT });
    await agent.update(1, { waitingOn: "I deleted a failing test in round.test.js. Should I put it back?" });
    const { task } = await person.answer(1, answer);
    expect([task.state, task.allowed, task.request.text]).toEqual(["ready", undefined, EDIT.text]);

    await agent.request(1, EDIT);
    const { task: asked } = await person.answer(1, answer);
    expect([asked.state, asked.allowed, asked.answered.answer]).toEqual(["waiting", undefined, answer]);
  },
);

test("a denial ends the wait, and tells the next holder why", async () => {
  const { agent, person } = await claimedTask();
  expect((await agent.request(1, EDIT)).task).toMatchObject({ state: "waiting", waitingOn: EDIT.text });
  await person.deny(1, "The test is right");
  const { task } = await agent.claim();
  expect([task.answered.answer, task.request, task.allowed]).toEqual([
    "Denied: The test is right",
    undefined,
    undefined,
  ]);
});

test("a request goes once the work no longer needs it, or is completed", async () => {
  const { agent, task } = await claimedTask();
  await agent.request(1, EDIT);
  await agent.recordWork(1, { request: null });
  expect([(await task()).request, (await task()).state]).toEqual([undefined, "ready"]);
  await agent.recordWork(1, { request: EDIT });
  expect((await agent.complete(1)).task.request).toBeUndefined();
});

test("an agent can neither settle a request, nor bring back an allowance that a person took back", async () => {
  const { agent, person, task } = await claimedTask();
  await agent.request(1, EDIT);
  expect((await thrown(agent.allow(1))).reason).toBe("person_only");
  expect((await thrown(agent.deny(1))).reason).toBe("person_only");
  await person.allow(1);
  const { change } = await person.undo();
  expect((await thrown(agent.undo({ change }))).reason).toBe("person_only");
  expect([(await task()).allowed, (await task()).state]).toEqual([undefined, "waiting"]);
});

test("a plan's tasks stay paused until a person allows it, and are cancelled if it is denied", async () => {
  const { agent, person } = await claimedTask();
  await agent.add({ title: "Step", parentId: 1 });
  const { change } = await agent.request(1, { kind: "plan", text: "May this plan be worked on?" });
  for (const attempt of [
    () => agent.update(1, { clear: ["waitingOn"] }),
    () => agent.claim({ taskId: 1, force: true }),
    () => agent.recordWork(1, { request: null }),
    () => agent.undo({ change }),
  ]) {
    expect((await thrown(attempt())).reason).toBe("person_only");
  }
  await person.deny(1);
  expect((await person.get(2)).task.status).toBe("cancelled");
  await person.undo();
  await person.allow(1);
  expect((await person.get(2)).task.state).toBe("ready");
});
