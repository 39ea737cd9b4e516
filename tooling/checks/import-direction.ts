import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ts from "typescript";
import { type WorkspacePackage, workspacePackages } from "./workspace.js";

/** What each library may import of the others. Apps may import any library. */
const MAY_IMPORT: Record<string, string[]> = {
  core: [],
  system: [],
  "store-json": ["core", "system"],
  "store-sql": ["core"],
  "store-sqlite": ["core", "store-sql"],
  "store-postgres": ["core", "store-sql"],
  importers: ["core", "system"],
  sync: ["core", "system"],
  config: ["core", "system", "sync"],
  tools: ["core"],
  mcp: ["core", "tools"],
  agent: ["core", "system", "tools"],
  board: ["core", "tools"],
};
const MAY_IMPORT_THE_SDK = ["mcp", "mcp-stdio", "mcp-http"];

function faultIn(
  { name, dir, isApp, manifest }: WorkspacePackage,
  file: string,
  specifier: string,
): string | undefined {
  if (specifier.startsWith(".")) {
    return resolve(dirname(file), specifier).startsWith(dir + sep)
      ? undefined
      : "which is outside its package";
  }
  if (specifier.startsWith("node:")) {
    const isTestSuite = file.startsWith(join(dir, "src", "testing"));
    return name === "core" && !isTestSuite ? "but core does no I/O" : undefined;
  }
  const dependency = /^(@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? "";
  const [, sibling] = dependency.split("@taskloom/");
  if (sibling && !(isApp ? sibling in MAY_IMPORT : MAY_IMPORT[name]?.includes(sibling)))
    return "against the direction";
  const isCoreStemmer = name === "core" && dependency === "stemmer";
  if (name === "core" && dependency !== "zod" && !isCoreStemmer) return "but core depends on zod alone";
  if (dependency.startsWith("@modelcontextprotocol/") && !MAY_IMPORT_THE_SDK.includes(name))
    return "which is for servers";
  // What is bundled is declared for development: all that an app imports, the unpublished `system`, and core's stemmer.
  const isBundled = isApp || sibling === "system" || isCoreStemmer;
  const declared = { ...manifest.dependencies, ...(isBundled ? manifest.devDependencies : {}) };
  return dependency in declared ? undefined : "which its package.json does not declare";
}

/** Each source file of a package, with what it imports. Imports of types and on first use count too. */
const importsIn = ({ dir }: WorkspacePackage): [file: string, specifiers: string[]][] =>
  readdirSync(join(dir, "src"), { recursive: true, encoding: "utf8" })
    .filter((path) => /\.tsx?$/.test(path))
    .map((path) => join(dir, "src", path))
    .map((file) => [
      file,
      ts.preProcessFile(readFileSync(file, "utf8")).importedFiles.map((each) => each.fileName),
    ]);

const shown = (root: string, file: string): string => relative(root, file).replaceAll(sep, "/");

/** Every import in the packages' sources that points the wrong way. */
export function importFaults(root: string): string[] {
  return workspacePackages(root).flatMap((each) =>
    importsIn(each).flatMap(([file, specifiers]) =>
      specifiers.flatMap((specifier) => {
        const fault = faultIn(each, file, specifier);
        return fault ? `${shown(root, file)} imports ${specifier}, ${fault}` : [];
      }),
    ),
  );
}

/** Circles of imports among a package's files, each as "a → b → a". The direction rules out those between packages. */
export function importCircles(root: string): string[] {
  const stem = (file: string): string => file.replace(/\.(js|tsx?)$/, "");
  const imports = new Map(
    workspacePackages(root)
      .flatMap(importsIn)
      .map(([file, all]) => [stem(file), all]),
  );
  const [circles, done] = [new Set<string>(), new Set<string>()];
  function visit(file: string, path: string[]): void {
    if (path.includes(file)) {
      const circle = [...path.slice(path.indexOf(file)), file];
      circles.add(circle.map((each) => shown(root, each)).join(" → "));
    } else if (!done.has(file)) {
      for (const specifier of imports.get(file) ?? [])
        if (specifier.startsWith(".")) visit(stem(resolve(dirname(file), specifier)), [...path, file]);
      done.add(file);
    }
  }
  for (const file of imports.keys()) visit(file, []);
  return [...circles];
}
