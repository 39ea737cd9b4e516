import type { ReportPlaces } from "./report-places.js";

// The parts of a script that every Node process of the test command loads first.

const START = String.raw`
const fs = require("node:fs");
const { isAbsolute, join, relative } = require("node:path");
const { isMainThread } = require("node:worker_threads");
const main = (process.argv[1] ?? "").replaceAll("\\", "/");
const startFolder = process.cwd();
const folder = relative(places.worktree, startFolder);
const report = join(places.reports, encodeURIComponent(folder) + "@" + Date.now() + "-" + process.pid);
// A runner that a test starts, or that runs outside the project, is not the project's suite.
const mayReport =
  isMainThread && !folder.startsWith("..") && !isAbsolute(folder) &&
  !process.env.NODE_TEST_CONTEXT && process.env.INSIDE_TESTS_OF !== places.reports;
const markAsRunner = () => (process.env.INSIDE_TESTS_OF = places.reports);
`;

/** Vitest and Jest take reporters only as arguments. Stopping at an old failure would hide the new ones after it. */
const VITEST_AND_JEST = String.raw`
function addArguments(added) {
  markAsRunner();
  const bail = process.argv.findIndex((arg) => /^--bail(=|$)/.test(arg));
  if (bail > 0) process.argv.splice(bail, /^\d+$/.test(process.argv[bail + 1] ?? "") ? 2 : 1);
  const end = process.argv.indexOf("--");
  process.argv.splice(end < 0 ? process.argv.length : end, 0, "--bail=0", ...added);
}
const ownOutput = process.argv.find((arg) => /^--outputFile/.test(arg));
if (mayReport && !ownOutput && /\/vitest(\.mjs)?$/.test(main)) {
  addArguments(["--reporter=default", "--reporter=junit", "--outputFile.junit=" + report + ".xml"]);
}
if (mayReport && /\/(\.?bin\/jest(\.js)?|react-scripts\/scripts\/test\.js)$/.test(main)) {
  const file = report + ".jest";
  if (!ownOutput) addArguments(["--json", "--outputFile=" + file]);
  else {
    const own = ownOutput.split("=")[1] ?? process.argv[process.argv.indexOf(ownOutput) + 1];
    addArguments([]);
    process.on("exit", () => fs.existsSync(own) && fs.copyFileSync(own, file));
  }
}
`;

/** Mocha has room for one reporter, which is the project's. So this listens to its runner, as a reporter would. */
const MOCHA = String.raw`
const isMocha = /\/(\.?bin\/_?mocha(\.c?js)?|mocha\/lib\/cli\/cli\.c?js)$/.test(main);
function listenTo(runner) {
  markAsRunner();
  const tests = [];
  const note = (status) => (test, error) => {
    const file = test.file ? [relative(startFolder, test.file).replaceAll("\\", "/")] : [];
    const id = [...file, ...(test.titlePath?.() ?? [test.fullTitle()])].join(" > ");
    tests.push({ id, status, isFile: test.type === "hook", message: error && String(error.message) });
  };
  const neverBail = (suite) => (suite.bail(false), suite.suites.forEach(neverBail));
  neverBail(runner.suite);
  let hasEnded = false;
  runner.on("pass", note("passed")).on("fail", note("failed")).on("pending", note("skipped"));
  runner.on("end", () => (hasEnded = true));
  process.on("exit", () => {
    const message = "The process exited before the tests had ended.";
    if (!hasEnded) tests.push({ id: "mocha", status: "failed", isFile: true, message });
    writeFileSync(report + ".json", JSON.stringify(tests));
  });
}
// Taken now, since a test may replace it with a mock.
const { writeFileSync } = fs;
if (mayReport && isMocha) {
  const { prototype } = require("node:events");
  const { emit } = prototype;
  prototype.emit = function (event, ...rest) {
    if (event === "start" && this.suite?.root) {
      prototype.emit = emit;
      listenTo(this);
    }
    return emit.call(this, event, ...rest);
  };
}
`;

/** Jest and Vitest run each module through node:vm. What Node loads itself, the inspector lists at the end. */
const WATCH_LOADING = String.raw`
const { appendFileSync, existsSync } = fs;
if (places.watched.length > 0 && !existsSync(places.loadedLog)) {
  const { fileURLToPath } = require("node:url");
  const watched = new Map(places.watched.map((path) => [path.replaceAll("\\", "/"), path]));
  const saw = (name) => {
    try {
      const path = (name.startsWith("file:") ? fileURLToPath(name) : name).replaceAll("\\", "/");
      if (watched.has(path)) appendFileSync(places.loadedLog, watched.get(path) + "\n");
      watched.delete(path);
    } catch {}
  };
  const vm = require("node:vm");
  const sawOptions = (args) => saw(args.find((arg) => arg?.filename)?.filename ?? "");
  for (const name of ["Script", "compileFunction", "runInThisContext", "runInContext"]) {
    vm[name] = new Proxy(vm[name], {
      apply: (target, self, args) => (sawOptions(args), Reflect.apply(target, self, args)),
      construct: (target, args, made) => (sawOptions(args), Reflect.construct(target, args, made)),
    });
  }
  if (isMainThread && (isMocha || process.env.NODE_TEST_CONTEXT) && process.features.inspector) {
    process.on("exit", () => {
      if (existsSync(places.loadedLog)) return;
      const session = new (require("node:inspector").Session)();
      session.connect();
      session.on("Debugger.scriptParsed", ({ params }) => saw(params.url));
      session.post("Debugger.enable");
      session.disconnect();
    });
  }
}
`;

/** A CommonJS script that has Vitest, Jest and Mocha report each test, and notes the watched files that are loaded. */
export const nodePreload = (places: ReportPlaces): string =>
  [`const places = ${JSON.stringify(places)};`, START, VITEST_AND_JEST, MOCHA, WATCH_LOADING].join("\n");
