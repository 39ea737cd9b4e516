import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { cutText } from "@taskloom/core";
import { childEnvironment, pathVariable, redactSecrets } from "@taskloom/system";
import { scratchIn } from "../../project/folders.js";
import { goCoverFor, goFilesIn } from "../coverage/go-lines.js";
import { announceSettled, linesSeen, type Watch, watchReads } from "../coverage/watch.js";
import { askCargoForTests, cargoTestReader } from "../runners/cargo-test.js";
import { manifestIn } from "../runners/detect-verify.js";
import { askGoForTests, goTestReader } from "../runners/go-test.js";
import { askForJunit, takeJunitFiles } from "../runners/junit-files.js";
import type { LineReader } from "../runners/line-reader.js";
import { claimPytestReports } from "../runners/pytest.js";
import type { ReportPlaces } from "../runners/report-places.js";
import { askForReports, pythonStartUpIn, takeReports } from "../runners/reporters.js";
import { tapReader } from "../runners/tap.js";
import { type ConfinedCommand, runConfined } from "../sandbox/run-confined.js";
import type { TestSite } from "../test-site.js";
import { outputAsFailure } from "./old-failures.js";
import { pythonEnvironment } from "./python-environment.js";
import { isMake, MAKE_GOES_ON, redTargetsIn, type Step, stepsOf, testStepOf } from "./steps.js";
import { failuresIn, NO_SUITE, type SuiteResult, type TestResult } from "./test-results.js";

// Lines that would crowd the failures out of a reply: tests that passed, and where our report went.
const NOISE =
  /^( *[✓✔] |PASS\b| *ok \d+ |JUNIT report written|Test results written to|-+ generated xml file|=== (RUN|PAUSE|CONT|NAME) | *--- PASS: |test .* \.\.\. ok$).*\n?/gm;
/** How the output of Go, Cargo or TAP starts. Until then, it is not worth splitting into lines. */
const FIRST_SIGN =
  /=== RUN|(ok {2}|FAIL|\? {3})\t|"Action":|Running|Doc-tests|^(TAP version|1\.\.\d|(not )?ok \d)/m;
const LONGEST_LINE = 10_000;
/** A task runner that replays a package's output from its cache runs no test there, so none would be reported. */
const NO_REPLAYS = { TURBO_FORCE: "true", NX_SKIP_NX_CACHE: "true", WIREIT_CACHE: "none" };

export interface SuiteOptions {
  watch?: Watch;
  /** Runs each step of the command by itself, if it has several. */
  apart?: boolean;
  /** What compilers put in their caches stays for later runs. */
  fillsCaches?: boolean;
  timeoutMs?: number;
}

/** The variables for any of the project's commands. `CI` keeps runners from watching or asking. */
export async function projectEnvironment({ root, worktree, recipe }: TestSite): Promise<NodeJS.ProcessEnv> {
  const python = await pythonEnvironment({ root, worktree, folder: recipe.folder });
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
  return tests.map(({ id: given, status, file, isFile, message, line }) => {
    const id = local(given);
    const count = (seen.get(id) ?? 0) + 1;
    seen.set(id, count);
    return {
      id: count > 1 ? `${id} (${count})` : id,
      status,
      ...(file && { file }),
      ...(isFile && { isFile }),
      ...(line && { line }),
      ...(message && { message: cutText(redactSecrets(local(message)), 500) }),
    };
  });
}

function joined(lists: readonly (TestResult[] | undefined)[]): TestResult[] | undefined {
  return lists.some(Boolean) ? lists.flatMap((tests) => tests ?? []) : undefined;
}

interface Launch extends Pick<ConfinedCommand, "fills" | "isStep"> {
  cwd: string;
  env: NodeJS.ProcessEnv;
  places: ReportPlaces;
  deadline: number;
}

async function runStep(site: TestSite, line: string, index: number, launch: Launch): Promise<SuiteResult> {
  const { cwd, places, deadline, fills, isStep } = launch;
  const isGoProject = ["go.mod", "go.work"].some((name) => existsSync(join(cwd, name)));
  const asked = askForJunit(askCargoForTests(line), places.reports);
  const go = askGoForTests(asked, isGoProject, goCoverFor(places, index));
  const env = { ...launch.env, ...(go.flags && { GOFLAGS: go.flags }) };
  const [readers, tap] = [[goTestReader(), cargoTestReader()], tapReader()];
  const started = Date.now();
  const claiming = setInterval(() => claimPytestReports(places), 40);
  const limits = { timeoutMs: deadline - started, signal: site.signal };
  const command = { line: go.command, cwd, env, fills, isStep, ...limits, onOutput: feed([...readers, tap]) };
  const result = await runConfined(site, { ...command, outputs: [places.reports, places.coverage] }).finally(
    () => clearInterval(claiming),
  );

  const reported = joined([await takeReports(places), ...readers.map((reader) => reader.results())]);
  const tests = joined([reported, await takeJunitFiles(site.worktree, started, reported)]);
  // A runner that has given its report may print the same tests as TAP.
  return { ...result, tests: tests ?? tap.results() };
}

async function runApart(site: TestSite, steps: readonly Step[], launch: Launch): Promise<SuiteResult> {
  const programs = [launch.cwd, site.worktree].map((dir) => join(dir, "node_modules", ".bin"));
  const env = { ...launch.env, [pathVariable()]: [...programs, launch.env[pathVariable()]].join(delimiter) };
  const results: (SuiteResult & { step: Step; redTargets: string[] })[] = [];
  for (const [index, step] of steps.entries()) {
    if (results.at(-1)?.timedOut) break;
    const own = { ...launch, env: { ...env, ...(isMake(step) && MAKE_GOES_ON) }, isStep: steps.length > 1 };
    const result = await runStep(site, step.line, index, own);
    const redTargets = isMake(step) ? redTargetsIn(result.output) : [];
    results.push({ ...result, ...(redTargets.length > 0 && { ok: false, exitCode: 2 }), step, redTargets });
  }
  const red = results.filter((result) => !result.ok);
  return {
    ok: red.length === 0,
    exitCode: red[0] ? red[0].exitCode : 0,
    timedOut: red.some((result) => result.timedOut),
    tests: joined(results.map((result) => result.tests)),
    output: (red.length > 0 ? red : results).map((result) => result.output).join("\n"),
    redSteps: red.flatMap((result): TestResult[] => {
      const { step, output, redTargets } = result;
      const isBlamed = failuresIn(result).length > 0;
      // Make's output also has what passing tests printed, which grows with each new one.
      if (redTargets.length === 0 || !result.tests)
        return isBlamed ? [] : [outputAsFailure(step.name, output, site.worktree)];
      return redTargets.map((target) => ({ id: `make ${target}`, status: "failed", isFile: true }));
    }),
    isTestStepGreen: !red.some(({ step }) => step === testStepOf(steps)),
  };
}

/** Runs the verify command on what is in the worktree now. */
export async function runSuite(site: TestSite, options: SuiteOptions = {}): Promise<SuiteResult> {
  const { worktree, home, recipe } = site;
  const { watch, apart, timeoutMs = site.timeoutMs } = options;
  if (!recipe.command) return NO_SUITE;
  const [scratch, cwd] = [scratchIn(home), join(worktree, recipe.folder)];
  if (!existsSync(cwd)) return { ...NO_SUITE, ok: false, exitCode: 1, output: `${recipe.folder} is gone.` };
  const places: ReportPlaces = {
    worktree,
    reports: join(scratch, "reports"),
    lines: Object.fromEntries(
      Object.entries(watch?.lines ?? {}).map(([path, lines]) => [join(worktree, path), lines]),
    ),
    coverage: join(scratch, "coverage"),
    settled: join(scratch, "settled"),
  };
  const [own, reporting] = await Promise.all([
    projectEnvironment(site),
    askForReports(scratch, places, recipe.command),
  ]);
  const PYTHONPATH = pythonStartUpIn(scratch) + delimiter + own.PYTHONPATH;
  const steps = apart ? stepsOf(recipe.command, manifestIn(cwd).scripts ?? {}) : [];
  const goFiles = goFilesIn(places);

  const unreadFiles = watchReads(worktree, watch?.files ?? []);
  const started = Date.now();
  const launch: Launch = {
    cwd,
    env: { ...own, ...reporting, ...NO_REPLAYS, PYTHONPATH },
    places,
    deadline: started + timeoutMs,
    fills: options.fillsCaches ? "caches" : undefined,
  };
  const stopAnnouncing = watch && announceSettled(places, watch);
  const result = await (steps.length > 1 || steps.some(isMake)
    ? runApart(site, steps, launch)
    : runStep(site, recipe.command, 0, launch)
  ).finally(stopAnnouncing);
  const { tests, output } = result;
  return {
    ...result,
    durationMs: Date.now() - started,
    tests: tests && tidy(tests, worktree),
    seen: watch && { watch, unread: unreadFiles(), lines: linesSeen(places, watch, goFiles) },
    output: tests ? output.replace(NOISE, "") : output,
  };
}
