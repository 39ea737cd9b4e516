import { parseArgs } from "node:util";
import { createSandbox } from "../test-support/sandbox.js";
import { runSoak } from "./run-soak.js";
import { runWorkSoak } from "./work-soak.js";

const USAGE = `Usage: npm run soak -- [--store sqlite|json] [--kills N] [--processes N] [--minutes N]
       npm run soak -- --work [--kills N] [--seed N]`;

const STORES = [
  { name: "sqlite", file: "tasks.db", kills: 1000 },
  { name: "json", file: "tasks.json", kills: 100 },
];

function stop(problem: string): never {
  console.error(`${problem}\n${USAGE}`);
  process.exit(2);
}

function readOptions(): Partial<Record<"store" | "kills" | "processes" | "minutes" | "seed", string>> & {
  work?: boolean;
} {
  const text = { type: "string" } as const;
  try {
    return parseArgs({
      options: {
        store: text,
        kills: text,
        processes: text,
        minutes: text,
        seed: text,
        work: { type: "boolean" },
      },
    }).values;
  } catch (error) {
    return stop((error as Error).message);
  }
}

function count(name: string, given: string | undefined, fallback: number): number {
  if (given === undefined) return fallback;
  return /^[1-9]\d*$/.test(given) ? Number(given) : stop(`--${name} must be a whole number above 0.`);
}

const options = readOptions();
if (options.work) {
  const [sandbox, seed] = [createSandbox(), count("seed", options.seed, 1)];
  const soak = { seed, tasks: 8, kills: count("kills", options.kills, 60) };
  const { killed, edits, problems } = await runWorkSoak(sandbox, soak);
  console.log(`taskloom work, seed ${seed}
  kills of the dispatcher   ${killed.dispatcher + killed.group + killed.agent}
    with its git commands   ${killed.group}
    just after an agent     ${killed.agent}
  edits by agents           ${edits}
  problems                  ${problems.length}`);
  if (problems.length === 0) await sandbox.dispose();
  else console.log([...problems.slice(0, 20), `The repository is kept in ${sandbox.dir}`].join("\n"));
  process.exit(problems.length === 0 ? 0 : 1);
}

const chosen = STORES.filter(({ name }) => name === (options.store ?? name));
if (chosen.length === 0) stop(`There is no store "${options.store}".`);

// Ctrl-C reaches the servers too, so this is for `kill`.
const ending = new AbortController();
process.once("SIGTERM", () => ending.abort());
if (options.minutes !== undefined) {
  const endsAt = performance.now() + count("minutes", options.minutes, 0) * 60_000;
  setInterval(() => performance.now() >= endsAt && ending.abort(), 1000).unref();
}

for (const { name, file, kills: usualKills } of chosen) {
  const kills = count("kills", options.kills, usualKills);
  const processes = count("processes", options.processes, 10);
  const onKill = (done: number): void => {
    if (done % 50 === 0) console.error(`${name}: ${done} of ${kills} kills`);
  };
  const [sandbox, started] = [createSandbox(), performance.now()];
  const result = await runSoak(sandbox, { file, processes, kills, onKill, signal: ending.signal });
  console.log(`${name}: ${processes} processes, ${Math.round((performance.now() - started) / 1000)} s
  kills                     ${result.kills}
    with a write in flight  ${result.killsInFlight}
    saved but not answered  ${result.savedUnanswered}
  acknowledged writes       ${result.acknowledged.length}
  claims taken over         ${result.takeovers}
  problems                  ${result.problems.length}`);
  if (result.problems.length === 0) await sandbox.dispose();
  else {
    console.log([...result.problems.slice(0, 20), `The store is kept in ${sandbox.dir}`].join("\n"));
    process.exitCode = 1;
  }
}
