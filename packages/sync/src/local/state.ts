import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { sameValue } from "@taskloom/core";
import { messageOf, type Problem, syncError } from "../errors.js";
import { copyIdOf } from "./copy.js";
import { closeBlocks, type OwnIds } from "./ids.js";
import type { Mark } from "./marks.js";
import { type ListPlace, type Place, placeOf } from "./place.js";
import { readSmallFile, writeSmallFile } from "./small-file.js";

/** How far this clone and the remote agree. */
export interface Progress extends OwnIds {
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
  /** The tasks whose edits were not sent, each with the kind of secret that it holds. */
  heldBack: [id: number, secret: string][];
  /** Set once a large list has begun to arrive in pages. */
  isFilling?: true;
  /** The private repository may hold commits that the remote has dropped. */
  hasOldCommits?: true;
}

export interface SyncState extends Progress {
  on: boolean;
  /** The `copyIdOf` the clone that wrote this. Version 2 did not write it. */
  copy?: string;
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
  heldBack: [],
  isFilling: undefined,
};

function parse(text: string): SyncState {
  const state: SyncState = { ...NO_PROGRESS, ...JSON.parse(text) };
  const isWhole =
    [state.owner, state.remote, state.ref].every((value) => typeof value === "string") &&
    [state.unpublished, state.blocks, state.closedBlocks, state.heldBack].every(Array.isArray);
  if (!isWhole) throw new Error("a part is missing");
  return state;
}

/** All that a copied state says is true of the copy too, except that the original goes on using its blocks of ids. */
function asCopied(state: SyncState): SyncState {
  const closed = (next: Partial<Progress>): Partial<Progress> =>
    next.blocks
      ? { ...next, ...closeBlocks({ closedBlocks: state.closedBlocks, ...next, blocks: next.blocks }) }
      : next;
  const { merging, pushing } = state;
  return {
    ...state,
    ...closeBlocks(state),
    merging: merging && { ...merging, next: closed(merging.next) },
    pushing: pushing && { ...pushing, next: closed(pushing.next) },
  };
}

/**
 * What a clone must not forget with its state file. It would hand out tasks and ids as if it were alone, publish a list
 * that is kept on a private remote to `origin`, or publish a deleted ref as another list, without this one's purges.
 */
function essenceOf({ on, owner, remote, ref, list, nextId, ...ids }: SyncState): Partial<SyncState> {
  return { on, owner, remote, ref, list, nextId, ...closeBlocks(ids) };
}

/** The state of sharing, which any process reads and only the holder of the sync lock writes. */
export class StateFile {
  readonly path: string;
  /** Holds the state's essence, and is read only where the file itself is gone. */
  private readonly sparePath: string;
  private cached: { stamp: string; state: SyncState } | undefined;

  constructor(private readonly place: Place) {
    this.path = join(place.folder, "state.json");
    this.sparePath = join(place.folder, "spare.json");
  }

  /** Undefined if the list was never shared. It reads no file unless that has changed. */
  read({ fresh = false } = {}): SyncState | undefined {
    return this.readFrom(this.path, fresh) ?? this.readFrom(this.sparePath, fresh);
  }

  /** For work that a damaged state must not stop. */
  readIfSound(): SyncState | undefined {
    try {
      return this.read();
    } catch {
      return undefined;
    }
  }

  async write(state: SyncState): Promise<void> {
    const { replaceFile } = await import("@taskloom/system");
    await replaceFile(this.path, `${JSON.stringify({ ...state, copy: copyIdOf(this.place) })}\n`);
    const essence = essenceOf(state);
    if (!sameValue(essence, readSmallFile(this.sparePath))) writeSmallFile(this.sparePath, essence);
  }

  private readFrom(path: string, fresh: boolean): SyncState | undefined {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return undefined;
    const stamp = `${stats.ino} ${stats.mtimeMs} ${stats.size}`;
    try {
      if (fresh || this.cached?.stamp !== stamp) {
        const state = parse(readFileSync(path, "utf8"));
        const isCopied = state.copy !== undefined && state.copy !== copyIdOf(this.place);
        this.cached = { stamp, state: isCopied ? asCopied(state) : state };
      }
    } catch (error) {
      throw syncError(
        "damaged_state",
        `${path} cannot be read (${messageOf(error).replace(/\p{C}/gu, " ")}). Remove it, and run \`taskloom sync\` to join again.`,
      );
    }
    return this.cached.state;
  }
}

/** Whether sharing was ever turned on for this store in this repository. */
export const wasShared = (place: ListPlace): boolean => existsSync(new StateFile(placeOf(place)).path);
