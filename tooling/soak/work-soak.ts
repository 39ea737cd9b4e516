// Kills `taskloom work` and its agents at random, starts the same command again, and audits what comes of it.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { type Random, seededRandom } from "../test/reliability/faults/random.js";
import { cliData } from "../test-support/cli.js";
import { testedProject } from "../test-support/projects.js";
import { binOf, type Sandbox } from "../test-support/sandbox.js";
import { processesOf, withoutAgentPrograms } from "../test-support/unattended.js";

const TARGET = "taskloom/main";
const JOBS = 3;
const LAST_RUNS = 5;
const GONE_WITHIN_MS = 20_000;

/**
 * Each turn adds a line of its own to the task's file, and only then writes that line in a ledger outside. Its work is
 * green but unfinished, then red, and at last done.
 */
const AGENT = `
line=$(cat /proc/sys/kernel/random/uuid)
echo $line >> $TASKLOOM_TASK.txt && echo $TASKLOOM_TASK $line >> "$HOME/ledger"
sleep 0.2
echo 'throw new Error("half done");' > $TASKLOOM_TASK.test.js
sleep 0.2
rm $TASKLOOM_TASK.test.js
echo done >> $TASKLOOM_TASK.txt
`;

export interface WorkSoak {
  seed: number;
  tasks: number;
  kills: number;
}

export interface WorkSoakResult {
  killed: Record<Victim, number>;
  /** How many edits the agents made and wrote in the ledger. */
  edits: number;
  problems: string[];
}

/** With `group`, the git commands that the dispatcher is running die with it. */
const VICTIMS = ["dispatcher", "group", "agent"] as const;
type Victim = (typeof VICTIMS)[number];

const workers = (sandbox: Sandbox) =>
  processesOf(sandbox).filter(({ command }) => !command.includes("--background"));

function kill(pid: number | undefined): boolean {
  try {
    return pid !== undefined && process.kill(pid, "SIGKILL");
  } catch {
    return false;
  }
}

/** Runs it to its end, or until `victim` is killed a random time after a random one of its first events. */
async function runOnce(sandbox: Sandbox, random: Random, victim?: Victim) {
  const args = [
    "work",
    "--yes",
    "--json",
    `--jobs=${JOBS}`,
    "--verify=node --test",
    '--run=sh "$HOME/agent.sh"',
  ];
  const { dir: cwd, env } = sandbox;
  const child = spawn(process.execPath, [binOf("cli"), ...args], {
    cwd,
    env,
    detached: true,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(child, "exit");
  const lines: string[] = [];
  createInterface(child.stdout).on("line", (line) => lines.push(line));
  const [afterEvents, afterMs] = [1 + random(6), random(1200)];
  const isRunning = (): boolean => child.exitCode === null && child.signalCode === null;
  let wasKilled = false;
  while (victim && isRunning() && lines.length < afterEvents) await sleep(10);
  if (victim) await sleep(afterMs);
  while (victim === "agent" && isRunning() && !wasKilled) {
    wasKilled = kill(workers(sandbox).find(({ command }) => /^sh \S+agent\.sh/.test(command))?.pid);
    await sleep(wasKilled ? afterMs : 50);
  }
  // The dispatcher goes after an agent too, so that the kills do not run out of work.
  if (victim && isRunning() && child.pid) wasKilled = kill(victim === "group" ? -child.pid : child.pid);
  const [code] = await exited;
  return { code, wasKilled, last: lines.at(-1) ?? "" };
}

async function leftRunning(sandbox: Sandbox): Promise<string[]> {
  for (const until = Date.now() + GONE_WITHIN_MS; workers(sandbox).length > 0 && Date.now() < until; )
    await sleep(50);
  return workers(sandbox).map(({ command }) => `A process outlived the dispatcher: ${command.slice(0, 200)}`);
}

function auditTarget(sandbox: Sandbox, ids: readonly string[], ledger: string[][]): string[] {
  const { git, env, home } = sandbox;
  const problems: string[] = [];
  const landed = git("log", "--format=%(trailers:key=Taskloom-Task,valueonly)", TARGET).split("\n");
  for (const id of ids) {
    const times = landed.filter((each) => each === id).length;
    if (times !== 1) problems.push(`${id} landed ${times} times.`);
    if (times === 0) continue;
    const file = git("show", `${TARGET}:${id}.txt`);
    if (!file.endsWith("done")) problems.push(`${id} landed half done.`);
    for (const [, line = ""] of ledger.filter(([task]) => task === id))
      if (!file.includes(line)) problems.push(`An edit of ${id} was lost: ${line}`);
  }
  // The reflog has every commit that the target ever pointed at.
  const audited = join(home, "audited");
  git("clone", "-q", "--shared", ".", audited);
  for (const commit of new Set(git("reflog", "--format=%H", TARGET).split("\n"))) {
    execFileSync("git", ["checkout", "-q", commit], { cwd: audited, env });
    if (spawnSync(process.execPath, ["--test"], { cwd: audited, env }).status !== 0)
      problems.push(`The target was red at ${commit}.`);
  }
  if (git("worktree", "list").split("\n").length > 1)
    problems.push(`Worktrees are left:\n${git("worktree", "list")}`);
  if (git("status", "--porcelain") !== "") problems.push("The user's checkout was changed.");
  return problems;
}

export async function runWorkSoak(
  sandbox: Sandbox,
  { seed, tasks, kills }: WorkSoak,
): Promise<WorkSoakResult> {
  const random = seededRandom(seed);
  withoutAgentPrograms(sandbox);
  testedProject(sandbox);
  sandbox.git("branch", "-M", "main");
  writeFileSync(join(sandbox.home, "agent.sh"), AGENT);
  const ids: string[] = [];
  const add = async (): Promise<void> => {
    const after = ids.length > JOBS && random(2) === 0 ? [`--depends-on=${ids[random(ids.length)]}`] : [];
    ids.push((await cliData(sandbox, ["add", `Part ${ids.length + 1}`, ...after])).task.id);
  };
  /** An agent that is killed twice running puts its task to a person. */
  const answerAll = async (): Promise<void> => {
    for (const { id } of (await cliData(sandbox, ["list", "--status=waiting"])).tasks)
      await cliData(sandbox, ["answer", id, "Try again"]);
  };
  while (ids.length < tasks) await add();

  const result: WorkSoakResult = { killed: { dispatcher: 0, group: 0, agent: 0 }, edits: 0, problems: [] };
  for (let done = 0; done < kills && result.problems.length === 0; ) {
    const victim = VICTIMS[done % VICTIMS.length] as Victim;
    const { code, wasKilled, last } = await runOnce(sandbox, random, victim);
    result.problems.push(...(await leftRunning(sandbox)));
    if (wasKilled) {
      done++;
      result.killed[victim]++;
    } else if (code === 0) for (let more = 0; more < JOBS; more++) await add();
    else if (JSON.parse(last || "{}").data?.ended === "finished") await answerAll();
    else result.problems.push(`It could not go on: ${last}`);
  }
  for (let runs = 1; ; runs++) {
    const { code, last } = await runOnce(sandbox, random);
    if (code !== 0 && runs === LAST_RUNS) result.problems.push(`It did not finish: ${last}`);
    if (code === 0 || runs === LAST_RUNS) break;
    await answerAll();
  }
  const ledger = readFileSync(join(sandbox.home, "ledger"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" "));
  result.problems.push(...(await leftRunning(sandbox)), ...auditTarget(sandbox, ids, ledger));
  return { ...result, edits: ledger.length };
}
