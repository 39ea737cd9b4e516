import { cliData, useSandbox } from "@taskloom/test-support";
import { describe, expect, test } from "vitest";
import {
  commitFiles,
  create,
  NODE_PROJECT,
  NODE_TEST,
  nodeTest,
  read,
  replace,
  startAgent,
  writeFiles,
} from "../runs/harness.js";

const BREAK = replace("maths.js", "a + b", "a - b");
const TESTS = "test/maths.test.js";

describe.skipIf(process.platform === "win32")("a run", () => {
  test("stops while a dependency or .env is missing, and then catches broken code", async () => {
    const sandbox = useSandbox();
    const check =
      'require("plus"); require("fs").readFileSync(".env"); assert.equal(require("../maths.js").add(2, 3), 5);';
    commitFiles(sandbox, {
      ...NODE_PROJECT,
      ".gitignore": "node_modules\n.env\n",
      "package.json": JSON.stringify({ dependencies: { plus: "1" } }),
      [TESTS]: nodeTest("adds", check),
    });
    writeFiles(sandbox.dir, { ".env": "GREETING=hello\n" });
    const agent = await startAgent(sandbox, NODE_TEST);
    const start = { task_id: (await agent.call("add_task", { title: "Edit" })).task.id, mode: "host" };
    expect(await agent.problem("execute_task", start)).toContain("depends on plus, which is not installed");
    writeFiles(sandbox.dir, { "node_modules/plus/index.js": "" });
    expect(await agent.problem("execute_task", start)).toContain("need .env");
    sandbox.git("config", "taskloom.copy", ".env");
    await agent.run("execute_task", start);
    expect((await agent.submit(BREAK)).steps[0].detail).toMatch(/^New failures: test\/maths.test.js > adds/);
  });

  test("follows .taskloom.json, and prepares again for a step that changes a manifest", async () => {
    const sandbox = useSandbox();
    const settings = {
      verify: "test -e made && node --test",
      checks: ["! grep FIXME maths.js"],
      prepare: 'echo >> "$HOME/prepared"; touch made',
    };
    commitFiles(sandbox, { ...NODE_PROJECT, ".taskloom.json": JSON.stringify(settings) });
    const agent = await startAgent(sandbox);
    const { branch } = await agent.begin(["Edit"]);
    const { steps } = await agent.submit(replace("maths.js", "b;", "b; // FIXME"));
    expect([steps[0].detail, read(sandbox.home, "prepared")]).toEqual([
      expect.stringMatching(/^The check/),
      // Once for the editor, and once for the tests.
      "\n\n",
    ]);
    const run = await agent.submit(
      replace("maths.js", "a + b; // FIXME", "b + a;"),
      create("requirements.txt", "plus\n"),
    );
    expect([run.steps[0].verdict, read(sandbox.home, "prepared")]).toEqual(["passed", "\n\n\n"]);
    expect(sandbox.git("diff", "--name-only", "main", branch)).toBe("maths.js\nrequirements.txt");
  });

  test("under proof changes a test only on a person's word", async () => {
    const sandbox = useSandbox();
    commitFiles(sandbox, NODE_PROJECT);
    const agent = await startAgent(sandbox, [...NODE_TEST, "--proof"]);
    await agent.begin(["Subtract"]);
    await agent.reply("execute_task", { task_id: "T-001", allow_test_changes: true });
    const { steps } = await agent.submit(BREAK, replace(TESTS, ", 5)", ", -1)"));
    expect(steps[0]).toMatchObject({ verdict: "refused", detail: expect.stringContaining("waiting_on") });
    await agent.run("submit_step", { task_id: "T-001", waiting_on: `May I change ${TESTS}?` });
    await cliData(sandbox, ["allow", "T-002"]);
    expect((await agent.submit()).steps[0]).toMatchObject({ verdict: "passed", changed_tests: [TESTS] });
  });
});
