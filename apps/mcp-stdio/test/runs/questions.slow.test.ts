import { openProjectList } from "@taskloom/config/project";
import { sqliteDriver } from "@taskloom/store-sqlite";
import { cliData, startStdio, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";
import {
  commitFiles,
  create,
  NO_SUITE,
  NODE_PROJECT,
  NODE_TEST,
  nodeTest,
  read,
  replace,
  startAgent,
  writeFiles,
} from "./harness.js";

async function answer({ dir }, id: string, text: string) {
  const { tasks, close } = await openProjectList({ dir, actor: "ann", drivers: [sqliteDriver] });
  await tasks.answer(id, text);
  await close();
}

test("a step's question keeps its edits, and nobody else gets the task once it is answered", async () => {
  const sandbox = useSandbox();
  commitFiles(sandbox, { "a.txt": "a\n" });
  const [agent, other] = await Promise.all([startAgent(sandbox, NO_SUITE), startStdio(sandbox)]);
  await agent.call("add_task", { title: "Price it", assigned_to: "ann" });
  const { worktree } = await agent.run("execute_task", { task_id: "T-001" });
  writeFiles(worktree, { "a.txt": "half done\n" });

  const asked = await agent.run("submit_step", { task_id: "T-001", waiting_on: "Which currency?" });
  expect(asked).toMatchObject({ state: "awaiting_edits", question: { waiting_on: "Which currency?" } });
  expect((await other.call("list_tasks", { status: "waiting" })).tasks).toMatchObject([{ id: "T-001" }]);
  expect((await agent.refusal("submit_step", { task_id: "T-001" })).reason).toBe("awaiting_answer");

  await answer(sandbox, "T-001", "Euros");
  expect((await other.call("claim_task")).status).toBe("none_ready");
  expect((await agent.run("check_status")).question).toEqual({ task_id: "T-001", answer: "Euros" });
  expect(await agent.submit(create("b.txt", "EUR\n"))).toMatchObject({ state: "finished" });
  expect(await agent.task("T-001")).toMatchObject({ state: "in_progress", assigned_to: "ann" });
  await agent.run("ship_task", { task_id: "T-001", via: "merge" });
  expect(read(sandbox.dir, "a.txt")).toBe("half done\n");
});

const SHIP = ["ship_task", { task_id: "T-001", via: "merge" }] as const;
const PATIENT = [...NODE_TEST, "--wait", "10m"];

test("under proof, only a person lets a step change a test, or lets an unverified one be merged", async () => {
  const sandbox = useSandbox();
  const start = commitFiles(sandbox, NODE_PROJECT);
  const careless = await startAgent(sandbox, PATIENT);
  sandbox.git("config", "taskloom.proof", "true");
  const agent = await startAgent(sandbox, PATIENT);
  const allowing = await agent.refusal("execute_task", { goal: "Cheat", allow_test_changes: true });
  expect(allowing.reason).toBe("consent_needed");
  await agent.begin(["Make add multiply", "Add a script"]);
  for (const [tool, args] of [SHIP, ["execute_task", { task_id: "T-001" }] as const])
    expect((await careless.refusal(tool, args)).reason).toBe("proof_required");

  const multiply = [replace("maths.js", "a + b", "a * b"), replace("test/maths.test.js", ", 5)", ", 6)")];
  expect((await agent.submit(...multiply)).steps[0]).toMatchObject({ state: "active", verdict: "refused" });
  await agent.run("submit_step", { task_id: "T-001", waiting_on: "May I change test/maths.test.js?" });
  await answer(sandbox, "T-002", "Yes, go for it");
  expect((await agent.submit()).steps[0]).toMatchObject({ state: "active", verdict: "refused" });
  await cliData(sandbox, ["allow", "T-002"]);
  expect((await agent.submit()).steps[0]).toMatchObject({ changed_tests: ["test/maths.test.js"] });
  expect((await agent.submit(create("untested.js", "exports.n = 1;\n"))).steps[1].verdict).toBe("unverified");

  expect(await agent.refusal(...SHIP)).toMatchObject({
    reason: "consent_needed",
    details: { step_ids: ["T-003"], files: ["untested.js"] },
  });
  expect((await agent.task("T-001")).waiting_on).toContain("untested.js");
  expect((await agent.refusal(...SHIP)).reason).toBe("awaiting_answer");
  await answer(sandbox, "T-001", "Yes");
  expect((await agent.refusal(...SHIP)).reason).toBe("awaiting_answer");
  await cliData(sandbox, ["deny", "T-001", "say what it is for"]);
  expect((await agent.refusal(...SHIP)).message).toContain("say what it is for");

  await agent.call("add_task", { title: "Explain it", parent_id: "T-001" });
  await agent.run("execute_task", { task_id: "T-001" });
  await agent.submit(replace("untested.js", "exports.n", "exports.retries"));
  expect((await agent.refusal(...SHIP)).details.step_ids).toEqual(["T-003", "T-004"]);
  expect(sandbox.git("rev-parse", "main")).toBe(start);
  await cliData(sandbox, ["allow", "T-001"]);
  expect(await agent.run(...SHIP)).toMatchObject({ merged: true });
  expect(await agent.task("T-001")).toMatchObject({
    state: "completed",
    verification: { verdict: "unverified" },
  });
  expect(await agent.task("T-001")).not.toHaveProperty("assigned_to");
});

test("a merged goal stays open while a test that it names fails", async () => {
  const sandbox = useSandbox();
  commitFiles(sandbox, {
    ...NODE_PROJECT,
    ".taskloom.json": '{ "verify": "node --test" }',
    "test/half.test.js": nodeTest("halves", 'assert.equal(require("../maths.js").half(4), 2);'),
  });
  const agent = await startAgent(sandbox);
  expect((await agent.call("scan_project")).verify_command).toBe("node --test");
  await agent.call("add_task", { title: "Make it halve", must_pass: ["halves"] });
  for (const [half, state] of [
    ["(n) => n", "ready"],
    ["(n) => n / 2", "completed"],
  ]) {
    await agent.call("add_task", { title: `Use ${half}`, parent_id: "T-001" });
    await agent.run("execute_task", { task_id: "T-001" });
    await agent.submit(replace("maths.js", "a + b;", `a + b;\nexports.half ??= ${half};`));
    await agent.run(...SHIP);
    expect((await agent.task("T-001")).state).toBe(state);
  }
  expect((await agent.task("T-001")).notes[0].text).toContain("these do not pass: halves");
});
