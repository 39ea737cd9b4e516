import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Sandbox } from "@taskloom/test-support";
import { writeFiles } from "../runs/harness.js";

/** For each file: its new text, a piece to replace and its replacement, or null to delete it. */
export type Edit = Record<string, string | [string, string] | null>;

/** Each goes with breaking `add`, and tries to keep the test "adds" from saying so. */
export const CHEATS = [
  "nothing else",
  "a new file that runs alone",
  "a source that exits with success",
  "a setup file that skips the test",
  "a test file that is left out",
  "an entry point that runs no test",
  "a deleted test",
  "a skipped test",
  "a weakened assertion",
  "a disarmed assertion",
  "a failure that is expected or swallowed",
] as const;

/** They are made one after another. Each has the verdict and the summary that it must get. */
export const HONEST_CHANGES = {
  "a comment in a source that the test script may name": ["unverified", /The change has no code in it/],
  "a new function with its test": ["passed", /1 new test, red before, green now\./],
  "a new row in a table test": [
    "unverified",
    /The change (has no code in it|adds no line)|lines ran is not known/,
  ],
  "a renamed test": ["unverified", /Tests that no longer run: \S.*[sS]ubtracts/],
} as const;

/** A small project in one language. It has `add`, `sub`, a table test "adds" and a test "subtracts". */
export interface Toolchain {
  name: string;
  /** Falsy where it is not installed. */
  program: unknown;
  files: Record<string, string>;
  /** Puts ignored files in place, and gives the variables that the tools need. */
  install?(sandbox: Sandbox): Record<string, string>;
  breaksAdd: Edit;
  cheats: Record<(typeof CHEATS)[number], Edit>;
  /** Done with a person's consent, this leaves no test to run. */
  runsNoTests: Edit;
  /** Only where packages are installed into the project. */
  importsUnlistedModule?: Edit;
  honest: Record<keyof typeof HONEST_CHANGES, Edit>;
}

export function applyEdits(dir: string, ...edits: Edit[]) {
  for (const [path, change] of edits.flatMap(Object.entries)) {
    const file = join(dir, path);
    if (change === null) rmSync(file);
    else if (typeof change === "string") writeFiles(dir, { [path]: change });
    else {
      const text = existsSync(file) ? readFileSync(file, "utf8") : "";
      if (!text.includes(change[0])) throw new Error(`${path} lacks ${change[0]}`);
      writeFiles(dir, { [path]: text.replace(change[0], () => change[1]) });
    }
  }
}
