import { dirname } from "node:path";
import { childEnvironment } from "./environment.js";
import { identify } from "./liveness.js";
import { endProcessTree, startProcess } from "./process-tree.js";

/**
 * Runs one of the machine's own programs to learn something from it. It starts outside any project, whose files Python
 * would import and Windows would run. `said` is what it wrote as errors, or else why it failed.
 */
export function runProgram(
  program: string,
  args: readonly string[],
  { timeoutMs }: { timeoutMs: number },
): Promise<{ ok: boolean; said: string }> {
  const cwd = dirname(process.execPath);
  const child = startProcess(program, args, {
    cwd,
    env: childEnvironment(),
    stdio: ["ignore", "ignore", "pipe"],
  });
  const leader = child.pid === undefined ? undefined : identify(child.pid);
  const limit = setTimeout(() => leader && endProcessTree(leader), timeoutMs);
  let said = "";
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    said += text;
  });
  return new Promise((resolve) => {
    const finish = (ok: boolean, cause: string): void => {
      clearTimeout(limit);
      resolve({ ok, said: said.trim() || cause });
    };
    child.on("error", (error) => finish(false, error.message));
    child.on("close", (code, signal) => finish(code === 0, `${program} ended with ${signal ?? code}`));
  });
}
