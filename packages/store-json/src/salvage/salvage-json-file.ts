import { readFile, stat } from "node:fs/promises";
import { formatListFile, type ListSnapshot, readListFile } from "@taskloom/core/format";
import { decodeLoosely } from "@taskloom/system";
import { onFile } from "../errors.js";
import { refusalOf } from "../file/load-contents.js";
import { plainSnapshot } from "../file/plain-snapshot.js";
import { conflictSides, mergeSides } from "./merge-sides.js";
import { rebuildJson } from "./rebuild-json.js";

type Lists = Map<string, ListSnapshot>;

async function listsOf(json: unknown, owner: string, savedAt: Date): Promise<Lists> {
  const file = readListFile(json, { savedAt, salvage: true });
  if (file.kind === "taskloom") return file.lists;
  if (file.records.length === 0) return new Map();
  return new Map([[owner, (await plainSnapshot(file.records, owner, savedAt)).snapshot]]);
}

/**
 * Whatever can still be read from a store that is cut short, garbled or has conflict markers, by owner. It changes
 * nothing, and refuses a file that is not damaged but another program's or a newer Taskloom's. Tasks that name no
 * owner go to `options.owner`, which is "local" unless given.
 */
export async function salvageJsonFile(path: string, { owner = "local" } = {}): Promise<Lists> {
  const [bytes, { mtime }] = await onFile(path, "read", () => Promise.all([readFile(path), stat(path)]));
  const merged: Lists = new Map();
  try {
    for (const side of conflictSides(decodeLoosely(bytes))) {
      for (const [name, list] of await listsOf(rebuildJson(side, owner), owner, mtime)) {
        const ours = merged.get(name);
        merged.set(name, ours ? mergeSides(ours, list) : list);
      }
    }
    // Two sound sides can break a rule together.
    return await listsOf(JSON.parse(formatListFile(merged)), owner, mtime);
  } catch (error) {
    throw refusalOf(path, error);
  }
}
