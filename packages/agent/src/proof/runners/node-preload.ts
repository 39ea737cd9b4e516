import { RECORD_COVERAGE } from "../coverage/node-recorder.js";
import type { ReportPlaces } from "./report-places.js";

// The parts of a script that every Node process of the test command loads first.

const START = String.raw`
// A copy, since a test may replace these functions with mocks.
const fs = { ...require("node:fs") };
const { isAbsolute, join, relative, resolve } = require("node:path");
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

/** Vitest, Jest and Ava take reporters only as arguments. Stopping at an old failure would hide the new ones after it. */
const ARGUMENTS = String.raw`
function addArguments(added) {
  markAsRunner();
  const bail = process.argv.findIndex((arg) => /^--bail(=|$)/.test(arg));
  if (bail > 0) process.argv.splice(bail, /^\d+$/.test(process.argv[bail + 1] ?? "") ? 2 : 1);
  const end = process.argv.indexOf("--");
  process.argv.splice(end < 0 ? process.argv.length : end, 0, "--bail=0", ...added);
}
/** The values of an option, which may be written with or without "=". They are taken out of the arguments. */
function takeOption(name) {
  const values = [];
  for (let at; (at = process.argv.findIndex((arg) => arg.split("=")[0] === name)) > 0; ) {
    const [arg] = process.argv.splice(at, 1);
    values.push(arg.includes("=") ? arg.slice(name.length + 1) : process.argv.splice(at, 1)[0]);
  }
  return values;
}
const copyAtExit = (from, to) => process.on("exit", () => fs.existsSync(from) && fs.copyFileSync(from, to));
if (mayReport && /\/vitest(\.mjs)?$/.test(main)) {
  // One file for all reporters has to become one for each, or ours would write to it too.
  const [[shared], reporters] = [takeOption("--outputFile"), takeOption("--reporter")];
  const own = takeOption("--outputFile.junit")[0] ?? (reporters.includes("junit") ? shared : undefined);
  if (own) copyAtExit(resolve(own), report + ".xml");
  const others = shared ? reporters.filter((name) => /^\w+$/.test(name) && name !== "junit") : [];
  addArguments([
    ...[...new Set([...reporters, "default", "junit"])].map((name) => "--reporter=" + name),
    ...others.map((name) => "--outputFile." + name + "=" + shared),
    "--outputFile.junit=" + (own ?? report + ".xml"),
  ]);
}
if (mayReport && /\/(\.?bin\/jest(\.js)?|react-scripts\/scripts\/test\.js)$/.test(main)) {
  const [own] = takeOption("--outputFile");
  if (own) copyAtExit(resolve(own), report + ".jest");
  addArguments(["--json", "--outputFile=" + (own ?? report + ".jest")]);
}
if (mayReport && /\/(\.bin\/ava|ava\/entrypoints\/cli\.m?js)$/.test(main)) {
  markAsRunner();
  process.argv.splice(2, 0, "--tap", "--no-fail-fast");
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
    tests.push({ id, status, isFile: test.type === "hook", message: error && String(error.message), trace: error?.stack });
  };
  const neverBail = (suite) => (suite.bail(false), suite.suites.forEach(neverBail));
  neverBail(runner.suite);
  let hasEnded = false;
  runner.on("pass", note("passed")).on("fail", note("failed")).on("pending", note("skipped"));
  runner.on("end", () => (hasEnded = true));
  process.on("exit", () => {
    const message = "The process exited before the tests had ended.";
    if (!hasEnded) tests.push({ id: "mocha", status: "failed", isFile: true, message });
    fs.writeFileSync(report + ".json", JSON.stringify(tests));
  });
}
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

/** A CommonJS script that has Vitest, Jest, Ava and Mocha report each test, and records which watched code runs. */
export const nodePreload = (places: ReportPlaces): string =>
  [`const places = ${JSON.stringify(places)};`, START, ARGUMENTS, MOCHA, RECORD_COVERAGE].join("\n");
