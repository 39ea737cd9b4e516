// @ts-check
// The root's npm scripts. A fresh machine has only Node and npm, so this fetches the pinned pnpm, installs,
// builds, and then does what was asked. It is plain JavaScript because it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const { packageManager } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const [task = "", ...args] = process.argv.slice(2);
const parent = process.ppid;
const underPnpm = process.env.npm_config_user_agent?.startsWith("pnpm") ?? false;

// During a global install from git, these would send our own install to the global folder.
const inherited = Object.entries(process.env).filter(([name]) => !/^npm_config_(global|prefix)$/i.test(name));
const env = {
  ...Object.fromEntries(inherited),
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
};

/**
 * Runs pnpm, and exits if it fails. Set-up prints to stderr only, since stdout may belong to a server.
 * @param {string[]} pnpmArgs
 * @param {import("node:child_process").StdioOptions} stdio
 */
function pnpm(pnpmArgs, stdio = ["ignore", 2, 2]) {
  // The package manager's own script needs no shell, which the `npx.cmd` shim on Windows would.
  const manager = process.env.npm_execpath;
  if (!manager) throw new Error(`Run this through npm: npm run ${task}`);
  const fetchPnpm = underPnpm ? [] : ["exec", "--yes", `--package=${packageManager}`, "--", "pnpm"];
  const [command = "", ...lead] = /\.[cm]?js$/.test(manager) ? [process.execPath, manager] : [manager];
  const { status } = spawnSync(command, [...lead, ...fetchPnpm, ...pnpmArgs], { cwd: root, env, stdio });
  if (status !== 0) process.exit(status ?? 1);
}

function build() {
  pnpm([
    "install",
    "--frozen-lockfile",
    "--prod=false",
    "--loglevel=error",
    "--config.confirmModulesPurge=false",
  ]);
  // Apps bundle the libraries' sources, so only publishing needs the libraries' slower builds.
  pnpm(["exec", "turbo", "run", "build", ...(task === "build" ? [] : ["--filter=./apps/*"])]);
}

/**
 * Runs an app in this process, so that signals reach it, and in the folder where npm was called.
 * @param {string} app
 * @param {string[]} appArgs
 */
async function launch(app, appArgs) {
  const main = join(root, "apps", app, "dist", "main.js");
  process.chdir(process.env.INIT_CWD ?? root);
  process.argv = [process.execPath, main, ...appArgs];
  // npm passes SIGTERM only to its shell, and Debian's dies without passing it on.
  const watch = setInterval(() => {
    if (process.ppid === parent) return;
    clearInterval(watch);
    process.kill(process.pid, "SIGTERM");
  }, 200).unref();
  await import(pathToFileURL(main).href);
}

/** @type {Record<string, () => unknown>} */
const AFTER_BUILD = {
  start: () => launch("mcp-http", args),
  stdio: () => launch("mcp-stdio", args),
  setup: () => launch("cli", ["setup", ...args]),
  test: () =>
    pnpm(["exec", "vitest", "run", "--no-isolate", "--exclude=**/*.slow.test.ts", ...args], "inherit"),
  "test:all": () => pnpm(["exec", "vitest", "run", ...args], "inherit"),
  bundle: () => pnpm(["exec", "tsx", "tooling/bundle/main.ts", ...args], "inherit"),
  bench: () => pnpm(["exec", "tsx", "tooling/bench/main.ts", ...args], "inherit"),
  hosts: () => pnpm(["exec", "tsx", "tooling/hosts/main.ts", ...args], "inherit"),
  windows: () => pnpm(["exec", "tsx", "tooling/windows/main.ts", ...args], "inherit"),
  soak: () => pnpm(["exec", "tsx", "tooling/soak/main.ts", ...args], "inherit"),
  replay: () => pnpm(["exec", "tsx", "tooling/replay/main.ts", ...args], "inherit"),
};

// pnpm runs `prepare` after each install, including the one above.
if (!(task === "prepare" && underPnpm)) {
  build();
  await AFTER_BUILD[task]?.();
}
