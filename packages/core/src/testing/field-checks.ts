import assert from "node:assert/strict";
import { createTaskList } from "../list/create-task-list.js";
import type { TaskListOptions } from "../list/list-options.js";
import type { TaskRecord } from "../model/task-record.js";
import type { TaskStore } from "../store/task-store.js";
import { asJson, type Checks, OWNER, type Subject } from "./check.js";

/** Stands for any field that a later Taskloom adds. Its name, `later`, is one word, which a list file spells the same. */
const LATER_VALUE = { hours: 1.5, parts: [null, true, "x"] };

/** Sets the field on T-001 as that Taskloom would: in the record, and in change 2 of history. */
async function setUnknownField({ store, tasks }: Subject): Promise<void> {
  await tasks.add({ title: "Old title" });
  await store.write(OWNER, async (tx) => {
    const [record] = await tx.get([1]);
    assert.ok(record);
    const values: object = { before: { later: null }, after: { later: LATER_VALUE } };
    const edits = [{ taskId: 1, title: record.title, ...values }];
    const written = { ...record, later: LATER_VALUE };
    await tx.apply({
      tasks: [{ record: written, isNew: false, labelsAdded: [], labelsRemoved: [] }],
      erased: [],
      changes: [{ number: 2, at: tx.now, actor: "ann", action: "update", taskCount: 1, edits }],
      marks: [],
      counters: { ...(await tx.counters()), lastChange: 2 },
    });
  });
}

async function assertUnknownField(store: TaskStore): Promise<void> {
  await store.read(OWNER, async (tx) => {
    const [record]: (TaskRecord & { later?: unknown })[] = await tx.get([1]);
    // A store that saves list files reads unknown keys into `extra`, and writes them back where they were.
    assert.deepEqual(record?.later ?? record?.extra?.later, LATER_VALUE, "The task lost a field.");
    const [change] = await tx.history({ after: 1, order: "oldest", limit: 1 });
    const { before, after } = change?.edits[0] ?? {};
    assert.deepEqual([before, after], [{ later: null }, { later: LATER_VALUE }], "History lost a field.");
  });
}

const listOf = (store: TaskStore, actor: string, more?: Partial<TaskListOptions>) =>
  createTaskList(store, { owner: OWNER, actor, ...more });

export const FIELD_CHECKS: Checks = {
  async "keeps a field that it does not know, also when the task is edited"(subject) {
    await setUnknownField(subject);
    await assertUnknownField(subject.store);
    await subject.tasks.update(1, { title: "New title", note: "A note" });
    await assertUnknownField(subject.store);
  },
};

export const PERSISTENT_FIELD_CHECKS: Checks = {
  async "has a field that it does not know when it is opened again"(subject) {
    await setUnknownField(subject);
    let { store } = subject;
    for (const title of ["Second title", "Third title"]) {
      await subject.close(store);
      store = await subject.open();
      await assertUnknownField(store);
      await listOf(store, "bob").update(1, { title });
    }
  },

  async "has the same records when it is opened again, with all that core works out"(subject) {
    const { store, tasks, open, close } = subject;
    await tasks.addMany([
      {
        ref: "epic",
        title: "Epic",
        priority: "high",
        tags: ["a"],
        assignedTo: "bob",
        notBefore: "2999-01-01",
      },
      { title: "Step", parentId: "epic", waitingOn: "Which?", links: ["docs/a.md"], mustPass: ["adds"] },
    ]);
    await tasks.answer(2, "This one");
    const recordsIn = async (opened: TaskStore): Promise<TaskRecord[]> =>
      asJson(await opened.read(OWNER, (tx) => tx.get([1, 2]))).sort((a, b) => a.id - b.id);
    const before = await recordsIn(store);
    assert.equal(before[1]?.answered?.answer, "This one");
    assert.equal(before[1].inherited?.assignedTo, "bob");
    await close(store);
    assert.deepEqual(await recordsIn(await open()), before);
  },

  async "remembers idempotency keys and unread notes when it is opened again"(subject) {
    let { store } = subject;
    const reopen = async (): Promise<void> => {
      await subject.close(store);
      store = await subject.open();
    };
    const sendNote = () =>
      listOf(store, "bob", { idempotency: { key: "once", request: "note" } }).update(1, { note: "Stop" });
    await subject.tasks.add({ title: "A" });
    await subject.tasks.claim();
    await reopen();
    const { change } = await sendNote();
    await reopen();
    assert.equal((await listOf(store, "ann").takeNewNotes()).total, 1);
    // Taking the note changed no field of the task, and left no history.
    await reopen();
    assert.equal((await listOf(store, "ann").takeNewNotes()).total, 0);
    const again = await sendNote();
    assert.deepEqual([again.change, again.replayed, again.task.noteCount], [change, true, 1]);
  },
};
