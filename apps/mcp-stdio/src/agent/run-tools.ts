import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createRunTools, DEFAULT_RUN_SETTINGS } from "@taskloom/agent";
import {
  dataFolder,
  type FlagValues,
  proofFolder,
  resolvePath,
  type StoreLocation,
  UsageError,
} from "@taskloom/config";
import type { TaskStore } from "@taskloom/core";
import type { Tool } from "@taskloom/tools";
import { readRunSettings } from "./run-settings.js";

// In the build, `import.meta.url` is that of main.js, which has the worker beside it.
const WORKER = fileURLToPath(new URL("worker.js", import.meta.url));

interface Server {
  flags: FlagValues;
  dir: string;
  location: StoreLocation;
  store: TaskStore;
  proof: boolean;
  signal: AbortSignal;
}

function allowedDir(given: string): string {
  const dir = resolvePath(process.cwd(), given);
  if (given.trim() && statSync(dir, { throwIfNoEntry: false })?.isDirectory()) return dir;
  throw new UsageError(`--allow-dir is ${JSON.stringify(given)}, which is not a folder.`);
}

export function runTools({ flags, dir, location, store, proof, signal }: Server): Tool[] {
  if (flags.isOn("multi-user")) {
    throw new UsageError(
      "--agent runs commands as you, so it cannot be used with --multi-user. Leave one out.",
    );
  }
  if (location.location === "memory:") {
    throw new UsageError(
      "--agent works in a second process, which cannot open memory:. Give --store a file or a database, or leave it out.",
    );
  }
  return createRunTools({
    store,
    storeLocation: location.location,
    stateFolder: join(
      dataFolder(),
      "runs",
      createHash("sha256").update(location.name).digest("hex").slice(0, 10),
    ),
    proofFolder: proofFolder(),
    dir,
    allowedDirs: flags.list("allow-dir").map(allowedDir),
    worker: { command: process.execPath, args: [WORKER] },
    settings: { ...DEFAULT_RUN_SETTINGS, ...readRunSettings(flags), proof },
    signal,
  });
}
