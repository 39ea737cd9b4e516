// Runs checks.ts on a Windows build of Node, under Wine. See "Windows" in docs/reliability.md.
import { execFileSync, spawnSync } from "node:child_process";
import { closeSync, cpSync, existsSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { build } from "tsup";
import { appBuild } from "../build/presets.js";
import { copySqliteDriver } from "../bundle/make-bundle.js";
import { REPO_ROOT } from "../test-support/sandbox.js";

const LIMIT_MS = 20 * 60_000;

const { values } = parseArgs({ options: { keep: { type: "string" }, only: { type: "string" } } });
const home = resolve(values.keep ?? mkdtempSync(join(tmpdir(), "taskloom-windows-")));
const [node, installed] = [join(home, "node"), join(home, "Taskloom's fólder")];
const env = {
  PATH: process.env.PATH,
  HOME: home,
  LANG: "C.UTF-8",
  WINEPREFIX: join(home, "wine"),
  WINEDEBUG: "-all",
  // Or else Wine offers to download .NET and a browser.
  WINEDLLOVERRIDES: "mscoree,mshtml=",
};

function setUpWindows(): void {
  if (spawnSync("wine", ["--version"], { env }).error)
    throw new Error("Install Debian's wine and wine64 first.");
  if (!existsSync(join(node, "node.exe"))) {
    const packages = ["--platform", "win-64", "--channel", "conda-forge", "nodejs=22"];
    execFileSync("micromamba", ["create", "--yes", "--quiet", "--prefix", node, ...packages], {
      stdio: "inherit",
    });
  }
  // Node refuses the Windows 7 that Wine reports by default.
  execFileSync("wine", ["winecfg", "-v", "win10"], { env, stdio: "ignore" });
}

/** Lays the built apps out as an installation, with copies in place of pnpm's links, which Wine does not follow alike. */
async function install(): Promise<string> {
  rmSync(installed, { recursive: true, force: true });
  for (const app of ["cli", "mcp-stdio", "mcp-http"])
    for (const part of ["dist", "package.json"])
      cpSync(join(REPO_ROOT, "apps", app, part), join(installed, "apps", app, part), { recursive: true });
  copySqliteDriver(join(installed, "node_modules"));
  const outDir = join(installed, "tooling", "windows");
  await build({
    ...appBuild({ checks: join(REPO_ROOT, "tooling", "windows", "checks.ts") }),
    ...{ outDir, config: false, silent: true, splitting: false, esbuildPlugins: [] },
    outExtension: () => ({ js: ".mjs" }),
  });
  return join(outDir, "checks.mjs");
}

try {
  setUpWindows();
  const args = ["--test-reporter=spec", `--test-name-pattern=${values.only ?? "."}`, await install()];
  // A Windows Node cannot use a pipe or a terminal that a Linux process made, so it prints to a file.
  const log = join(home, "output.log");
  const output = openSync(log, "w");
  const { status } = spawnSync("wine", [join(node, "node.exe"), ...args], {
    cwd: home,
    env: { ...env, NODE_OPTIONS: `--require "Z:${join(import.meta.dirname, "no-keep-alive.cjs")}"` },
    stdio: ["ignore", output, output],
    timeout: LIMIT_MS,
  });
  closeSync(output);
  console.log(readFileSync(log, "utf8"));
  process.exitCode = status ?? 1;
} finally {
  // This ends only the processes of the WINEPREFIX above.
  spawnSync("wineserver", ["--kill"], { env });
  if (!values.keep) rmSync(home, { recursive: true, force: true, maxRetries: 5 });
}
