// A program obeys the settings in its workspace, and some of them run commands outside its sandbox. A task's work may
// have changed those files, so each turn gets the ones from the user's checkout.
import { lstatSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Launch, Preset } from "./preset.js";

function textOf(file: string): string | undefined {
  try {
    return statSync(file).isFile() ? readFileSync(file, "utf8") : undefined;
  } catch {
    return undefined;
  }
}

/** The paths that `writeOwnFiles` may change: the files, and a link in the place of their folder. */
export const ownPathsOf = ({ ownFiles = {} }: Preset): string[] =>
  Object.keys(ownFiles).flatMap((path) => [path, dirname(path)]);

export function writeOwnFiles({ ownFiles = {} }: Preset, launch: Launch, checkout: string): void {
  for (const [path, make] of Object.entries(ownFiles)) {
    const file = join(launch.workspace, path);
    const text = make(textOf(join(checkout, path)), launch);
    if (text === textOf(file)) continue;
    // An agent may have left a link in the file's place or its folder's, and this process is not confined.
    const isInFolder = lstatSync(dirname(file), { throwIfNoEntry: false })?.isDirectory();
    rmSync(isInFolder ? file : dirname(file), { force: true, recursive: true });
    if (text === undefined) continue;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
}
