import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf, type Problem, syncError } from "../errors.js";
import type { Mark } from "./marks.js";
import { type ListPlace, type Place, placeOf } from "./place.js";

/** The first and the last id of a block. */
export type Block = [from: number, to: number];

/** How far this clone and the remote agree. */
export interface Progress {
  /** The identity of the shared list. */
  list?: string;
  /** The last commit that was merged into the store, or pushed from it. */
  base?: string;
  /** The highest `next_id` ever seen, which a rewound remote may have forgotten. */
  nextId: number;
  /** The store's latest change at the last sync. If history no longer has it, the store was replaced. */
  seen?: Mark;
  /** Local changes up to this number are in `base`. */
  published: number;
  /** Tasks that may differ from `base`, though no later change names them. */
  unpublished: number[];
  /** The blocks that this clone gives ids from, in order. */
  blocks: Block[];
  /** Blocks whose tasks are rightly here, but that give no more ids. */
  closedBlocks: Block[];
}

export interface SyncState extends Progress {
  on: boolean;
  owner: string;
  remote: string;
  ref: string;
  /** Written before a merge is stored. After a crash, `next` applies if history has the change. */
  merging?: { change: Mark; next: Partial<Progress> };
  /** Written before a push. After a crash or a timeout, `next` applies if the remote has the commit. */
  pushing?: { commit: string; next: Partial<Progress> };
  triedAt?: string;
  syncedAt?: string;
  pushedAt?: string;
  problem?: Problem;
}

export const NO_PROGRESS: Progress = {
  list: undefined,
  base: undefined,
  nextId: 1,
  seen: undefined,
  published: 0,
  unpublished: [],
  blocks: [],
  closedBlocks: [],
};

function parse(text: string): SyncState {
  const state: SyncState = { ...NO_PROGRESS, ...JSON.parse(text) };
  const isWhole =
    [state.owner, state.remote, state.ref].every((value) => typeof value === "string") &&
    [state.unpublished, state.blocks, state.closedBlocks].every(Array.isArray);
  if (!isWhole) throw new Error("a part is missing");
  return state;
}

/** The state of sharing, which any process reads and only the holder of the sync lock writes. */
export class StateFile {
  readonly path: string;
  private cached: { stamp: string; state: SyncState } | undefined;

  constructor(place: Place) {
    this.path = join(place.folder, "state.json");
  }

  /** Undefined if the list was never shared. It costs one `stat` unless the file has changed. */
  read({ fresh = false } = {}): SyncState | undefined {
    const stats = statSync(this.path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    const stamp = `${stats.ino} ${stats.mtimeMs} ${stats.size}`;
    try {
      if (fresh || this.cached?.stamp !== stamp)
        this.cached = { stamp, state: parse(readFileSync(this.path, "utf8")) };
    } catch (error) {
      throw syncError(
        "damaged_state",
        `${this.path} cannot be read (${messageOf(error)}). Remove it, and run \`taskloom sync\` to join again.`,
      );
    }
    return this.cached.state;
  }

  remove(): void {
    rmSync(this.path, { force: true });
  }

  async write(state: SyncState): Promise<void> {
    const { replaceFile } = await import("@taskloom/system");
    await replaceFile(this.path, `${JSON.stringify(state)}\n`);
  }
}

/** Whether sharing was ever turned on for this store in this repository. */
export const wasShared = (place: ListPlace): boolean => existsSync(new StateFile(placeOf(place)).path);
