import { readFileSync, realpathSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { REPO_ROOT } from "@taskloom/test-support";
import { describe, expect, test, vi } from "vitest";
import { ADD, BROKEN, MATHS, nodeTest, SWAPPED, useProject, writeFiles } from "./project.js";

const REWRITTEN = { "maths.js": SWAPPED };
const DETECTED = { verify: undefined };
const json = JSON.stringify;

describe.skipIf(process.platform === "win32")("what the tests need", () => {
  const needsEnv = nodeTest(
    "adds",
    'require("fs").readFileSync(".env") && require("./maths.js").add(2, 3) === 5',
  );

  test("a missing .env is named, and once it is copied the broken code fails", async () => {
    const project = useProject({ ...MATHS, "maths.test.js": needsEnv, "b.test.js": nodeTest("b", "true") });
    await project.begin();
    project.write({ ".env": "GREETING=hello\n", "maths.js": BROKEN });
    expect(await project.done()).toMatchObject({ reason: "cannot_test", missing: [".env"] });
    const { work, attempts } = (await project.person.get(1)).task;
    expect([work.files, attempts]).toEqual([["maths.js"], undefined]);
    project.git("config", "--add", "taskloom.copy", ".env");
    expect(await project.done()).toMatchObject({ reason: "not_proven", failing: ["maths.test.js > adds"] });
  });

  test("an .env that no failure names still keeps old failures from being trusted", async () => {
    const quiet = nodeTest(
      "has settings",
      'require("fs").readdirSync(".").some((name) => /^.en/.test(name))',
    );
    const project = useProject({ ...MATHS, "settings.test.js": quiet });
    await project.begin();
    project.write({ ".env": "GREETING=hello\n", ...REWRITTEN });
    expect(await project.done()).toMatchObject({
      verdict: "unverified",
      summary: expect.stringContaining("need .env"),
    });
  });

  test("a dependency that is not installed stops the proof until it is", async () => {
    const project = useProject({
      ...MATHS,
      "package.json": json({ dependencies: { plus: "1" } }),
      "maths.js": 'exports.add = require("plus");\n',
    });
    await project.begin();
    project.write({ "maths.js": 'exports.add = (a, b) => require("plus")(b, a);\n' });
    expect(await project.done()).toMatchObject({ reason: "cannot_test", missing: ["plus"] });
    project.write({ "node_modules/plus/index.js": "module.exports = (a, b) => a + b;\n" });
    expect((await project.done()).verdict).toBe("passed");
  });

  test("so does a program that is not on the PATH", async () => {
    const project = useProject(MATHS, { verify: "no-such-runner test" });
    await project.begin();
    project.write({ "maths.js": BROKEN });
    expect(await project.done()).toMatchObject({ reason: "cannot_test", missing: ["no-such-runner"] });
  });

  test(".taskloom.json is read from the base, and prepare runs again only for a new manifest", async () => {
    const settings = {
      verify: "test -e made.log && node --test",
      checks: { lint: "! grep -n FIXME maths.js" },
      prepare: 'echo >> "$HOME/prepared"; touch made.log; ! grep no-such-package package.json',
      copy: [".env"],
    };
    const files = {
      ...MATHS,
      "maths.test.js": needsEnv,
      ".taskloom.json": json(settings),
      "package.json": "{}",
    };
    const project = useProject(files, DETECTED);
    const prepared = () => readFileSync(join(project.home, "prepared"), "utf8").length;
    await project.begin();
    project.write({
      ".env": "GREETING=hello\n",
      "maths.js": BROKEN,
      ".taskloom.json": json({ verify: "true" }),
    });
    expect((await project.done()).files).toEqual([".taskloom.json"]);
    project.write({ "maths.js": `// FIXME\n${ADD}`, ".taskloom.json": json(settings) });
    expect(await project.done()).toMatchObject({
      failing: ["lint"],
      why: expect.stringContaining("1:// FIXME"),
    });
    expect(prepared()).toBe(1);
    project.write({ "package.json": json({ dependencies: { "no-such-package": "1" } }) });
    expect((await project.done()).why).toContain("The work changes package.json. The prepare command failed");
    project.write({ ...REWRITTEN, "package.json": json({ version: "2.0.0" }) });
    expect(await project.done()).toMatchObject({ verdict: "passed", command: settings.verify });
    expect(prepared()).toBe(3);
  });

  test("a project's first tests bring their own command", async () => {
    const project = useProject({ "maths.js": BROKEN }, DETECTED);
    await project.begin();
    project.write({ ...MATHS, "package.json": json({ scripts: { test: "node --test" } }) });
    await project.tasks.update("T-001", { mustPass: ["adds"] });
    expect(await project.done()).toMatchObject({
      verdict: "passed",
      command: "npm test",
      counts: { ran: 1, before: 0 },
    });
  });

  test("a linked worktree borrows the main checkout's packages", async () => {
    const project = useProject({ ...MATHS, "package.json": json({ dependencies: { plus: "1" } }) });
    project.write({ "node_modules/plus/index.js": "module.exports = (a, b) => a + b;\n" });
    const dir = join(project.dir, "trees", "one");
    project.git("worktree", "add", "-q", dir);
    const agent = project.agentIn(dir);
    await agent.begin();
    writeFiles(dir, { "maths.js": 'exports.add = require("plus");\n' });
    expect((await agent.done()).verdict).toBe("passed");
  });

  test("a package that Turborepo would replay from its cache still counts", async () => {
    const scripts = { test: "node --test" };
    const project = useProject(
      {
        ".gitignore": "node_modules\n.turbo\n",
        "package.json": json({
          name: "all",
          packageManager: "npm@10.0.0",
          workspaces: ["a", "b"],
          scripts: { test: "turbo run test" },
        }),
        "turbo.json": json({ tasks: { test: {} } }),
        "node_modules/.bin/.keep": "",
        ...Object.fromEntries(
          ["a", "b"].flatMap((name) => [
            [`${name}/package.json`, json({ name, scripts })],
            [`${name}/maths.js`, ADD],
            [`${name}/maths.test.js`, MATHS["maths.test.js"]],
          ]),
        ),
      },
      DETECTED,
    );
    symlinkSync(
      realpathSync(join(REPO_ROOT, "node_modules/turbo/bin/turbo")),
      join(project.dir, "node_modules/.bin/turbo"),
    );
    for (const name of ["TURBO_TELEMETRY_DISABLED", "TURBO_NO_UPDATE_NOTIFIER"]) vi.stubEnv(name, "1");
    vi.stubEnv("TURBO_CACHE_DIR", join(project.home, "turbo"));
    await project.begin();
    project.write({ "a/maths.js": SWAPPED });
    expect(await project.done()).toMatchObject({ verdict: "passed", counts: { ran: 2, before: 2 } });
  });
});

describe.skipIf(process.platform === "win32")("other runners", () => {
  const CHECK = 'require("node:assert").equal(require("./maths.js").add(2, 3), 5);\n';

  test("an exit code alone is said so, and trusted no further than it goes", async () => {
    const project = useProject({ "maths.js": ADD, "test.js": CHECK }, { verify: "node test.js" });
    const judge = async (files: Record<string, string>) => {
      project.git("reset", "-q", "--hard");
      const id = await project.begin();
      project.write(files);
      return project.done(id);
    };
    expect((await judge(REWRITTEN)).summary).toBe(
      "exit code only. 1 of 1 changed line ran. No test shows the change.",
    );
    expect(await judge({ "maths.js": BROKEN })).toMatchObject({
      why: expect.stringContaining("exit code only"),
    });
    expect((await judge({ "test.js": "\n" })).files).toEqual(["test.js"]);
    expect(await judge({ "maths.js": `${BROKEN}process.exit(0);\n` })).toMatchObject({
      verdict: "unverified",
      summary: expect.stringContaining("maths.js:2 can end the process"),
    });
  });

  test("a JUnit file gives each test's result, whatever the exit code", async () => {
    const runner = `const ok = require("./maths.js").add(2, 3) === 5;
require("fs").mkdirSync("out");
require("fs").writeFileSync("out/TEST-maths.xml", '<?xml version="1.0"?><testsuite><testcase classname="MathsTest" name="adds">' + (ok ? "" : '<failure message="not 5"/>') + "</testcase></testsuite>");\n`;
    const project = useProject({ "maths.js": ADD, "runner.js": runner }, { verify: "node runner.js" });
    await project.begin({ mustPass: ["MathsTest#adds"] });
    project.write({ "maths.js": BROKEN });
    expect((await project.done()).why).toContain("MathsTest > adds: not 5");
    project.write(REWRITTEN);
    expect(await project.done()).toMatchObject({ verdict: "passed", counts: { ran: 1, before: 1 } });
  });
});
