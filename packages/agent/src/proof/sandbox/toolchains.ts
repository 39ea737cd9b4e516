// Which of the user's folders hold the programs and packages that tests need.
import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { childPath } from "@taskloom/system";
import { findVenv, programsOf } from "../../project/python.js";
import { isWithin, linksOnWayTo, type Place, realPathOf } from "./places.js";

/** /var and /run are not among them, since they hold the sockets and data of the machine's services. */
export const SYSTEM_FOLDERS = [
  ...["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt", "/sys", "/var/cache/fontconfig"],
  ...["/nix/store", "/gnu/store", "/snap", "/home/linuxbrew/.linuxbrew"],
  ...(process.platform === "darwin"
    ? ["/System", "/Library", "/Applications", "/private/var/db", "/private/var/select"]
    : []),
];

/** Variables that list further folders of libraries, or files of certificates. */
const PATH_VARIABLE =
  /^(GOROOT|JAVA_HOME|ANDROID_HOME|DOTNET_ROOT|GEM_(HOME|PATH)|NODE_PATH|PYTHONPATH|LD_LIBRARY_PATH|VIRTUAL_ENV|PIP_(CERT|FIND_LINKS)|SSL_CERT_(FILE|DIR)|\w+_CA_(CERTS|BUNDLE))$/;

/** Version managers whose programs on the PATH do not show where they keep their toolchains. */
const TOOL_FOLDERS = { RUSTUP_HOME: ".rustup", VOLTA_HOME: ".volta" };

/** A tool's folder: where its variable says, or else at its usual place in the home folder. */
function folderOf(variable: string, usual: string): string {
  const given = process.env[variable]?.split(delimiter)[0];
  return given && isAbsolute(given) ? resolve(given) : join(homedir(), usual);
}

const cacheOf = (name: string): string =>
  join(folderOf("XDG_CACHE_HOME", process.platform === "darwin" ? "Library/Caches" : ".cache"), name);
const dataOf = (name: string): string => join(folderOf("XDG_DATA_HOME", ".local/share"), name);
const configOf = (name: string): string => join(folderOf("XDG_CONFIG_HOME", ".config"), name);
const cargoFolder = (name: string): string => join(folderOf("CARGO_HOME", ".cargo"), name);

/** Downloaded and compiled packages, each with the variable that moves it. The folders above may hold credentials. */
export function packageCaches(): { name: string; path: string; variable?: string; isBuildCache?: boolean }[] {
  const moved = (variable: string, usual: string) => ({ variable, path: process.env[variable] || usual });
  return [
    { name: "go", ...moved("GOMODCACHE", join(folderOf("GOPATH", "go"), "pkg/mod")) },
    { name: "cargo-registry", path: cargoFolder("registry") },
    { name: "cargo-git", path: cargoFolder("git") },
    { name: "maven", path: join(homedir(), ".m2/repository") },
    { name: "maven-wrapper", path: join(homedir(), ".m2/wrapper") },
    { name: "nuget", ...moved("NUGET_PACKAGES", join(homedir(), ".nuget/packages")) },
    { name: "pnpm", path: join(process.env.PNPM_HOME || dataOf("pnpm"), "store") },
    { name: "pnpm-versions", path: join(process.env.PNPM_HOME || dataOf("pnpm"), ".tools") },
    { name: "yarn", path: join(homedir(), ".yarn/berry/cache") },
    { name: "corepack", ...moved("COREPACK_HOME", cacheOf("node/corepack")) },
    { name: "deno", ...moved("DENO_DIR", cacheOf("deno")) },
    { name: "poetry", path: cacheOf("pypoetry/virtualenvs") },
    { name: "pre-commit", ...moved("PRE_COMMIT_HOME", cacheOf("pre-commit")) },
    { name: "playwright", ...moved("PLAYWRIGHT_BROWSERS_PATH", cacheOf("ms-playwright")) },
    { name: "puppeteer", ...moved("PUPPETEER_CACHE_DIR", join(homedir(), ".cache/puppeteer")) },
    { name: "cypress", ...moved("CYPRESS_CACHE_FOLDER", cacheOf("Cypress")) },
    { name: "go-build", path: cacheOf("go-build"), variable: "GOCACHE", isBuildCache: true },
    { name: "gradle", path: join(homedir(), ".gradle"), variable: "GRADLE_USER_HOME", isBuildCache: true },
  ].filter(({ path }) => isAbsolute(path));
}

/** Files that choose versions and mirrors. They may hold credentials too, so commands get copies without those. */
export const settingsFiles = (): string[] => [
  ...[".npmrc", ".yarnrc.yml", ".tool-versions", ".pip/pip.conf", ".m2/settings.xml"].map((name) =>
    join(homedir(), name),
  ),
  ...["pip/pip.conf", "uv/uv.toml", "go/env", "pnpm/rc", "mise/config.toml"].map(configOf),
  cargoFolder("config.toml"),
];

const isProgram = (file: string): boolean =>
  existsSync(file) && statSync(file).isFile() && (statSync(file).mode & 0o100) !== 0;

const outermostPackages = (path: string): string | undefined => /^.*?\/node_modules(?=\/)/.exec(path)?.[0];

/** The whole installation that a folder of programs belongs to, as ~/.pyenv is for ~/.pyenv/shims. */
function installationOf(programs: string): string | undefined {
  const top = dirname(programs);
  const has = (name: string): boolean => existsSync(join(top, name));
  if (basename(programs) === "shims") return top;
  const isPrefix = basename(programs) === "bin" && (has("lib") || has("libexec")) && !has(".git");
  return outermostPackages(programs) ?? (isPrefix && basename(top) !== ".local" ? top : undefined);
}

/** What a link to a program needs in order to work: the program, its installation, and the links in between. */
function behindLink(link: string): string[] {
  if (!isProgram(link)) return [];
  const program = realPathOf(link);
  return [link, installationOf(dirname(program)) ?? program];
}

function linksIn(folder: string): string[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return [];
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isSymbolicLink() ? [path] : /^(@|\.bin$)/.test(entry.name) ? linksIn(path) : [];
  });
}

/**
 * The folders and programs that commands may read. `projects` are the folders in the user's checkouts where packages
 * are installed. Agents can write there, so a link from there is followed only to a program or to more packages.
 */
export function findToolchains(projects: readonly string[], worktrees: readonly string[]): string[] {
  const inWorktree = (path: string): boolean => worktrees.some((worktree) => isWithin(worktree, path));
  const inSystem = (path: string): boolean => SYSTEM_FOLDERS.some((folder) => isWithin(folder, path));
  const listed = (value = ""): string[] =>
    value
      .split(delimiter)
      .filter(isAbsolute)
      .map((path) => resolve(path))
      .filter((path) => existsSync(path) && !linksOnWayTo(path).some(([link]) => inWorktree(link)));

  const onPath = listed(childPath()).flatMap((folder) => {
    const real = realPathOf(folder);
    const links = inSystem(real) && real !== "/usr/local/bin" ? [] : linksIn(folder);
    return [folder, installationOf(real) ?? real, ...links.flatMap(behindLink)];
  });
  const named = Object.keys(process.env).filter((name) => PATH_VARIABLE.test(name));
  const venv = findVenv(...projects);
  const pythons = [venv, process.env.VIRTUAL_ENV].flatMap((each) =>
    each ? [join(programsOf(each), "python")] : [],
  );
  const linkedPackages = projects
    .flatMap((project) => linksIn(join(project, "node_modules")))
    .flatMap((link) => outermostPackages(realPathOf(link)) ?? [])
    .filter((packages) => !projects.some((project) => isWithin(project, packages)));
  return [
    ...onPath,
    ...named.flatMap((name) => listed(process.env[name])),
    ...projects.flatMap((project) => findVenv(project) ?? []),
    ...pythons.flatMap(behindLink),
    ...linkedPackages,
    ...Object.entries(TOOL_FOLDERS).map(([variable, usual]) => folderOf(variable, usual)),
    join(folderOf("PYTHONUSERBASE", ".local"), "lib"),
    dataOf("uv/python"),
  ];
}

/** For macOS, where the sandbox's home folder has a path of its own: the variables that lead tools to these places. */
export function toolVariables(places: readonly Place[]): NodeJS.ProcessEnv {
  const caches = packageCaches().flatMap(({ path, variable, isBuildCache }) => {
    const standIn = places.find((place) => place.path === path)?.standIn;
    return variable && (standIn || (!isBuildCache && existsSync(path))) ? [[variable, standIn ?? path]] : [];
  });
  const folders = Object.entries({ ...TOOL_FOLDERS, CARGO_HOME: ".cargo", PYENV_ROOT: ".pyenv" });
  return Object.fromEntries([...caches, ...folders.map(([name, usual]) => [name, folderOf(name, usual)])]);
}
