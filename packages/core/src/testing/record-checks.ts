import assert from "node:assert/strict";
import { INDEX_KEY } from "../model/index-keys.js";
import { TASK_STATES } from "../model/task-record.js";
import { NO_COUNTERS } from "../store/change-set.js";
import type { ReadTx } from "../store/task-store.js";
import { asJson, type Checks, sortedIds, upTo } from "./check.js";
import { sampleList } from "./sample-list.js";

/** Fails if any way of reading finds anything. Other lists may have tasks tagged "a" and titled "Secret". */
export async function assertEmpty(tx: ReadTx): Promise<void> {
  assert.deepEqual(await tx.counters(), NO_COUNTERS);
  assert.deepEqual(await tx.get([1, 2]), []);
  assert.deepEqual(await tx.labelled([INDEX_KEY.tag("a")]), []);
  assert.deepEqual((await tx.labelledIds?.(INDEX_KEY.tag("a"), 5)) ?? [], []);
  assert.deepEqual((await tx.vocabulary?.("")) ?? { terms: "", labels: [] }, { terms: "", labels: [] });
  assert.deepEqual(await tx.notes(1, 0), []);
  for (const filter of [{}, { terms: ["secret"] }, { labels: [INDEX_KEY.tag("a")] }]) {
    assert.deepEqual(await tx.find({ states: TASK_STATES, ...filter, sort: "newest", limit: 9 }), []);
    assert.equal(await tx.count({ states: TASK_STATES, ...filter }, 9), 0);
  }
  for (const filter of [{}, { taskId: 1 }, { actor: "ann" }])
    assert.deepEqual(await tx.history({ ...filter, order: "newest", limit: 9 }), []);
}

export const RECORD_CHECKS: Checks = {
  async "starts empty, and tells the time"({ read }) {
    await read(assertEmpty);
    const now = await read(async (tx) => tx.now);
    assert.equal(new Date(now).toISOString(), now);
    assert.ok(Math.abs(Date.parse(now) - Date.now()) < 10 * 60_000, `${now} is not the time in UTC`);
  },

  async "gives back every field of a task"({ tasks }) {
    const snapshot = sampleList(100);
    Object.assign(snapshot.tasks[2] ?? {}, {
      parentId: 4,
      source: "OLD-3",
      importKey: "k3",
      verification: {
        verdict: "passed",
        command: "npm test",
        commit: "abc123",
        at: "2020-01-02T00:00:00.000Z",
      },
      extra: { estimate: 1.5, nested: { list: [null, true, "x"] } },
    });
    await tasks.restore(structuredClone(snapshot));
    assert.deepEqual(asJson((await tasks.export()).tasks), snapshot.tasks);
  },

  async "keeps the counters"({ tasks, read }) {
    await tasks.addMany([{ title: "A", priority: "high" }, { title: "B" }, { title: "C" }]);
    await tasks.delete(3);
    const totals = { "ready:high": 1, "ready:medium": 1, "deleted:medium": 1 };
    assert.deepEqual(await read((tx) => tx.counters()), { lastId: 3, lastChange: 2, totals });
  },

  async "gets tasks by any number of ids or labels, once each, deleted ones too"({ tasks, read }) {
    await tasks.addMany([{ title: "A", tags: ["a", "b"] }, { title: "B", tags: ["b"] }, { title: "C" }]);
    await tasks.update(3, { dependsOn: [1] });
    await tasks.delete(3);
    await read(async (tx) => {
      assert.deepEqual(await tx.get([]), []);
      assert.deepEqual(sortedIds(await tx.get([3, 1, 3, 4, 0, 1_000_000_001])), [1, 3]);
      assert.deepEqual(sortedIds(await tx.get(upTo(100_000))), [1, 2, 3]);
      assert.deepEqual(await tx.labelled([]), []);
      assert.deepEqual(sortedIds(await tx.labelled([INDEX_KEY.tag("a"), INDEX_KEY.tag("b")])), [1, 2]);
      assert.deepEqual(sortedIds(await tx.labelled(upTo(100_000).map(INDEX_KEY.dependsOn))), [3]);
      if (!tx.labelledIds) return;
      assert.deepEqual(await tx.labelledIds(INDEX_KEY.tag("b"), 5), [1, 2]);
      assert.deepEqual(await tx.labelledIds(INDEX_KEY.tag("b"), 1), [1]);
      assert.deepEqual(await tx.labelledIds(INDEX_KEY.dependsOn(1), 5), [3]);
      assert.deepEqual(await tx.labelledIds(INDEX_KEY.tag("unused"), 5), []);
    });
  },

  async "gives its terms and the labels with a start, if it gives a vocabulary"({ tasks, read }) {
    await tasks.addMany([
      { title: "Sign webhooks", project: "Shop", tags: ["api"] },
      { title: "Sign 文字 v2", project: "Ops" },
      { title: "Sign", project: "shop" },
    ]);
    const found = await read(async (tx) => tx.vocabulary?.(INDEX_KEY.project("")));
    if (!found) return;
    assert.deepEqual(found.terms.split("\n").sort(), ["", "api", "sign", "v2", "webhooks", "字", "文字"]);
    assert.deepEqual(found.labels.sort(), ["ops", "shop"].map(INDEX_KEY.project));
  },

  async "appends notes, reads them from a position, and withdraws them"({ tasks, read }) {
    await tasks.addMany([{ title: "A" }, { title: "B" }]);
    for (const note of ["one", "two", "three"]) await tasks.update(1, { note });
    const texts = async (id: number, from: number): Promise<string[]> =>
      (await read((tx) => tx.notes(id, from))).map((note) => note.text);
    assert.deepEqual(await texts(1, 0), ["one", "two", "three"]);
    assert.deepEqual(await texts(1, 2), ["three"]);
    assert.deepEqual([await texts(1, 3), await texts(2, 0)], [[], []]);
    await tasks.undo();
    assert.deepEqual(await texts(1, 0), ["one", "two"]);
    await tasks.update(1, { note: "four" });
    assert.deepEqual(await texts(1, 0), ["one", "two", "four"]);
  },

  async "erases a purged task with its labels, notes, terms and edits"({ tasks, read }) {
    await tasks.addMany([
      { title: "Kept", ref: "kept" },
      { title: "Secret", dependsOn: ["kept"] },
    ]);
    await tasks.update(2, { note: "Secret note" });
    await tasks.delete(2);
    await tasks.purge();
    await read(async (tx) => {
      assert.deepEqual(sortedIds(await tx.get([1, 2])), [1]);
      assert.deepEqual(await tx.labelled([INDEX_KEY.dependsOn(1)]), []);
      assert.deepEqual(await tx.notes(2, 0), []);
      assert.equal(await tx.count({ states: TASK_STATES }, 9), 1);
      assert.equal(await tx.count({ states: TASK_STATES, terms: ["secret"] }, 9), 0);
      assert.deepEqual(await tx.history({ taskId: 2, order: "oldest", limit: 9 }), []);
      const history = await tx.history({ order: "oldest", limit: 9 });
      assert.deepEqual(
        history.map(({ edits }) => edits.map((edit) => edit.taskId)),
        [[1], [], [], []],
      );
    });
    assert.equal((await tasks.add({ title: "Next" })).task.id, "T-003");
  },
};
