import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import {
  binOf,
  cliData,
  createToken,
  runCli,
  sleeper,
  startHttp,
  testedProject,
  useSandbox,
} from "@taskloom/test-support";
import { expect, test } from "vitest";

/** A project whose one test passed when the work on T-001 began, and now fails. */
async function useBrokenWork() {
  const sandbox = useSandbox();
  const { writeAdd } = testedProject(sandbox);
  await cliData(sandbox, ["add", "Add for real"]);
  await cliData(sandbox, ["start", "1", "--actor", "maria"]);
  writeAdd("a * b");
  return { sandbox, writeAdd };
}

test.skipIf(process.platform === "win32")(
  "with proof on, done and edit refuse red work, a person's override shows, and green completes",
  async () => {
    const { sandbox, writeAdd } = await useBrokenWork();
    const run = (...args: string[]) => runCli(sandbox, args, { env: { TASKLOOM_ACTOR: "maria" } });
    const red = { code: 1, stderr: expect.stringMatching(/T-001 is not proven.*adds.*--force/s) };
    expect(await run("--proof", "done", "1")).toMatchObject(red);
    await run("init", "--proof");
    expect(await run("edit", "1", "--status", "done")).toMatchObject(red);

    expect((await run("done", "1", "--force")).stdout).toMatch(/Proof +overridden by maria\n/);
    expect((await run("list", "--status", "unproven")).stdout).toMatch(/^T-001/);
    await run("undo");
    writeAdd("b + a");
    expect((await run("done", "1")).stdout).toMatch(
      /Proof +passed: 1 ran.*Tests +npm test\n +Tested +commit \w+, tree \w+/s,
    );
    expect((await run("standup")).stdout).toMatch(/T-001.*\n +maria, .*, passed\n/);
  },
);

test.skipIf(process.platform === "win32")("Ctrl-C ends the tests too, and completes nothing", async () => {
  const { sandbox } = await useBrokenWork();
  const tests = sleeper();
  const args = [binOf("cli"), "done", "1", "--actor", "maria", "--proof", "--verify", tests.command];
  const command = spawn(process.execPath, args, { cwd: sandbox.dir, env: sandbox.env, stdio: "ignore" });
  sandbox.defer(() => command.kill());
  await expect.poll(tests.isRunning, { timeout: 60_000 }).toBe(true);
  command.kill("SIGINT");
  expect((await once(command, "exit"))[0]).toBe(130);
  await expect.poll(tests.isRunning, { timeout: 20_000 }).toBe(false);
  expect((await cliData(sandbox, ["show", "1"])).task.status).toBe("in_progress");
});

test.skipIf(process.platform === "win32")(
  "on a hosted list, the tests run here and the verdict is kept there",
  async () => {
    const sandbox = useSandbox();
    const { writeAdd } = testedProject(sandbox);
    const token = await createToken(sandbox, { user: "team" });
    const server = await startHttp(sandbox, ["--store", "memory:"]);
    const env = { TASKLOOM_TOKEN: token, TASKLOOM_URL: server.url, TASKLOOM_PROOF: "1" };
    const run = (...args: string[]) => runCli(sandbox, args, { env });
    for (const title of ["Add for real", "Override"]) await run("add", title);
    await run("start", "1", "2");
    writeAdd("a * b");
    expect(await run("done", "1")).toMatchObject({ code: 1, stderr: expect.stringContaining("not proven") });
    expect((await run("done", "2", "--force")).stdout).toMatch(/Proof +overridden by /);
    writeAdd("b + a");
    await run("done", "1");
    expect((await run("show", "1")).stdout).toMatch(/Proof +passed/);
  },
);

test.skipIf(process.platform === "win32")(
  "init recommends proof, and turning it on and doctor say what it sees",
  async () => {
    const sandbox = useSandbox();
    testedProject(sandbox);
    const write = (name: string, text: string) => writeFileSync(join(sandbox.dir, name), text);
    write("old.test.js", 'import test from "node:test";\ntest("is old", () => Promise.reject(1));\n');
    write("native.c", "int one(void) { return 1; }\n");
    sandbox.git("add", "-A");
    sandbox.git("commit", "-qm", "More");
    expect((await runCli(sandbox, ["init"])).stdout).toMatch(
      /Recommended: .*To turn it on: taskloom init --proof/s,
    );
    expect((await cliData(sandbox, ["doctor"])).proof).toBeUndefined();

    const sees =
      /npm test ran 2 tests in [\d.]+ s\.\s+Red already: old.test.js > is old\.\s+Which lines run is not known for \.c files/;
    expect((await runCli(sandbox, ["init", "--proof"])).stdout).toMatch(sees);
    expect((await runCli(sandbox, ["setup", "gemini", "--proof"])).stdout).toMatch(sees);
    expect((await cliData(sandbox, ["doctor"])).proof).toMatchObject({
      status: "ok",
      tests: 2,
      failing_total: 1,
    });

    write(".gitignore", "built.js\n");
    write("built.js", "");
    write("package.json", JSON.stringify({ scripts: { test: "node built.js && node --test built.js" } }));
    sandbox.git("add", "-A");
    sandbox.git("commit", "-qm", "Use a build");
    expect(await runCli(sandbox, ["doctor"])).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(/Proof: failed.*need\s+built.js,\s+which\s+git\s+ignores/s),
    });
  },
);

test("the list goes on needing proof where git's setting is gone, until setup --no-proof lifts that", async () => {
  const sandbox = useSandbox();
  testedProject(sandbox);
  sandbox.git("config", "taskloom.proof", "true");
  await cliData(sandbox, ["add", "Tidy up"]);
  sandbox.git("config", "--unset", "taskloom.proof");
  expect(await runCli(sandbox, ["done", "1"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("git config taskloom.proof true"),
  });
  await cliData(sandbox, ["setup", "--no-proof"]);
  expect((await cliData(sandbox, ["done", "1"])).status).toBe("completed");
});
