import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { cliData } from "../../test-support/cli.js";
import { testedProject } from "../../test-support/projects.js";
import { binOf, createSandbox, type Sandbox } from "../../test-support/sandbox.js";
import { withoutAgentPrograms, writeProgram } from "../../test-support/unattended.js";
import type { Bench } from "../bench.js";
import { LOOPS, type Loop, type Step, titleOf } from "../peers/loops.js";
import { installFromNpm } from "../peers/peer.js";
import { figure, printTable, ratio, whole } from "../report.js";

const JOBS = 4;
/** Each step as its name, its seconds and the steps that it needs. */
const PLAN: Step[] =
  "a 9,b 27,c 6,d 15,e 24 a,f 6 b,g 12 c,h 9 c d,i 6 e,j 18 g,k 21 h,l 9 f,m 12,n 6 j,o 9 i l,p 6 k"
    .split(",")
    .map((step) => step.split(" "))
    .map(([name = "", seconds, ...after]) => ({ name, seconds: Number(seconds), after }));
const MANY = { tasks: 200, parts: 4, packagesMegabytes: 5 };

/** Stands in for Claude Code. It sleeps as long as its task's title says, and adds one source file. */
const AGENT = `
[ "$1" = --version ] && echo "2.1.0 (Claude Code)" && exit
prompt="$* $(cat)"
step=$(echo "$prompt" | grep -E '"title"|Your Task|TASK:' | grep -oE 'step-[a-z0-9]+-takes-[0-9]+' | head -1)
if [ -n "$step" ]; then
  sleep "\${step##*-}"
  echo "export const name = '$step';" > "$step.js"
  [ -z "$AGENT_COMMITS" ] || { git add "$step.js"; git commit -qm "$step"; } >&2
fi
echo '{"type":"result","subtype":"success","result":"<promise>COMPLETE</promise>","usage":{"input_tokens":1,"output_tokens":1}}'`;

const endOf = ({ seconds, after }: Step): number =>
  seconds + Math.max(0, ...PLAN.filter(({ name }) => after.includes(name)).map(endOf));

async function inProject<Result>(measure: (sandbox: Sandbox) => Promise<Result>): Promise<Result> {
  const sandbox = createSandbox();
  writeProgram(join(withoutAgentPrograms(sandbox).bin, "claude"), AGENT);
  testedProject(sandbox);
  sandbox.git("branch", "-M", "main");
  return measure(sandbox).finally(() => sandbox.dispose());
}

async function timeCommand(
  sandbox: Sandbox,
  [program = "", ...args]: string[],
  onLine: (line: string) => void = () => {},
): Promise<number> {
  const began = performance.now();
  const child = spawn(program, args, {
    cwd: sandbox.dir,
    env: { ...sandbox.env, DO_NOT_TRACK: "1" },
    stdio: ["ignore", "pipe", "ignore"],
    timeout: 30 * 60_000,
  });
  createInterface(child.stdout).on("line", onLine);
  await once(child, "close");
  return (performance.now() - began) / 1000;
}

/** Gives the command that works the plan. Each run of the tests adds a character to `runs` in the home folder. */
async function taskloomOn(sandbox: Sandbox, plan: readonly Step[], jobs: number): Promise<string[]> {
  const file = join(sandbox.home, "plan.json");
  const tasks = plan.map((step) => ({ id: step.name, title: titleOf(step), depends_on: step.after }));
  writeFileSync(file, JSON.stringify(tasks));
  await cliData(sandbox, ["import", file]);
  const flags = [
    "--yes",
    "--json",
    "--into=main",
    `--jobs=${jobs}`,
    '--verify=echo >> "$HOME/runs"; node --test',
  ];
  return [process.execPath, binOf("cli"), "work", "claude-code", ...flags];
}

const stepsOnMain = ({ git }: Sandbox): number =>
  git("ls-tree", "--name-only", "main").match(/^step-/gm)?.length ?? 0;
const testRuns = ({ home }: Sandbox): number =>
  existsSync(join(home, "runs")) ? readFileSync(join(home, "runs")).length : 0;

/** `taskloom work` beside two other tools. They run at the same time, since their agents only sleep. The peers get no network. */
export async function work({ peersFolder }: Bench): Promise<void> {
  const loops = peersFolder === undefined ? [] : LOOPS;
  if (peersFolder)
    installFromNpm(
      loops.flatMap(({ packages }) => packages),
      peersFolder,
    );
  const criticalPath = Math.max(...PLAN.map(endOf));
  const row = (name: string, commandIn: (sandbox: Sandbox) => Promise<string[]>): Promise<string[]> =>
    inProject(async (sandbox) => {
      const seconds = await timeCommand(sandbox, await commandIn(sandbox));
      return [
        name,
        figure(seconds),
        ratio(seconds / criticalPath),
        `${stepsOnMain(sandbox)} of ${PLAN.length}`,
        whole(testRuns(sandbox)),
      ];
    });
  const peerIn = (loop: Loop) => async (sandbox: Sandbox) => {
    const command = loop.prepare(sandbox.dir, PLAN, JOBS, join(peersFolder ?? "", "node_modules"));
    sandbox.git("add", "-A");
    sandbox.git("commit", "-qm", "Plan");
    return ["unshare", "--map-root-user", "--net", ...command];
  };
  const rows = await Promise.all([
    row("Taskloom", (sandbox) => taskloomOn(sandbox, PLAN, JOBS)),
    ...loops.map((loop) => row(loop.name, peerIn(loop))),
  ]);
  const title = `${PLAN.length} tasks on ${JOBS} agents, with a critical path of ${criticalPath} s`;
  printTable(title, ["Tool", "Seconds", "Of the critical path", "On main", "Test runs"], rows);
}

function megabytesIn(folder: string): number {
  // A file may go while `du` reads, which is no reason to stop.
  const said = execFileSync("sh", ["-c", 'du -sk "$0" 2>/dev/null; true', folder], { encoding: "utf8" });
  return Number.parseInt(said, 10) / 1024 || 0;
}

/** Agents that take no time, so that all of the cost is Taskloom's and the tests'. */
function manyTasks(tasks: number, jobs: number): Promise<string[]> {
  return inProject(async (sandbox) => {
    const packages = join(sandbox.dir, "node_modules", "large");
    mkdirSync(packages, { recursive: true });
    writeFileSync(join(packages, "index.js"), Buffer.alloc(MANY.packagesMegabytes * 1024 ** 2, " "));
    writeFileSync(join(sandbox.dir, ".git", "info", "exclude"), "node_modules\n");
    const plan = Array.from({ length: tasks }, (_, index) => ({
      name: `n${index}`,
      seconds: 0,
      after: index % 4 === 3 ? [`n${index - 3}`] : [],
    }));
    const state = join(sandbox.home, ".local", "share", "taskloom", "proof");
    const times: number[] = [];
    let most = 0;
    await timeCommand(sandbox, await taskloomOn(sandbox, plan, jobs), (line) => {
      const { event } = JSON.parse(line);
      if (event !== "preview" && event !== "landed") return;
      if (times.push(performance.now()) % 10 === 0) most = Math.max(most, megabytesIn(state));
    });
    if (stepsOnMain(sandbox) !== tasks)
      throw new Error(`Only ${stepsOnMain(sandbox)} of ${tasks} tasks landed.`);
    const size = tasks / MANY.parts;
    const parts = Array.from(
      { length: MANY.parts },
      (_, part) => ((times[(part + 1) * size] ?? 0) - (times[part * size] ?? 0)) / size,
    );
    return [
      whole(tasks),
      whole(jobs),
      parts.map(whole).join(", "),
      figure(testRuns(sandbox) / tasks),
      whole(most),
      whole(megabytesIn(state)),
    ];
  });
}

/** The cost of each task in a long night, and the disk. */
export async function longNight(): Promise<void> {
  const rows = [await manyTasks(MANY.tasks, 16), await manyTasks(40, 16), await manyTasks(40, 4)];
  const header = [
    "Tasks",
    "`--jobs`",
    "ms a task, in each quarter",
    "Test runs a task",
    "Most disk, MB",
    "Left, MB",
  ];
  printTable("Agents that take no time", header, rows);
}
