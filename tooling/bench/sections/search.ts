import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createTaskList } from "@taskloom/core";
import { openSqliteStore } from "@taskloom/store-sqlite";
import { runCli } from "../../test-support/cli.js";
import type { Json } from "../../test-support/mcp-client.js";
import { REPO_ROOT } from "../../test-support/sandbox.js";
import { type Bench, COUNTS, seededFile, serverOn } from "../bench.js";
import { measure, type Operation, timed, timingOf } from "../measure.js";
import { ms, printTable, residentMegabytes, whole } from "../report.js";
import { queriesFor, SLIPS } from "../slips.js";
import { type BenchTask, rareWord, spreadId, taskAt } from "../workload.js";

const TASKS = 400;
const QUERIES = 60;
const LARGE = 100_000;

type Task = Pick<BenchTask, "title" | "description">;
/** Gives the positions in the list of the first five results. */
type Searcher = (query: string) => Promise<number[]>;

/** `--search-tasks` is a JSON array of titles and descriptions. Without it, the titles are this project's commit subjects. */
function tasksToSearch(file: string | undefined): Task[] {
  if (file) return JSON.parse(readFileSync(file, "utf8")).slice(0, TASKS);
  const log = execFileSync("git", ["log", "--format=%s", `-${TASKS}`], { cwd: REPO_ROOT, encoding: "utf8" });
  return log
    .trim()
    .split("\n")
    .map((title) => ({ title, description: "" }));
}

async function searchersOn(tasks: Task[], { sandbox, peers }: Bench): Promise<[string, Searcher][]> {
  const { call } = await serverOn(sandbox, join(sandbox.dir, "search.db"));
  await call("add_tasks", { tasks });
  const ours: Searcher = async (query) => {
    const page = await call("list_tasks", { query, sort: "relevance", limit: 5 });
    return [...page.tasks, ...(page.similar ?? [])].slice(0, 5).map(({ id }) => Number(id.slice(2)) - 1);
  };
  const backlog = peers.find(({ name }) => name === "Backlog.md");
  if (!backlog) return [["Taskloom", ours]];
  const taskOf = (id: number): BenchTask => ({ ...taskAt(1), ...tasks[id - 1] });
  const { client } = await backlog.prepare(tasks.length, taskOf)();
  const theirs: Searcher = async (query) => {
    const result: Json = await client.callTool({ name: "task_search", arguments: { query, limit: 5 } });
    if (result.isError) throw new Error(`Backlog.md refused the search: ${result.content[0].text}`);
    const ids: string[] = result.content[0].text.match(/(?<=^\W*(?:\[\w+\] )*TASK-)\d+/gm) ?? [];
    return ids.slice(0, 5).map((id) => Number(id) - 1);
  };
  return [
    ["Taskloom", ours],
    [backlog.name, theirs],
  ];
}

async function quality(bench: Bench): Promise<void> {
  const tasks = tasksToSearch(bench.searchTasks);
  const titles = tasks.map(({ title }) => title);
  const searchers = await searchersOn(tasks, bench);
  const percent = (found: number, of: number): string => `${whole((100 * found) / of)}%`;
  const totals = searchers.map(() => 0);
  const rows: string[][] = [];
  let asked = 0;
  for (const [name, slip] of Object.entries(SLIPS)) {
    const queries = queriesFor(titles, slip, QUERIES);
    const shares: string[] = [];
    for (const [index, [, search]] of searchers.entries()) {
      let found = 0;
      for (const { text, title } of queries)
        if ((await search(text)).some((at) => titles[at] === title)) found++;
      totals[index] = (totals[index] ?? 0) + found;
      shares.push(percent(found, queries.length));
    }
    asked += queries.length;
    rows.push([name, whole(queries.length), ...shares]);
  }
  rows.push(["All (the aim is 95%)", whole(asked), ...totals.map((found) => percent(found, asked))]);
  const header = ["Slip", "Queries", ...searchers.map(([name]) => name)];
  printTable(`Queries whose task is in the first five, on ${tasks.length} tasks`, header, rows);
}

async function speed({ sandbox, largest }: Bench): Promise<void> {
  const size = Math.min(LARGE, largest);
  const file = await seededFile(sandbox, size);
  const server = await serverOn(sandbox, file);
  const word = (step: number): string => rareWord(spreadId(step, size));
  const near =
    (query: (step: number) => string): Operation =>
    async (step) => {
      if (!(await server.call("list_tasks", { query: query(step) })).similar)
        throw new Error(`The benchmark expected a near match for ${query(step)}.`);
    };
  const operations: Record<string, Operation> = {
    "Another form of a common word": near(() => "schedulers"),
    "The end of a word": near(() => "hooks"),
    "A typo in a common word": near(() => "invocie"),
    "A typo in a word that one task has": near((step) => word(step).replace("ref", "rfe")),
    "A word that the task lacks": near((step) => `finish ${word(step)}`),
    "An id": near((step) => `T-${spreadId(step, size)}`),
    "A common word by relevance": () => server.call("list_tasks", { query: "cache", sort: "relevance" }),
  };
  const firsts: number[] = [];
  for (let round = 0; round < 5; round++) {
    const fresh = await serverOn(sandbox, file);
    firsts.push(await timed(() => fresh.call("list_tasks", { query: "invocie" })));
    await fresh.close();
  }
  const command =
    (query: string): Operation =>
    () =>
      runCli(sandbox, ["search", query, "--store", file]);
  const commands = await measure([command("invocie"), command("invoice")], { warmUp: 2, samples: 10 });
  const timings = await measure(Object.values(operations), { warmUp: 10, samples: 50 });
  printTable(
    `Near matches at ${whole(size)} tasks, in ms: median (p99). The aim is 20`,
    ["Query", "Time"],
    [
      ...Object.keys(operations).map((name, index) => [name, ms(timings[index])]),
      ["A server's first typo (the aim is 200)", ms(timingOf(firsts))],
      ["All of `taskloom search`, with a typo", ms(commands[0])],
      ["All of `taskloom search`, with none", ms(commands[1])],
    ],
  );
  if (process.platform !== "win32")
    console.log(
      `\nResident memory afterwards: ${whole(residentMegabytes(server.pid))} MB. The aim is under 100.`,
    );
  await server.close();
}

const PLAN_WORDS = [
  "Add Fix Test Document Review Migrate Remove",
  "parser login cache exporter scheduler webhook gateway invoice upload",
  "retries limits timeouts logging metrics schema errors paging alerts",
  "billing orders users reports admin mobile checkout catalog shipping",
  "staging production development Europe Asia partners",
].map((words) => words.split(" "));

/** A title from a few dozen words, as generated plans have. Each word is common, and each title rare. */
function plannedTitle(number: number): string {
  const digest = createHash("sha256").update(String(number)).digest();
  return PLAN_WORDS.map((words, place) => words[digest.readUInt16BE(place * 2) % words.length]).join(" ");
}

async function lookAlikes({ sandbox, largest }: Bench): Promise<void> {
  const sizes = [1000, Math.min(LARGE, largest)];
  const servers = [];
  for (const [index, size] of sizes.entries()) {
    const file = join(sandbox.dir, `planned-${index}.db`);
    const store = await openSqliteStore(file);
    const records = Array.from({ length: size }, (_, at) => ({
      where: "",
      title: plannedTitle(at),
      status: at % 10 >= 7 ? ("completed" as const) : undefined,
    }));
    await createTaskList(store, { owner: "local", actor: "seed" }).import(records);
    await store.close();
    servers.push({ size, ...(await serverOn(sandbox, file)) });
  }
  const timings = await measure(
    servers.flatMap(({ call, size }): Operation[] => [
      (step) => call("add_task", { title: plannedTitle(-1 - step) }),
      (step) => call("complete_task", { task_id: spreadId(step, size) }),
    ]),
    COUNTS,
  );
  printTable(
    "Where titles share 40 words, in ms: median (p99)",
    ["Tasks", "`add_task`, which seeks look-alikes", "`complete_task`"],
    sizes.map((size, index) => [whole(size), ms(timings[index * 2]), ms(timings[index * 2 + 1])]),
  );
  for (const { close } of servers) await close();
}

/** How often a misremembered task is found, and what finding it costs on a large list. */
export async function search(bench: Bench): Promise<void> {
  await quality(bench);
  await speed(bench);
  await lookAlikes(bench);
}
