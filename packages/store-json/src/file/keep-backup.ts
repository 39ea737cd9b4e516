import fs from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { syncFolder } from "@taskloom/system";
import { codeOf } from "../errors.js";

/** Keeps the bytes as `<file>.bak`, or as `.bak.2` and so on where that holds something else. Gives the name. */
export async function keepBackup(file: string, bytes: Buffer): Promise<string> {
  const { mode } = fs.statSync(file);
  for (let number = 1; ; number++) {
    const backup = `${file}.bak${number > 1 ? `.${number}` : ""}`;
    try {
      await writeFile(backup, bytes, { flag: "wx", mode, flush: true });
      await syncFolder(dirname(file));
      return backup;
    } catch (error) {
      if (codeOf(error) !== "EEXIST") {
        await rm(backup, { force: true });
        throw error;
      }
      if ((await readFile(backup).catch(() => undefined))?.equals(bytes)) return backup;
    }
  }
}
