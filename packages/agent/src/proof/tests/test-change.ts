// The tests' verdict on a change. A green one mostly takes at most three runs: the change, its new tests on the old code,
// and the old tests on its new code.
import { isDeepStrictEqual } from "node:util";
import { addToFirstLine, someOf } from "../../refusals.js";
import { type ChangedSource, lineEvidence, linesToWatch, sourcesAmong } from "../coverage/changed-lines.js";
import type { Watch } from "../coverage/watch.js";
import type { Findings } from "../guards/guard-diff.js";
import { linesRunBy } from "../guards/runner-settings.js";
import type { TestEdit } from "../guards/test-edits.js";
import { inputsOf, valueModulesOf } from "../guards/test-inputs.js";
import { type Case, isAccepted, type Ruling, refused } from "../ruling.js";
import { skippedBySandbox } from "../sandbox/blocked.js";
import type { TestSite } from "../test-site.js";
import { baselineOf, cannotTest, couldNotRun, stillCannotRun } from "./baseline.js";
import { type Comparison, compareResults } from "./compare-results.js";
import { countsOf, redBefore, runNewTestsOnOldCode, type Tested } from "./evidence.js";
import { endOfOutput, needsOutput } from "./failure-text.js";
import { allLost, couldBeRenames, isWrittenIn, withoutAllowedLosses } from "./lost-tests.js";
import { addedAmong, checkMustPass, checkRedBefore } from "./must-pass.js";
import { hiddenBy } from "./old-tests.js";
import { adviceOnEditorsFiles, findSetupFault } from "./setup-faults.js";
import { failuresIn, NO_SUITE, newFailuresIn, ranIn, type SuiteResult } from "./test-results.js";
import { keepResult, knownResult, likeBaseline, testOnce, testTree } from "./test-tree.js";

/** A change, with what its diff shows. */
export interface Examined extends Case {
  /** Here the base is a tree. */
  base: string;
  /** The change brings the project's first test command, so there is nothing to run on the base. */
  isFirstSuite?: boolean;
  paths: string[];
  findings: Findings;
  /** Its edits to tests. Those that only a run of the tests shows are added then. */
  edits: TestEdit[];
}

export const pathsOf = (edits: readonly TestEdit[]): string[] => edits.map((edit) => edit.change.path);
const isGranted = ({ grants }: Case, path: string): boolean => grants === "all" || grants.includes(path);
export const unallowedIn = (work: Examined, edits = work.edits): TestEdit[] =>
  edits.filter((edit) => !isGranted(work, edit.change.path));

export function needingConsent(edits: readonly TestEdit[], why: string): Ruling {
  const altered = edits.filter((edit) => edit.alters || edit.suppresses);
  const paths = pathsOf(altered.length > 0 ? altered : edits);
  const what =
    altered.length > 0 ? "existing tests, or what decides their outcome" : "how the existing tests run";
  const detail =
    altered.length > 0 && altered.every((edit) => !edit.alters)
      ? `The work switches off a check with a comment in ${someOf(paths)}. ${why}\nTake that out, and mend what the check finds.`
      : `The work changes ${what}: ${someOf(paths)}. ${why}\nPut them back; adding tests is allowed.`;
  return { ...refused(detail), needsConsent: paths };
}

function essenceOf(result: SuiteResult): string {
  const failures = failuresIn(result);
  // A file that cannot be loaded has the same message whatever is wrong with it.
  if (failures.length > 0 && !failures.some((test) => test.isFile)) return JSON.stringify(failures);
  return result.output.replace(/\d+\.\d+|\d+ ?m?s\b|\d\d:\d\d:\d\d|@[\d-]+\.\w+/g, "");
}

function failed(
  site: TestSite,
  now: SuiteResult,
  { verdict, reason, failing }: Comparison,
  advice = "",
): Ruling {
  const output = needsOutput(now, failing) ? `\n${endOfOutput(now.output, site.worktree)}` : "";
  return { verdict, failing, detail: reason + advice + output, essence: reason + essenceOf(now) };
}

/** For a red comparison. Where tests were only lost, it names the files for which consent would do. */
function turnedDown(
  site: TestSite,
  work: Examined,
  tested: Tested,
  owed: SuiteResult,
  comparison: Comparison,
): Ruling {
  const { baseline, now } = tested;
  const lost = allLost(owed, now);
  const documented = work.paths.filter((path) => lost.some((test) => isWrittenIn(path, test)));
  const altered = [...new Set([...pathsOf(unallowedIn(work).filter((edit) => edit.alters)), ...documented])];
  const onlyLoses = altered.length > 0 && isAccepted(compareResults(baseline, now, true).verdict);
  // The tests that were allowed to go are not named, unless no test at all is left.
  const ofOwed = compareResults(owed, now);
  const fault = isAccepted(ofOwed.verdict) || ranIn(now).length === 0 ? comparison : ofOwed;
  return onlyLoses
    ? { ...failed(site, now, fault, " Put them back."), needsConsent: altered }
    : failed(site, now, fault);
}

/** Undefined where the edits to tests hide nothing. */
async function objectionOfOldTests(
  site: TestSite,
  work: Examined,
  tested: Tested,
  onOld: SuiteResult,
): Promise<Ruling | undefined> {
  const { baseline } = tested;
  // Taking a mark off makes the tests stricter, so it has to turn the old code red.
  const isStricter = newFailuresIn(onOld, baseline).length > 0 || (baseline.ok && !onOld.ok);
  // Where each test is reported, a program that the test script names is code like any other: if it stopped tests
  // from running, they would be missed.
  const edits = unallowedIn(work)
    .filter(({ role, isHarmless }) => !isHarmless && (role !== "program" || !baseline.tests))
    .map((edit) => ({
      ...edit,
      pieces: edit.pieces.map((piece) =>
        piece.kind === "mark" && !isStricter ? { ...piece, kind: undefined } : piece,
      ),
    }));
  // A module of plain values may be code under test, or what the tests expect. So it is tried as each.
  const values = unallowedIn(work, await valueModulesOf(site.repository, work, tested.now.seen));
  for (const suspects of values.length > 0 ? [edits, values] : [edits]) {
    const hidden = await hiddenBy(site, [...new Set([...edits, ...suspects])], tested);
    if (!hidden) continue;
    const ruling = needingConsent(suspects, hidden.reason ?? "");
    const output = hidden.failing ? "" : `\n${endOfOutput(hidden.output, site.worktree)}`;
    return { ...ruling, failing: hidden.failing, detail: ruling.detail + output, essence: ruling.detail };
  }
  return undefined;
}

function doubtAboutExitCode({ findings, edits }: Examined): string | undefined {
  if (findings.exits.length > 0) {
    return `${someOf(findings.exits)} can end the process with success, and an exit code cannot show that the tests still ran.`;
  }
  if (!edits.some((edit) => edit.role === "settings" && edit.removes)) return undefined;
  return "The test runner's settings changed, and an exit code cannot show that any test still runs.";
}

/** Programs that run several steps or packages, and stop at the first that is red. */
const RUNS_STEPS =
  /\.(ba)?sh\b|\b(just|run-s|npm-run-all|turbo|nx|lerna|tox|nox)\b|\bpnpm (-r|--recursive)\b/;

function doubtAboutLaterSteps({ findings }: Examined, now: SuiteResult): string | undefined {
  const line =
    now.ok || now.isTestStepGreen
      ? undefined
      : linesRunBy(findings.runner).find((each) => RUNS_STEPS.test(each));
  return line && `${line} was red before, and may have stopped before its later steps.`;
}

/** For work that nothing speaks against. It has passed only if the tests ran it, or were red without it. */
function weigh(
  site: TestSite,
  work: Examined,
  tested: Tested,
  { onOld, sources, comparison }: { onOld: SuiteResult; sources: ChangedSource[]; comparison: Comparison },
): Ruling {
  const { baseline, now } = tested;
  const evidence = countsOf(baseline, now);
  const inputs = pathsOf(work.edits.filter((edit) => edit.role === "input"));
  const code = sources.filter(({ path }) => !inputs.includes(path));
  const { lines, sentences = [], doubt } = site.canary && now.seen ? lineEvidence(code, now.seen) : {};
  const red = redBefore(tested, onOld);
  const why =
    (now.tests ? undefined : doubtAboutExitCode(work)) ??
    doubtAboutLaterSteps(work, now) ??
    (red.isShown ? undefined : doubt);
  const summary = [
    `${evidence.summary}.`,
    ...sentences,
    ...red.sentences,
    ...(red.isShown || why ? [] : ["No test shows the change."]),
    ...(!now.tests && work.mustPass.length > 0 ? ["The tests in must_pass could not be told apart."] : []),
  ].join(" ");
  const detail =
    [why, comparison.reason, ...skippedBySandbox(site, now)].filter(Boolean).join(" ") || undefined;
  return { ...evidence, lines, summary, verdict: why ? "unverified" : comparison.verdict, detail };
}

async function resultOf(
  site: TestSite,
  work: Examined,
  baseline: SuiteResult,
  watch: Watch,
): Promise<SuiteResult> {
  const { tree, mustPass, once } = work;
  const known = knownResult(site, tree);
  const isUsable =
    known &&
    (once || work.paths.length === 0 || isDeepStrictEqual(known.seen?.watch, watch)) &&
    isAccepted(compareResults(baseline, known, true).verdict) &&
    !checkMustPass(mustPass, baseline, known);
  if (isUsable) return known;
  site.report("Running the tests");
  return once
    ? testOnce(site, tree, { ...likeBaseline(baseline), watch })
    : testTree(site, tree, baseline, { watch });
}

export async function testChange(site: TestSite, work: Examined): Promise<Ruling> {
  const { base, tree, findings } = work;
  const { baseline, fault } = work.isFirstSuite ? { baseline: NO_SUITE } : await baselineOf(site, base);
  const unseen = baseline.tests || fault?.isCertain ? [] : unallowedIn(work).filter((edit) => edit.removes);
  if (unseen.length > 0) {
    // Consent would be of no use for tests that cannot run.
    const now = couldNotRun(baseline) ? await testOnce(site, tree, likeBaseline(baseline)) : baseline;
    if (couldNotRun(now)) throw stillCannotRun(site, now, fault);
    const why = "The test command gives an exit code only, which cannot show that no test was lost.";
    return { ...needingConsent(unseen, why), ...countsOf(baseline, baseline) };
  }

  const sources = await sourcesAmong(findings.others);
  const files = findings.others.map(({ change }) => change.path);
  const now = await resultOf(site, work, baseline, {
    files,
    lines: site.canary ? linesToWatch(sources, findings.runner) : {},
  });
  const lacking = await findSetupFault(site, tree, now);
  if (fault?.isCertain && lacking?.isCertain) throw cannotTest(lacking, now);
  if (now.seen && !work.once) {
    const usage = { unread: now.seen.unread, loaded: Object.keys(now.seen.lines), tests: now.tests };
    work.edits = [...work.edits, ...(await inputsOf(site.repository, work, usage))];
  }

  const tested: Tested = { base, tree, baseline, now, mixed: new Map() };
  const evidence = countsOf(baseline, now);
  const red = async (ruling: Ruling): Promise<Ruling> => {
    const advice =
      lacking?.isCertain || lacking?.isNamed ? lacking.advice : await adviceOnEditorsFiles(site, now);
    if (!advice) return { ...ruling, ...evidence };
    return { ...ruling, ...evidence, detail: addToFirstLine(ruling.detail ?? "", `\n${advice}`) };
  };
  const unallowed = unallowedIn(work);
  const allowed = {
    paths: work.paths.filter((path) => isGranted(work, path)),
    edits: work.edits.filter((edit) => !unallowed.includes(edit)),
  };
  // With one run, there is no telling which of the lost tests went with the files that may change.
  const isFree = work.grants === "all" || (work.once && allowed.paths.length > 0);
  const owed = isFree || work.once ? baseline : await withoutAllowedLosses(site, allowed, tested);
  const mayLoseTests = isFree
    ? work.edits.some((edit) => edit.alters && edit.role !== "program") || work.grants !== "all"
    : allLost(owed, now).length === 0 || couldBeRenames(unallowed, owed, now);
  const comparison = compareResults(baseline, now, mayLoseTests);
  if (!isAccepted(comparison.verdict)) return red(turnedDown(site, work, tested, owed, comparison));
  if (couldNotRun(now)) throw stillCannotRun(site, now, lacking);
  const unmet = checkMustPass(work.mustPass, baseline, now);
  if (unmet) return red(failed(site, now, unmet));
  if (!lacking) keepResult(site, tree, now);
  if (work.once) return { ...evidence, verdict: comparison.verdict };

  const added = base === tree ? [] : addedAmong(work.mustPass, baseline, now);
  const testEdits = work.edits.filter((edit) => edit.role !== "program");
  // A run on the old code that has shown what consent covers serves as the evidence too.
  const [earlier] = added.length > 0 ? [] : tested.mixed.values();
  const onOld = earlier ?? (await runNewTestsOnOldCode(site, testEdits, tested));
  const empty = checkRedBefore(added, now, onOld);
  if (empty) return red({ verdict: "failed", failing: empty.failing, detail: empty.reason });
  const hides =
    !work.isFirstSuite && (await objectionOfOldTests(site, work, { ...tested, baseline: owed }, onOld));
  if (hides) return red(hides);

  if (comparison.verdict !== "unverified" && !lacking)
    return weigh(site, work, tested, { onOld, sources, comparison });
  return {
    ...evidence,
    verdict: "unverified",
    detail: [comparison.reason, lacking?.advice].filter(Boolean).join(" "),
  };
}
