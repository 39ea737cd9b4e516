import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { cliData, type Json, startStdio, useSandbox } from "@taskloom/test-support";
import { describe, expect, test } from "vitest";
import {
  commitFiles,
  create,
  gitIn,
  NO_SUITE,
  NODE_TEST,
  nodeTest,
  read,
  replace,
  startAgent,
  subjects,
  writeFiles,
} from "./harness.js";

const MATHS = {
  ".gitignore": "node_modules\n*.log\n",
  "package.json": '{\n  "scripts": { "test": "node --test" }\n}\n',
  "maths.js": "exports.add = (a, b) => a + b;\n",
  "test/maths.test.js": nodeTest("adds", 'assert.equal(require("../maths.js").add(2, 3), 5);'),
};
const SHIP = ["ship_task", { task_id: "T-001", via: "merge" }] as const;

describe.skipIf(process.platform === "win32")("a run", () => {
  test("reads each step from the list, and completes none under a text that its editor never saw", async () => {
    const sandbox = useSandbox();
    commitFiles(sandbox, MATHS);
    const agent = await startAgent(sandbox, NO_SUITE);
    const lead = (...args: string[]) => cliData(sandbox, [...args, "--actor", "lead"]);
    await agent.begin(["First", { title: "Second", description: "In red" }]);
    await lead("edit", "3", "--description", "In blue");
    await lead("note", "3", "Mind the dark theme");
    let run = await agent.submit(create("a.txt", "a"));
    expect(run.current_step.description).toBe("In blue\n\nNote by lead: Mind the dark theme");

    await lead("edit", "3", "--description", "In green");
    run = await agent.submit(create("b.txt", "blue"));
    expect(run.steps[1]).toMatchObject({
      state: "active",
      attempts: 0,
      detail: expect.stringContaining("In green"),
    });
    await lead("note", "3", "A light one");
    expect((await agent.submit()).steps[1]).toMatchObject({
      attempts: 0,
      detail: expect.stringContaining("A light one"),
    });
    await agent.call("update_task", { task_id: "T-003", note: "Going green" });
    expect((await agent.submit(replace("b.txt", "blue", "green"))).state).toBe("finished");

    await lead("edit", "2", "--description", "And in French");
    await agent.run(...SHIP);
    const [first, second] = [await agent.task("T-002"), await agent.task("T-003")];
    expect([first.status, first.notes.at(-1).text]).toEqual([
      "pending",
      expect.stringContaining("description changed"),
    ]);
    expect(second).toMatchObject({
      status: "completed",
      work: { files: ["b.txt"], landed: { branch: "main" } },
    });
  });

  test("keeps other agents off its steps from the plan on, until it is rolled back", async () => {
    const sandbox = useSandbox();
    commitFiles(sandbox, MATHS);
    const [agent, other] = [
      await startAgent(sandbox, NO_SUITE),
      await startStdio(sandbox, ["--actor", "other"]),
    ];
    await agent.run("plan_task", {
      goal: "Improve the maths",
      steps: [{ title: "First" }, { title: "Later" }],
    });
    expect((await other.call("claim_task")).status).not.toBe("claimed");
    expect((await other.refusal("claim_task", { task_id: "T-002" })).code).toBe("CONFLICT");
    await other.call("update_task", { task_id: "T-003", assigned_to: "other" });
    await agent.run("execute_task", { task_id: "T-001" });
    expect((await other.call("claim_task")).task.id).toBe("T-003");
    expect((await agent.refusal("complete_task", { task_id: "T-002" })).message).toContain("submit_step");
    await agent.run("rollback_all");

    await agent.run("plan_task", { goal: "Improve the docs", steps: [{ title: "Second" }] });
    await agent.run("rollback_all");
    expect((await other.call("claim_task", { task_id: "T-005" })).status).toBe("claimed");
  });

  test("tests what it commits, when a clean filter takes an edit out", async () => {
    const sandbox = useSandbox();
    commitFiles(sandbox, { ...MATHS, ".gitattributes": "test/* filter=hide\n" });
    sandbox.git("config", "filter.hide.clean", "sed /hidden/d");
    const agent = await startAgent(sandbox, NODE_TEST);
    await agent.begin(["Break it"]);
    const { steps } = await agent.submit(
      replace("maths.js", "a + b", "a - b"),
      replace("test/maths.test.js", "  assert.equal", "  return; // hidden\n  assert.equal"),
    );
    expect(steps[0]).toMatchObject({ state: "active", verdict: "failed" });
  });

  test("that format 2 left in the middle of a commit resumes and ships", async () => {
    const sandbox = useSandbox();
    const fixture = (name: string) => read(import.meta.dirname, "../fixtures/run-format-2", name);
    const stored = JSON.parse(fixture("run.json"));
    // With the same dates, git makes the very commits that the stored run names.
    Object.assign(sandbox.env, {
      GIT_AUTHOR_DATE: "2027-01-01T00:00:00Z",
      GIT_COMMITTER_DATE: "2027-01-01T00:00:00Z",
    });
    expect(commitFiles(sandbox, MATHS)).toBe(stored.git.base);
    writeFiles(sandbox.home, { "tasks.json": fixture("tasks.json") });
    const agent = await startAgent(sandbox, ["--store", join(sandbox.home, "tasks.json")]);
    await agent.refusal("check_status");
    const runs = join(sandbox.home, ".local/share/taskloom/runs");
    const folder = join(runs, readdirSync(runs, { recursive: true }).at(-1), stored.name);
    const worktree = join(folder, "tree");
    sandbox.git("worktree", "add", "-q", "-b", stored.git.branch, worktree);
    for (const [index, sum] of ["b + a", "b + a + 0"].entries()) {
      writeFiles(worktree, { "maths.js": `exports.add = (a, b) => ${sum};\n`, generated: "made\n" });
      const { title, id } = stored.steps[index];
      gitIn(sandbox, worktree, "commit", "-qam", `[TaskAgent] ${title}\n\nTaskloom-Task: ${id}`);
    }
    writeFiles(folder, { "run.json": JSON.stringify({ ...stored, root: sandbox.dir }) });

    expect((await agent.run("check_status")).state).toBe("interrupted");
    expect((await agent.run("execute_task", { task_id: "T-001" })).current_step.id).toBe("T-004");
    await agent.submit(replace("maths.js", "b + a + 0", "a + b + 0"));
    expect((await agent.run(...SHIP)).merged).toBe(true);
    expect(subjects(sandbox, `${stored.git.base}..main`)).toEqual(
      stored.steps.map(({ title }: Json) => `[TaskAgent] ${title}`),
    );
    expect([existsSync(join(sandbox.dir, "generated")), (await agent.task("T-001")).status]).toEqual([
      false,
      "completed",
    ]);
  });
});
