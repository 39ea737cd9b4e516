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
  const copy = createTaskList(createMemoryStore(), { owner: "team", actor: "ann" });
  await copy.restore(readListFile(JSON.parse(text)).lists.get("team"));
  expect((await copy.export()).proof).toMatchObject({ needed: true });
  await copy.needProof(false);
  expect((await copy.export()).proof).toMatchObject({ needed: false });
});
