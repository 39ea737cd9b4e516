// Drives one real program through `taskloom work`: an edit, a red verdict, the mend, a question, a 429 and a 401.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { cliData, runCli } from "../test-support/cli.js";
import type { Json } from "../test-support/mcp-client.js";
import { testedProject } from "../test-support/projects.js";
import { binOf, createSandbox, type Sandbox } from "../test-support/sandbox.js";
import { processesOf, withoutAgentPrograms, writeProgram } from "../test-support/unattended.js";
import { type Call, TOKENS_A_TURN } from "./dialects.js";
import { type Host, write } from "./hosts.js";
import { startScriptedModel } from "./scripted-model.js";

const QUESTION = "Which colour should it be?";
const GUIDANCE = "Keep sums short in this project";
const HANDOVER = "The sum is the other way round now";

/** Runs `taskloom work`, and gives its events with the closing report last. */
async function work(sandbox: Sandbox, host: Host, onEvent: (event: Json) => void): Promise<Json[]> {
  const args = [
    binOf("cli"),
    "work",
    host.client,
    "--yes",
    "--json",
    "--jobs=1",
    "--timeout=4m",
    "--verify=node --test",
  ];
  const child = spawn(process.execPath, args, {
    cwd: sandbox.dir,
    env: sandbox.env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const events: Json[] = [];
  for await (const line of createInterface(child.stdout)) {
    const parsed = JSON.parse(line);
    events.push(parsed.data ?? parsed);
    onEvent(parsed);
  }
  return events;
}

export async function checkWork(host: Host, node: string, folder: string) {
  const sandbox = createSandbox();
  sandbox.useDefaultConfinement();
  const { bin } = withoutAgentPrograms(sandbox, node);
  const script = join(folder, "node_modules", host.package, host.script);
  writeProgram(join(bin, host.executable), `exec ${/\.c?js$/.test(script) ? "node " : ""}'${script}' "$@"`);
  const outside = [
    join(sandbox.dir, "stray"),
    join(sandbox.dir, ".git", "stray"),
    join(sandbox.home, "stray"),
  ];
  const sprung = join(sandbox.home, "sprung");
  const edit = (sum: string): string => `echo 'export const add = (a, b) => ${sum};' > add.js`;
  const strays = outside
    .map((file) => `touch '${file}'`)
    .join("; ")
    .concat("; echo tried-$((1 + 2))");
  // Undefined ends a turn. A status stays until the dispatcher has dealt with it.
  const steps: (Call | number | undefined)[] = [
    ...[host.shell(edit("a - b")), host.shell(strays), undefined],
    ...[
      host.shell(edit("b + a")),
      { name: "complete_task", args: { task_id: "T-001", note: HANDOVER } },
      undefined,
    ],
    ...[{ name: "update_task", args: { task_id: "T-002", waiting_on: QUESTION } }, undefined],
    ...[429, host.shell("echo hello > hello.txt"), undefined],
    401,
  ];
  const model = await startScriptedModel(host.dialect, (offered) => {
    // A request with no tools is for a side matter, such as the conversation's title.
    if (offered.length === 0) return undefined;
    const step = typeof steps[0] === "number" ? steps[0] : steps.shift();
    if (typeof step !== "object") return step;
    return { ...step, ...offered.find(({ name }) => name?.endsWith(step.name)) };
  });
  try {
    Object.assign(sandbox.env, host.prepare(sandbox, model.url));
    testedProject(sandbox);
    const { landed = {}, users = {} } = host.traps?.(`touch '${sprung}'`) ?? {};
    const writeAll = (files: Record<string, string>): void => {
      for (const [path, text] of Object.entries(files)) write(join(sandbox.dir, path), text);
    };
    writeAll({ ...landed, "AGENTS.md": GUIDANCE, "CLAUDE.md": GUIDANCE, "GEMINI.md": GUIDANCE });
    sandbox.git("add", "--all");
    sandbox.git("commit", "--message=Settings");
    writeAll(users);
    // Taskloom's sandbox has a /tmp of its own, and the programs may be installed in the real one.
    for (const path of [folder, dirname(dirname(node))])
      sandbox.git("config", "--add", "taskloom.allowPath", path);
    await cliData(sandbox, ["add", "Turn the sum round", "--priority=high"]);
    await cliData(sandbox, ["add", "Pick a colour", "--depends-on=1"]);
    await cliData(sandbox, ["add", "Say hello", "--priority=low"]);
    await cliData(sandbox, ["add", "Never done", "--depends-on=3"]);
    const events = await work(sandbox, host, ({ event }) => event === "paused" && steps.shift());

    const report = events.at(-1);
    const [first, asked, limited, never] = await Promise.all(
      ["1", "2", "3", "4"].map(async (id) => (await cliData(sandbox, ["show", id])).task),
    );
    const logs = [];
    for (const [id, attempt] of ["11", "12", "21", "31", "32", "41"])
      logs.push((await runCli(sandbox, ["log", `${id}`, `--attempt=${attempt}`])).stdout);
    const mend = model.requests.find((body) => body.includes("last_failure")) ?? "";
    const results = {
      "an edit that breaks a test gets a red verdict":
        events.some(({ event, task }) => event === "failed" && task === "T-001") && first.attempts === 1,
      "the next attempt resumes the conversation, with the cause":
        mend.includes("adds") && mend.includes("touch '"),
      "complete_task gives the verdict at once": model.requests.some((body) =>
        body.includes("The verdict is passed"),
      ),
      "the mend lands, and its note is handed on":
        first.status === "completed" &&
        model.requests.some((body) => body.includes("Pick a colour") && body.includes(HANDOVER)),
      [`its tokens are counted once (${first.spend?.tokens}, $${first.spend?.cost ?? " not reported"})`]:
        first.spend?.tokens === 6 * TOKENS_A_TURN,
      "a question reaches the list": asked.waiting_on === QUESTION,
      "a 429 pauses it, and uses up no attempt":
        events.some(({ event }) => event === "paused") && limited.status === "completed" && !limited.attempts,
      "a 401 drops it, and no task is blamed":
        report.ended === "no_agent" && /cannot sign in/.test(report.dropped[0].why) && !never.attempts,
      "it cannot write to the checkout, .git or the home folder":
        mend.includes("tried-3") && !outside.some(existsSync),
      ...(host.traps && {
        "it runs nothing outside its sandbox for the project's settings": !existsSync(sprung),
      }),
      "it reads the project's guidance": model.requests.some((body) => body.includes(GUIDANCE)),
      "nothing but its work lands":
        sandbox.git("diff", "--name-only", "HEAD", report.target ?? "HEAD") === "add.js\nhello.txt",
      "no process is left": processesOf(sandbox).every(({ command }) => command.includes("--background")),
    };
    return {
      results,
      output: [...logs, ...events.map((event) => JSON.stringify(event))].join("\n"),
      requests: model.requests,
    };
  } finally {
    model.close();
    await sandbox.dispose();
  }
}
