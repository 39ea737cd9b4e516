import { execFile } from "node:child_process";
import { promisify } from "node:util";
import type { Bench } from "../bench.js";
import { runCommand, seededRepository, startServer } from "../builds.js";
import { timingOf } from "../measure.js";
import { ms, printTable, ratio } from "../report.js";

const STARTS = 21;
// One peer takes seconds to start.
const PEER_STARTS = 5;

interface Program {
  name: string;
  starts: number;
  /** Resolves when the program has answered, with a way to stop it if it is still running. */
  start(): Promise<{ close(): Promise<void> } | undefined>;
}

/** From spawning a server to its answer to `tools/list`, and a command to its end, on a repository's default list. */
export async function startUp({ sandbox, peers }: Bench): Promise<void> {
  const dir = await seededRepository(sandbox, 1000);
  const command = (name: string, run: () => Promise<unknown>): Program => ({
    name: `\`${name}\``,
    starts: STARTS,
    start: () => run().then(() => undefined),
  });
  const programs: Program[] = [
    command("node -e 0", () => promisify(execFile)(process.execPath, ["-e", "0"], { env: sandbox.env })),
    { name: "`taskloom-mcp`", starts: STARTS, start: () => startServer(sandbox, dir) },
    ...[["prime"], ["list"], ["add", "Renew the certificate"]].map((args) =>
      command(`taskloom ${args[0]}`, () => runCommand(sandbox, dir, args)),
    ),
    ...peers.map((peer) => {
      const start = peer.prepare(10);
      return { name: peer.name, starts: PEER_STARTS, start: async () => (await start()).client };
    }),
  ];

  const samples = programs.map((): number[] => []);
  for (let round = 0; round < STARTS; round++) {
    for (const [index, { starts, start }] of programs.entries()) {
      if (round >= starts) continue;
      const since = performance.now();
      const started = await start();
      samples[index]?.push(performance.now() - since);
      await started?.close();
    }
  }
  const timings = samples.map(timingOf);
  printTable(
    "Start-up, in ms: median (p99)",
    ["Program", "Time", "Against bare Node"],
    timings.map((timing, index) => [
      programs[index]?.name ?? "",
      ms(timing),
      ratio(timing.median / (timings[0]?.median ?? 0)),
    ]),
  );
}
