import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { Sandbox } from "../../test-support/sandbox.js";
import type { Calls } from "../bench.js";
import type { Counts } from "../measure.js";
import { type BenchTask, taskAt } from "../workload.js";

export type CallPeer = (tool: string, args: Record<string, unknown>) => Promise<unknown>;

/** Another tool, and how to ask it for the same work. */
export interface PeerKind {
  name: string;
  npmPackage: string;
  /** Its MCP server: a script under node_modules, then its arguments. */
  server: [string, ...string[]];
  env: Record<string, string>;
  /** Absent for a tool whose calls take seconds. Its first calls then stand for its warm ones too. */
  warmCalls?: Counts;
  /** Writes the list in the tool's own format. */
  seed(dir: string, size: number, taskOf: (id: number) => BenchTask): void;
  calls(call: CallPeer, dir: string, size: number): Calls;
}

export interface Peer extends Pick<PeerKind, "name" | "warmCalls"> {
  /** Writes a fresh project of this many tasks, and gives the way to start a server on it. */
  prepare(size: number, taskOf?: (id: number) => BenchTask): () => Promise<{ client: Client; calls: Calls }>;
}

const CALL_TIMEOUT_MS = 10 * 60_000;
// Even with telemetry and update checks off, the peers get a network namespace with nothing in it.
const NO_NETWORK = ["--map-root-user", "--net"];

/** Installs the packages that the folder lacks, with none of their scripts. */
export function installFromNpm(packages: readonly string[], folder: string): void {
  if (spawnSync("unshare", [...NO_NETWORK, "true"]).status !== 0) {
    throw new Error("--peers needs Linux's unshare, to run the other tools with no network.");
  }
  const missing = packages.filter(
    (name) => !existsSync(join(folder, "node_modules", name.replace(/(?<=.)@.*/, ""))),
  );
  if (missing.length === 0) return;
  const options = ["--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
  const { status } = spawnSync("npm", ["install", ...options, ...missing], { stdio: ["ignore", 2, 2] });
  if (status !== 0) throw new Error("The peers could not be installed.");
}

export function installPeers(kinds: PeerKind[], folder: string, sandbox: Sandbox): Peer[] {
  installFromNpm(
    kinds.map((kind) => kind.npmPackage),
    folder,
  );
  let projects = 0;
  return kinds.map((kind) => ({
    name: kind.name,
    warmCalls: kind.warmCalls,
    prepare(size, taskOf = taskAt) {
      const dir = join(sandbox.home, `peer-${++projects}`);
      mkdirSync(dir);
      sandbox.git("init", "-q", dir);
      kind.seed(dir, size, taskOf);
      const [script, ...args] = kind.server;
      return async () => {
        const transport = new StdioClientTransport({
          command: "unshare",
          args: [...NO_NETWORK, process.execPath, join(folder, "node_modules", script), ...args],
          cwd: dir,
          env: { ...sandbox.env, DO_NOT_TRACK: "1", ...kind.env },
          stderr: "ignore",
        });
        const client = new Client({ name: "bench", version: "1.0.0" });
        sandbox.defer(() => client.close());
        await client.connect(transport, { timeout: CALL_TIMEOUT_MS });
        await client.listTools();
        const call: CallPeer = async (name, toolArgs) => {
          const result = await client.callTool({ name, arguments: toolArgs }, undefined, {
            timeout: CALL_TIMEOUT_MS,
          });
          if (result.isError)
            throw new Error(`${kind.name} refused ${name}: ${JSON.stringify(result.content)}`);
          return result;
        };
        return { client, calls: kind.calls(call, dir, size) };
      };
    },
  }));
}
