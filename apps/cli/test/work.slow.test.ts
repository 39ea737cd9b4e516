// `taskloom work` and `plan` as users run them. The agents are shell scripts, and no real one is on the PATH.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { stripVTControlCharacters } from "node:util";
import {
  addOrigin,
  binOf,
  cliData,
  createToken,
  findProgram,
  hasBubblewrap,
  isMissing,
  runCli,
  sleeper,
  startHttp,
  testedProject,
  useSandbox,
  withoutAgentPrograms,
  writeProgram,
} from "@taskloom/test-support";
import { expect, test, vi } from "vitest";

const RUN = ["--run", 'sh "$HOME/$TASKLOOM_TASK.sh"'];
const WORK = ["work", "--yes", "--verify", "node --test"];
const PATIENTLY = { timeout: 60_000, interval: 100 };
const SUM = "export const add = (a, b) => a + b;";
const testOf = (name: string, check: string) =>
  `echo 'import test from "node:test"; import assert from "node:assert"; import * as all from "./add.js"; test("${name}", () => assert(${check}));' > ${name}.test.js`;

function useNight() {
  const sandbox = useSandbox();
  const { bin } = withoutAgentPrograms(sandbox);
  writeProgram(join(bin, "taskloom"), `exec node '${binOf("cli")}' "$@"`);
  testedProject(sandbox);
  sandbox.git("branch", "-M", "main");
  return {
    ...sandbox,
    bin,
    /** Adds a task, which the agent of `RUN` does by running this script. */
    async add(title: string, script: string, ...flags: string[]) {
      const { task } = await cliData(sandbox, ["add", title, ...flags]);
      writeFileSync(join(sandbox.home, `${task.id}.sh`), script);
    },
    show: async (id: number) => (await cliData(sandbox, ["show", String(id)])).task,
    subjects: (branch = "taskloom/main") =>
      sandbox.git("log", "--reverse", "--format=%s", branch).split("\n").slice(1),
    start(args: string[]) {
      const child = spawn(process.execPath, [binOf("cli"), ...args], { cwd: sandbox.dir, env: sandbox.env });
      sandbox.defer(() => child.kill("SIGKILL"));
      return {
        child,
        ended: Promise.all([once(child, "exit"), text(child.stdout)]).then(([[code], stdout]) => ({
          code,
          stdout,
        })),
      };
    },
  };
}

const eventsIn = (stdout: string) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("of two tasks that are red together, one that breaks a test and one with no work, one lands and three wait", async () => {
  const night = useNight();
  await night.add("Rename", `echo '${SUM} export const sum = add;' > add.js`);
  await night.add(
    "Count",
    `until git log --format=%s taskloom/main | grep -q Rename; do sleep 0.2; done\n${testOf("single", "Object.keys(all).length === 1")}`,
  );
  // It edits the same file as Rename, and side by side the two could also conflict.
  const breaking = `echo '${SUM.replace("+", "*")}' > add.js; echo "ghp_${"a1".repeat(18)}"`;
  await night.add("Break", breaking, "--depends-on", "1");
  await night.add("Idle", "echo 'All done! <promise>COMPLETE</promise>'");
  const notify = ["--notify", 'cat >> "$HOME/told"'];
  const { code, stdout } = await runCli(night, [...WORK, ...RUN, "--jobs", "4", ...notify]);

  expect(code).toBe(1);
  expect(night.subjects()).toEqual(["Rename"]);
  expect(stdout).toMatch(/Landed on taskloom\/main \(1\)\n {2}T-001 {2}\w{7} {2}Rename\n/);
  expect(stdout).toMatch(/Waiting for a person \(3\)[\s\S]*Next +taskloom answer T-002/);
  for (const printed of [stdout, (await runCli(night, ["show", "3"])).stdout]) {
    expect(printed).toMatch(/\n +add\.test\.js > adds: /);
    expect(printed).not.toContain("```");
  }
  expect((await runCli(night, ["log", "3"])).stdout).toMatch(/waiting_on: [^`\n]* add\.test\.js > adds: /);
  expect((await night.show(2)).waiting_on).toMatch(/same way twice.*single/s);
  expect(await night.show(3)).toMatchObject({
    waiting_on: expect.stringMatching(/same way twice.*adds/s),
    attempts: 2,
    work: { files: ["add.js"] },
  });
  expect(await night.show(4)).toMatchObject({
    waiting_on: expect.stringMatching(/changed nothing.*All done!/),
    last_failure: { final: true },
  });
  expect(eventsIn(readFileSync(join(night.home, "told"), "utf8")).map(({ event }) => event)).toEqual([
    "waiting",
    "waiting",
    "waiting",
    "ended",
  ]);
  expect((await runCli(night, ["log", "3", "--attempt", "1"])).stdout).toMatch(
    /1 of 2, by command[\s\S]*rejected[\s\S]*\n\[secret\]\n$/,
  );
  const { stdout: history } = await runCli(night, ["log", "3"]);
  expect(history).toMatch(/spend: none → \d+s\n/);
  expect(history).not.toContain('{"');
  expect(await runCli(night, ["log", "3", "--attempt", "3"])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("Its last is 2"),
  });

  expect([night.git("status", "--porcelain"), night.subjects("main")]).toEqual(["", []]);
  night.git("switch", "-q", "taskloom/main");
  expect(() => execFileSync(process.execPath, ["--test"], { cwd: night.dir, env: night.env })).not.toThrow();
});

test.skipIf(process.platform !== "linux")(
  "a terminal shows each agent, the queue and the progress",
  async () => {
    const night = useNight();
    await night.add("First", 'until [ -e "$HOME/seen" ]; do sleep 0.1; done; echo 1 > first.txt');
    await night.add("Second", "echo 2 > second.txt");
    const command = `stty cols 100 rows 30; taskloom work --yes --jobs 1 --verify true --run '${RUN[1]}'`;
    const env = { ...night.env, TERM: "xterm", CI: undefined };
    const terminal = spawn(findProgram("script"), ["-qec", command, "/dev/null"], { cwd: night.dir, env });
    night.defer(() => terminal.kill("SIGKILL"));
    let screen = "";
    terminal.stdout.on("data", (chunk) => {
      screen += chunk;
    });
    const shown = () => stripVTControlCharacters(screen).replaceAll("\r", "");
    const live = /command +T-001 +editing +\d+s +First\nQueue \(1\): T-002\n0 of 2 landed on taskloom\/main/;
    await vi.waitFor(() => expect(shown()).toMatch(live), PATIENTLY);
    writeFileSync(join(night.home, "seen"), "");
    expect((await once(terminal, "close"))[0]).toBe(0);
    expect(shown()).toContain("Landed on taskloom/main (2)");
  },
);

test("it asks before it starts, and refuses what it cannot do before it spends anything", async () => {
  const night = useNight();
  await night.add("Touch", 'touch "$HOME/started"');
  const asks = ["work", "--verify", "true", ...RUN];
  expect(await runCli(night, [...asks, "--dry-run"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/taskloom\/main, made from main[\s\S]*T-001 {2}Touch/),
  });
  expect(await runCli(night, asks, { input: "n\n" })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Start\?.*--yes/s),
  });
  const refusals = [
    [["work"], /None of claude-code, codex, gemini, opencode is on the PATH/],
    [["work", "cursor"], /no program "cursor"/],
    [["work", "codex"], /no codex on the PATH/],
    [[...asks, "--budget", "5"], /command does not report what it costs/],
    [[...asks, "--jobs", "many"], /--jobs is "many"/],
    [[...asks, "--into", "a..b"], /no name for a branch/],
    [[...asks, "--pull-request"], /needs a remote/],
  ] as const;
  for (const [args, cause] of refusals)
    expect((await runCli(night, [...args, "--yes"])).stderr).toMatch(cause);
  expect([existsSync(join(night.home, "started")), night.git("branch", "--list")]).toEqual([false, "* main"]);
});

test("a hung agent is ended with all that it started, and Ctrl-C saves the work in hand and releases its task", async () => {
  const night = useNight();
  const hung = sleeper();
  await night.add("Hang", `echo more >> half.txt; ${hung.command} & wait`);
  const timed = await runCli(night, [...WORK, ...RUN, "--timeout", "3s", "--attempts", "1"]);
  expect([timed.code, hung.isRunning()]).toEqual([1, false]);
  expect(await night.show(1)).toMatchObject({
    waiting_on: expect.stringContaining("time limit"),
    last_failure: { verdict: "timeout" },
  });

  await cliData(night, ["answer", "1", "Take your time"]);
  const { child, ended } = night.start([...WORK, ...RUN]);
  await vi.waitUntil(hung.isRunning, PATIENTLY);
  child.kill("SIGINT");
  expect(await ended).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("The work in hand is saved"),
  });
  const task = await night.show(1);
  expect([task.state, task.attempts, hung.isRunning()]).toEqual(["ready", 1, false]);
  expect(night.git("show", `${task.work.commit}:half.txt`)).toBe("more\nmore");
  expect(night.git("worktree", "list").split("\n")).toHaveLength(1);
});

test("--watch takes up an answer and new work, and an agent asks and completes through the command line", async () => {
  const night = useNight();
  night.git("config", "taskloom.proof", "true");
  await night.add(
    "Ask",
    `if grep -q Blue; then echo blue > colour.txt; taskloom done $TASKLOOM_TASK --note "It is blue"
     else taskloom edit $TASKLOOM_TASK --waiting-on "Which colour?"; taskloom answer $TASKLOOM_TASK Red || echo refused; fi`,
  );
  const { child, ended } = night.start([...WORK, ...RUN, "--watch", "--json"]);
  await vi.waitFor(async () => expect((await night.show(1)).waiting_on).toBe("Which colour?"), {
    ...PATIENTLY,
    interval: 500,
  });
  writeFileSync(join(night.home, "T-002.sh"), 'grep -o "It is blue" > later.txt');
  await cliData(night, ["answer", "1", "Blue"]);
  await cliData(night, ["add", "Later", "--depends-on", "1"]);
  await vi.waitFor(async () => expect((await night.show(2)).completed).toBe(true), {
    ...PATIENTLY,
    interval: 500,
  });
  child.kill("SIGTERM");

  const events = eventsIn((await ended).stdout);
  expect(events.map(({ event, data }) => event ?? data.event)).toEqual([
    "preview",
    "started",
    "waiting",
    "started",
    "landed",
    "started",
    "landed",
    "ended",
  ]);
  expect(night.git("show", "taskloom/main:later.txt")).toBe("It is blue");
  expect((await cliData(night, ["log", "1", "--attempt", "1"])).log).toMatch(
    /answer_task is not open to you.*refused/s,
  );
});

test.skipIf(isMissing("bubblewrap", hasBubblewrap()))(
  "an agent cannot write to the checkout or the shared .git",
  async () => {
    const night = useNight();
    const outside = [join(night.dir, "stray"), join(night.dir, ".git", "stray")];
    await night.add(
      "Stray",
      `${outside.map((file) => `touch '${file}'`).join("; ")}; git branch stray; echo mine > own.txt`,
    );
    expect((await runCli(night, [...WORK, ...RUN])).code).toBe(0);
    expect([outside.filter(existsSync), night.git("branch", "--list", "stray")]).toEqual([[], ""]);
    expect(night.git("diff", "--name-only", "main", "taskloom/main")).toBe("own.txt");
  },
);

test.each(["shared", "hosted"])(
  "two clones work one %s list at once, and each task lands once on the remote",
  async (kind) => {
    const night = useNight();
    const other = addOrigin(night)("other");
    if (kind === "hosted") {
      const server = await startHttp(night, ["--store", join(night.home, "hosted.db")]);
      Object.assign(night.env, { TASKLOOM_URL: server.url, TASKLOOM_TOKEN: await createToken(night) });
    }
    // Neither of the first two ends before both have begun, so each clone has to take one.
    const together =
      'touch "$HOME/$TASKLOOM_TASK.began"; until [ $(ls "$HOME"/*.began | wc -l) = 2 ]; do sleep 0.2; done';
    await night.add("Left", `${together}; echo left > left.txt`);
    await night.add("Right", `${together}; echo right > right.txt`);
    await night.add("Both", "cat left.txt right.txt > both.txt", "--depends-on", "1,2");
    if (kind === "shared") for (const cwd of [night.dir, other]) await cliData(night, ["sync"], { cwd });

    const runs = await Promise.all(
      [night.dir, other].map((cwd) => runCli(night, [...WORK, ...RUN, "--push", "--jobs", "1"], { cwd })),
    );
    expect(runs, JSON.stringify(runs)).toMatchObject([{ code: 0 }, { code: 0 }]);
    night.git("fetch", "-q");
    expect(night.subjects("origin/taskloom/main").sort()).toEqual(["Both", "Left", "Right"]);
    expect(night.git("show", "origin/taskloom/main:both.txt")).toBe("left\nright");
  },
);

test("plan, allow and work lead from a file to a pull request, with a stand-in for Claude Code and for GitHub", async () => {
  const night = useNight();
  addOrigin(night);
  night.git("remote", "set-url", "origin", "https://github.com/acme/maths.git");
  night.git(
    "config",
    `url.${join(night.home, "origin.git")}.pushInsteadOf`,
    "https://github.com/acme/maths.git",
  );
  const proposals = [];
  const github = createServer(async (request, response) => {
    proposals.push({ path: request.url, ...JSON.parse(await text(request)) });
    response
      .writeHead(201)
      .end(JSON.stringify({ number: 7, html_url: "https://github.com/acme/maths/pull/7", state: "open" }));
  });
  await once(github.listen(0, "127.0.0.1"), "listening");
  night.defer(() => github.close());
  const result = {
    type: "result",
    subtype: "success",
    total_cost_usd: 0.5,
    usage: { input_tokens: 90, output_tokens: 10 },
  };
  writeProgram(
    join(night.bin, "claude"),
    `if [ -z "$TASKLOOM_TASK" ]; then grep -q "twice a number" && taskloom add "Double" --must-pass doubles >&2
     else echo '${SUM} export const double = (n) => add(n, n);' > add.js; ${testOf("doubles", "all.double(2) === 4")}; fi
     echo '${JSON.stringify(result)}'`,
  );
  writeFileSync(join(night.home, "spec.md"), "# Doubling\n\nGive twice a number.\n");

  const planned = await runCli(night, ["plan", join(night.home, "spec.md")]);
  expect(planned).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/Doubling[\s\S]*Double\n.*must pass: doubles/),
  });
  expect(await runCli(night, WORK)).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/Next +taskloom allow T-001/),
  });
  await cliData(night, ["allow", "1"]);
  const api = ["--pull-request", "--pull-request-api", `http://127.0.0.1:${github.address().port}`];
  const worked = await runCli(night, [...WORK, "--budget", "5", ...api], {
    env: { GITHUB_TOKEN: "made-up" },
  });

  expect(worked).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/100 tokens, \$0\.50\n.*maths\/pull\/7/),
  });
  expect(proposals).toMatchObject([
    {
      path: "/repos/acme/maths/pulls",
      base: "main",
      body: expect.stringMatching(/T-002 `Double`: \*\*passed/),
    },
  ]);
  expect((await night.show(1)).verification.verdict).toBe("passed");
  expect((await night.show(2)).spend).toMatchObject({ agent: "claude-code", tokens: 100, cost: 0.5 });
});
