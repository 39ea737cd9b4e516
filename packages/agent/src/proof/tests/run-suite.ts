import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { cutText } from "@taskloom/core";
import { childEnvironment, redactSecrets } from "@taskloom/system";
import { scratchIn } from "../../project/folders.js";
import { askCargoForTests, cargoTestReader } from "../runners/cargo-test.js";
import { askGoForTests, goTestReader } from "../runners/go-test.js";
import { takeJunitFiles } from "../runners/junit-files.js";
import type { LineReader } from "../runners/line-reader.js";
import { claimPytestReports } from "../runners/pytest.js";
import type { ReportPlaces } from "../runners/report-places.js";
import { askForReports, collectReports, loadedFiles, pythonStartUpIn } from "../runners/reporters.js";
import { runConfined } from "../sandbox/run-confined.js";
import type { TestSite } from "../test-site.js";
import { pythonEnvironment } from "./python-environment.js";
import { NO_SUITE, type SuiteResult, type TestResult } from "./test-results.js";
import { isUnread, markUnread } from "./unread-files.js";

// Lines that would crowd the failures out of a reply: tests that passed, and where our report went.
const NOISE =
  /^( *[✓✔] |PASS\b|JUNIT report written|Test results written to|-+ generated xml file|=== (RUN|PAUSE|CONT|NAME) | *--- PASS: |test .* \.\.\. ok$).*\n?/gm;
/** How the output of Go or Cargo starts. Until then, it is not worth splitting into lines. */
const FIRST_SIGN = /=== RUN|(ok {2}|FAIL|\? {3})\t|"Action":|Running|Doc-tests/;
const LONGEST_LINE = 10_000;
/** A task runner that replays a package's output from its cache runs no test there, so none would be reported. */
const NO_REPLAYS = { TURBO_FORCE: "true", NX_SKIP_NX_CACHE: "true", WIREIT_CACHE: "none" };

export interface SuiteOptions {
  /** Source files, of which the result says whether they were loaded. */
  watch?: readonly string[];
  timeoutMs?: number;
}

/** The variables for any of the project's commands. `CI` keeps runners from watching or asking. */
export async function projectEnvironment({
  root,
  worktree,
  home,
  recipe,
}: TestSite): Promise<NodeJS.ProcessEnv> {
  const python = await pythonEnvironment({ root, worktree, folder: recipe.folder, scratch: scratchIn(home) });
  return { CI: "true", NO_COLOR: "1", ...childEnvironment(), ...python };
}

/** Makes a function that takes output in pieces of any size, and gives it to the readers line by line. */
function feed(readers: readonly LineReader[]): (text: string) => void {
  let [rest, hasBegun] = ["", false];
  return (text) => {
    hasBegun ||= FIRST_SIGN.test(rest + text);
    if (!hasBegun) {
      rest = (rest + text).slice(-LONGEST_LINE);
      return;
    }
    const lines = (rest + text).split("\n");
    rest = (lines.pop() ?? "").slice(-LONGEST_LINE);
    for (const line of lines) {
      const end = line.slice(-LONGEST_LINE).trimEnd();
      const plain = end.includes("\u001b") ? stripVTControlCharacters(end) : end;
      for (const reader of readers) reader.read(plain);
    }
  };
}

/** Names are made the same in every checkout, and tests that share one are numbered. */
function tidy(tests: readonly TestResult[], worktree: string): TestResult[] {
  const seen = new Map<string, number>();
  const local = (text: string): string => text.replaceAll(worktree, ".");
  return tests.map(({ id: given, status, isFile, message }) => {
    const id = local(given);
    const count = (seen.get(id) ?? 0) + 1;
    seen.set(id, count);
    return {
      id: count > 1 ? `${id} (${count})` : id,
      status,
      ...(isFile && { isFile }),
      ...(message && { message: cutText(redactSecrets(local(message)), 500) }),
    };
  });
}

function joined(lists: readonly (TestResult[] | undefined)[]): TestResult[] | undefined {
  return lists.some(Boolean) ? lists.flatMap((tests) => tests ?? []) : undefined;
}

/** Runs the verify command on what is in the worktree now. */
export async function runSuite(site: TestSite, options: SuiteOptions = {}): Promise<SuiteResult> {
  const { worktree, home, recipe, signal } = site;
  const { watch = [], timeoutMs = site.timeoutMs } = options;
  if (!recipe.command) return NO_SUITE;
  const [scratch, cwd] = [scratchIn(home), join(worktree, recipe.folder)];
  if (!existsSync(cwd)) return { ...NO_SUITE, ok: false, exitCode: 1, output: `${recipe.folder} is gone.` };
  const places: ReportPlaces = {
    worktree,
    reports: join(scratch, "reports"),
    watched: watch.map((path) => join(worktree, path)),
    loadedLog: join(scratch, "loaded", "files.txt"),
  };
  const isGoProject = ["go.mod", "go.work"].some((name) => existsSync(join(cwd, name)));
  const go = askGoForTests(askCargoForTests(recipe.command), isGoProject);
  const [own, reporting] = await Promise.all([
    projectEnvironment(site),
    askForReports(scratch, places, recipe.command),
  ]);
  const env = {
    ...own,
    ...reporting,
    ...NO_REPLAYS,
    ...(go.flags && { GOFLAGS: go.flags }),
    PYTHONPATH: pythonStartUpIn(scratch) + delimiter + own.PYTHONPATH,
  };

  const readers = [goTestReader(), cargoTestReader()];
  for (const file of places.watched) markUnread(file);
  const started = Date.now();
  const claiming = setInterval(() => claimPytestReports(places), 40);
  const command = { line: go.command, cwd, env, timeoutMs, signal, onOutput: feed(readers) };
  const result = await runConfined(site, {
    ...command,
    outputs: [places.reports, dirname(places.loadedLog)],
  }).finally(() => clearInterval(claiming));
  const durationMs = Date.now() - started;

  const reported = joined([await collectReports(places), ...readers.map((reader) => reader.results())]);
  const tests = joined([reported, await takeJunitFiles(worktree, started, reported)]);
  const loaded = loadedFiles(places);
  return {
    ...result,
    durationMs,
    tests: tests && tidy(tests, worktree),
    loaded: watch.filter((path) => loaded.has(join(worktree, path))),
    unread: watch.filter((path) => isUnread(join(worktree, path))),
    output: tests ? result.output.replace(NOISE, "") : result.output,
  };
}
