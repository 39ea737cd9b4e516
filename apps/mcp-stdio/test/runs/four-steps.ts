import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import type { Json, Sandbox } from "@taskloom/test-support";
import { expect } from "vitest";
import { anthropicStandIn, calls, expectWellFormed, plans, writes } from "./anthropic-stand-in.js";
import { create, read, replace, startAgent, subjects, writeFiles } from "./harness.js";

/** A project whose `source` has a tested `add` that returns `a + b`. */
export interface Scenario {
  source: string;
  /** The line of `source` before which steps add functions. */
  anchor: string;
  functionNamed(name: string): string;
  /** A new test of such a function. */
  testOf(name: string): [path: string, text: string];
  /** The test that breaking `add` fails. */
  failingTest: string;
  verifyCommand: RegExp;
  args?: string[];
}

const GOAL = "Add error handling to all API calls";
const TITLES = ["Add double", "Add triple", "Make add subtract", "Add halve"];

/** Each step's attempts. The second step is mended at its second; the third never is. */
function attemptsFor({ source, anchor, functionNamed, testOf }: Scenario): object[][] {
  const adding = (name: string) => replace(source, anchor, `${functionNamed(name)}\n${anchor}`);
  return [
    [adding("double"), create(...testOf("double"))],
    [adding("triple"), create(...testOf("triple")), replace(source, "a + b", "a * b")],
    [replace(source, "a * b", "a + b")],
    [replace(source, "a + b", "a - b")],
    [adding("unhelpful")],
    [adding("halve"), create(...testOf("halve"))],
  ];
}

/** The reply's command, run from anywhere, must test the worktree and not the checkout. */
function expectTestCommand({ env, home }: Sandbox, { source }: Scenario, { test_command, worktree }: Json) {
  const passes = () => spawnSync(test_command, { shell: true, cwd: home, env }).status === 0;
  const original = read(worktree, source);
  expect(passes()).toBe(true);
  writeFiles(worktree, { [source]: original.replace("a + b", "a + b + 1") });
  expect(passes()).toBe(false);
  writeFiles(worktree, { [source]: original });
}

export async function runFourSteps(sandbox: Sandbox, scenario: Scenario, mode: "host" | "model") {
  const attempts = attemptsFor(scenario);
  const steps = TITLES.map((title) => ({ title, files: [scenario.source] }));
  const api = await anthropicStandIn(sandbox, [
    calls(["search", { pattern: "a \\+ b" }], ["read_file", { path: scenario.source }]),
    plans(steps),
    ...attempts.flatMap((edits) => writes(...edits)),
  ]);
  const agent = await startAgent(sandbox, scenario.args, mode === "model" ? api.env : {});
  const [start, original] = [sandbox.git("rev-parse", "HEAD"), read(sandbox.dir, scenario.source)];

  let run = await agent.run("plan_task", { goal: GOAL, steps: mode === "host" ? steps : undefined });
  expect(run).toMatchObject({ task_id: "T-001", state: "planned", summary: "0/4 steps committed" });
  expect(sandbox.git("branch", "--format=%(refname:short)")).toBe("main");
  run = await agent.run("execute_task", { task_id: "T-001" });
  if (mode === "host") expectTestCommand(sandbox, scenario, run);
  for (const edits of mode === "host" ? attempts : []) {
    expect(run.state).toBe("awaiting_edits");
    run = await agent.submit(...edits);
  }

  const branch = "feature/T-001-add-error-handling-to-all-api-calls";
  expect(run).toMatchObject({
    state: "finished",
    mode,
    branch,
    summary: "3/4 steps committed, 1 rolled back",
  });
  expect(run.verify_command).toMatch(scenario.verifyCommand);
  expect(run.steps.map(({ state, verdict, attempts }: Json) => [state, verdict, attempts])).toEqual([
    ["committed", "passed", 1],
    ["committed", "passed", 2],
    ["rolled_back", "failed", 2],
    ["committed", "passed", 1],
  ]);
  expect(run.steps[2].detail).toContain(`New failures: ${scenario.failingTest}.`);
  const committed = ["[TaskAgent] Add double", "[TaskAgent] Add triple", "[TaskAgent] Add halve"];
  expect(subjects(sandbox, `main..${branch}`)).toEqual(committed);
  expect(sandbox.git("log", "-1", "--format=%(trailers:key=Taskloom-Task,valueonly)", branch)).toBe("T-005");
  expect(sandbox.git("diff", "--name-only", "main", branch).split("\n").sort()).toEqual(
    [scenario.source, ...["double", "triple", "halve"].map((name) => scenario.testOf(name)[0])].sort(),
  );
  const [kept = ""] = /refs\/taskloom\/\S+\w/.exec(run.steps[2].detail) ?? [];
  expect(sandbox.git("show", `${kept}:${scenario.source}`)).toContain("a - b");
  expect([sandbox.git("rev-parse", "HEAD"), read(sandbox.dir, scenario.source)]).toEqual([start, original]);

  expect(await agent.task("T-002")).toMatchObject({
    status: "in_progress",
    verification: { verdict: "passed", commit: run.steps[0].commit, command: run.verify_command },
  });
  expect(await agent.task("T-002")).not.toHaveProperty("lease_expires_at");
  expect(await agent.task("T-004")).toMatchObject({
    status: "pending",
    notes: [{ text: expect.stringMatching(/^Rolled back.*New failures/) }],
  });
  expect((await agent.task("T-004")).notes[0].text).not.toMatch(/^\s+at /m);

  const shipped = await agent.run("ship_task", { task_id: "T-001", via: "merge" });
  expect(shipped).toMatchObject({ state: "shipped", merged: true });
  expect(subjects(sandbox, `${start}..main`)).toEqual(committed);
  expect(existsSync(run.worktree)).toBe(false);
  const { tasks } = await agent.call("list_tasks", { sort: "oldest" });
  expect(tasks.map((task: Json) => task.status)).toEqual([
    "pending",
    "completed",
    "completed",
    "pending",
    "completed",
  ]);
  expect((await agent.task("T-005")).verification.commit).toBe(sandbox.git("rev-parse", "main"));

  if (mode === "host") return expect(api.requests).toEqual([]);
  expectWellFormed(api.requests);
  expect(run.tokens).toEqual({ used: 1400, allowed: 3_000_000 });
  const [first, second] = api.requests.map((request) => request.body);
  expect(first.model).toBe("claude-sonnet-5-6");
  expect(first.output_config.format).toMatchObject({
    type: "json_schema",
    schema: { additionalProperties: false },
  });
  expect(first.tools.map((tool: Json) => tool.name)).toEqual(["list_files", "read_file", "search"]);
  expect(first.system[1].text).toContain(`${scenario.source} (`);
  expect(second.messages[1].content[0]).toEqual({
    type: "thinking",
    thinking: "Let me see.",
    signature: "signed",
  });
  expect(second.messages[2].content.map((result: Json) => result.content)).toEqual([
    expect.stringContaining(`${scenario.source}:`),
    original,
  ]);
  expect(api.requests[6]?.body.messages.at(-1).content).toContain(scenario.failingTest);
}
