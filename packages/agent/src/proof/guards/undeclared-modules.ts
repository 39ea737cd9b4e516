import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join, posix } from "node:path";
import { askGit } from "../../git/git.js";
import { parseManifest } from "../runners/detect-verify.js";
import type { TestSite } from "../test-site.js";

export interface Import {
  /** The importing file. */
  path: string;
  name: string;
}

const SPECIFIER = /(?:\bfrom|\bimport|\b(?:require|import)\s*\()\s*["'`]([^"'`\s$]{1,200})["'`]/g;
export const DEPENDENCY_KEYS = [
  "dependencies",
  "devDependencies",
  "peerDependencies",
  "optionalDependencies",
];
const LOCK_FILES = [
  "*package-lock.json",
  "*npm-shrinkwrap.json",
  "*pnpm-lock.yaml",
  "*yarn.lock",
  "*bun.lock",
];

/** "@scope/name" of "@scope/name/file.js". */
export const packageOf = (specifier: string): string => /^(@[^/]+\/)?[^/]*/.exec(specifier)?.[0] ?? specifier;

/** The packages that a line of JavaScript or TypeScript imports, by name or by a path into node_modules. */
export function importsIn(path: string, line: string): Import[] {
  if (!/\.([cm]?[jt]sx?|vue|svelte)$/.test(path) || /^\s*(\/\/|\*)/.test(line)) return [];
  return [...line.matchAll(SPECIFIER)].flatMap(([, specifier = ""]) => {
    const inner = specifier.split("node_modules/").at(-1) ?? "";
    const isPackage = inner !== specifier || (/^[\w@]/.test(inner) && !isBuiltin(inner));
    return isPackage ? { path, name: packageOf(inner) } : [];
  });
}

/** A tree's package.json files, in the order of their paths. */
export async function packageFilesIn(
  root: string,
  tree: string,
): Promise<ReturnType<typeof parseManifest>[]> {
  // With -z, git ends a file's name with a zero byte, and each of its lines with a line break.
  const lines = await askGit(root, [
    "grep",
    "--no-color",
    "-z",
    "-e",
    "",
    tree,
    "--",
    ":(glob)**/package.json",
  ]);
  const texts = new Map<string, string>();
  for (const line of (lines ?? "").split("\n")) {
    const [file = "", ...rest] = line.split("\0");
    texts.set(file, `${texts.get(file) ?? ""}${rest.at(-1) ?? ""}\n`);
  }
  return [...texts.values()].map(parseManifest);
}

/** The names in a tree's package.json files: of what they depend on, and of the packages themselves. */
export async function declaredPackages(
  root: string,
  tree: string,
): Promise<{ dependencies: Set<string>; own: Set<string> }> {
  const [dependencies, own] = [new Set<string>(), new Set<string>()];
  for (const manifest of await packageFilesIn(root, tree)) {
    own.add(String(manifest.name));
    for (const name of DEPENDENCY_KEYS.flatMap((key) => Object.keys(manifest[key] ?? {})))
      dependencies.add(name);
  }
  return { dependencies, own };
}

function isInstalled(worktree: string, { path, name }: Import): boolean {
  for (let folder = posix.dirname(path); ; folder = posix.dirname(folder)) {
    const place = join(worktree, folder, "node_modules", name);
    if (["", ".js", ".json"].some((extension) => existsSync(place + extension))) return true;
    if (folder === ".") return false;
  }
}

/** New imports that work only because of what lies in this machine's node_modules, each as "a.js imports b". */
export async function undeclaredModules(
  { repository, worktree, root, workspace = root }: TestSite,
  base: string,
  tree: string,
  imports: readonly Import[],
): Promise<string[]> {
  // The tests may not get what was installed where the work was made, and would then fail without saying why.
  const isAtHand = (each: Import): boolean =>
    [worktree, workspace].some((folder) => isInstalled(folder, each));
  const installed = new Map(imports.filter(isAtHand).map((each) => [each.name, each]));
  if (installed.size === 0) return [];
  const { dependencies, own } = await declaredPackages(repository, tree);
  const mentions = async (where: string, pattern: string, files: string[]): Promise<boolean> =>
    (await askGit(repository, ["grep", "-qE", "-e", pattern, where, "--", ...files])) !== undefined;
  const found: string[] = [];
  for (const { path, name } of installed.values()) {
    if (dependencies.has(name) || own.has(name)) continue;
    // A lock file installs it everywhere, and what the project imported before is not this change's doing.
    const literal = name.replace(/[^\w@/-]/g, ".");
    const isLocked = await mentions(tree, `node_modules/${literal}"|(^|[ '"/])${literal}@`, LOCK_FILES);
    if (isLocked || (await mentions(base, `(from |require[(])["']${literal}["'/]`, []))) continue;
    found.push(`${path} imports ${name}`);
  }
  return found;
}
