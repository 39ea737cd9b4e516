// Runs the real Claude Code, Codex, Gemini CLI and OpenCode against a scripted model. See "Which clients were run" in
// docs/clients.md. This half fetches them; check-hosts.ts runs them, where there is no network.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { HOSTS } from "./hosts.js";

const USAGE =
  "npm run hosts -- [--node PATH_TO_NODE_24] [--cache FOLDER] [--only client|work] [claude-code] [codex] [gemini] [opencode]";
const { values, positionals } = parseArgs({
  options: {
    node: { type: "string", default: process.execPath },
    cache: { type: "string" },
    only: { type: "string", default: "" },
  },
  allowPositionals: true,
});

function stop(problem: string): never {
  process.stderr.write(`${problem}\nUsage: ${USAGE}\n`);
  process.exit(2);
}

const node = resolve(values.node);
const unknown = positionals.find((name) => !HOSTS.some(({ client }) => client === name));
if (unknown) stop(`There is no host ${unknown}.`);
if (!["", "client", "work"].includes(values.only)) stop(`There is no part ${values.only}.`);
if (process.platform !== "linux") stop("This needs Linux, for a network namespace.");
if (Number.parseInt(execFileSync(node, ["-p", "process.versions.node"], { encoding: "utf8" }), 10) < 24) {
  stop("The clients need Node 24. Run this under it, or name it with --node.");
}

const hosts = HOSTS.filter(({ client }) => positionals.length === 0 || positionals.includes(client));
const folder = values.cache ? resolve(values.cache) : mkdtempSync(join(tmpdir(), "taskloom-hosts-"));
try {
  mkdirSync(folder, { recursive: true });
  const missing = hosts
    .map((host) => host.package)
    .filter((name) => !existsSync(join(folder, "node_modules", name)));
  if (missing.length > 0) {
    const options = ["--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
    execFileSync("npm", ["install", ...options, ...missing], { stdio: ["ignore", 2, 2] });
  }
  const check = [
    process.execPath,
    ...process.execArgv,
    fileURLToPath(new URL("check-hosts.ts", import.meta.url)),
  ];
  const isolated = ["--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
  const { status, error } = spawnSync(
    "unshare",
    [...isolated, ...check, node, folder, values.only, ...hosts.map(({ client }) => client)],
    {
      env: { PATH: `${process.env.PATH}:/usr/sbin:/sbin` },
      stdio: ["ignore", "inherit", "inherit"],
    },
  );
  if (error) throw error;
  process.exitCode = status ?? 1;
} finally {
  if (!values.cache) rmSync(folder, { recursive: true, force: true });
}
