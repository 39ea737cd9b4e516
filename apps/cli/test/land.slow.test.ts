import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { cliData, runCli, useSandbox } from "@taskloom/test-support";
import { describe, expect, test } from "vitest";
import {
  ADD,
  DOUBLE,
  DOUBLES,
  type Files,
  MATHS,
  nodeTest,
  writeFiles,
} from "../../../packages/agent/test/proof/project.js";
import { listen } from "../../mcp-stdio/test/runs/loopback.js";

const ONE_EXPORT = {
  "only.test.js": nodeTest("has one export", 'Object.keys(require("./maths.js")).length === 1'),
};

function useTeam(files = MATHS) {
  const sandbox = useSandbox();
  const { git, dir, home } = sandbox;
  writeFiles(dir, { ...files, ".taskloom.json": '{ "verify": "node --test" }' });
  git("init", "-q", "-b", "main");
  git("add", "-A");
  git("commit", "-qm", "Start");
  git("config", "taskloom.proof", "true");
  const data = (...args: string[]) => cliData(sandbox, args);
  return {
    sandbox,
    git,
    data,
    run: (...args: string[]) => runCli(sandbox, args),
    task: async (id: string) => (await data("show", id)).task,
    subjects: (branch = "main") => git("log", "--reverse", "--format=%s", branch).split("\n").slice(1),
    /** An agent does a task in a worktree of its own, which is then thrown away. */
    async finish(title: string, edits: Files, { add = [], before = {} } = {}) {
      const { id } = (await data("add", title, "--literal", ...add)).task;
      const cwd = join(home, id);
      git("worktree", "add", "-q", "--detach", cwd);
      writeFiles(cwd, before);
      await cliData(sandbox, ["start", id, "--actor", id], { cwd });
      writeFiles(cwd, edits);
      await cliData(sandbox, ["done", id, "--actor", id, "--note", `Did ${title}\nTaskloom-Task: T-999`], {
        cwd,
      });
      git("worktree", "remove", "--force", cwd);
    },
  };
}

describe.skipIf(process.platform === "win32")("taskloom land", () => {
  test("lands what is green together, reopens the rest, and revert takes a task back out", async () => {
    const { sandbox, git, run, data, task, subjects, finish } = useTeam();
    await finish("Double", { "maths.js": DOUBLE, "double.test.js": DOUBLES });
    await finish("Count the exports", ONE_EXPORT);
    await finish("Describe \u001b[31mit", { "README.md": "Maths\n" });
    git("gc", "-q", "--prune=now");
    const diff = (await run("diff", "1")).stdout;
    expect(diff).toContain("+exports.double");
    expect((await run("diff", "1", "--stat")).stdout).toContain("2 files changed");

    expect(await run("land", "--dry-run")).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("2 of 3 tasks would land"),
    });
    expect([subjects(), (await task("2")).status]).toEqual([[], "completed"]);
    const { code, stdout } = await run("land");
    expect(stdout).toMatch(/Landed +T-001.*Reopened +T-002.*has one export.*T-003.*unverified: review it/s);
    expect([code, subjects(), git("status", "--porcelain")]).toEqual([1, ["Double", "Describe [31mit"], ""]);
    expect(git("log", "-1", "--format=%(trailers:key=Taskloom-Task,valueonly)%b", "main~")).toMatch(
      /^T-001\nDid Double\n/,
    );
    expect((await task("1")).work.landed).toEqual({ branch: "main", commit: git("rev-parse", "main~") });
    expect(await task("2")).toMatchObject({
      status: "pending",
      last_failure: { failing: ["only.test.js > has one export"] },
    });
    expect(git("for-each-ref", "--format=%(refname)", "refs/taskloom/work")).toMatch(
      /^refs\/taskloom\/work\/T-002[^\n]*$/,
    );
    git("gc", "-q", "--prune=now");
    expect((await run("diff", "1")).stdout).toBe(diff);
    expect(await run("land")).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("No completed task"),
    });

    expect((await run("revert", "1", "--note", "Not yet")).stdout).toMatch(/^Reverted T-001 on main/);
    expect([subjects().at(-1), readFileSync(join(sandbox.dir, "maths.js"), "utf8")]).toEqual([
      'Revert "Double"',
      ADD,
    ]);
    const reverted = await task("1");
    expect([reverted.status, reverted.work.landed, reverted.notes.at(-1).text]).toEqual([
      "pending",
      undefined,
      expect.stringMatching(/^Reverted on main.*Not yet$/),
    ]);
    expect((await run("diff", "1")).stdout).toBe(diff);
    expect(await run("revert", "1")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("has not landed"),
    });
    expect(await run("land", "1")).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("is not completed"),
    });
    expect((await data("doctor")).disk.bytes).toBeGreaterThan(0);
  });

  test("lands work that lies uncommitted in the target's own checkout, and keeps the edits beside it", async () => {
    const filler = "\n".repeat(8);
    const { sandbox, git, data, run } = useTeam({ ...MATHS, "maths.js": filler + ADD, "old.txt": "Old\n" });
    await data("add", "Double");
    await data("start", "1");
    writeFiles(sandbox.dir, { "maths.js": filler + DOUBLE, "double.test.js": DOUBLES, "old.txt": null });
    await data("done", "1");
    writeFiles(sandbox.dir, {
      "maths.js": `// Mine\n${filler}${DOUBLE}`,
      "double.test.js": "// In the way\n",
    });
    const before = git("status", "--porcelain");
    expect([(await run("land")).code, git("status", "--porcelain")]).toEqual([1, before]);

    writeFiles(sandbox.dir, { "double.test.js": DOUBLES });
    expect((await data("standup")).unlanded_total).toBe(1);
    await data("land");
    expect([git("status", "--porcelain").trim(), git("diff", "--numstat")]).toEqual([
      "M maths.js",
      "1\t0\tmaths.js",
    ]);
  });

  test("is not asked for by standup or prime once the work has been merged by hand", async () => {
    const { git, run, task, finish } = useTeam();
    await finish("Describe it", { "README.md": "Maths\n" });
    git("cherry-pick", (await task("1")).work.commit);
    for (const report of ["standup", "prime"]) expect((await run(report)).stdout).not.toContain("not landed");
  });

  test("hands work that did not land back with the command that brings the branch, which it then has to fit", async () => {
    const { sandbox, git, data, run, finish } = useTeam();
    const cwd = join(sandbox.home, "agent");
    git("worktree", "add", "-q", "--detach", cwd);
    const agent = (...args: string[]) => cliData(sandbox, args, { cwd });
    await finish("Double", { "maths.js": DOUBLE, "double.test.js": DOUBLES });
    await data("add", "Count the exports");
    await agent("start", "2");
    writeFiles(cwd, ONE_EXPORT);
    await agent("done", "2");
    expect((await run("land")).code).toBe(1);

    const [{ command }] = (await agent("start", "2")).missing_work;
    expect((await runCli(sandbox, ["done", "2"], { cwd })).stderr).toContain("On top of main");
    execSync(command, { cwd, env: sandbox.env });
    writeFiles(cwd, { "only.test.js": ONE_EXPORT["only.test.js"].replace("=== 1", "=== 2") });
    const { work } = (await agent("done", "2")).task;
    expect([work.base, work.files, work.behind]).toEqual([
      git("rev-parse", "main"),
      ["only.test.js"],
      undefined,
    ]);
    expect((await run("land")).code).toBe(0);
  });

  test("brings a named task's prerequisites, and reverts only what nothing needs", async () => {
    const { sandbox, run, data, subjects, finish } = useTeam({ ...MATHS, "double.test.js": DOUBLES });
    await finish("Double", { "maths.js": DOUBLE }, { add: ["--must-pass", "doubles"] });
    const quadruples = nodeTest(
      "quadruples",
      'require("./maths.js").double(require("./maths.js").double(1)) === 4',
    );
    await finish(
      "Quadruple",
      { "four.test.js": quadruples },
      { add: ["--depends-on", "1"], before: { "maths.js": DOUBLE } },
    );
    await finish("Apart", { "apart.txt": "" });
    await data("land", "2", "--into", "night");
    expect([subjects("night"), subjects(), existsSync(join(sandbox.dir, "four.test.js"))]).toEqual([
      ["Double", "Quadruple"],
      [],
      false,
    ]);

    expect(await run("revert", "1")).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/cannot be taken out.*quadruples/s),
    });
    await data("revert", "2");
    // The test that the task mended was red before it, and may be red again.
    await data("revert", "1");
    expect(subjects("night").slice(2)).toEqual(['Revert "Quadruple"', 'Revert "Double"']);
  });

  test("with --pull-request leaves the trunk alone, and lists the tasks with their verdicts", async () => {
    const { sandbox, git, run, subjects, finish } = useTeam();
    const [bare, origin] = [join(sandbox.home, "origin.git"), "git@github.com:acme/maths.git"];
    await finish("Double, for @everyone", { "maths.js": DOUBLE, "double.test.js": DOUBLES });
    git("clone", "-q", "--bare", ".", bare);
    git("remote", "add", "origin", origin);
    git("config", `url.${bare}.insteadOf`, origin);
    Object.assign(sandbox.env, { GIT_ALLOW_PROTOCOL: "file", GH_TOKEN: "made-up-for-github" });
    const pull = { number: 7, html_url: "https://github.com/acme/maths/pull/7", state: "open" };
    const { url, requests } = await listen(sandbox, (_, response) =>
      response.writeHead(201).end(JSON.stringify(pull)),
    );
    expect((await run("land", "--pull-request", "--pull-request-api", url)).stdout).toContain(
      `Pull request: ${pull.html_url}`,
    );
    expect([subjects(), git("-C", bare, "log", "-1", "--format=%s", "taskloom-T-001")]).toEqual([
      [],
      "Double, for @everyone",
    ]);
    expect(requests[0].body).toMatchObject({
      head: "taskloom-T-001",
      base: "main",
      body: expect.stringContaining("- T-001 `Double, for @everyone`: **passed**"),
    });
  });
});
