import type { ChildProcess, SpawnOptions } from "node:child_process";
import { trustedFolder } from "./environment.js";
import { hasEnded, isFromThisBoot, isIdReused, isRunning, type ProcessIdentity } from "./liveness.js";

const GRACE_MS = 1000;
const IS_WINDOWS = process.platform === "win32";

/** When each child that still runs was started. Its id cannot go to another process before we have heard of its end. */
const children = new Map<number, number>();

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Starts a program at the head of a tree that `endProcessTree` can end whole. It gets no terminal and no window.
 * With `detached: true` it also outlives this process on Windows; with `detached: false` it joins this process's tree.
 */
export function startProcess(
  program: string,
  args: readonly string[],
  options: SpawnOptions,
  // Loaded only now, so that a command that starts nothing does not pay for it.
  spawn: (
    program: string,
    args: readonly string[],
    options: SpawnOptions,
  ) => ChildProcess = process.getBuiltinModule("node:child_process").spawn,
): ChildProcess {
  const child = spawn(program, args, {
    windowsHide: true,
    ...options,
    detached: options.detached ?? !IS_WINDOWS,
  });
  const { pid } = child;
  if (pid === undefined) return child;
  children.set(pid, Date.now());
  return child.once("exit", () => children.delete(pid));
}

function send(signal: NodeJS.Signals, pid: number): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

export async function waitForExit(identity: ProcessIdentity, limitMs: number): Promise<void> {
  const deadline = Date.now() + limitMs;
  while ((await isRunning(identity)) && Date.now() < deadline) await sleep(20);
}

/** Whether the id still names that process, or the group that it left behind. */
async function isStillOurs(leader: ProcessIdentity): Promise<boolean> {
  if (leader.seen >= (children.get(leader.pid) ?? Number.POSITIVE_INFINITY)) return true;
  if (!hasEnded({ pid: leader.pid })) return (await isIdReused(leader)) === false;
  // An id is not given out again while a group has it. Windows keeps no trace of a dead process's children.
  return !IS_WINDOWS && isFromThisBoot(leader);
}

/** Ends a process and all that is left of what it started: politely, and a second later by force. */
export async function endProcessTree(leader: ProcessIdentity): Promise<void> {
  const { pid } = leader;
  if (!(await isStillOurs(leader))) return;
  if (IS_WINDOWS) {
    const args = ["/pid", String(pid), "/t", "/f"];
    const taskkill = startProcess("taskkill", args, { cwd: trustedFolder(), stdio: "ignore" });
    const outcome = await new Promise((ended) => taskkill.on("close", ended).on("error", ended));
    if (outcome !== 0 && !hasEnded(leader)) send("SIGKILL", pid);
  } else {
    const signal = (name: NodeJS.Signals): boolean =>
      send(name, -pid) || (!hasEnded(leader) && send(name, pid));
    if (!signal("SIGTERM")) return;
    await waitForExit(leader, GRACE_MS);
    signal("SIGKILL");
  }
  await waitForExit(leader, GRACE_MS);
}
