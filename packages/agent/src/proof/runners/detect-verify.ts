import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { childEnvironment } from "@taskloom/system";
import { findVenv } from "../../project/python.js";
import { listFiles } from "../../project/source-files.js";

const HAS_PYTEST = "import importlib.util as u, sys; sys.exit(not u.find_spec('pytest'))";
const PYTHONS = process.platform === "win32" ? ["python", "py"] : ["python3", "python", "/usr/bin/python3"];

export interface Manifest {
  scripts?: Record<string, string>;
  packageManager?: string;
  [key: string]: unknown;
}

/** Empty for text that is no package.json, whose faults the package manager reports better. */
export function parseManifest(text: string): Manifest {
  try {
    return JSON.parse(text.trim()) ?? {};
  } catch {
    return {};
  }
}

function manifestIn(dir: string): Manifest {
  const file = join(dir, "package.json");
  return existsSync(file) ? parseManifest(readFileSync(file, "utf8")) : {};
}

function packageManager(dirs: string[]): string {
  for (const dir of dirs) {
    const named = /^(npm|pnpm|yarn)@/.exec(String(manifestIn(dir).packageManager))?.[1];
    if (named) return named;
    if (existsSync(join(dir, "pnpm-lock.yaml"))) return "pnpm";
    if (existsSync(join(dir, "yarn.lock"))) return "yarn";
  }
  return "npm";
}

async function pythonWithPytest(dirs: string[]): Promise<string | undefined> {
  // The tests run with the environment's programs first on PATH.
  if (findVenv(...dirs)) return "python";
  for (const python of PYTHONS) {
    const options = { cwd: tmpdir(), env: childEnvironment(), timeout: 5000, windowsHide: true };
    if (await promisify(execFile)(python, ["-c", HAS_PYTEST], options).catch(() => undefined)) return python;
  }
  return undefined;
}

async function commandIn(root: string, folder: string): Promise<string | undefined> {
  const dir = join(root, folder);
  const script = manifestIn(dir).scripts?.test;
  if (script && !/no test specified/.test(script)) return `${packageManager([dir, root])} test`;
  if (existsSync(join(dir, "Cargo.toml"))) return "cargo test";
  if (existsSync(join(dir, "go.mod"))) return "go test ./...";
  const files = await listFiles(root, folder);
  const has = (pattern: RegExp): boolean => files.some((path) => pattern.test(path));
  if (!has(/\.py$/)) return undefined;
  const hasTests = has(/(^|\/)(test_[^/]*|[^/]*_test)\.py$/);
  // Where there are tests and no pytest, the first run says so, which is better than finding no command.
  const python = (await pythonWithPytest([dir, root])) ?? (hasTests ? PYTHONS[0] : undefined);
  return python && `${python} -m pytest`;
}

/** The command that runs the project's tests, and the folder to run it in: the project's, else the root. */
export async function detectVerify(
  { root, folder }: { root: string; folder: string },
  configured: string | undefined,
): Promise<{ command?: string; folder: string }> {
  const command = configured ?? (await commandIn(root, folder));
  const atRoot = command || folder === "" ? undefined : await commandIn(root, "");
  return atRoot ? { command: atRoot, folder: "" } : { command, folder };
}
