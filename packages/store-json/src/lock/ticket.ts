import { readlinkSync } from "node:fs";
import { hostname } from "node:os";
import { hasEnded } from "@taskloom/system";

/** `<time of arrival>-<random>-<pid>-<machine>.<wait or hold>`, so that names sort by arrival. */
const TICKET = /^\d{15}-[0-9a-z]+-(\d+)-(\w+)\.(?:wait|hold)$/;

let machine: string | undefined;

/** Names the set of processes whose ids mean the same as ours. Containers may share a host name. */
function thisMachine(): string {
  if (machine !== undefined) return machine;
  let namespace = "";
  try {
    namespace = readlinkSync("/proc/self/ns/pid");
  } catch {
    // Only Linux has namespaces.
  }
  machine = `${hostname().slice(0, 60)}_${namespace}`.replace(/\W/g, "");
  return machine;
}

/** Never the same twice, so that a ticket that was removed cannot come back. */
export function newTicket(arrival: number): string {
  const random = Math.random().toString(36).slice(2).padEnd(1, "0");
  return `${String(arrival).padStart(15, "0")}-${random}-${process.pid}-${thisMachine()}`;
}

export const isTicket = (name: string): boolean => TICKET.test(name);

/** False where there is no telling: for another machine's process, or an id that is in use again. */
export function ownerHasExited(name: string): boolean {
  const [, pid, ownersMachine] = TICKET.exec(name) ?? [];
  return ownersMachine === thisMachine() && hasEnded({ pid: Number(pid) });
}
