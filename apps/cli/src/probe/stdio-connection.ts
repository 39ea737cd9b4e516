import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { createInterface } from "node:readline";
import { endProcessTree, identify, startProcess } from "@taskloom/system";
import crossSpawn from "cross-spawn";
import { type Connection, PATIENCE_MS, parseJson } from "./connection.js";

const GRACE_MS = 3000;

export interface Launch {
  command: string;
  args: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

/** Of a crash report, the line that says what happened. */
function lastWords(stderr: string): string {
  const lines = stderr.split(/\r?\n/).filter((line) => line.trim());
  return lines.find((line) => /^\w*Error\b/.test(line)) ?? lines.at(-1) ?? "it printed nothing";
}

export function stdioConnection({ command, args, cwd, env }: Launch): Connection {
  // On Windows the command is often a `.cmd` file of npm's, which Node alone neither finds nor starts.
  const child = startProcess(command, args, { cwd, env }, crossSpawn) as ChildProcessWithoutNullStreams;
  const server = child.pid === undefined ? undefined : identify(child.pid);
  let stderr = "";
  child.stderr.setEncoding("utf8").on("data", (chunk: string) => {
    stderr = (stderr + chunk).slice(-4000);
  });
  // A failed write means that it has exited, which `ended` reports.
  child.stdin.on("error", () => {});
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const ended = new Promise<string>((resolve) => {
    child.on("error", (error: NodeJS.ErrnoException) =>
      resolve(`${command} cannot be started (${error.code})`),
    );
    child.on("close", () => resolve(`the server stopped (${lastWords(stderr)})`));
  });
  const after = (ms: number, message: string): Promise<string> =>
    new Promise((resolve) => setTimeout(resolve, ms, message).unref());

  async function responseTo(id: number): Promise<unknown> {
    for (let line = await lines.next(); !line.done; line = await lines.next()) {
      const message = parseJson(line.value);
      if (Object(message).id === id) return message;
    }
    return ended;
  }

  return {
    async send(request) {
      child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...request })}\n`);
      if (request.id === undefined) return undefined;
      const silence = after(PATIENCE_MS, `the server said nothing for ${PATIENCE_MS / 1000} seconds`);
      const outcome = await Promise.race([responseTo(request.id), ended, silence]);
      if (typeof outcome === "string") throw new Error(outcome);
      return outcome;
    },

    async close() {
      child.stdin.end();
      await Promise.race([ended, after(GRACE_MS, "")]);
      if (server) await endProcessTree(server);
      // A wrapper's own child may outlive it, and must not hold this process open.
      for (const stream of [child.stdout, child.stderr]) stream.destroy();
    },
  };
}
