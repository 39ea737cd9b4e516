import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Json, type Sandbox, useSandbox } from "@taskloom/test-support";
import { describe, expect, test } from "vitest";
import { anthropicStandIn, writes } from "./anthropic-stand-in.js";
import {
  type Agent,
  commitFiles,
  create,
  read,
  replace,
  startAgent,
  subjects,
  writeFiles,
} from "./harness.js";

const ARGS = ["--verify", "! grep -r broken *.txt && ! ls left.txt right.txt", "--wait", "10m"];
const SHIP = ["ship_task", { task_id: "T-001", via: "merge" }] as const;
const MERGE = '[TaskAgent] Merge "Improve the maths" into main';

const statuses = async (agent: Agent) =>
  (await agent.call("list_tasks", { sort: "oldest", status: "all" })).tasks.map((task: Json) => task.status);

/** A finished run of two steps, whose first changes the line of a.txt that main has since changed. */
async function conflictingRun(sandbox: Sandbox) {
  const start = commitFiles(sandbox, { ".gitignore": "*.log\n", "a.txt": "a\n" });
  const agent = await startAgent(sandbox, ARGS);
  await agent.begin(["Edit a", "Add b"]);
  await agent.submit(replace("a.txt", "a", "ours"));
  const run = await agent.submit(create("b.txt", "b\n"));
  writeFiles(sandbox.dir, { "tracked.log": "kept\n" });
  sandbox.git("add", "--force", "tracked.log");
  sandbox.git("commit", "-qm", "Track a log");
  const theirs = commitFiles(sandbox, { "a.txt": "theirs\n" }, "Theirs");
  return { agent, run, start, theirs };
}

describe.skipIf(process.platform === "win32")("a conflict at shipping", () => {
  test("becomes a step, which is tested, merged, and can be rolled back", async () => {
    const sandbox = useSandbox();
    const { agent, run, theirs } = await conflictingRun(sandbox);
    const refusal = {
      code: "CONFLICT",
      reason: "merge_conflict",
      details: { step_id: "T-004", paths: ["a.txt"] },
    };
    expect(await agent.refusal(...SHIP)).toMatchObject(refusal);
    expect(await agent.refusal(...SHIP)).toMatchObject(refusal);
    expect(await agent.run("check_status")).toMatchObject({
      state: "awaiting_edits",
      current_step: { id: "T-004", title: "Resolve the conflict with main" },
    });
    expect(sandbox.git("rev-parse", "main", run.branch)).toBe(`${theirs}\n${run.steps[1].commit}`);
    expect(read(run.worktree, "a.txt")).toMatch(/^<{7} \w+\ntheirs\n={7}\nours\n>{7} /);

    expect((await agent.submit()).steps[2].detail).toBe("a.txt:1 is a conflict marker.");
    writeFiles(run.worktree, { "a.txt": "broken\n" });
    expect((await agent.submit()).steps[2].verdict).toBe("failed");
    expect((await agent.refusal(...SHIP)).message).toContain("has edits for T-004");
    const resolved = await agent.submit(replace("a.txt", "broken", "theirs and ours"));
    expect(resolved).toMatchObject({ state: "finished", summary: "3/3 steps committed (3 unverified)" });

    expect((await agent.run(...SHIP)).merged).toBe(true);
    expect(sandbox.git("rev-parse", "main^@")).toBe(`${theirs}\n${run.steps[1].commit}`);
    expect(["a.txt", "b.txt", "tracked.log"].map((name) => read(sandbox.dir, name))).toEqual([
      "theirs and ours\n",
      "b\n",
      "kept\n",
    ]);
    expect(await statuses(agent)).toEqual(Array(4).fill("completed"));

    await agent.run("rollback_all", { task_id: "T-001" });
    expect(sandbox.git("diff", theirs)).toBe("");
    expect(await statuses(agent)).toEqual(["pending", "pending", "pending", "completed"]);
  });

  test("can be given up, survives a lost worktree, and is replayed if the target moves again", async () => {
    const sandbox = useSandbox();
    const { agent, run, theirs } = await conflictingRun(sandbox);
    await agent.refusal(...SHIP);
    expect((await agent.run("submit_step", { task_id: "T-001", give_up: true })).state).toBe("finished");
    expect([read(run.worktree, "a.txt"), (await agent.task("T-004")).status]).toEqual([
      "ours\n",
      "cancelled",
    ]);

    await agent.refusal(...SHIP);
    rmSync(run.worktree, { recursive: true });
    await agent.run("execute_task", { task_id: "T-001" });
    expect(read(run.worktree, "a.txt")).toContain("=======");
    writeFiles(run.worktree, { "a.txt": "both\n" });
    await agent.submit();
    const later = commitFiles(sandbox, { "c.txt": "c\n" }, "Later");
    const { steps } = await agent.run(...SHIP);
    expect(subjects(sandbox, `${theirs}..main`)).toEqual(["Later", MERGE]);
    expect(steps[0].commit).toBe(sandbox.git("rev-parse", "main"));
    expect(sandbox.git("diff", "--name-only", later)).toBe("a.txt\nb.txt");

    await agent.run("rollback_all", { task_id: "T-001" });
    expect(sandbox.git("diff", later)).toBe("");
  });

  test("is withdrawn when the user merges by hand", async () => {
    const sandbox = useSandbox();
    const { agent, run } = await conflictingRun(sandbox);
    await agent.refusal(...SHIP);
    sandbox.git("merge", "-q", "--no-edit", "-X", "ours", run.branch);
    expect(await agent.run(...SHIP)).toMatchObject({
      merged: true,
      summary: "2/2 steps committed (2 unverified)",
    });
    expect(await statuses(agent)).toEqual(["completed", "completed", "completed", "cancelled"]);
  });

  test("of meaning alone is resolved by the model, and a rewritten target gets no dropped commit back", async () => {
    const sandbox = useSandbox();
    const start = commitFiles(sandbox, { "a.txt": "a\n" });
    commitFiles(sandbox, { "dropped.txt": "x\n" }, "Dropped");
    const api = await anthropicStandIn(sandbox, [
      ...writes(create("left.txt", "ours\n")),
      ...writes(create("middle.txt", "ours\n")).toSpliced(1, 0, {
        content: [{ type: "tool_use", name: "delete_file", input: { path: "left.txt" } }],
        stop: "tool_use",
      }),
    ]);
    const agent = await startAgent(sandbox, ARGS, api.env);
    await agent.call("add_task", { title: "Improve the maths" });
    await agent.run("execute_task", { task_id: "T-001" });
    sandbox.git("reset", "-q", "--hard", start);
    commitFiles(sandbox, { "right.txt": "theirs\n" }, "Theirs");

    expect((await agent.refusal(...SHIP)).message).toMatch(/do not pass on top of it.*Call execute_task/s);
    expect((await agent.run("execute_task", { task_id: "T-001" })).state).toBe("finished");
    expect(api.requests[2]?.body.messages[0].content).toContain("do not pass on top of it");
    await agent.run(...SHIP);
    expect(subjects(sandbox, `${start}..main`)).toEqual(["Theirs", MERGE]);
    expect(["middle.txt", "dropped.txt"].map((name) => existsSync(join(sandbox.dir, name)))).toEqual([
      true,
      false,
    ]);
    expect(await statuses(agent)).toEqual(["completed", "completed"]);
  });
});
