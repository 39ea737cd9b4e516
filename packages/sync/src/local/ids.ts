import { closeSync, constants, existsSync, openSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import type { ReadTx } from "@taskloom/core/store";
import type { Place } from "./place.js";

/** The first and the last id of a block. */
export type Block = [from: number, to: number];

export interface OwnIds {
  /** The blocks that this clone gives ids from, in order. */
  blocks: Block[];
  /** Blocks whose tasks are rightly here, but that give no more ids. */
  closedBlocks: Block[];
}

/** Blocks end on a multiple of this, so that each hundred of ids comes from one clone. */
export const BLOCK_SIZE = 100;
/** A clone that has a block takes the next once it has fewer ids left than this. */
export const IDS_IN_HAND = 50;

const pathOf = (place: Place): string => join(place.folder, "last-id");

/** The highest id that this clone gave out. The store cannot tell: its task may have been purged. */
export function lastUsed(place: Place): number {
  return (existsSync(pathOf(place)) && Number(readFileSync(pathOf(place), "utf8"))) || 0;
}

/** Call it inside the store's write, which keeps other processes out. */
export function recordUsed(place: Place, id: number): void {
  // Overwritten in place: replacing a file would cost more than the rest of the call.
  const file = openSync(pathOf(place), constants.O_WRONLY | constants.O_CREAT);
  try {
    writeSync(file, String(id).padStart(10));
  } finally {
    closeSync(file);
  }
}

function* unusedIds(place: Place, blocks: readonly Block[]): Generator<number, undefined> {
  const used = lastUsed(place);
  for (const [from, to] of blocks) for (let id = Math.max(from, used + 1); id <= to; id++) yield id;
}

export const idsLeft = (place: Place, blocks: readonly Block[]): number =>
  [...unusedIds(place, blocks)].length;

/** The next ids of this clone's blocks: as many as asked for, or all that are left. */
export async function nextIds(tx: ReadTx, place: Place, blocks: readonly Block[], count: number) {
  const unused = unusedIds(place, blocks);
  const ids: number[] = [];
  while (ids.length < count) {
    const wanted = Array.from({ length: count - ids.length }).flatMap(() => unused.next().value ?? []);
    if (wanted.length === 0) break;
    const taken = new Set((await tx.get(wanted)).map((task) => task.id));
    for (const id of wanted) if (!taken.has(id)) ids.push(id);
  }
  return ids;
}

export const blockFrom = (from: number, count: number): Block => [
  from,
  Math.ceil((from + count - 1) / BLOCK_SIZE) * BLOCK_SIZE,
];

export const isInBlocks = (blocks: readonly Block[], id: number): boolean =>
  blocks.some(([from, to]) => from <= id && id <= to);

/** Gives no more ids from these blocks, since another clone may. Their tasks are still rightly here. */
export function closeBlocks(
  { blocks, closedBlocks }: OwnIds,
  isInDoubt: (block: Block) => boolean = () => true,
): OwnIds {
  return {
    blocks: blocks.filter((block) => !isInDoubt(block)),
    closedBlocks: [...closedBlocks, ...blocks.filter(isInDoubt)],
  };
}

export const isOwnId = ({ blocks, closedBlocks }: OwnIds, id: number): boolean =>
  isInBlocks(blocks, id) || isInBlocks(closedBlocks, id);
