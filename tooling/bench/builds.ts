import { execFile } from "node:child_process";
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { mcpCalls, type ToolCalls } from "../test-support/mcp-client.js";
import { binOf, type Sandbox } from "../test-support/sandbox.js";
import { listAsCsv } from "./workload.js";

/** Runs the command line in a folder. Any failure ends the benchmark. */
export async function runCommand({ env }: Sandbox, cwd: string, args: string[]): Promise<void> {
  await promisify(execFile)(process.execPath, [binOf("cli"), ...args], { cwd, env });
}

/** Starts the stdio server, and asks for its tools as a host does. */
export async function startServer(
  sandbox: Sandbox,
  cwd: string,
): Promise<ToolCalls & { close(): Promise<void> }> {
  const client = new Client({ name: "bench", version: "1.0.0" });
  sandbox.defer(() => client.close());
  const server = { command: process.execPath, args: [binOf("mcp-stdio")], cwd, env: sandbox.env };
  await client.connect(new StdioClientTransport({ ...server, stderr: "ignore" }));
  await client.listTools();
  return { ...mcpCalls(client), close: () => client.close() };
}

/** A repository whose default list has this many tasks. */
export async function seededRepository(sandbox: Sandbox, size: number): Promise<string> {
  const dir = mkdtempSync(join(sandbox.home, "repository-"));
  sandbox.git("init", "-q", dir);
  sandbox.git("-C", dir, "commit", "-q", "--allow-empty", "-m", "Start");
  const file = `${dir}.csv`;
  writeFileSync(file, listAsCsv(size));
  await runCommand(sandbox, dir, ["import", file]);
  return dir;
}
