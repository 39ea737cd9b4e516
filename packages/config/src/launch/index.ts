// Compiling takes much of a program's start. So tooling/build turns the program into CommonJS chunks and saves V8's code
// for each, and this file loads them. Node's own compile cache is slower: see Start-up in docs/performance.md.
import type { Script } from "node:vm";

// An `import` of these would also load each part that they keep for first use.
const { existsSync, readFileSync } = process.getBuiltinModule("node:fs");
const { createRequire } = process.getBuiltinModule("node:module");
const { join } = process.getBuiltinModule("node:path");
const { fileURLToPath } = process.getBuiltinModule("node:url");
const vm = process.getBuiltinModule("node:vm");

/** The chunks' folder, beside `main.js`. */
export const CHUNK_FOLDER = "program";

/** What a chunk has in place of `import.meta.url`: the address of `main.js`. */
export const ENTRY_URL = "__entryUrl";

/** Saved code fits only the Node that made it. Any other finds none, and compiles the source. */
export const savedCodeOf = (folder: string, chunk: string): string =>
  join(folder, `${process.version}-${process.platform}-${process.arch}`, `${chunk}.bin`);

export function compileChunk(folder: string, chunk: string, cachedData?: Buffer): Script {
  const filename = join(folder, chunk);
  const source = `(function (module, require, ${ENTRY_URL}) {"use strict";${readFileSync(filename, "utf8")}\n})`;
  return new vm.Script(source, { filename, cachedData });
}

/** Gives the `require` of the program's chunks. It leaves packages and Node's own modules to Node. */
export function chunkLoader(entryUrl: string): (name: string) => unknown {
  const folder = fileURLToPath(new URL(CHUNK_FOLDER, entryUrl));
  const requireOther = createRequire(entryUrl);
  const modules = new Map<string, { exports: unknown }>();
  return function load(name) {
    if (!name.startsWith("./")) return requireOther(name);
    let module = modules.get(name);
    if (!module) {
      module = { exports: {} };
      modules.set(name, module);
      try {
        const saved = savedCodeOf(folder, name);
        const script = compileChunk(folder, name, existsSync(saved) ? readFileSync(saved) : undefined);
        script.runInThisContext()(module, load, entryUrl);
      } catch (error) {
        // Or else the next caller would get its empty exports, and never learn the cause.
        modules.delete(name);
        throw error;
      }
    }
    return module.exports;
  };
}
