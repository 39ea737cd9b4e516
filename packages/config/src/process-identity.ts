import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { hasEnded, identify, pidScope } from "@taskloom/system";
import { dataFolder } from "./paths.js";

// An identity is PID_START_SCOPE_TIME_RANDOM. It is also a file's name, and it may come from another machine.
const IDENTITY = /^([1-9]\d{0,8})_(\d+)_([a-z\d]+)_(\d+)_[a-z\d]+$/;
const KEEP_MARKERS_MS = 30 * 86_400_000;
// Each server lists the markers, so a machine that starts thousands must not keep them all.
const MOST_MARKERS = 1000;

const markerFolder = (): string => join(dataFolder(), "processes");

const timeOf = (identity: string): number => Number(IDENTITY.exec(identity)?.[4]);

function newestMarkers(): string[] {
  const names = existsSync(markerFolder()) ? readdirSync(markerFolder()) : [];
  const markers = names.map((name) => ({ name, time: timeOf(name) })).filter(({ time }) => time);
  return markers.sort((a, b) => b.time - a.time).map(({ name }) => name);
}

const isRunningHere = (identity: string): boolean =>
  IDENTITY.exec(identity)?.[3] === pidScope() && !processHasEnded(identity);

/**
 * Machines resumed from one snapshot have the same hostname, boot and namespaces. Only a file that the process left
 * shows that it ran on this one.
 */
function leaveMarker(identity: string): void {
  try {
    const folder = markerFolder();
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(join(folder, identity), "");
    for (const [place, name] of newestMarkers().entries()) {
      const isStale = timeOf(name) < Date.now() - KEEP_MARKERS_MS;
      if (isStale || (place >= MOST_MARKERS && !isRunningHere(name)))
        rmSync(join(folder, name), { force: true });
    }
  } catch {
    // Without its marker a process is never judged ended, and its claims wait for their leases.
  }
}

let own: string | undefined;

/** Names this process, and no later one that is given the same pid. */
export function ownIdentity(): string {
  if (own) return own;
  const started = identify(process.pid).started ?? Math.round(performance.timeOrigin);
  own = [
    process.pid,
    started,
    pidScope() ?? "unknown",
    Date.now(),
    Math.random().toString(36).slice(2, 10),
  ].join("_");
  leaveMarker(own);
  return own;
}

/** True only when it is certain. Off Linux, a pid that is in use again is taken for the process that had it. */
export function processHasEnded(identity: string): boolean {
  const [, pid, started, scope] = IDENTITY.exec(identity) ?? [];
  if (!pid || scope !== pidScope() || !existsSync(join(markerFolder(), identity))) return false;
  return hasEnded({ pid: Number(pid), started });
}

/** This machine's most recent processes that have ended, for a hosted list, which cannot look for itself. */
export function endedProcesses(limit: number): string[] {
  const ended: string[] = [];
  for (const identity of newestMarkers())
    if (processHasEnded(identity) && ended.push(identity) === limit) break;
  return ended;
}
