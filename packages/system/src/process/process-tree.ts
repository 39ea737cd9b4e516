import type { ChildProcess, SpawnOptions } from "node:child_process";
import { hasEnded, isFromThisBoot, isIdReused, isRunning, type ProcessIdentity } from "./liveness.js";

const GRACE_MS = 1000;
const IS_WINDOWS = process.platform === "win32";

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/**
 * Starts a program at the head of a tree that `endProcessTree` can end whole. It gets no terminal and no window.
 * With `detached: true` it also outlives this process on Windows; with `detached: false` it joins this process's tree.
 */
export function startProcess(program: string, args: readonly string[], options: SpawnOptions): ChildProcess {
  // Loaded here, so that a command that starts nothing does not pay for it.
  const { spawn } = process.getBuiltinModule("node:child_process");
  return spawn(program, args, { windowsHide: true, ...options, detached: options.detached ?? !IS_WINDOWS });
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
  if (!hasEnded({ pid: leader.pid })) return (await isIdReused(leader)) === false;
  // An id is not given out again while a group has it. Windows keeps no trace of a dead process's children.
  return !IS_WINDOWS && isFromThisBoot(leader);
}

/** Ends a process and all that is left of what it started: politely, and a second later by force. */
export async function endProcessTree(leader: ProcessIdentity): Promise<void> {
  const { pid } = leader;
  if (!(await isStillOurs(leader))) return;
  if (IS_WINDOWS) {
    const taskkill = startProcess("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
    await new Promise((ended) => taskkill.on("close", ended).on("error", ended));
  } else {
    const signal = (name: NodeJS.Signals): boolean =>
      send(name, -pid) || (!hasEnded(leader) && send(name, pid));
    if (!signal("SIGTERM")) return;
    await waitForExit(leader, GRACE_MS);
    signal("SIGKILL");
  }
  await waitForExit(leader, GRACE_MS);
}
