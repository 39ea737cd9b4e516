import { readFileSync, readlinkSync } from "node:fs";
import { trustedFolder } from "./environment.js";

/** Names one process. Ids are used again, so one that was written down is not believed alone. */
export interface ProcessIdentity {
  pid: number;
  /** On Linux, the clock ticks from the boot to the process's start. */
  started?: string;
  /** A moment at which the process was alive, in milliseconds since 1970. */
  seen: number;
}

const IS_LINUX = process.platform === "linux";
/** How long a process that still has its id is taken to be the one that was last seen with it. */
const TRUSTED_MS = 15_000;
/** When each identity, as "pid seen", was last confirmed. */
const confirmed = new Map<string, number>();

function orNothing(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}

/**
 * Names the set of processes among which an id means one process. On Linux that is one pid namespace during one boot,
 * since containers can share a host name and a home folder. Undefined where /proc cannot be believed.
 */
export function pidScope(): string | undefined {
  if (!IS_LINUX) return process.platform;
  const link = (path: string): string => orNothing(() => readlinkSync(path)).replace(/\D/g, "");
  const boot = orNothing(() => readFileSync("/proc/sys/kernel/random/boot_id", "utf8")).slice(0, 8);
  // A time namespace shifts the start times that its processes see.
  const [pids, times] = [link("/proc/self/ns/pid"), link("/proc/self/ns/time")];
  return boot && pids && link("/proc/self") === String(process.pid) ? `${boot}p${pids}t${times}` : undefined;
}

function linuxStatus(pid: number): { isZombie: boolean; started?: string } | undefined {
  const stat = IS_LINUX && orNothing(() => readFileSync(`/proc/${pid}/stat`, "utf8"));
  if (!stat) return undefined;
  const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
  return { isZombie: fields[0] === "Z", started: fields[19] };
}

/** The identity of a process that is known to be alive: this one, or a child that has not been collected. */
export const identify = (pid: number): ProcessIdentity => ({
  pid,
  started: linuxStatus(pid)?.started,
  seen: Date.now(),
});

/** True only when it is certain, and starts no program. Off Linux, it cannot tell that an id is in use again. */
export function hasEnded({ pid, started }: Pick<ProcessIdentity, "pid" | "started">): boolean {
  // In this order, a zombie that is collected between the two looks is caught by one of them.
  const status = linuxStatus(pid);
  if (status) return status.isZombie || (started !== undefined && status.started !== started);
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** When a process started, off Linux, where only another program can say. NaN if it does not. */
function askStartTime(pid: number): Promise<number> {
  const script = `(Get-Process -Id ${pid}).StartTime.ToUniversalTime().ToString('s')`;
  const [program, ...args]: [string, ...string[]] =
    process.platform === "win32"
      ? ["powershell", "-NoProfile", "-NonInteractive", "-Command", script]
      : ["ps", "-o", "lstart=", "-p", String(pid)];
  const options = {
    cwd: trustedFolder(),
    windowsHide: true,
    env: { ...process.env, LC_ALL: "C", TZ: "UTC" },
  };
  return new Promise((resolve) =>
    process
      .getBuiltinModule("node:child_process")
      .execFile(program, args, options, (_error, said) => resolve(Date.parse(`${said.trim()}Z`))),
  );
}

/** Whether the id now belongs to a later process. Undefined where the system will not say. */
export async function isIdReused({ pid, started, seen }: ProcessIdentity): Promise<boolean | undefined> {
  if (IS_LINUX) return linuxStatus(pid)?.started !== started;
  const start = await askStartTime(pid);
  return Number.isNaN(start) ? undefined : start > seen;
}

/** Whether that very process is alive. Waiting calls ask this many times a second, so a recent answer stands. */
export async function isRunning(identity: ProcessIdentity): Promise<boolean> {
  if (hasEnded(identity)) return false;
  const key = `${identity.pid} ${identity.seen}`;
  if (IS_LINUX || Date.now() - (confirmed.get(key) ?? identity.seen) < TRUSTED_MS) return true;
  if (await isIdReused(identity)) return false;
  confirmed.set(key, Date.now());
  return true;
}

export const isFromThisBoot = ({ seen }: ProcessIdentity): boolean =>
  seen > Date.now() - process.getBuiltinModule("node:os").uptime() * 1000;
