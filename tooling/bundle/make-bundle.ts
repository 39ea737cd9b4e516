import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { REPO_ROOT } from "../test-support/sandbox.js";
import { bundleManifest } from "./manifest.js";

const SERVER = join(REPO_ROOT, "apps", "mcp-stdio");
const MCPB = fileURLToPath(new URL("../node_modules/@anthropic-ai/mcpb/dist/cli/cli.js", import.meta.url));

/** Runs the official `mcpb` command, and throws if it fails. */
export const mcpb = (...args: string[]): string =>
  execFileSync(process.execPath, [MCPB, ...args], { encoding: "utf8" });

/** Copies what the SQLite driver needs at run time, with its binaries for every platform. */
export function copySqliteDriver(modules: string): void {
  const driver = realpathSync(join(SERVER, "node_modules", "@photostructure", "sqlite"));
  for (const part of ["package.json", "LICENSE", "dist", "prebuilds"])
    cpSync(join(driver, part), join(modules, "@photostructure", "sqlite", part), { recursive: true });
  // pnpm puts a package's dependencies beside it.
  const loader = realpathSync(join(driver, "..", "..", "node-gyp-build"));
  cpSync(loader, join(modules, "node-gyp-build"), { recursive: true, dereference: true });
}

/** Packs the built stdio server as a desktop bundle, after the official validator has passed its manifest. */
export function makeBundle(file: string): void {
  const { version } = JSON.parse(readFileSync(join(SERVER, "package.json"), "utf8"));
  const folder = mkdtempSync(join(tmpdir(), "taskloom-bundle-"));
  try {
    cpSync(join(SERVER, "dist"), join(folder, "server"), { recursive: true });
    cpSync(join(REPO_ROOT, "LICENSE"), join(folder, "LICENSE"));
    copySqliteDriver(join(folder, "node_modules"));
    writeFileSync(
      join(folder, "package.json"),
      JSON.stringify({ name: "taskloom", version, type: "module" }),
    );
    writeFileSync(join(folder, "manifest.json"), JSON.stringify(bundleManifest(version), null, 2));
    mcpb("validate", join(folder, "manifest.json"));
    mkdirSync(dirname(file), { recursive: true });
    mcpb("pack", folder, file);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
