import { formatTaskId, type ProofNeed, parseTaskId, type SavedTask } from "@taskloom/core";
import { formatSharedTask } from "@taskloom/core/sharing";

export const HEADER_PATH = "taskloom.json";
export const FORMAT = "taskloom-sync";
export const FORMAT_VERSION = 1;
/** Below the largest id that can be written, so that a block can still be taken. */
export const LARGEST_NEXT_ID = 900_000_000;

const FOLDER_SIZE = 1000;

export interface Header {
  /** The identity of the list, chosen when it was first published. */
  list: string;
  /** The first id that no clone has taken. */
  nextId: number;
  /** Whether tasks need proof to be completed, in every clone. */
  proof?: ProofNeed | undefined;
  /** In a ref that was published anew: the last commit of the old ref that its first commit was made from. */
  continues?: string | undefined;
  /** Keys that a later Taskloom wrote, which are written back. */
  unknown?: Record<string, unknown>;
}

export function formatHeader({ list, nextId, proof, continues, unknown }: Header): string {
  return `${JSON.stringify({ format: FORMAT, version: FORMAT_VERSION, list, next_id: nextId, needs_proof: proof, continues, ...unknown }, null, 2)}\n`;
}

export const pathOfTask = (id: number): string =>
  `tasks/${String(Math.floor(id / FOLDER_SIZE)).padStart(3, "0")}/${formatTaskId(id)}.json`;

/** Undefined for any other file, such as a README, which is left alone. */
export function idAt(path: string): number | undefined {
  const id = parseTaskId(/([^/]*)\.json$/.exec(path)?.[1] ?? "");
  return id !== undefined && pathOfTask(id) === path ? id : undefined;
}

/** A task's file also says how long its lease had to run when it was sent, so that no clone needs the sender's clock. */
export const formatTaskFile = (task: SavedTask, leaseLeftMs: number | undefined): string =>
  formatSharedTask(
    leaseLeftMs === undefined ? task : { ...task, extra: { ...task.extra, lease_left_ms: leaseLeftMs } },
  );
