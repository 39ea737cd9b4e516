import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CHUNK_FOLDER, chunkLoader } from "@taskloom/config/launch";
import { useSandbox } from "@taskloom/test-support";
import { expect, test } from "vitest";

test("a chunk that fails to load names the cause each time, and loads once that is mended", () => {
  const { dir } = useSandbox();
  const write = (name, code) => writeFileSync(join(dir, CHUNK_FOLDER, name), code);
  mkdirSync(join(dir, CHUNK_FOLDER));
  write("outer.cjs", 'module.exports = require("./inner.cjs");');
  const load = chunkLoader(pathToFileURL(join(dir, "main.js")).href);
  expect(() => load("./outer.cjs")).toThrow(/ENOENT.*inner\.cjs/);
  expect(() => load("./outer.cjs")).toThrow(/ENOENT.*inner\.cjs/);
  write("inner.cjs", "module.exports = { answer: 42 };");
  expect(load("./outer.cjs")).toEqual({ answer: 42 });
});
