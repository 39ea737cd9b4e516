import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Json, useSandbox } from "@taskloom/test-support";
import { describe, expect, test } from "vitest";
import {
  commitFiles,
  create,
  gitIn,
  isAlive,
  NODE_PROJECT,
  NODE_TEST,
  nodeTest,
  read,
  replace,
  runFolders,
  startAgent,
  until,
  writeFiles,
} from "./harness.js";

describe.skipIf(process.platform === "win32")("verifying", () => {
  test("with one test failing already, only new failures and lost tests block", async () => {
    const sandbox = useSandbox();
    const suite = `const { test } = require("node:test");
const { add, cases, isReady } = require("./maths.js");
test("was always broken", () => { throw new Error("old"); });
test("adds", { skip: !isReady }, () => require("node:assert").equal(add(2, 3), 5));
for (const each of cases) test("case " + each, () => {});
`;
    const maths = "module.exports = { add: (a, b) => a + b, cases: [1, 2], isReady: true };\n";
    commitFiles(sandbox, { "maths.js": maths, "maths.test.js": suite });
    const agent = await startAgent(sandbox, NODE_TEST);
    const started = await agent.begin([
      "Give b a default",
      { title: "Tinker", ref: "tinker" },
      { title: "Build on it", ref: "build", depends_on: ["tinker"] },
      { title: "Build further", depends_on: ["build"] },
      "Add what no test loads",
    ]);
    expect(started.notices).toEqual([
      "Tests that failed before any change: maths.test.js > was always broken.",
    ]);
    let run = await agent.submit(replace("maths.js", "(a, b)", "(a, b = 0)"));
    expect(run.steps[0]).toMatchObject({ state: "committed", verdict: "no_new_failures" });

    const reasons = [];
    for (const edits of [
      [replace("maths.js", "a + b", "a - b")],
      [replace("maths.js", "a - b, cases: [1, 2]", "a + b, cases: [1]")],
      [replace("maths.js", "[1], isReady: true", "[1, 2], isReady: false")],
      [replace("maths.js", "module", "(module")],
    ]) {
      run = await agent.submit(...edits);
      expect(run.steps[1].detail).not.toContain("✔");
      reasons.push([run.steps[1].state, run.steps[1].detail.split("\n")[0]]);
    }
    expect(reasons).toEqual([
      ["active", "New failures: maths.test.js > adds."],
      ["active", "Tests that no longer run: maths.test.js > case 2."],
      ["active", "Tests that are now skipped: maths.test.js > adds."],
      ["rolled_back", "New failures: maths.test.js."],
    ]);

    run = await agent.submit(create("unused.js", "this is not even JavaScript\n"));
    expect(run.summary).toBe("2/5 steps committed (1 unverified), 1 rolled back, 2 skipped");
    expect(run.steps[4].detail).toContain("do not load unused.js");
    expect(read(run.worktree, "unused.js")).toBe("this is not even JavaScript\n");
    expect((await agent.task("T-004")).notes[0].text).toContain("depends on T-003");
    expect((await agent.task("T-006")).verification.verdict).toBe("unverified");
  });

  test("node --test with no tests exits with 0, which is not a pass", async () => {
    const sandbox = useSandbox();
    const scripts = { test: "node --test --test-reporter=tap" };
    commitFiles(sandbox, { "package.json": JSON.stringify({ scripts }) });
    const agent = await startAgent(sandbox, [], { npm_config_update_notifier: "false" });
    await agent.begin(["Describe it", "Test it"]);
    await agent.submit(create("README.md", "Maths\n"));
    const run = await agent.submit(
      create("a.test.js", nodeTest("is new", "assert.fail();")),
      create("b.test.js", "("),
    );
    expect(run.steps).toMatchObject([
      { verdict: "unverified", detail: "No tests ran." },
      {
        verdict: "failed",
        detail: expect.stringMatching(/^New failures: a.test.js > is new.*\n# fail 2\n/s),
      },
    ]);
  });

  test("with the sandbox off, a hanging suite times out with no survivor, and a child that escaped holds nothing up", async () => {
    const sandbox = useSandbox();
    // In the sandbox nothing escapes, and the ids below would name other processes.
    sandbox.git("config", "--global", "taskloom.sandbox", "off");
    const pidFile = (name: string) => join(sandbox.home, `${name}.pid`);
    const escapes = `const child = require("child_process").spawn("sleep", ["100"], { detached: true, stdio: "inherit" });
require("fs").writeFileSync(process.env.HOME + "/escaped.pid", String(child.pid));
child.unref();`;
    const check = `if [ -e hang ]; then (trap "" TERM; exec sleep 100) & echo $! > "$HOME/stubborn.pid"; echo waiting; wait; fi
if [ -e escape ]; then node escape.js; fi`;
    commitFiles(sandbox, { "check.sh": check, "escape.js": escapes });
    const patient = await startAgent(sandbox, ["--verify", "sh check.sh"]);
    await patient.begin(["Hang"]);
    const hasty = await startAgent(sandbox, ["--verify-timeout", "1500ms"]);
    let run = await hasty.submit(create("hang", "x"));
    expect(run.steps[0]).toMatchObject({ verdict: "timeout", detail: expect.stringContaining("waiting") });
    await until(() => !isAlive(Number(read(pidFile("stubborn")))));

    run = await patient.submit({ path: "hang", delete: true }, create("escape", "x"));
    const escaped = Number(read(pidFile("escaped")));
    expect([run.steps[0].verdict, isAlive(escaped)]).toEqual(["unverified", true]);
    process.kill(escaped);
  });

  test("a suite that outlasts a call, and its client, is run once", async () => {
    const sandbox = useSandbox();
    commitFiles(sandbox, NODE_PROJECT);
    const args = ["--verify", 'echo run >> "$HOME/runs"; until [ -e "$HOME/go" ]; do sleep 0.05; done'];
    const hasty = await startAgent(sandbox, [...args, "--wait", "200ms"]);
    const calls = [1, 2].map(() => hasty.call("execute_task", { goal: "Improve the maths" }));
    const replies = [...(await Promise.all(calls)), await hasty.call("execute_task", { task_id: 1 })];
    // The call that loses the race may see the run before the winner has given it a plan.
    const busy = ["T-001", expect.stringMatching(/^(working|planning)$/)];
    expect(replies.map(({ run }) => [run.task_id, run.state])).toEqual([busy, busy, ["T-001", "working"]]);
    expect((await hasty.refusal("submit_step", { task_id: 1, edits: [create("a", "a")] })).message).toContain(
      "still working",
    );
    await until(() => existsSync(join(sandbox.home, "runs")));
    await hasty.close();

    const leaving = await startAgent(sandbox, [...args, "--wait", "10m"]);
    const progress: Json[] = [];
    const onprogress = ({ message }: Json) => progress.push(message);
    const waiting = leaving.client.callTool({ name: "check_status" }, undefined, { onprogress });
    await until(() => progress.length > 0);
    await leaving.close();
    expect((await waiting).structuredContent).toMatchObject({ data: { run: { state: "working" } } });
    expect(progress[0]).toBe("Running the tests for a baseline");

    writeFiles(sandbox.home, { go: "" });
    const later = await startAgent(sandbox, args);
    expect(await later.run("check_status")).toMatchObject({
      state: "awaiting_edits",
      current_step: { id: "T-001" },
    });
    expect([read(sandbox.home, "runs"), runFolders(sandbox).length]).toEqual(["run\n", 1]);
    expect((await later.call("list_tasks")).total).toBe(1);
  });

  test("tests get a prepared worktree with submodules and no secret, and leave nothing in the commit", async () => {
    const sandbox = useSandbox();
    const library = join(sandbox.home, "library");
    writeFiles(library, { "lib.txt": "lib\n" });
    for (const args of [
      ["init", "-q"],
      ["add", "."],
      ["commit", "-qm", "Lib"],
    ])
      gitIn(sandbox, library, ...args);
    const check = `env > "$HOME/env"; cat lib/lib.txt generated || exit 1
echo junk > junk.txt; echo junk >> a.txt; yes | head -c 20000000
! grep -q needs a.txt || cat local.log`;
    commitFiles(sandbox, { ".gitignore": "*.log\n", "a.txt": "a\n", "check.sh": check });
    sandbox.git("-c", "protocol.file.allow=always", "submodule", "add", "-q", library, "lib");
    sandbox.git("commit", "-qm", "Add a submodule");
    const secrets = {
      ANTHROPIC_API_KEY: "made-up-one",
      GH_TOKEN: "made-up-two",
      PGPASSWORD: "made-up-three",
    };
    const args = ["--verify", "sh check.sh", "--prepare", "echo made > generated"];
    const agent = await startAgent(sandbox, args, {
      ...secrets,
      ANTHROPIC_BASE_URL: "http://127.0.0.1:1",
      COLOUR: "blue",
    });
    const { worktree, branch, notices } = await agent.begin(["Edit a"]);
    expect(notices).toBeUndefined();

    writeFiles(worktree, { "lib/lib.txt": "edited\n" });
    expect((await agent.submit()).steps[0].detail).toContain("inside a submodule");
    writeFiles(worktree, { "local.log": "ignored\n" });
    const { steps } = await agent.submit(replace("a.txt", "a", "needs"));
    expect(steps[0].detail).toMatch(/The tests do not get ignored files: local\.log.*No such file/s);
    expect(steps[0].detail.length).toBeLessThan(4000);

    expect((await agent.submit(replace("a.txt", "needs", "b"))).steps[0].verdict).toBe("unverified");
    expect(sandbox.git("diff", "--name-only", "main", branch)).toBe("a.txt");
    expect([sandbox.git("show", `${branch}:a.txt`), read(worktree, "a.txt")]).toEqual(["b", "b\n"]);
    expect(read(sandbox.home, "env")).toContain("COLOUR=blue");
    expect(read(sandbox.home, "env")).not.toContain("made-up");
  });
});
