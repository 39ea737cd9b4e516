import { expect, onTestFinished, test, vi } from "vitest";
import { readSince } from "../src/input/since.js";
import { openCatalogue } from "./calls.js";

const AGENT = { owner: "local", actor: "agent" };

test("a holder's next reply has others' notes, once, unless the call is passive", async () => {
  const { catalogue, call, as } = openCatalogue();
  await call("add_tasks", {
    tasks: [
      { ref: "e", title: "Epic" },
      { title: "Step", parent_id: "e" },
    ],
  });
  await call("claim_task");
  await call("update_task", { task_id: 2, note: "Mine" });
  await as({ actor: "lead" }).call("update_task", { task_id: 2, note: "Stop, the spec changed" });
  expect((await catalogue.call("list_tasks", {}, AGENT, { passive: true })).data.new_notes).toBeUndefined();
  expect((await as({ actor: "other" }).call("list_tasks")).new_notes).toBeUndefined();
  expect((await call("list_tasks")).new_notes).toEqual([
    { task_id: "T-002", by: "lead", text: "Stop, the spec changed", at: expect.any(String) },
  ]);
  expect((await call("list_tasks")).new_notes).toBeUndefined();
});

test("an agent cannot word a request for consent, or name the files that it covers", async () => {
  const { call, reply, as } = openCatalogue();
  await call("add_task", { title: "Work" });
  await reply("request_consent", {
    task_id: 1,
    kind: "tests",
    text: "A typo?",
    files: [{ path: "a.test.js" }],
    diff: "+a",
  });
  const { request } = (await call("request_consent", { task_id: 1 })).task;
  expect(request).toMatchObject({ kind: "plan", text: expect.stringContaining("Is this plan right?") });
  expect((await as({ person: true }).call("allow_task", { task_id: 1 })).task.allowed.files).toBeUndefined();
});

test("after the clock jumps, any call renews the caller's lease", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  const { call, as } = openCatalogue();
  const other = as({ actor: "other" });
  await call("add_task", { title: "A" });
  await call("claim_task");
  vi.setSystemTime(Date.now() + 8 * 3_600_000);
  expect((await other.call("list_tasks")).tasks[0].state).toBe("abandoned");
  await call("list_tasks");
  expect((await other.call("claim_task")).status).toBe("none_ready");
});

test.each([
  ["add_task", { title: "B" }],
  ["add_tasks", { tasks: [{ ref: "b", title: "B" }] }],
  ["update_task", { task_id: 1, note: "Once" }],
  ["complete_task", { task_ids: [1, 2] }],
  ["delete_task", { task_id: 1 }],
  ["claim_task", {}],
  ["undo", {}],
])("%s under one idempotency key is done once", async (name, args) => {
  const { catalogue, call } = openCatalogue();
  for (const title of ["One", "Two"]) await call("add_task", { title });
  const send = (input = args) => catalogue.call(name, input, AGENT, { idempotencyKey: "k" });
  const first = await send();
  expect(await send()).toEqual({ success: true, data: { ...first.data, replayed: true } });
  expect((await call("get_summary")).last_change).toBe(3);
  const other = await catalogue.call("add_task", { title: "Else" }, AGENT, { idempotencyKey: "k" });
  expect(other.error.reason).toBe("idempotency_key_reused");
});

test("a refusal names arguments as they were sent, and the item of a plan", async () => {
  const { refusal } = openCatalogue();
  const plan = (item) => refusal("add_tasks", { tasks: [{ title: "A" }, { ref: "b", title: "B", ...item }] });
  expect(await plan({ assigned_to: "x".repeat(201) })).toMatchObject({
    reason: "invalid_input",
    message: expect.stringContaining("tasks[1].assigned_to is over the limit"),
    details: { field: "assigned_to", item: 1 },
  });
  expect(await plan({ not_before: "banana" })).toMatchObject({ details: { field: "not_before", item: 1 } });
  expect(await plan({ depends_on: ["nope"] })).toMatchObject({
    reason: "task_not_found",
    details: { item: 1 },
  });
  expect(await plan({ deadline: "x" })).toMatchObject({ reason: "unknown_argument", details: { item: 1 } });
});

test("a list over its limit is refused before any item is read", async () => {
  const unreadable = new Proxy({}, { ownKeys: () => expect.unreachable("An item was read") });
  expect(
    await openCatalogue().refusal("add_tasks", { tasks: Array(1_000_000).fill(unreadable) }),
  ).toMatchObject({
    reason: "invalid_input",
    message: "tasks is over the limit of 1,000 tasks in a batch. Send fewer.",
  });
});

const WEDNESDAY_NOON = new Date(2027, 2, 10, 12);

test.each([
  ["yesterday", "2027-03-09"],
  ["today", "2027-03-10"],
  ["Monday", "2027-03-08"],
  ["friday", "2027-03-05"],
  ["april 2", "2026-04-02"],
  ["01.03.2027", "2027-03-01"],
  ["2h", new Date(2027, 2, 10, 10).toISOString()],
  ["3 days ago", new Date(2027, 2, 7, 12).toISOString()],
  ["5pm", new Date(2027, 2, 9, 17).toISOString()],
])("since %j is %s", async (words, since) => {
  expect(await readSince(words, WEDNESDAY_NOON)).toBe(since);
});

test.each(["banana", "tomorrow", "3/4"])("since %j is refused", async (words) => {
  await expect(readSince(words, WEDNESDAY_NOON)).rejects.toMatchObject({ details: { field: "since" } });
});

test("a question on an epic explains why none is ready, and its answer reaches whoever takes a subtask", async () => {
  const { call } = openCatalogue();
  const steps = ["One", "Two"].map((title) => ({ title, parent_id: "e" }));
  await call("add_tasks", {
    tasks: [{ ref: "e", title: "Epic", project: "p", waiting_on: "EUR or USD?" }, ...steps],
  });
  expect(await call("claim_task", { project: "p" })).toEqual({
    status: "none_ready",
    blocked: 3,
    in_progress: 0,
    waiting: 1,
  });
  await call("answer_task", { task_id: 1, answer: "EUR" });
  const answered = { question: "EUR or USD?", answer: "EUR" };
  expect((await call("get_briefing")).answered).toMatchObject([{ id: "T-001", answered }]);
  expect((await call("claim_task", { project: "p" })).context).toMatchObject([{ id: "T-001", answered }]);
});
