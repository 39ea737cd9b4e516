import { createMemoryStore, createTaskList } from "@taskloom/core";
import { formatListFile, readListFile } from "@taskloom/core/format";
import { describe, expect, test } from "vitest";
import { idsOf, thrown } from "./lists.js";

const workOf = (commit, files = ["a.js"]) => ({ commit, base: "b0", files });
const RED = { verdict: "failed", why: "1 test fails", failing: ["adds"] };
const GREEN = { verdict: "passed", command: "npm test", commit: "w1" };

async function team(options = {}) {
  const store = createMemoryStore();
  const as = (actor, more = {}) => createTaskList(store, { owner: "team", actor, ...options, ...more });
  await as("lead").addMany([{ title: "One" }, { title: "Two" }]);
  return { as, ann: as("ann") };
}

describe("recording work", () => {
  test("keeps the work, counts failures and their holders, and sums what was spent", async () => {
    const { ann, as } = await team();
    const paths = Array.from({ length: 60 }, (_, index) => `src/${index}.js`);
    await ann.claim({ taskId: 1 });
    await ann.recordWork(1, { failure: RED, spend: { agent: "codex", seconds: 1.5, cost: 0.1 } });
    await ann.recordWork(1, { failure: RED, work: workOf("w1", paths) });
    await ann.update(1, { status: "pending" });
    await as("bob").claim({ taskId: 1 });
    const { task } = await as("bob").recordWork(1, {
      failure: { verdict: "timeout", why: "Too\0 slow" },
      spend: { agent: "claude", seconds: 2, tokens: 7, cost: 0.2 },
    });

    expect(task).toMatchObject({
      status: "in_progress",
      attempts: 3,
      work: { commit: "w1", files: paths.slice(0, 50), filesTotal: 60 },
      lastFailure: { by: "bob", verdict: "timeout", why: "Too slow", holders: 2 },
      spend: { agent: "claude", seconds: 3.5, tokens: 7, cost: 0.3 },
    });
    const cleared = await ann.recordWork(1, { work: null, failure: null, spend: null });
    expect(Object.keys(cleared.task).filter((key) => /^(work|lastFailure|spend)$/.test(key))).toEqual([]);
  });

  test("work is unlanded only while its task is completed, until that very work lands", async () => {
    const { ann } = await team();
    const unlanded = async () => idsOf(await ann.list({ status: "unlanded" }));
    const landed = (commit) => ({
      work: { ...workOf(commit), landed: { branch: "main", commit: "m1" } },
      ifCommit: commit,
    });
    await ann.complete(1, { verification: GREEN, work: workOf("w1") });
    await ann.complete(2);
    expect(await unlanded()).toEqual(["T-001"]);

    const { task } = await ann.recordWork(1, { failure: RED, reopen: true, note: "It conflicts" });
    expect([task.status, task.verification, task.noteCount, await unlanded()]).toEqual([
      "pending",
      undefined,
      1,
      [],
    ]);
    await ann.complete(1, { verification: GREEN, work: workOf("w2") });
    expect((await thrown(ann.recordWork(1, landed("w1")))).reason).toBe("work_changed");
    await ann.recordWork(1, landed("w2"));
    expect(await unlanded()).toEqual([]);
  });

  test("an undo neither loses work or a failure, nor brings an old verdict back for newer work", async () => {
    const { ann } = await team();
    const { change } = await ann.recordWork(1, { failure: RED });
    expect((await thrown(ann.undo())).reason).toBe("nothing_to_undo");
    expect((await thrown(ann.undo({ change }))).reason).toBe("nothing_to_undo");

    await ann.complete(1, { verification: GREEN, work: workOf("w1") });
    const undone = await ann.undo();
    expect(undone.tasks[0]).toMatchObject({ status: "pending", attempts: 1, work: { commit: "w1" } });
    await ann.recordWork(1, { work: workOf("w2") });
    expect((await thrown(ann.undo({ change: undone.change }))).details).toMatchObject({ field: "work" });
  });
});

test("a list's need for proof is kept through writes, a file and a restore", async () => {
  const { ann, as } = await team();
  await as("bob", { prover: { forList: true } }).add({ title: "Three" });
  await ann.delete(3);
  await ann.purge();
  const text = formatListFile(new Map([["team", await ann.export()]]));
  const copy = createTaskList(createMemoryStore(), { owner: "team", actor: "ann", person: true });
  await copy.restore(readListFile(JSON.parse(text)).lists.get("team"));
  expect((await copy.export()).proof).toMatchObject({ needed: true });
  await copy.needProof(false);
  expect((await copy.export()).proof).toMatchObject({ needed: false });
});

describe("a task that keeps failing", () => {
  const prover = {
    judge: async () => ({
      outcome: "failed",
      message: "adds fails\nmore",
      failing: ["adds"],
      details: { verdict: "failed" },
    }),
  };
  const fail = async (holder) => {
    await holder.claim({ taskId: 1 });
    for (const _try of [1, 2]) await thrown(holder.complete(1));
  };

  test("waits for a person after three holders, and an answer buys it three more", async () => {
    const { ann, as } = await team({ prover });
    const states = [];
    for (let holder = 1; holder <= 6; holder++) {
      await fail(ann);
      const { task } = await ann.update(1, { status: "pending" });
      states.push(task.state);
      if (holder !== 3) continue;
      expect(task).toMatchObject({
        attempts: 6,
        waitingOn: expect.stringMatching(/3 holders.*adds fails$/),
        lastFailure: { final: true },
      });
      expect(
        (await as("lead", { person: true }).answer(1, "Try BigInt")).task.lastFailure.final,
      ).toBeUndefined();
    }
    expect(states).toEqual(["ready", "ready", "waiting", "ready", "ready", "waiting"]);
  });

  test("is not handed out again where the third holder just went away", async () => {
    const { ann, as } = await team({ prover });
    for (const actor of ["a", "b", "c"]) {
      await fail(as(actor));
      await as(actor).expireLeases();
    }
    expect((await ann.claim()).task.id).toBe("T-002");
    expect((await ann.get(1)).task).toMatchObject({ state: "waiting", lastFailure: { holders: 3 } });
  });
});

describe("a task that is rewritten while it is held", () => {
  test("is completed only once its holder has been given the new text", async () => {
    const { ann, as } = await team();
    await ann.claim({ taskId: 1 });
    await ann.update(1, { description: "My own words" });
    await as("lead").update(1, { description: "Round half to even" });
    expect(await thrown(ann.complete(1, { force: true }))).toMatchObject({
      reason: "task_changed",
      details: { by: "lead", description: "Round half to even" },
    });
    expect((await ann.complete(1)).task.status).toBe("completed");
  });

  test.each([
    ["short", "Round half to even", /now reads: One\nRound half to even/, "completed"],
    ["long", "Round. ".repeat(200), /Read it again/, "task_changed"],
  ])("tells its holder at once of a %s text", async (_length, description, news, outcome) => {
    const { ann, as } = await team();
    await ann.claim({ taskId: 1 });
    await as("lead").update(1, { description });
    expect((await ann.takeNewNotes()).items).toMatchObject([
      { by: "lead", text: expect.stringMatching(news) },
    ]);
    await as("lead").add({ title: "Another change" });
    expect((await ann.takeNewNotes()).items).toEqual([]);
    expect(
      await ann.complete(1).then(
        ({ task }) => task.status,
        ({ reason }) => reason,
      ),
    ).toBe(outcome);
  });
});

test("a list that needs proof refuses a caller without it, but for a person's force and a verdict of its own", async () => {
  const { ann, as } = await team();
  await ann.needProof(true);
  for (const call of [() => ann.complete(1, { force: true }), () => ann.update(1, { status: "completed" })])
    expect(await thrown(call())).toMatchObject({
      reason: "proof_required",
      message: expect.stringContaining("git config taskloom.proof true"),
    });
  expect((await thrown(ann.needProof(false))).reason).toBe("person_only");
  await as("lead", { person: true }).complete(1, { force: true });
  await ann.complete(2, { verification: GREEN });
  expect(idsOf(await ann.list({ status: "unproven" }))).toEqual(["T-001"]);
});

test("without proof, must_pass is not passed over in silence", async () => {
  const { ann } = await team();
  await ann.update(1, { mustPass: ["adds"] });
  await ann.complete(1);
  const { task } = await ann.update(2, { mustPass: ["adds"], status: "completed" });
  expect(task.verification).toMatchObject({
    verdict: "unverified",
    summary: expect.stringContaining("must_pass"),
  });
  expect(idsOf(await ann.list({ status: "unproven" })).sort()).toEqual(["T-001", "T-002"]);
});

test("a handover names the branch and commit, and reopening names what was built on the task", async () => {
  const { ann, as } = await team();
  const on = (branch) => ({
    workplace: {
      here: async () => ({ machine: "m", branch, commit: `${branch}1` }),
      hasEnded: async () => false,
    },
  });
  await ann.update(2, { dependsOn: [1] });
  await ann.addMany([
    { ref: "a", title: "Epic", dependsOn: [2] },
    { title: "Held", parentId: "a" },
    { title: "Not begun", dependsOn: [1] },
  ]);
  await as("bob", on("x")).complete(1);
  expect((await as("cy", on("y")).claim({ taskId: 2 })).handover).toMatchObject([
    { taskId: "T-001", branch: "x", commit: "x1" },
  ]);
  await as("cy").complete(2);
  await as("cy").claim({ taskId: 4 });
  expect((await ann.update(1, { status: "pending" })).builtOnIt).toEqual({
    items: ["T-002", "T-004"],
    total: 2,
  });
  await ann.complete(1);
  expect((await ann.undo()).builtOnIt).toEqual({ items: ["T-002", "T-004"], total: 2 });
});

test("completing a run's step points to submit_step", async () => {
  const { ann, as } = await team();
  await as("run-T-001-0a1b2c3d").claim({ taskId: 2 });
  expect((await thrown(ann.complete(2))).message).toContain("submit_step");
});

test("a file of the last release opens with its own keys, where fields have since taken their names", () => {
  const own = { work: "at home", attempts: ["monday"], allowed: true };
  const file = {
    format: "taskloom",
    version: 2,
    lists: [{ owner: "team", tasks: [{ id: "T-001", title: "One", ...own }] }],
  };
  const { lists } = readListFile(file);
  const [task] = readListFile(JSON.parse(formatListFile(lists))).lists.get("team").tasks;
  expect([task.extra, task.work]).toEqual([own, undefined]);
});
