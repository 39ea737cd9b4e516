import { ISTANBUL_COUNTS } from "./istanbul-lines.js";

/**
 * The part of the preloaded script that has V8 count what runs. For each script that is a watched file, or that a
 * source map says was built from one, it leaves `<hash>.script` with the text and the map, and a `.v8` file with counts.
 *
 * Counting makes hot code several times slower. So a process starts to count only when it reads such a script, and not
 * at all once other processes have run every watched line of it.
 */
export const RECORD_COVERAGE = String.raw`
function recordCoverage(watched) {
  const { Session } = require("node:inspector");
  const { basename, dirname, sep } = require("node:path");
  const { fileURLToPath } = require("node:url");
  const threads = require("node:worker_threads");
  const { post } = Session.prototype;
  const nativeFolder = process.env.NODE_V8_COVERAGE && resolve(process.env.NODE_V8_COVERAGE);
  const compiled = new Map();
  let [session, isSomeoneCounting, records] = [undefined, false, 0];

  const pathOf = (url) => (url.startsWith("file:") ? fileURLToPath(url) : isAbsolute(url) ? resolve(url) : "");
  const quietly = (work) => (...args) => {
    try {
      work(...args);
    } catch {}
  };
  function ask(inspector, method, parameters) {
    let answer;
    post.call(inspector, method, parameters, (_, result) => (answer = result));
    return answer;
  }

  /** What a loader such as tsx made of the file. */
  function textOf({ scriptId, functions }, path) {
    const onDisk = fs.readFileSync(path, "utf8");
    if (!watched.has(path) || functions[0].ranges[0].endOffset === onDisk.length) return onDisk;
    const inspector = new Session();
    inspector.connect();
    ask(inspector, "Debugger.enable");
    const { scriptSource } = ask(inspector, "Debugger.getScriptSource", { scriptId });
    inspector.disconnect();
    return scriptSource;
  }

  function mapOf(text, path) {
    const at = text.lastIndexOf("# sourceMappingURL=");
    const url = at < 0 ? "" : /=(\S*)/.exec(text.slice(at))[1];
    if (url.startsWith("data:")) return { map: Buffer.from(url.slice(url.indexOf(",") + 1), "base64").toString(), path };
    const file = resolve(dirname(path), url);
    return url && fs.existsSync(file) ? { map: fs.readFileSync(file, "utf8"), path: file } : { path };
  }

  const mayBeBuilt = (file) => !isTool && file.startsWith(places.worktree + sep) && !file.includes("node_modules", places.worktree.length);
  const isSourceIn = (map) => (file) => map?.includes(basename(file));
  function unsettled() {
    const settled = fs.readFileSync(places.settled, "utf8").split("\0");
    return [...watched].filter((file) => !settled.includes(file));
  }

  const record = quietly((script) => {
    const file = pathOf(script.url);
    if (!watched.has(file) && !mayBeBuilt(file)) return;
    const own = [process.pid, threads.threadId, records++, Math.random()].join("-");
    const counted = watched.has(file) && globalThis.__coverage__?.[file];
    if (counted && !counted.inputSourceMap) {
      return fs.writeFileSync(join(places.coverage, own + "${ISTANBUL_COUNTS}"), JSON.stringify(counted));
    }
    const text = compiled.get(file) ?? textOf(script, file);
    const { map, path } = mapOf(text, file);
    if (!watched.has(file) && ![...watched].some(isSourceIn(map))) return;
    const name = join(places.coverage, require("node:crypto").createHash("sha1").update(file + text).digest("hex"));
    const about = { file, text, map, mapFolder: dirname(path), isWrapped: compiled.has(file) };
    if (!fs.existsSync(name + ".script")) fs.writeFileSync(name + ".script", JSON.stringify(about));
    fs.writeFileSync(name + "-" + own + ".v8", JSON.stringify(script.functions));
  });

  // V8 has one set of counts, and reading it clears it. Where the project measures coverage itself, we read along.
  Session.prototype.post = function (method, ...rest) {
    if (method === "Profiler.startPreciseCoverage") isSomeoneCounting = true;
    const callback = rest.at(-1);
    if (method === "Profiler.takePreciseCoverage" && typeof callback === "function") {
      rest[rest.length - 1] = (error, answer) => (answer?.result.forEach(record), callback(error, answer));
    }
    return post.call(this, method, ...rest);
  };
  function takeNativeCounts() {
    require("node:v8").takeCoverage();
    const isOwn = (name) => name.startsWith("coverage-" + process.pid + "-") && name.endsWith("-" + threads.threadId + ".json");
    const name = fs.readdirSync(nativeFolder).filter(isOwn).sort().at(-1);
    const { result } = JSON.parse(fs.readFileSync(join(nativeFolder, name), "utf8"));
    // Node's last file would take the same name if it came within the same millisecond.
    fs.renameSync(join(nativeFolder, name), join(nativeFolder, name.replace(/-\d{13}-/, "-" + (1e12 + records++) + "-")));
    return result;
  }

  const start = quietly(() => {
    if (session || isSomeoneCounting || nativeFolder) return;
    session = new Session();
    session.connect();
    ask(session, "Profiler.enable");
    ask(session, "Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  });
  const finish = quietly(() => {
    if (nativeFolder) return (!isTool || compiled.size > 0) && takeNativeCounts().forEach(record);
    if (!session || isSomeoneCounting) return;
    ask(session, "Profiler.takePreciseCoverage").result.forEach(record);
    ask(session, "Profiler.stopPreciseCoverage");
    session.disconnect();
    session = undefined;
  });
  process.on("exit", finish);

  const spyOn = (owner, name, look) => {
    if (!owner[name]) return;
    owner[name] = new Proxy(owner[name], {
      apply: (target, self, args) => (look(args), Reflect.apply(target, self, args)),
      construct: (target, args, made) => (look(args), Reflect.construct(target, args, made)),
    });
  };
  const looked = new Set();
  const sawRead = quietly(([given]) => {
    const file = session ? "" : pathOf(String(given));
    if (looked.has(file) || !(watched.has(file) || (/\.[cm]?js$/.test(file) && mayBeBuilt(file)))) return;
    looked.add(file);
    const isBehind = watched.has(file) ? (each) => each === file : isSourceIn(mapOf(fs.readFileSync(file, "utf8"), file).map);
    if (unsettled().some(isBehind)) start();
  });
  if (!isTool) {
    // Node's own loaders read through these.
    for (const name of ["readFileSync", "openSync"]) spyOn(require("node:fs"), name, sawRead);
    spyOn(require("node:fs").promises, "readFile", sawRead);
    // Other loaders read on a thread of their own, where this one cannot see it.
    const sawLoader = quietly(() => unsettled().length > 0 && start());
    spyOn(require("node:module"), "register", sawLoader);
    if (/--(experimental-)?loader\b/.test([...process.execArgv, process.env.NODE_OPTIONS].join(" "))) sawLoader();
  }

  // Jest and Vitest compile each module through node:vm, so their workers count only once a watched file comes.
  const vm = require("node:vm");
  const sawCode = quietly(([text, ...rest]) => {
    const options = rest.find((arg) => arg?.filename ?? arg?.identifier);
    const file = pathOf(options?.filename ?? options?.identifier ?? "");
    if (!watched.has(file)) return;
    if (isTool && process.send && compiled.size === 0) {
      process.once("SIGTERM", () => (finish(), process.kill(process.pid, "SIGTERM")));
    }
    compiled.set(file, text);
    if (unsettled().includes(file)) start();
  });
  for (const name of ["Script", "SourceTextModule", "compileFunction", "runInThisContext", "runInContext"]) spyOn(vm, name, sawCode);
  // While V8 counts, it frees no code, so counting ends with each of Jest's test files.
  const { createContext } = vm;
  vm.createContext = (...args) => (session && /jest-environment/.test(new Error().stack) && finish(), createContext(...args));

  // A pool ends its workers without letting them exit, so they are first asked to write their counts.
  const channelOf = (threadId) => new threads.BroadcastChannel("taskloom-coverage-" + threadId);
  if (!isMainThread) {
    const channel = channelOf(threads.threadId);
    channel.onmessage = () => (finish(), channel.postMessage("written"));
    channel.unref();
  } else if (/\/(vitest|ava)(\.mjs|\/entrypoints\/.*)?$/.test(main)) {
    const PATIENCE_MS = 5000;
    const { terminate } = threads.Worker.prototype;
    threads.Worker.prototype.terminate = async function () {
      if (this.threadId < 0) return terminate.call(this);
      const channel = channelOf(this.threadId);
      await new Promise((done) => {
        channel.onmessage = done;
        this.once("exit", done);
        setTimeout(done, PATIENCE_MS).unref();
        channel.postMessage("write");
      });
      channel.close();
      return terminate.call(this);
    };
    const { prototype } = require("node:child_process").ChildProcess;
    const { kill } = prototype;
    prototype.kill = function (signal) {
      if (signal !== "SIGKILL" || !this.killed) return kill.call(this, signal);
      return Boolean(setTimeout(() => kill.call(this, signal), PATIENCE_MS).unref());
    };
  }
}
// These load none of the project's code as Node modules, and counting would only slow them down.
const isTool = /\/(npm|npx|pnpm|yarn|tsc|eslint|jest|vitest)(\.[cm]?js)?$|\/node_modules\/(npm|jest-worker|vitest|tinypool)\//.test(main);
const watchedScripts = Object.keys(places.lines).filter((path) => !/\.(py|go)$/.test(path));
if (watchedScripts.length > 0 && process.features.inspector) recordCoverage(new Set(watchedScripts));
`;
