import { expect, test } from "vitest";
import { createTeam, expectAgreement } from "./team.js";

test("a list's need for proof reaches other clones, with what they completed before they heard of it", async () => {
  const team = await createTeam();
  const { ana, ben } = await team.pair(["One", "Two", "Three"]);
  await ben.tasks.complete("T-001");
  await ana.tasks.needProof(true);
  await ana.sync();
  await ben.tasks.complete("T-002");
  await expectAgreement(ben, ana);

  const joiner = await team.member("cy");
  await joiner.sync();
  for (const clone of [ana, ben, joiner]) {
    await expect(clone.tasks.complete("T-003")).rejects.toMatchObject({ reason: "proof_required" });
    expect((await clone.tasks.list({ status: "unproven" })).tasks.map(({ id }) => id)).toEqual(["T-002"]);
  }

  await ben.as("ben", { person: true }).needProof(false);
  await expectAgreement(ben, ana);
  expect((await ana.tasks.complete("T-003")).task.status).toBe("completed");
});
