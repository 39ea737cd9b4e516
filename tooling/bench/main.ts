import { cpus } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { createSandbox, REPO_ROOT } from "../test-support/sandbox.js";
import type { Bench } from "./bench.js";
import { backlogMd } from "./peers/backlog-md.js";
import { installPeers } from "./peers/peer.js";
import { taskMaster } from "./peers/task-master.js";
import { printedBy, recordOn } from "./record.js";
import { awkward } from "./sections/awkward.js";
import { board } from "./sections/board.js";
import { calls } from "./sections/calls.js";
import { claimSnapshot } from "./sections/claim-snapshot.js";
import { filters } from "./sections/filters.js";
import { http } from "./sections/http.js";
import { importing } from "./sections/importing.js";
import { landing } from "./sections/landing.js";
import { postgres } from "./sections/postgres.js";
import { proof } from "./sections/proof.js";
import { confinement } from "./sections/sandbox.js";
import { scale } from "./sections/scale.js";
import { search } from "./sections/search.js";
import { setAside } from "./sections/set-aside.js";
import { startUp } from "./sections/start-up.js";
import { sync } from "./sections/sync.js";
import { tokens } from "./sections/tokens.js";
import { longNight, work } from "./sections/work.js";

const SECTIONS: Record<string, (bench: Bench) => Promise<void>> = {
  calls,
  scale,
  "set-aside": setAside,
  awkward,
  filters,
  search,
  "start-up": startUp,
  import: importing,
  http,
  postgres,
  board,
  sync,
  tokens,
  proof,
  landing,
  "claim-snapshot": claimSnapshot,
  sandbox: confinement,
  work,
  "long-night": longNight,
};

const { values } = parseArgs({
  options: {
    peers: { type: "boolean" },
    "peers-dir": { type: "string" },
    only: { type: "string", default: Object.keys(SECTIONS).join(",") },
    largest: { type: "string", default: "1000000" },
    "search-tasks": { type: "string" },
    write: { type: "boolean" },
  },
});
const sections = values.only.split(",").map((name) => {
  if (SECTIONS[name]) return [name, SECTIONS[name]] as const;
  throw new Error(`There is no section ${name}. Choose from: ${Object.keys(SECTIONS).join(", ")}.`);
});
const largest = Number(values.largest);
if (!(largest >= 1000)) throw new Error("--largest must be a number of tasks, 1000 or more.");

const page = join(REPO_ROOT, "docs", "performance.md");
const sandbox = createSandbox();
try {
  const peersFolder = values.peers ? resolve(values["peers-dir"] ?? join(sandbox.home, "peers")) : undefined;
  // The section `work` has peers of its own.
  const peers =
    peersFolder && values.only !== "work" ? installPeers([taskMaster, backlogMd], peersFolder, sandbox) : [];
  const machine = `${cpus().length} × ${cpus()[0]?.model}, ${process.platform}, Node ${process.versions.node}`;
  console.log(machine);
  if (values.write) recordOn(page, "machine", `Measured on ${machine}.`);
  for (const [name, section] of sections) {
    const since = performance.now();
    try {
      const output = await printedBy(() =>
        section({ sandbox, peers, peersFolder, largest, searchTasks: values["search-tasks"] }),
      );
      // A section that was skipped prints no table, and keeps its last figures.
      if (values.write && output.includes("| --- |")) recordOn(page, name, output);
    } catch (error) {
      // One section's failure should not cost the minutes that the others take.
      console.error(`The section ${name} failed:`, error);
      process.exitCode = 1;
    }
    console.error(`(${name} took ${Math.round((performance.now() - since) / 1000)} s)`);
  }
} finally {
  await sandbox.dispose();
}
