import { createTaskList, matchesName, sessionName } from "@taskloom/core";
import { describe, expect, test } from "vitest";
import { idsOf, MINUTE, sharedList, thrown, titled } from "./lists.js";

const DAY = 24 * 60 * MINUTE;

describe("work that must wait", () => {
  test("a question releases the claim and holds back the subtasks, and its answer reaches the next holder", async () => {
    const { first, second, as } = sharedList();
    await first.add({ title: "Pick a queue" });
    await first.claim();
    const { task } = await first.update(1, { waitingOn: "Redis or SQS?" });
    expect([task.status, task.state, task.assignee]).toEqual(["pending", "waiting", undefined]);
    const step = await first.add({ title: "Wire it up", parentId: 1 });
    expect([step.task.state, step.task.pausedBy]).toEqual(["blocked", "T-001"]);
    expect(await second.claim()).toMatchObject({ claimed: false, waiting: 1 });
    expect(await thrown(second.claim({ taskId: 2 }))).toMatchObject({
      reason: "waiting",
      details: { obstacles: [{ kind: "waiting", at: "T-001", question: "Redis or SQS?" }] },
    });

    await first.delete(2);
    await as("lead").answer(1, "SQS");
    expect(await second.claim()).toMatchObject({
      task: { id: "T-001", answered: { question: "Redis or SQS?", answer: "SQS", by: "lead" } },
    });
    expect((await thrown(first.answer(1, "Redis"))).reason).toBe("not_waiting");
  });

  test("a deferred task and its subtask become ready on their day, with no write by anyone", async () => {
    const { first, pass } = sharedList();
    await first.addMany([
      { ref: "a", title: "Launch", notBefore: "2027-03-13" },
      { title: "Announce", parentId: "a" },
    ]);
    expect([idsOf(await first.list({ status: "deferred" })), (await first.claim()).claimed]).toEqual([
      ["T-001"],
      false,
    ]);
    pass(4 * DAY);
    expect(idsOf(await first.list({ status: "ready" }))).toEqual(["T-002"]);
    expect([(await first.summary()).deferred, await first.lastChange()]).toEqual([0, 1]);
  });

  test("a reservation is passed over by others, and a short name matches a session's actor", async () => {
    const { first, as } = sharedList();
    await first.add({ title: "Port it", assignedTo: "codex" });
    expect(await as("codexa").claim()).toMatchObject({ claimed: false, reserved: 1 });
    expect((await first.list({ status: "in_progress" })).total).toBe(0);
    expect(idsOf(await first.list({ assignedTo: "codex-v8m0ux" }))).toEqual(["T-001"]);
    expect(await as("codex-v8m0ux").claim()).toMatchObject({ claimed: true });
    expect((await first.history({ by: "codex" })).map(({ action }) => action)).toEqual(["claim"]);
  });

  test.each([
    ["ann", "ann-marie", false],
    ["ann", "ann-sophie", false],
    ["ann", "ann-marie/codex-v8m0ux", false],
    ["ann-marie", "ann", false],
    ["ann-marie", "Ann-Marie", true],
    ["ann", "ann/board", true],
    ["worker", "worker-2", true],
    ["claude", "laptop/claude-code-v8m0ux", true],
    ["@codex", "codex-v8m0ux", true],
    ["@codex", "claude-v8m0ux", false],
  ])("what is reserved for %s is free for %s: %s", async (assignedTo, actor, isFree) => {
    const { first, as } = sharedList();
    const { task } = await first.add({ title: "Port it", assignedTo });
    expect(task.assignedTo).toBe(assignedTo.replace("@", ""));
    expect((await first.list({ assignedTo: actor })).total).toBe(Number(isFree));
    expect((await as(actor).claim()).claimed).toBe(isFree);
  });

  test("a name counts its own and its sessions' reservations, and not a longer name's", async () => {
    const { first } = sharedList();
    for (const [assignedTo, total] of [
      ["ann", 1],
      ["ann-marie", 1],
      ["ann-v8m0ux", 2],
    ] as const) {
      await first.add({ title: `For ${assignedTo}`, assignedTo });
      expect((await first.list({ assignedTo: "ann", limit: 1 })).total).toBe(total);
    }
  });

  test("a reservation that was stored with its @ is found, and every session answers to its program's name", async () => {
    const { first, as } = sharedList();
    await first.add({ title: "Port it" });
    const saved = await first.export();
    saved.tasks[0].assignedTo = "@codex";
    const codex = as(sessionName("codex"), "other");
    await codex.restore(saved);
    expect((await codex.list({ assignedTo: "codex" })).total).toBe(1);
    expect((await codex.claim()).claimed).toBe(true);
    for (let count = 0; count < 200; count++) expect(matchesName("codex", sessionName("codex"))).toBe(true);
  });

  test("undoing an answer after a claim brings the question back, and tells the holder to stop", async () => {
    const { first, second } = sharedList();
    await first.add({ title: "Pick a queue", waitingOn: "Redis or SQS?" });
    const { change } = await first.answer(1, "SQS");
    await second.claim();
    await first.undo({ change });
    const { tasks } = await first.list({ status: "waiting" });
    expect(tasks.map(({ waitingOn, assignee }) => [waitingOn, assignee])).toEqual([
      ["Redis or SQS?", undefined],
    ]);
    expect((await second.takeNewNotes()).items.map(({ text }) => text)).toEqual([
      'This waits for an answer to "Redis or SQS?", so second no longer holds it, and should stop.',
    ]);
  });

  test("a question that nobody would see is refused", async () => {
    const { first } = sharedList();
    await first.addMany([{ title: "Done", waitingOn: "Which?" }, { title: "Open" }]);
    const { change } = await first.answer(1, "This");
    await first.complete(1);
    expect((await thrown(first.update(1, { waitingOn: "Why?" }))).message).toContain("T-001 is completed");
    for (const status of ["completed", "cancelled", "in_progress"])
      expect((await thrown(first.update(2, { waitingOn: "Why?", status }))).code).toBe("VALIDATION_ERROR");
    expect((await thrown(first.undo({ change }))).details).toMatchObject({ field: "status" });
    expect((await first.update(1, { waitingOn: "Why?", status: "pending" })).task.state).toBe("waiting");
  });

  test("completing a waiting task quotes its question, and force is tied to all of that question", async () => {
    const { first } = sharedList();
    const question = `Which one? ${"Think it over. ".repeat(20)}`;
    await first.add({ title: "Pick a queue", waitingOn: `${question}Redis?` });
    const { message, details } = await thrown(first.complete(1));
    expect(message).toContain('waiting on "Which one?');
    await first.update(1, { waitingOn: `${question}SQS?` });
    const forced = first.complete(1, { force: true, ifObstacles: details.fingerprint });
    expect((await thrown(forced)).reason).toBe("obstacles_changed");
  });
});

describe("picking work up", () => {
  function agents() {
    const { store, first } = sharedList();
    const dead = new Set();
    const agent = (actor, worktree, commit = "c1") =>
      createTaskList(store, {
        ...{ owner: "team", actor, clock: () => new Date("2027-03-10T12:00:00Z") },
        workplace: {
          here: async () => ({
            machine: "laptop",
            worktree,
            branch: `in-${worktree}`,
            commit,
            process: actor,
          }),
          hasEnded: async ({ process }) => dead.has(process),
        },
      });
    return { lead: first, agent, dead };
  }

  test("only the same worktree takes a dead holder's task at once, and is offered it first", async () => {
    const { lead, agent, dead } = agents();
    await lead.add({ title: "Half done", priority: "low" });
    await agent("old", "a").claim();
    await lead.add({ title: "Urgent", priority: "high" });
    expect((await thrown(agent("new", "a").claim({ taskId: 1 }))).reason).toBe("held");
    dead.add("old");
    expect((await thrown(agent("other", "b").claim({ taskId: 1 }))).reason).toBe("held");
    expect((await agent("new", "a").briefing()).here.items).toMatchObject([{ task: { state: "abandoned" } }]);
    expect(await agent("new", "a", "c2").claim()).toMatchObject({
      resumed: true,
      previousHolder: { actor: "old", branch: "in-a" },
      task: { id: "T-001", assignee: "new", workplace: { commit: "c1", process: "new" } },
    });
  });

  test("a killed holder's task is abandoned in every view at once, and a living one's in none", async () => {
    const { lead, agent, dead } = agents();
    await lead.addMany([{ title: "Half done" }, { title: "Going well" }]);
    await agent("old", "a").claim();
    await agent("busy", "b").claim();
    dead.add("old");
    const reader = agent("reader", "c");
    expect((await reader.get(1)).task.state).toBe("abandoned");
    expect((await reader.list({ sort: "oldest" })).tasks.map(({ state }) => state)).toEqual([
      "abandoned",
      "in_progress",
    ]);
    expect(await reader.list({ status: "abandoned" })).toMatchObject({ tasks: [{ id: "T-001" }], total: 1 });
    expect((await reader.summary()).byState).toMatchObject({ abandoned: 1, in_progress: 1 });
    expect(await reader.standup()).toMatchObject({ abandoned: { total: 1 }, inProgress: { total: 1 } });
  });

  test("a claim is not refused the task that it chose, where the probe wavers over a dying holder", async () => {
    const { lead, agent, dead } = agents();
    await lead.add({ title: "Half done" });
    await agent("old", "a").claim();
    const answers = [true];
    dead.has = () => answers.shift() ?? false;
    expect(await agent("new", "a").claim()).toMatchObject({
      resumed: true,
      task: { id: "T-001", assignee: "new" },
    });
  });

  test("a claim brings the ancestors, the completion notes of all that came before, and what else is held", async () => {
    const { first, second } = sharedList();
    const { refs } = await first.addMany([
      { ref: "api", title: "API" },
      { ref: "routes", title: "Routes", parentId: "api" },
      { ref: "dropped", title: "Dropped" },
      { ref: "epic", title: "Epic", description: "The spec", dependsOn: ["api"] },
      { ref: "step", title: "Step", parentId: "epic", dependsOn: ["dropped"] },
      { ref: "chore", title: "Chore" },
    ]);
    await first.complete(refs.routes, { note: "Under /v2" });
    await first.update(refs.routes, { note: "LGTM" });
    await first.complete(refs.api, { note: "Deployed" });
    await first.update(refs.dropped, { status: "cancelled" });
    await second.claim({ taskId: refs.chore });
    const claim = await second.claim({ taskId: refs.step });
    expect(claim).toMatchObject({
      context: [{ title: "Epic", description: "The spec" }],
      alsoHolding: [refs.chore],
    });
    expect(claim.handover.map(({ title, text, cancelled }) => [title, cancelled ?? text]).sort()).toEqual([
      ["API", "Deployed"],
      ["Dropped", true],
      ["Routes", "Under /v2"],
    ]);
    expect((await second.claim({ taskId: refs.step })).alreadyYours).toBe(true);
  });

  test("the only step of an urgent epic goes before an older chore, and has the epic's project", async () => {
    const { first } = sharedList();
    await first.addMany([
      { title: "Chore" },
      { ref: "epic", title: "Epic", priority: "high", project: "p" },
      { title: "Step", parentId: "epic" },
    ]);
    expect(idsOf(await first.list({ status: "ready" }))).toEqual(["T-003", "T-001"]);
    expect(await first.claim({ project: "p" })).toMatchObject({ task: { id: "T-003" } });
  });

  test("completing records who and where, the unticked boxes, and a parent that can close", async () => {
    const { lead, agent } = agents();
    await lead.addMany([
      { ref: "epic", title: "Epic" },
      { title: "Step", parentId: "epic", description: "- [x] Code\n- [ ] Docs" },
    ]);
    expect(await agent("one", "a").complete(2)).toMatchObject({
      task: { completedBy: "one", completedIn: { branch: "in-a", commit: "c1" } },
      readyToClose: ["T-001"],
      unchecked: ["Docs"],
    });
  });
});

describe("replanning", () => {
  test("a batch is one change with one undo, and is refused whole", async () => {
    const { first, second } = sharedList();
    await first.addMany([{ ref: "a", title: "A" }, { title: "B", dependsOn: ["a"] }, { title: "C" }]);
    await second.claim({ taskId: 3 });
    expect((await thrown(first.completeMany([1, 3]))).reason).toBe("held");
    expect((await first.summary()).completed).toBe(0);
    expect((await first.completeMany([2, 1])).taskCount).toBe(2);
    await first.undo();
    expect((await first.summary()).completed).toBe(0);
  });

  test("two writers' additions to tags and dependencies both stay", async () => {
    const { first, second } = sharedList();
    await first.addMany([...titled("A", "B"), { title: "C", tags: ["old"] }]);
    await first.update(3, { addTags: ["x"], addDependsOn: [1] });
    await second.update(3, { addTags: ["y"], removeTags: ["OLD"], addDependsOn: [2] });
    await first.add({ title: "D", blocks: [3] });
    expect((await first.get(3)).task).toMatchObject({
      tags: ["x", "y"],
      dependsOn: ["T-001", "T-002", "T-004"],
    });
  });

  test("undoing a delete makes a task wait again, though its dependencies were edited meanwhile", async () => {
    const { first } = sharedList();
    await first.addMany([{ ref: "a", title: "A" }, { title: "B" }, { title: "W", dependsOn: ["a"] }]);
    const { change } = await first.delete(1);
    await first.update(3, { dependsOn: [2] });
    await first.undo({ change });
    expect((await first.get(3)).task.blockedBy).toEqual(["T-001", "T-002"]);
  });

  test("a conflict lists all that force would do, and its fingerprint stops a force that would do more", async () => {
    const { first, second } = sharedList();
    await first.addMany([
      { ref: "gate", title: "Gate" },
      { ref: "epic", title: "Epic", dependsOn: ["gate"] },
      { ref: "step", title: "Step", parentId: "epic" },
      { title: "Leaf", parentId: "step" },
    ]);
    await second.claim({ taskId: 4, force: true });
    const { code, details } = await thrown(first.complete(2));
    expect([code, details.obstacles.map(({ kind }) => kind).sort()]).toEqual([
      "CONFLICT",
      ["blocked", "held", "open_subtasks"],
    ]);
    expect(details.cancels).toEqual([
      { id: "T-003", title: "Step" },
      { id: "T-004", title: "Leaf", holder: "second" },
    ]);
    await second.add({ title: "Late", parentId: 2 });
    const changed = await thrown(first.complete(2, { force: true, ifObstacles: details.fingerprint }));
    expect(changed.reason).toBe("obstacles_changed");
    await first.complete(2, { force: true, ifObstacles: changed.details.fingerprint });
    expect((await first.summary()).cancelled).toBe(3);
  });
});

test("the stand-up tells what needs a person from ordinary sequencing", async () => {
  const { first, second, pass } = sharedList();
  await first.addMany(titled("Old", "Done", "Left", "Busy", "Asks"));
  await first.add({ title: "Later", dependsOn: [4] });
  await first.complete(1);
  pass(3 * DAY);
  await first.complete(2, { note: "Shipped" });
  await second.claim({ taskId: 3 });
  pass(40 * MINUTE);
  await first.claim({ taskId: 4 });
  await first.update(5, { waitingOn: "Which region?" });
  const { since, unlanded, ...groups } = await first.standup();
  const titles = Object.entries(groups).map(([name, { items }]) => [
    name,
    items.map(({ task }) => task.title),
  ]);
  expect(Object.fromEntries(titles)).toEqual({
    done: ["Done"],
    inProgress: ["Busy"],
    abandoned: ["Left"],
    waiting: ["Asks"],
  });
  expect(unlanded).toEqual({ items: [], total: 0 });
  expect(groups.done.items[0].note.text).toBe("Shipped");
});

describe("proof", () => {
  const verification = { verdict: "passed", command: "npm test", commit: "c1" };
  function proven(judgement) {
    const { store, first } = sharedList();
    const under = (actor, person) =>
      createTaskList(store, {
        ...{ owner: "team", actor, person, prover: { judge: async () => judgement } },
        workplace: { here: async () => ({ machine: "laptop" }), hasEnded: async () => false },
      });
    return { plain: first, agent: under("agent", false), person: under("lead", true) };
  }

  test("no way of completing passes failing tests, but a person's force, which is recorded", async () => {
    const { plain, agent, person } = proven({
      outcome: "failed",
      message: "1 test fails.",
      failing: ["adds"],
    });
    await plain.add({ title: "A" });
    for (const attempt of [
      () => agent.complete(1, { force: true }),
      () => agent.completeMany([1]),
      () => agent.update(1, { status: "completed" }),
      () => agent.updateMany([1], { status: "completed", force: true }),
      () => person.complete(1),
    ])
      expect(await thrown(attempt())).toMatchObject({ reason: "not_proven", details: { failing: ["adds"] } });
    expect((await person.complete(1, { force: true })).task.verification).toMatchObject({
      overriddenBy: "lead",
    });
    expect(idsOf(await plain.list({ status: "unproven" }))).toEqual(["T-001"]);
  });

  test("proven work keeps its evidence, and running tests change nothing", async () => {
    const passing = proven({ outcome: "proven", verification });
    await passing.plain.add({ title: "A" });
    expect((await passing.agent.complete(1)).task).toMatchObject({ status: "completed", verification });
    const running = proven({ outcome: "running", message: "Call again." });
    await running.plain.add({ title: "A" });
    expect(await running.agent.complete(1)).toMatchObject({
      verifying: "Call again.",
      task: { status: "pending" },
    });
  });

  test("an agent can neither drop a required test nor answer its own question", async () => {
    const { plain, agent, person } = proven({ outcome: "proven", verification });
    await plain.add({ title: "A", mustPass: ["adds"] });
    await agent.claim();
    expect((await thrown(agent.update(1, { clear: ["mustPass"] }))).reason).toBe("must_pass_kept");
    await agent.update(1, { waitingOn: "May I drop it?" });
    expect((await thrown(agent.answer(1, "Yes"))).reason).toBe("person_only");
    expect((await person.answer(1, "No")).task.state).toBe("ready");
  });
});
