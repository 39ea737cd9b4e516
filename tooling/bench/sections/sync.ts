import { execFile } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { createTaskList, formatTaskId } from "@taskloom/core";
import { openSqliteStore } from "@taskloom/store-sqlite";
import { withSync } from "@taskloom/sync";
import type { Sandbox } from "../../test-support/sandbox.js";
import { type Bench, CALLS, COUNTS, taskloomCalls } from "../bench.js";
import { runCommand, seededRepository, startServer } from "../builds.js";
import { timed, timingOf } from "../measure.js";
import { figure, ms, printTable, ratio, whole } from "../report.js";
import { timeWarmCalls } from "../time-calls.js";
import { spreadId } from "../workload.js";

const SIZES = [1000, 10_000];
const ROUNDS = 21;
const MOST_TIMES_BARE = 3;
const LONGEST_JOIN_MS = 10_000;

const [BARE, SEND, JOIN] = ["A bare `git fetch` and `git push`", "Sending one change", "Joining"];

/** Gives the repository a bare remote on the same disk, and gives that remote's path. */
function addRemote({ home, git }: Sandbox, root: string): string {
  const remote = mkdtempSync(join(home, "remote-"));
  git("clone", "-q", "--bare", root, remote);
  git("-C", root, "remote", "add", "origin", remote);
  return remote;
}

/** The least that any sync through git can cost: a fetch that finds nothing, and a push of one small file. */
function bareExchange(sandbox: Sandbox): (round: number) => Promise<number> {
  const root = mkdtempSync(join(sandbox.home, "plain-"));
  const git = (...args: string[]) => promisify(execFile)("git", args, { cwd: root, env: sandbox.env });
  sandbox.git("init", "-q", "-b", "main", root);
  sandbox.git("-C", root, "commit", "-q", "--allow-empty", "-m", "Start");
  addRemote(sandbox, root);
  return async (round) => {
    writeFileSync(join(root, "file"), String(round));
    await git("add", "file");
    await git("commit", "-qm", "Change");
    return timed(() => git("fetch", "origin", "main").then(() => git("push", "origin", "main")));
  };
}

/** A clone's list in this process, as a running server holds it. It syncs only when it is asked to. */
async function openClone(sandbox: Sandbox, root: string) {
  const commonDir = join(root, ".git");
  const storePath = join(commonDir, "taskloom", "tasks.db");
  const store = withSync(await openSqliteStore(storePath), {
    owner: "local",
    place: { root, commonDir, storePath },
    backups: { folder: join(sandbox.home, "backups"), name: "", automatic: false },
    autosync: async () => false,
  });
  async function syncOne(direction: "sentTotal" | "receivedTotal"): Promise<void> {
    if ((await store.sync?.run())?.[direction] !== 1) throw new Error("The benchmark expected one change.");
  }
  return { store, syncOne, tasks: createTaskList(store, { owner: "local", actor: "bench" }) };
}

/** The times of each step, by the name of the table's row. */
async function timeSteps(sandbox: Sandbox, size: number): Promise<Map<string, number[]>> {
  const times = new Map<string, number[]>();
  const record = (row: string, time: number) => times.set(row, [...(times.get(row) ?? []), time]);
  const command = (root: string) => timed(() => runCommand(sandbox, root, ["sync"]));
  const first = await seededRepository(sandbox, size);
  const second = `${first}-clone`;
  sandbox.git("clone", "-q", addRemote(sandbox, first), second);
  for (const root of [first, second]) sandbox.git("-C", root, "config", "taskloom.autosync", "false");
  record("Publishing", await command(first));
  record(JOIN, await command(second));

  const [sender, receiver] = [await openClone(sandbox, first), await openClone(sandbox, second)];
  const bare = bareExchange(sandbox);
  const edit = (step: number) =>
    sender.tasks.update(formatTaskId(spreadId(step, size)), { note: `Note ${step}` });
  for (let round = 0; round < ROUNDS; round++) {
    record(BARE, await bare(round));
    await edit(round);
    record(SEND, await timed(() => sender.syncOne("sentTotal")));
    record("Receiving one change", await timed(() => receiver.syncOne("receivedTotal")));
  }
  for (let round = 0; round < ROUNDS; round++) {
    await edit(ROUNDS + round);
    record("`taskloom sync` with one change, from Node's start", await command(first));
  }
  await Promise.all([sender.store.close(), receiver.store.close()]);
  return times;
}

async function compareCalls(sandbox: Sandbox, size: number): Promise<void> {
  const [alone, shared] = [await seededRepository(sandbox, size), await seededRepository(sandbox, size)];
  addRemote(sandbox, shared);
  await runCommand(sandbox, shared, ["sync"]);
  const servers = await Promise.all([alone, shared].map((root) => startServer(sandbox, root)));
  const calls = servers.map((server) => taskloomCalls(server, size));
  // A small list has too few pending tasks for the full count.
  const timings = await timeWarmCalls(calls, size < 10_000 ? { warmUp: 10, samples: 20 } : COUNTS);
  await Promise.all(servers.map((server) => server.close()));
  printTable(
    `Warm calls at ${whole(size)} tasks, in ms: median (p99)`,
    ["Call", "Not shared", "Shared", "Ratio"],
    timings.map(([before, after], row) => [
      CALLS[row] ?? "",
      ms(before),
      ms(after),
      ratio((after?.median ?? 0) / (before?.median ?? 0)),
    ]),
  );
}

/** Sharing through a remote on the same disk: each step beside bare git, and calls with and without it. */
export async function sync({ sandbox, largest }: Bench): Promise<void> {
  const sizes = SIZES.filter((size) => size <= largest);
  const medians: Map<string, number>[] = [];
  for (const size of sizes) {
    const times = await timeSteps(sandbox, size);
    medians.push(new Map([...times].map(([row, samples]) => [row, timingOf(samples).median])));
  }
  const at = (row: string, column = -1): number => medians.at(column)?.get(row) ?? 0;
  const timesBare = (column: number): number => at(SEND, column) / at(BARE, column);
  printTable(
    "Sharing through a remote on the same disk, median ms",
    ["Step", ...sizes.map((size) => `${whole(size)} tasks`)],
    [
      ...[...(medians[0]?.keys() ?? [])].map((row) => [
        row,
        ...sizes.map((_, column) => figure(at(row, column))),
      ]),
      ["Sending, against bare git", ...sizes.map((_, column) => ratio(timesBare(column)))],
    ],
  );
  if (timesBare(-1) > MOST_TIMES_BARE)
    console.log(`\nSending is over its target of ${MOST_TIMES_BARE} times bare git.`);
  if (at(JOIN) > LONGEST_JOIN_MS) console.log(`\nJoining is over its target of ${LONGEST_JOIN_MS / 1000} s.`);
  await compareCalls(sandbox, sizes.at(-1) ?? largest);
}
