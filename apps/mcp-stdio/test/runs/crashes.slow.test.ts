import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Json, type Sandbox, sleeper, useSandbox } from "@taskloom/test-support";
import { describe, expect, test } from "vitest";
import { anthropicStandIn, calls, writes } from "./anthropic-stand-in.js";
import {
  type Agent,
  commitFiles,
  create,
  isAlive,
  runFolders,
  startAgent,
  subjects,
  until,
  workerOf,
  writeFiles,
} from "./harness.js";

const waiting = sleeper();
/** Shell lines that stop at a stage while a file says so. `waiting` runs for as long as they do. */
const stopAt = (stage: string) =>
  `if [ -e "$HOME/stop-${stage}" ]; then ${waiting.command} > /dev/null 2>&1 & : > "$HOME/at-${stage}"; while [ -e "$HOME/stop-${stage}" ]; do sleep 0.05; done; kill $!; fi`;

function projectWithStops(sandbox: Sandbox) {
  const check = `${stopAt("verify")}\ncat *.js > /dev/null 2>&1 || exit 0\nfor file in *.js; do node $file; done\n`;
  const start = commitFiles(sandbox, { "check.sh": check });
  const hooks = ["pre-commit", "post-commit"].map((hook) => [hook, `#!/bin/sh\n${stopAt(hook)}\n`]);
  writeFiles(join(sandbox.dir, ".git/hooks"), Object.fromEntries(hooks), 0o755);
  // No hook runs while the user's branch moves, but a filter does, for each file that git writes there.
  writeFiles(sandbox.home, {
    filter: `if [ "$PWD" = "${sandbox.dir}" ]; then ${stopAt("merge")}; fi; cat\n`,
  });
  writeFiles(join(sandbox.dir, ".git/info"), { attributes: "* filter=stop\n" });
  sandbox.git("config", "filter.stop.smudge", 'sh "$HOME/filter"');
  return start;
}
const ARGS = ["--verify", "sh check.sh"];

async function killWorker(sandbox: Sandbox, agent: Agent) {
  const [worker = 0] = runFolders(sandbox).flatMap((folder) => workerOf(folder) ?? []);
  expect(worker).toBeGreaterThan(0);
  process.kill(worker, "SIGKILL");
  await until(() => !isAlive(worker));
  expect((await agent.call("check_status")).run.state).toBe("interrupted");
}

/** Makes the call, and kills its worker at the stage. */
async function killAt(sandbox: Sandbox, agent: Agent, stage: string, tool: string, input: object) {
  const [stop, at] = [join(sandbox.home, `stop-${stage}`), join(sandbox.home, `at-${stage}`)];
  writeFiles(sandbox.home, { [`stop-${stage}`]: "" });
  const call = agent.reply(tool, { task_id: "T-001", ...input });
  await until(() => existsSync(at));
  await killWorker(sandbox, agent);
  await call;
  rmSync(at);
  return { letGo: () => rmSync(stop) };
}

const statuses = async (agent: Agent) =>
  (await agent.call("list_tasks", { sort: "oldest" })).tasks.map((task: Json) => task.status);

describe.skipIf(process.platform === "win32")("a worker that is killed", () => {
  test("at each stage in turn is resumed, and commits each step once", async () => {
    const sandbox = useSandbox();
    const start = projectWithStops(sandbox);
    const agent = await startAgent(sandbox, ARGS);
    const stages = ["verify", "pre-commit", "post-commit"];
    await agent.run("plan_task", { goal: "Survive", steps: stages.map((title) => ({ title })) });
    const resume = () => agent.run("execute_task", { task_id: "T-001" });
    (await killAt(sandbox, agent, "verify", "execute_task", {})).letGo();
    expect((await resume()).state).toBe("awaiting_edits");

    for (const [index, stage] of stages.entries()) {
      const edits = [create(`${index}.js`, `exports.n = ${index};\n`)];
      (await killAt(sandbox, agent, stage, "submit_step", { edits })).letGo();
      const run = await resume();
      expect(run.steps[index]).toMatchObject({ state: "committed", verdict: "passed", attempts: 1 });
      expect(sandbox.git("show", `${run.branch}:${index}.js`)).toBe(`exports.n = ${index};`);
      expect((await agent.task(run.steps[index].id)).verification.commit).toBe(
        sandbox.git("rev-parse", run.branch),
      );
    }

    // The branch has moved, so the merge replays the steps, and is killed there first.
    commitFiles(sandbox, { "mine.txt": "mine\n" }, "Mine");
    (await killAt(sandbox, agent, "verify", "ship_task", { via: "merge" })).letGo();
    (await killAt(sandbox, agent, "merge", "ship_task", { via: "merge" })).letGo();
    expect(await resume()).toMatchObject({ state: "shipped", merged: true });
    expect(subjects(sandbox, `${start}..main`)).toEqual([
      "Mine",
      ...stages.map((stage) => `[TaskAgent] ${stage}`),
    ]);
    expect(await statuses(agent)).toEqual(Array(4).fill("completed"));
    expect((await agent.task("T-004")).verification.commit).toBe(sandbox.git("rev-parse", "main"));
  });

  test("while verifying, committing or merging can be rolled back, and leaves nothing running", async () => {
    const sandbox = useSandbox();
    const start = projectWithStops(sandbox);
    const agent = await startAgent(sandbox, ARGS);
    await agent.call("add_task", { title: "Survive" });
    const edits = [create("a.txt", "a\n")];
    for (const stage of ["verify", "pre-commit", "merge"]) {
      const { worktree } = await agent.run("execute_task", { task_id: "T-001" });
      const isMerge = stage === "merge";
      if (isMerge) await agent.submit(...edits);
      const [tool, input] = isMerge ? ["ship_task", { via: "merge" }] : ["submit_step", { edits }];
      const { letGo } = await killAt(sandbox, agent, stage, tool, input);
      if (isMerge) letGo();
      expect((await agent.run("rollback_all")).state).toBe("rolled_back");
      await until(() => !waiting.isRunning());
      if (!isMerge) letGo();
      expect([existsSync(worktree), sandbox.git("diff", start), await statuses(agent)]).toEqual([
        false,
        "",
        ["pending"],
      ]);
      expect(sandbox.git("branch", "--format=%(refname:short)")).toBe("main");
    }
    expect(subjects(sandbox, `${start}..main`)).toEqual([
      "[TaskAgent] Survive",
      '[TaskAgent] Revert "Survive"',
    ]);
  });

  test("while the model edits starts the step afresh; one that is alive is stopped by a rollback", async () => {
    const sandbox = useSandbox();
    projectWithStops(sandbox);
    const api = await anthropicStandIn(sandbox, [
      calls(["create_file", { path: "half.txt", text: "half" }]),
      { fault: "hang" },
      ...writes(create("whole.txt", "whole")),
      { fault: "hang" },
    ]);
    const agent = await startAgent(sandbox, [...ARGS, "--wait", "100ms"], api.env);
    await agent.call("plan_task", { goal: "Survive", steps: [{ title: "First" }, { title: "Second" }] });
    await agent.call("execute_task", { task_id: "T-001" });
    await until(() => api.requests.length === 2);
    await killWorker(sandbox, agent);

    const { run } = await agent.call("execute_task", { task_id: "T-001" });
    await until(() => api.requests.length === 5);
    expect(sandbox.git("diff", "--name-only", "main", run.branch)).toBe("whole.txt");
    const worker = workerOf(runFolders(sandbox)[0] ?? "") ?? 0;
    expect(isAlive(worker)).toBe(true);
    expect(await agent.run("rollback_all")).toMatchObject({ state: "rolled_back", tokens: { used: 300 } });
    expect([isAlive(worker), await statuses(agent)]).toEqual([false, ["pending", "pending", "pending"]]);
  });
});
