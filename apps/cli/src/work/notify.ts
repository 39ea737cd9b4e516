import { endProcessTree, identify, startProcess } from "@taskloom/system";
import { safeJson } from "../terminal/safe-text.js";

const PATIENCE_MS = 30_000;

/** Runs the user's command with the event on its input. Gives what went wrong, since that must not stop the work. */
export function notify(command: string, dir: string, event: object): Promise<string | undefined> {
  const child = startProcess(command, [], { cwd: dir, shell: true, stdio: ["pipe", "ignore", "inherit"] });
  const leader = child.pid === undefined ? undefined : identify(child.pid);
  const limit = setTimeout(() => leader && endProcessTree(leader), PATIENCE_MS);
  child.stdin?.on("error", () => {}).end(`${safeJson(event)}\n`);
  return new Promise<string | undefined>((resolve) => {
    child.on("error", (error) => resolve(`did not start: ${error.message}`));
    child.on("exit", (code) =>
      resolve(code === 0 ? undefined : code === null ? "was stopped" : `exited with ${code}`),
    );
  }).finally(() => clearTimeout(limit));
}
