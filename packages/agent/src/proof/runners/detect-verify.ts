import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { runProgram } from "@taskloom/system";
import { findVenv } from "../../project/python.js";
import { listFiles } from "../../project/source-files.js";

const HAS_PYTEST = "import importlib.util as u, sys; sys.exit(not u.find_spec('pytest'))";
const PYTHONS = process.platform === "win32" ? ["python", "py"] : ["python3", "python", "/usr/bin/python3"];
const BUN_FILES = ["bun.lock", "bun.lockb", "bunfig.toml"];
export const MAKEFILES = ["GNUmakefile", "makefile", "Makefile"];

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

/** The text of the first of these files that the folder has. */
function textIn(dir: string, ...names: string[]): string | undefined {
  const isFile = (file: string): boolean => statSync(file, { throwIfNoEntry: false })?.isFile() === true;
  const file = names.map((name) => join(dir, name)).find(isFile);
  return file && readFileSync(file, "utf8").replace(/^\ufeff/, "");
}

export const manifestIn = (dir: string): Manifest => parseManifest(textIn(dir, "package.json") ?? "");

function packageManager(dirs: string[]): string {
  for (const dir of dirs) {
    const named = /^(npm|pnpm|yarn|bun)@/.exec(String(manifestIn(dir).packageManager))?.[1];
    if (named) return named;
    if (existsSync(join(dir, "pnpm-lock.yaml"))) return "pnpm";
    if (existsSync(join(dir, "yarn.lock"))) return "yarn";
    if (BUN_FILES.some((name) => existsSync(join(dir, name)))) return "bun";
  }
  return "npm";
}

async function pythonWithPytest(dirs: string[]): Promise<string | undefined> {
  // The tests run with the environment's programs first on PATH.
  if (findVenv(...dirs)) return "python";
  for (const python of PYTHONS) {
    // On a busy machine, a short limit would choose another Python from one proof to the next.
    if ((await runProgram(python, ["-c", HAS_PYTEST], { timeoutMs: 60_000 })).ok) return python;
  }
  return undefined;
}

/** The command of a language's own tool, where the folder has that tool's manifest. */
function commandOfManifest(dir: string, root: string): string | undefined {
  const has = (...names: string[]): boolean => names.some((name) => existsSync(join(dir, name)));
  const wrapper = (name: string): string | false =>
    has(name) && (process.platform === "win32" ? name : `./${name}`);
  const script = manifestIn(dir).scripts?.test;
  if (script && !/no test specified/.test(script)) {
    const manager = packageManager([dir, root]);
    // `bun test` is Bun's own runner, and not the script.
    return manager === "bun" ? "bun run test" : `${manager} test`;
  }
  if (has("Cargo.toml")) return "cargo test";
  if (has("go.mod")) return "go test ./...";
  const deno = textIn(dir, "deno.json", "deno.jsonc");
  if (deno !== undefined) {
    const task = /"tasks"\s*:\s*\{[^}]*?"test"\s*:\s*(?:"([^"\\]*)"|.)/.exec(deno);
    // A plain `deno test …` is run as it stands, so that it can be asked for a report.
    return task ? (/^deno test[\w ,.=/-]*$/.exec(task[1] ?? "")?.[0] ?? "deno task test") : "deno test -A";
  }
  if (has(...BUN_FILES)) return "bun test";
  // Both would stop at the first module with a failing test, and so hide the failures in later ones.
  if (has("pom.xml")) return `${wrapper("mvnw") || "mvn"} -B test -Dmaven.test.failure.ignore`;
  if (has("build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts")) {
    return `${wrapper("gradlew") || "gradle"} test --continue --no-daemon`;
  }
  return undefined;
}

function commandOfBuildFile(dir: string): string | undefined {
  const makefile = textIn(dir, ...MAKEFILES) ?? "";
  const targets = [...makefile.matchAll(/^([\w -]+)::?(?!:?=)/gm)].flatMap(([, names = ""]) =>
    names.split(" "),
  );
  const target = ["test", "tests", "check"].find((name) => targets.includes(name));
  if (target) return `make ${target}`;
  if (!/^\s*(enable_testing\s*\(|include\s*\(\s*CTest)/im.test(textIn(dir, "CMakeLists.txt") ?? ""))
    return undefined;
  return "cmake -S . -B build && cmake --build build && ctest --test-dir build --output-on-failure";
}

async function commandIn(root: string, folder: string): Promise<string | undefined> {
  const dir = join(root, folder);
  const own = commandOfManifest(dir, root);
  if (own) return own;
  const [files, built] = [await listFiles(root, folder), commandOfBuildFile(dir)];
  const has = (pattern: RegExp): boolean => files.some((path) => pattern.test(path));
  const hasTests = has(/(^|\/)(test_[^/]*|[^/]*_test)\.py$/);
  // A C project may keep a Python script or test, and a Python project a Makefile.
  const isPython = hasTests && (has(/(^|\/)(pyproject\.toml|setup\.(py|cfg))$/) || !has(/\.(c|cc|cpp)$/));
  if (!has(/\.py$/) || (built && !isPython)) return built;
  // Where there are tests and no pytest, the first run says so, which is better than finding no command.
  const python = (await pythonWithPytest([dir, root])) ?? (hasTests && !built ? PYTHONS[0] : undefined);
  return python ? `${python} -m pytest` : built;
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
