import { isUtf8 } from "node:buffer";
import { readFile, stat } from "node:fs/promises";
import { dirname } from "node:path";
import { LIMITS, type ListSnapshot } from "@taskloom/core";
import { parseByEntry, readListFile } from "@taskloom/core/format";
import { decodeText } from "@taskloom/system";
import { heapShortage, linesOf } from "@taskloom/system/large";
import { messageOf, syncError } from "../errors.js";
import { wholeBackupAt } from "./backup-files.js";
import { CHANGES_FORMAT, type ExportJson, withChanges } from "./changes.js";

function textOf(bytes: Buffer): string {
  try {
    return decodeText(bytes);
  } catch (error) {
    throw new Error(`Its ${messageOf(error)}.`);
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`It is not whole JSON (${messageOf(error).replace(/\p{C}/gu, " ")}).`);
  }
}

/** A file has no limit but memory, since every backup has to come back. */
async function readJson(file: string): Promise<unknown> {
  const stats = await stat(file).catch(() => undefined);
  if (!stats?.isFile()) throw new Error(stats ? "It is not a file." : "There is no such file.");
  const shortage = stats.size > LIMITS.importBytes && heapShortage(stats.size);
  if (shortage) throw new Error(`It ${shortage}`);
  const bytes = await readFile(file);
  if (stats.size <= LIMITS.importBytes) return parseJson(textOf(bytes));
  if (!isUtf8(bytes)) throw new Error("It is not valid UTF-8 text, as it was when it was saved.");
  return parseByEntry(linesOf(bytes), parseJson);
}

/** The JSON of an export. A file of changes is read together with the whole backup that it builds on. */
async function readExport(file: string): Promise<unknown> {
  const json = (await readJson(file)) as ExportJson | null;
  if (json?.format !== CHANGES_FORMAT) return json;
  const base = wholeBackupAt(dirname(file), json.since ?? "");
  if (!base)
    throw new Error(
      `It holds only the changes since the backup of ${json.since}, which is not in its folder.`,
    );
  const whole = await readJson(base).catch((error: unknown) => {
    throw new Error(`It builds on ${base}. ${messageOf(error)}`);
  });
  return withChanges(Object(whole), json);
}

async function readLists(file: string): Promise<Map<string, ListSnapshot>> {
  const parsed = readListFile(await readExport(file));
  if (parsed.kind === "taskloom") return parsed.lists;
  throw new Error("It is not a backup or an export of Taskloom's. `taskloom import` reads other lists.");
}

/** The owner's list in a backup or an export, or the only list that it has. */
export async function readBackup(file: string, owner: string): Promise<ListSnapshot> {
  try {
    const lists = await readLists(file);
    const list = lists.get(owner) ?? (lists.size === 1 ? [...lists.values()][0] : undefined);
    if (list) return list;
    const owners = [...lists.keys()].map((name) => JSON.stringify(name)).join(", ");
    throw new Error(owners ? `It has the lists of ${owners}. Choose one with --user.` : "It has no list.");
  } catch (error) {
    throw syncError("damaged_backup", `${file} cannot be read. ${messageOf(error)}`, { file });
  }
}
