import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { setFlagsFromString } from "node:v8";
import type { Options } from "tsup";
import {
  CHUNK_FOLDER,
  compileChunk,
  ENTRY_URL,
  savedCodeOf,
} from "../../packages/config/src/launch/index.js";
import { asCommonJs } from "./commonjs-chunks.js";
import { appBuild } from "./presets.js";

const outDir = join("dist", CHUNK_FOLDER);
// The few chunks past this size are seldom loaded, and their code would double the package.
const LARGEST_SAVED_BYTES = 800_000;

/** Loaded before a rehearsal. As that ends, it saves each chunk's code, which then holds only the functions that ran. */
const recorder = (codeFolder: string): string => `
  const [fs, path, vm] = ["node:fs", "node:path", "node:vm"].map(require);
  // V8 refuses code that was saved under other flags than a program starts with.
  require("node:v8").setFlagsFromString = () => {};
  vm.Script = class extends vm.Script {
    constructor(source, options) {
      super(source, options);
      const file = path.join(${JSON.stringify(codeFolder)}, path.basename(options.filename) + ".bin");
      process.on("exit", (code) => code === 0 && fs.writeFileSync(file, this.createCachedData()));
    }
  };`;

/** One run of `main.js`, among those that have to start quickest. */
export interface Rehearsal {
  args: string[];
  stdin?: string;
}

/** Runs the program on a scratch list. Code that holds only what it used loads in about half the time. */
function rehearse(rehearsals: readonly Rehearsal[], codeFolder: string): void {
  const home = mkdtempSync(join(tmpdir(), "taskloom-build-"));
  const preload = join(home, "recorder.cjs");
  writeFileSync(preload, recorder(codeFolder));
  const env = {
    HOME: home,
    USERPROFILE: home,
    TASKLOOM_STORE: join(home, "tasks.db"),
    TASKLOOM_BACKUP_DIR: home,
  };
  for (const { args, stdin } of rehearsals)
    spawnSync(process.execPath, ["--require", preload, resolve("dist", "main.js"), ...args], {
      cwd: home,
      env,
      input: stdin,
      timeout: 60_000,
    });
  rmSync(home, { recursive: true, force: true });
}

function saveCode(rehearsals: readonly Rehearsal[]): void {
  const codeFolder = resolve(dirname(savedCodeOf(outDir, "")));
  rmSync(codeFolder, { recursive: true, force: true });
  mkdirSync(codeFolder);
  rehearse(rehearsals, codeFolder);
  for (const chunk of readdirSync(outDir).filter((name) => name.endsWith(".cjs"))) {
    const file = savedCodeOf(outDir, chunk);
    if (existsSync(file) || statSync(join(outDir, chunk)).size > LARGEST_SAVED_BYTES) continue;
    // V8 compiles a function at its first call, unless told otherwise. It refuses code saved under other flags.
    setFlagsFromString("--no-lazy");
    const script = compileChunk(outDir, chunk);
    setFlagsFromString("--lazy");
    writeFileSync(file, script.createCachedData());
  }
}

/** Node starts a script sooner than an ES module, and `dist/package.json` tells it that `main.js` is one. */
const AS_SCRIPT: Options = {
  format: "cjs",
  outExtension: () => ({ js: ".js" }),
  define: { "import.meta.url": ENTRY_URL },
  banner: { js: `"use strict"; const ${ENTRY_URL} = require("node:url").pathToFileURL(__filename).href;` },
};

/** An app that has to start quickly. Each of `launchers` is a few lines that load one of `programs` with `chunkLoader`. */
export function savedCodeBuild(
  launchers: Record<string, string>,
  programs: Record<string, string>,
  rehearsals: readonly Rehearsal[],
  plugins?: Options["esbuildPlugins"],
): Options[] {
  const program = appBuild(programs, plugins);
  // The two builds run side by side, and a rehearsal needs both.
  let unfinished = 2;
  const onSuccess = async (): Promise<void> => {
    if (--unfinished > 0) return;
    writeFileSync(join("dist", "package.json"), '{ "type": "commonjs" }\n');
    saveCode(rehearsals);
  };
  return [
    {
      ...appBuild(launchers),
      banner: {},
      splitting: false,
      clean: [`!${CHUNK_FOLDER}/**`],
      ...AS_SCRIPT,
      onSuccess,
    },
    {
      ...program,
      outDir,
      banner: {},
      outExtension: () => ({ js: ".cjs" }),
      esbuildPlugins: [...(program.esbuildPlugins ?? []), asCommonJs],
      onSuccess,
    },
  ];
}
