import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { REPO_ROOT, useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";
import { importCircles, importFaults } from "../checks/import-direction.js";

test("imports point one way", () => {
  expect(importFaults(REPO_ROOT)).toEqual([]);
});

test("no imports go in a circle", () => {
  expect(importCircles(REPO_ROOT)).toEqual([]);
});

test("a circle is found, also through a type or an import on first use", () => {
  const { dir } = useSandbox();
  const src = join(dir, "packages", "core", "src");
  for (const folder of [src, join(dir, "apps")]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(src, "..", "package.json"), "{}");
  writeFileSync(join(src, "a.ts"), 'import type { B } from "./b.js"; import "./c.js";');
  writeFileSync(join(src, "b.tsx"), 'import "./c.js"; await import("./a.js");');
  writeFileSync(join(src, "c.ts"), "");
  expect(importCircles(dir)).toEqual(["packages/core/src/a → packages/core/src/b → packages/core/src/a"]);
});

test("each kind of wrong import is found", () => {
  const { dir } = useSandbox();
  const sources = {
    "packages/core": 'import "node:fs"; import "yaml"; import "zod";',
    "packages/tools":
      'export * from "@taskloom/mcp"; await import("../../core/src/a.js"); import "left-pad";',
    "apps/cli": 'import type { Client } from "@modelcontextprotocol/sdk/client/index.js";',
  };
  for (const [folder, source] of Object.entries(sources)) {
    mkdirSync(join(dir, folder, "src"), { recursive: true });
    writeFileSync(join(dir, folder, "package.json"), '{"dependencies":{"zod":"*"}}');
    writeFileSync(join(dir, folder, "src", "a.ts"), source);
  }
  expect(importFaults(dir).map((fault) => fault.split(", ")[1])).toEqual([
    "but core does no I/O",
    "but core depends on zod alone",
    "against the direction",
    "which is outside its package",
    "which its package.json does not declare",
    "which is for servers",
  ]);
});
