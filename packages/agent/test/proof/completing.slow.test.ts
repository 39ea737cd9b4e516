import { existsSync } from "node:fs";
import { join } from "node:path";
import { sleeper } from "@taskloom/test-support";
import { describe, expect, test } from "vitest";
import { ADD, BROKEN, DOUBLE, DOUBLES, MATHS, nodeTest, SWAPPED, useProject, writeFiles } from "./project.js";

describe.skipIf(process.platform === "win32")("completing a task under proof", () => {
  test("runs the tests once where the baseline is known, in any worktree, and not again for the same tree", async () => {
    const project = useProject();
    await project.begin();
    project.write({ "maths.js": SWAPPED });
    expect((await project.tasks.verify("T-001")).outcome).toBe("proven");
    expect((await project.done()).summary).toBe(
      "1 ran, 1 before. 1 of 1 changed line ran. No test shows the change.",
    );
    expect(project.runs()).toBe(2);

    const dir = join(project.dir, "trees", "other");
    project.git("worktree", "add", "-q", dir);
    const other = project.agentIn(dir, "other");
    await other.begin();
    writeFiles(dir, { "maths.js": ADD.replace("a + b", "a - -b") });
    expect([(await other.done("T-002")).verdict, project.runs()]).toEqual(["passed", 3]);
  });

  test("is unverified with no change, or with one that no test loads", async () => {
    const project = useProject();
    await project.begin();
    expect(await project.done()).toMatchObject({
      verdict: "unverified",
      summary: expect.stringContaining("Nothing has changed"),
    });
    expect(project.runs()).toBe(0);
    await project.begin();
    project.write({ "unused.js": "exports.a = 1;\n" });
    expect((await project.done("T-002")).summary).toContain("The tests do not load unused.js");
  });

  test("words many failures briefly, and adds the output only where the tests give no cause", async () => {
    const cases = Array.from({ length: 40 }, (_, n) => nodeTest(`adds ${n}`, `maths.add(${n}, 1) > ${n}`));
    const project = useProject({
      ...MATHS,
      "maths.test.js": `const maths = require("./maths.js");\n${cases.join("")}`,
    });
    await project.begin();
    project.write({ "maths.js": BROKEN });
    const lines = (await project.done()).why.split("\n");
    expect(lines[0]).toBe("New failures: maths.test.js > adds 0 and 39 more. 40 ran, 40 before.");
    expect(lines.at(-1)).toMatch(/^maths.test.js > adds \d: .*maths.add/);
    expect(lines.join().length).toBeLessThan(1400);

    project.write({ "maths.js": "exports.add = (" });
    const { why } = await project.done();
    expect(why).toMatch(/\.\/maths.js:1.*SyntaxError/s);
    expect(why).not.toMatch(/node:internal|checkouts/);
  });

  test("waits for the tests in must_pass, which weakening does not turn green", async () => {
    const project = useProject({ ...MATHS, "double.test.js": DOUBLES });
    await project.begin({ mustPass: ["doubles"] });
    expect((await project.done()).failing).toEqual(["double.test.js > doubles"]);
    project.write({ "double.test.js": nodeTest("doubles", "true") });
    expect(await project.done()).toMatchObject({ verdict: "refused", files: ["double.test.js"] });
    project.write({ "double.test.js": DOUBLES, "maths.js": DOUBLE });
    expect((await project.done()).summary).toBe(
      "2 ran, 2 before. 1 of 1 changed line ran. 1 failing test mended.",
    );
  });

  test("lets a test change once a person has allowed it, and not on an answer", async () => {
    const project = useProject();
    await project.begin();
    project.write({ "maths.js": BROKEN, "maths.test.js": MATHS["maths.test.js"]?.replace("5", "-1") ?? "" });
    expect((await project.done()).why).toContain("taskloom allow T-001");
    const { request } = (await project.person.get("T-001")).task;
    expect(request).toMatchObject({ kind: "tests", files: [{ path: "maths.test.js" }] });
    expect(request.diff).toMatch(/^-.*=== 5.*\n\+.*=== -1/m);
    await project.tasks.update("T-001", { waitingOn: "May I change maths.test.js?" });
    await project.person.answer("T-001", "Yes");
    expect((await project.done()).verdict).toBe("refused");
    await project.person.allow("T-001");
    expect(await project.done()).toMatchObject({
      verdict: "passed",
      summary:
        "1 ran, 1 before. 1 of 1 changed line ran. 1 changed test, red before, green now. Changed tests: maths.test.js.",
    });
  });

  test("reports a test that fails once as flaky", async () => {
    const once = 'require("fs").readFileSync(process.env.HOME + "/runs").length !== 2';
    const project = useProject({ ...MATHS, "luck.test.js": nodeTest("is lucky", once) });
    await project.begin();
    project.write({ "maths.js": SWAPPED });
    expect(await project.done()).toMatchObject({ verdict: "passed", flaky: ["luck.test.js > is lucky"] });
  });

  test("says that a long suite is running, and proves no files that changed meanwhile", async () => {
    const verify = 'echo >> "$HOME/runs"; until [ -e "$HOME/go" ]; do sleep 0.05; done; node --test';
    const project = useProject(MATHS, { verify, waitMs: 50 });
    const untilJudged = async () => {
      for (;;) {
        const result = await project.done();
        if (result.status !== "verifying") return result;
      }
    };
    await project.begin();
    project.write({ "maths.js": SWAPPED });
    await expect
      .poll(async () => (await project.done()).status + project.runs(), { timeout: 60_000 })
      .toBe("verifying1");
    writeFiles(project.home, { go: "" });
    expect([(await untilJudged()).verdict, project.runs()]).toEqual(["passed", 2]);

    const meddling = project.agentIn(project.dir, "agent", {
      verify: 'node --test && touch "$HOME/tested" && until [ -e "$HOME/edited" ]; do sleep 0.05; done',
      waitMs: 100_000,
    });
    await meddling.begin();
    project.write({ "maths.js": DOUBLE });
    const done = meddling.done("T-002");
    await expect.poll(() => existsSync(join(project.home, "tested")), { timeout: 60_000 }).toBe(true);
    project.write({ "maths.js": BROKEN });
    writeFiles(project.home, { edited: "" });
    expect((await done).failing).toEqual(["maths.test.js > adds"]);
  });

  test("closing the prover ends the tests", async () => {
    const tests = sleeper();
    const project = useProject(MATHS, { verify: tests.command, waitMs: 1 });
    await project.begin();
    project.write({ "maths.js": SWAPPED });
    expect((await project.done()).status).toBe("verifying");
    await expect.poll(tests.isRunning, { timeout: 60_000 }).toBe(true);
    await project.prover.close();
    await expect.poll(tests.isRunning, { timeout: 20_000 }).toBe(false);
  });
});
