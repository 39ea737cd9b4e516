import assert from "node:assert/strict";
import { createMemoryStore, formatTaskId, parseTaskId } from "@taskloom/core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { canAllBeDone, derive, inLine, pausedAt, readyAt, totalsOf } from "./model/from-scratch.js";
import { runs } from "./model/settings.js";
import { METHODS, OWNERS, Player, stepsOf } from "./model/steps.js";

function inMemory() {
  const store = createMemoryStore();
  return new Player(() => store);
}

const idsOf = (records) => records.map(({ id }) => formatTaskId(id));

async function checkAgainstScratch(player, owner, { tasks, lastId, lastChange, history }) {
  const { now } = player;
  const summary = await player.as(owner).summary();
  const records = tasks.map((task) => derive(task, tasks, now));
  const stored = await player.stored(owner);
  assert.deepEqual(stored.counters, { lastId, lastChange, totals: totalsOf(records) });
  assert.deepEqual(
    stored.records.map(({ inherited, titleKey, deferred, delivery, ...record }) => record),
    records,
  );
  assert(canAllBeDone(tasks), "a cycle got in");
  assert.deepEqual(
    history.map(({ number }) => number),
    history.map((_, index) => index + 1),
  );

  const live = records.filter((task) => !task.deletedAt);
  for (const task of records) {
    // An imported task may have been completed at an unknown time.
    if (task.status !== "completed" || !task.source)
      assert.equal(task.status === "completed", task.completedAt !== undefined);
    assert(
      task.status === "in_progress" || !(task.assignee || task.leaseExpiresAt),
      "held, but not in progress",
    );
    assert(task.deletedAt || !task.parentId || live.some(({ id }) => id === task.parentId), "an orphan");
  }
  const listed = async (options) =>
    (await player.as(owner).list({ sort: "oldest", limit: 200, ...options })).tasks.map(({ id }) => id);
  const mentions = ({ id, title, description }) =>
    JSON.stringify([title, description, tasks.find((task) => task.id === id).notes]).includes("alpine");
  const [ready, { waiting, deferred }] = [readyAt(now, tasks), pausedAt(now, tasks)];
  const readyWhere = (test) => ready.filter((task) => test(inLine(task, tasks)));
  assert.deepEqual(
    [summary.ready, summary.waiting, summary.deferred],
    [ready.length, waiting.length, deferred.length],
  );
  const states = (await player.as(owner).list({ limit: 200 })).tasks.map(({ state }) => state);
  for (const [state, count] of Object.entries(summary.byState))
    assert.equal(count, states.filter((each) => each === state).length, state);
  const views = [
    [{ status: "ready", sort: "priority" }, ready],
    [{ status: "ready", project: "web", sort: "priority" }, readyWhere(({ project }) => project === "web")],
    [{ status: "ready", tag: "api", sort: "priority" }, readyWhere(({ tags }) => tags.includes("api"))],
    [
      { status: "ready", assignedTo: "cy-2", sort: "priority" },
      readyWhere(({ reservedFor }) => reservedFor === "cy"),
    ],
    [{ status: "waiting" }, waiting],
    [{ status: "deferred" }, deferred],
    [{ status: "in_progress" }, live.filter(({ status }) => status === "in_progress")],
    [{ status: "blocked" }, live.filter(({ state }) => state.includes("blocked"))],
    [{ tag: "ui" }, live.filter((task) => inLine(task, tasks).tags.some((tag) => /ui/i.test(tag)))],
    [{ project: "web" }, live.filter((task) => inLine(task, tasks).project === "web")],
    [{ query: "alpi" }, live.filter(mentions)],
    ...live
      .slice(0, 2)
      .map(({ id }) => [{ parentId: id }, live.filter(({ ancestors }) => ancestors.includes(id))]),
  ];
  for (const [options, expected] of views) assert.deepEqual(await listed(options), idsOf(expected));
  const paged = [];
  for await (const { id } of player.as(owner).iterate({ status: "ready", limit: 2 })) paged.push(id);
  assert.deepEqual(paged, idsOf(ready));
}

/** The links as they would have been, had the call not been refused. */
function withLinksOf({ method, args }, { tasks, lastId }) {
  const numberOf = (ref) =>
    /^r\d$/.test(ref)
      ? lastId + 1 + Number(ref[1])
      : (parseTaskId(ref) ?? tasks.find((task) => task.source === ref && !task.deletedAt).id);
  const linked = (task, { parentId, dependsOn, addDependsOn = [], removeDependsOn = [] }) => ({
    ...task,
    parentId: parentId === undefined ? task.parentId : numberOf(parentId),
    dependsOn: [...(dependsOn?.map(numberOf) ?? task.dependsOn ?? []), ...addDependsOn.map(numberOf)].filter(
      (id) => !removeDependsOn.map(numberOf).includes(id),
    ),
  });
  if (method === "update")
    return tasks.map((task) => (task.id === numberOf(args[0]) ? linked(task, args[1]) : task));
  return [...tasks, ...[args[0]].flat().map((task, index) => linked({ id: lastId + 1 + index }, task))];
}

/** Without force, nobody takes, finishes, releases or deletes what another holds. Undo is judged by its own test. */
function checkHolders(step, now, before, after) {
  if (step.args.some((argument) => argument?.force) || step.method === "undo") return;
  for (const { id, assignee, leaseExpiresAt = "9999" } of before.tasks) {
    if (
      assignee &&
      assignee !== step.actor &&
      leaseExpiresAt > now &&
      !before.tasks.find((task) => task.id === id).deletedAt
    )
      assert.equal(after.tasks.find((task) => task.id === id).assignee, assignee);
  }
}

test("after any calls, readiness and counters equal a recomputation, and exactly the cyclic links are refused", async () => {
  const seen = new Set();
  const property = fc.asyncProperty(stepsOf(METHODS, OWNERS), async (steps) => {
    const player = inMemory();
    const lists = new Map();
    for (const owner of OWNERS) lists.set(owner, await player.as(owner).export());
    for (const step of steps) {
      const before = lists.get(step.owner);
      const { reply, code, message, reason } = await player.play(step);
      const after = await player.as(step.owner).export();
      lists.set(step.owner, after);
      seen.add(code ?? step.method);
      if (code) assert.deepEqual(after, before);
      else await checkAgainstScratch(player, step.owner, after);
      checkHolders(step, player.now, before, after);
      if (reason === "cycle") {
        seen.add("cycle");
        assert(!canAllBeDone(withLinksOf(step, before)), `a sound link was refused: ${message}`);
      }
      if (step.method === "claim" && Object.keys(step.args[0]).length === 0) {
        const ready = readyAt(player.now, before.tasks).filter((task) =>
          step.actor.startsWith(inLine(task, before.tasks).reservedFor ?? ""),
        );
        assert.equal(reply.task?.id, idsOf(ready)[0]);
      }
    }
    for (const [owner, list] of lists) assert.deepEqual(await player.as(owner).export(), list);
  });
  await fc.assert(property, runs(120));

  // `iterate` is checked after every step, `exportStream` reads what `export` does, and `verify` needs a prover.
  // Work and the need for proof have a model of their own, with real worktrees. Consent needs a person, and no
  // actor here is one.
  const {
    owner,
    actor,
    iterate,
    exportStream,
    verify,
    recordWork,
    needProof,
    requireProof,
    request,
    allow,
    deny,
    ...methods
  } = inMemory().as("team");
  const refusals = ["VALIDATION_ERROR", "TASK_NOT_FOUND", "CONFLICT", "cycle"];
  expect([...seen].sort()).toEqual([...Object.keys(methods), ...refusals].sort());
});

/** What undo must bring back. It brings back no lease, so a task that was leased may be pending instead. */
function undoable({ tasks }, leased) {
  return tasks
    .filter((task) => !task.deletedAt)
    .map(({ version, updatedAt, leaseExpiresAt, assignee, ...task }) =>
      leased.has(task.id) && task.status === "in_progress"
        ? { ...task, status: "pending" }
        : { ...task, ...(assignee && { assignee }) },
    );
}

/**
 * An undo never takes a task from another actor, as redoing a forced change would, so then its holder has to. Where
 * there are two such holders nobody can, and the case is dropped.
 */
async function undoAs(player, actors, change) {
  try {
    await player.as("team", actors[0]).undo({ change });
  } catch (error) {
    const holder = error.details?.holder;
    const [{ action }] = await player.as("team").history({ before: change + 1, limit: 1 });
    if (!holder || action !== "undo") throw error;
    fc.pre(!actors.includes(holder));
    await undoAs(player, [holder, ...actors], change);
  }
}

test("undoing every change in reverse restores each earlier state", async () => {
  const methods = METHODS.filter((method) => !["purge", "restore", "list", "get", "export"].includes(method));
  const property = fc.asyncProperty(stepsOf(methods, []), async (steps) => {
    const player = inMemory();
    const earlier = [];
    for (const step of steps) {
      const before = await player.as("team").export();
      const { reply } = await player.play(step);
      if (reply?.change) earlier.push({ change: reply.change, actor: step.actor, before });
    }
    for (const { change, actor, before } of earlier.reverse()) {
      await undoAs(player, [actor], change);
      const after = await player.as("team").export();
      const leased = new Set(before.tasks.filter((task) => task.leaseExpiresAt).map(({ id }) => id));
      assert.deepEqual(undoable(after, leased), undoable(before, leased));
    }
    const end = await player.as("team").export();
    await checkAgainstScratch(player, "team", end);
    assert.equal((await player.as("team").summary()).total, 0);
  });
  await fc.assert(property, runs(120));
});
