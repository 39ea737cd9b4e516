import { expect, test, vi } from "vitest";
import { createTeam, expectAgreement, failureOf } from "./team.js";

const MINUTE = 60_000;

test("a claim is published before its reply, so a clone that has not synced cannot take the task", async () => {
  const { ana, ben } = await (await createTeam()).pair(["One", "Two"]);
  expect(await ana.tasks.claim()).toMatchObject({ task: { id: "T-001" } });
  expect(await ana.status()).toMatchObject({ waiting: 0 });
  expect(await failureOf(ben.tasks.claim({ taskId: "T-001" }))).toMatchObject({
    code: "CONFLICT",
    reason: "held",
  });
  await ben.tasks.update("T-002", { status: "in_progress" });
  expect(await ana.tasks.claim()).toMatchObject({ claimed: false, inProgress: 2 });
  await expectAgreement(ana, ben);
});

test("agents of one process claim side by side with other writes", async () => {
  const { ana, ben } = await (await createTeam()).pair(["One", "Two", "Three"]);
  const [claims] = await Promise.all([
    Promise.all([ana.as("a1"), ana.as("a2"), ben.as("b1")].map((tasks) => tasks.claim())),
    ana.tasks.update("T-001", { note: "Meanwhile" }),
    ana.add("Later", { priority: "low" }),
  ]);
  expect(claims.map(({ task }) => task.id).sort()).toEqual(["T-001", "T-002", "T-003"]);
  await expectAgreement(ana, ben);
  expect(await ben.notes("T-001")).toEqual(["Meanwhile"]);
});

test("renewals travel, and another machine's lease holds for five minutes past its end", async () => {
  const { ana, ben } = await (await createTeam()).pair(["One"], { leaseMs: 2 * MINUTE });
  const start = Date.now();
  const at = (member, minutes: number) =>
    member.as(member.name, {
      clock: () => new Date(start + minutes * MINUTE),
      workplace: { here: async () => ({ machine: member.name }), hasEnded: vi.fn() },
    });
  await at(ana, 0).claim();
  expect(await at(ben, 6).claim()).toMatchObject({ claimed: false });
  expect(await failureOf(at(ben, 6).claim({ taskId: "T-001" }))).toMatchObject({ reason: "held" });

  expect(await at(ana, 1.5).renewLeases()).toBe(1);
  expect(await ana.sync()).toMatchObject({ sentTotal: 1 });
  expect(await at(ben, 8).claim()).toMatchObject({ claimed: false });
  expect(await at(ben, 9).claim()).toMatchObject({ claimed: true });

  // A renewal that comes too late does not take the task back.
  await at(ana, 10).renewLeases();
  await expectAgreement(ana, ben);
  expect((await ana.task("T-001")).assignee).toBe("ben");
});

test("one name in two clones is two holders", async () => {
  const { ana, ben } = await (await createTeam()).pair(["One"]);
  const [here, there] = [ana.as("ubuntu"), ben.as("ubuntu")];
  await here.claim();
  const attempts = [
    () => there.claim({ taskId: 1 }),
    () => there.update(1, { status: "pending" }),
    () => there.complete(1),
  ];
  for (const attempt of attempts)
    expect(await failureOf(attempt())).toMatchObject({
      reason: "held",
      message: expect.stringContaining("claimed by ubuntu in another clone"),
    });
  expect([await there.expireLeases(), await here.renewLeases()]).toEqual([0, 1]);
  expect(await here.claim({ taskId: 1 })).toMatchObject({ alreadyYours: true });
  expect((await here.complete(1)).task.status).toBe("completed");
});
