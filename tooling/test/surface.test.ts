import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createMemoryStore, createTaskList } from "@taskloom/core";
import { binOf, startStdio, useSandbox } from "@taskloom/test-support";
import { createCatalogue } from "@taskloom/tools";
import ts from "typescript";
import { expect, test } from "vitest";
import tsconfig from "../../tsconfig.base.json" with { type: "json" };
import { workspacePackages } from "../checks/workspace.js";

// Each line of these files is a promise. A new line is fine (`pnpm test surface -u`); a lost one breaks users.
const expectPinned = (name: string, lines: string[]) =>
  expect(`${lines.sort().join("\n")}\n`).toMatchFileSnapshot(`surface/${name}.txt`);

function argumentLines(
  path: string,
  { type, enum: choices, items, properties = {}, required = [] },
): string[] {
  return [
    `${path}: ${type}`,
    ...(choices ?? []).map((choice) => `${path} = ${choice}`),
    ...(items ? argumentLines(`${path}[]`, items) : []),
    ...Object.entries(properties).flatMap(([name, schema]) =>
      argumentLines(`${path}.${name}${required.includes(name) ? "" : "?"}`, schema),
    ),
  ];
}

const sourceOf = (specifier: string) =>
  tsconfig.compilerOptions.paths[specifier]?.map((path) => join(import.meta.dirname, "../..", path))[0];

/** An entry, and the files that it passes on whole. No others are read, which keeps the test quick. */
function withStarExports(file: string): string[] {
  const stars = readFileSync(file, "utf8").matchAll(/export (?:type )?\* from "(\..*)\.js"/g);
  return [file, ...[...stars].flatMap(([, path]) => withStarExports(join(dirname(file), `${path}.ts`)))];
}

test("the libraries' exports, types included, are pinned", async () => {
  const entries = workspacePackages().flatMap(({ name, dir, manifest }) =>
    Object.keys(manifest.private ? {} : (manifest.exports ?? {})).map((path) => ({
      specifier: `@taskloom/${name}${path.slice(1)}`,
      file: sourceOf(`@taskloom/${name}${path.slice(1)}`) ?? join(dir, "src", path, "index.ts"),
    })),
  );
  const options = { noResolve: true, noLib: true, types: [] };
  const program = ts.createProgram(
    entries.flatMap(({ file }) => withStarExports(file)),
    options,
  );
  const checker = program.getTypeChecker();
  const exported = entries.flatMap(({ specifier, file }) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map(({ name }) => `${specifier} ${name}`),
  );
  const store = createMemoryStore();
  const methods = Object.entries({
    TaskList: createTaskList(store, { owner: "local", actor: "test" }),
    Catalogue: createCatalogue({ store }),
  }).flatMap(([type, object]) => Object.keys(object).map((method) => `${type}.${method}`));
  await expectPinned("exports", [...exported, ...methods]);
});

test("the tools, their arguments, the resources and the prompt are pinned", async () => {
  const { client } = await startStdio(useSandbox(), ["--agent", "--store", "tasks.db"]);
  const unadvertised = createCatalogue({ store: createMemoryStore() }).describe({}, { unadvertised: true });
  const tools = [...(await client.listTools()).tools, ...unadvertised];
  await expectPinned("tools", [
    ...new Set(tools.flatMap(({ name, inputSchema }) => argumentLines(name, inputSchema))),
    ...(await client.listResources()).resources.map(({ uri }) => uri),
    ...(await client.listResourceTemplates()).resourceTemplates.map(({ uriTemplate }) => uriTemplate),
    ...(await client.listPrompts()).prompts.map(({ name }) => `prompt ${name}`),
  ]);
});

test("the flags of taskloom-mcp are pinned", async () => {
  const { env } = useSandbox();
  const help = execFileSync(process.execPath, [binOf("mcp-stdio"), "--help"], { env, encoding: "utf8" });
  await expectPinned("stdio-flags", help.match(/(?<=^ +)--[\w-]+/gm));
});
