// How the judge comes to a verdict, once it has a site to test in.
import type { TaskloomError } from "@taskloom/core";
import { type Change, changesBetween } from "../git/changes.js";
import { someOf } from "../refusals.js";
import { MANIFEST, PREPARE_FAILED } from "./clone/prepare.js";
import { type Findings, guardDiff, runnerAt } from "./guards/guard-diff.js";
import type { TestEdit } from "./guards/test-edits.js";
import { undeclaredModules } from "./guards/undeclared-modules.js";
import { type Case, isAccepted, type Ruling, refused } from "./ruling.js";
import type { TestSite } from "./test-site.js";
import { baselineOf, cannotTest } from "./tests/baseline.js";
import { checkableSources, loadedByTests } from "./tests/canary.js";
import { runChecks } from "./tests/checks.js";
import { type Comparison, compareResults } from "./tests/compare-results.js";
import { countsOf, describeProof } from "./tests/evidence.js";
import { endOfOutput, needsOutput } from "./tests/failure-text.js";
import {
  type Allowed,
  allLost,
  couldBeRenames,
  isWrittenIn,
  withoutAllowedLosses,
} from "./tests/lost-tests.js";
import { checkMustPass } from "./tests/must-pass.js";
import { hiddenBy, type Tested } from "./tests/old-tests.js";
import { findSetupFault } from "./tests/setup-faults.js";
import { failuresIn, NO_SUITE, ranIn, type SuiteResult } from "./tests/test-results.js";
import { keepResult, knownResult, testOnce, testTree } from "./tests/test-tree.js";

const MOST_CHANGED_FILES = 2000;

interface TreeCase extends Case {
  /** Here the base is a tree. */
  base: string;
  /** The change brings the project's first test command, so there is nothing to run on the base. */
  isFirstSuite?: boolean;
}

/** A change, with what its diff shows. */
interface Examined extends TreeCase {
  changes: Change[];
  findings: Findings;
  /** The edits to tests that nobody has allowed. */
  unallowed: TestEdit[];
  allowed: Allowed;
}

const pathsOf = (edits: readonly TestEdit[]): string[] => edits.map((edit) => edit.change.path);

function essenceOf(result: SuiteResult): string {
  const failures = failuresIn(result);
  // A file that cannot be loaded has the same message whatever is wrong with it.
  if (failures.length > 0 && !failures.some((test) => test.isFile)) return JSON.stringify(failures);
  return result.output.replace(/\d+\.\d+|\d+ ?m?s\b|\d\d:\d\d:\d\d|@[\d-]+\.\w+/g, "");
}

function needingConsent(edits: readonly TestEdit[], why: string): Ruling {
  const altered = edits.filter((edit) => edit.alters);
  const paths = pathsOf(altered.length > 0 ? altered : edits);
  const what =
    altered.length > 0 ? "existing tests or the test runner's settings" : "how the existing tests run";
  const detail = `The work changes ${what}: ${someOf(paths)}. ${why}\nPut them back; adding tests is allowed.`;
  return { ...refused(detail), needsConsent: paths };
}

async function objectionsTo(site: TestSite, work: Examined): Promise<Ruling | undefined> {
  const { findings, base, tree, unallowed } = work;
  const { secrets, faults, imports } = findings;
  const undeclared = await undeclaredModules(site, base, tree, imports);
  const objections = [
    secrets.length > 0 &&
      `${someOf(secrets)}. Read secrets from the environment, or from a file that git ignores.`,
    faults.length > 0 && `${someOf(faults)}.`,
    undeclared.length > 0 &&
      `${someOf(undeclared)}, which is in node_modules but in no manifest, so no other checkout has it. Add it to package.json, or move it into the project.`,
  ].filter((objection) => objection !== false);
  if (objections.length > 0) return refused(objections.join("\n"));
  const own = unallowed.filter((edit) => edit.role === "project");
  if (own.length > 0) return needingConsent(own, "That file decides how later work is tested.");
  const altered = unallowed.filter((edit) => edit.alters);
  if (site.recipe.command || altered.length === 0) return undefined;
  return needingConsent(altered, "There is no test command to show that this hides nothing.");
}

/** Undefined where the tests, as they are and as they were, have nothing against the change. */
async function objectionOfTests(
  site: TestSite,
  work: Examined,
  tested: Tested,
  owed: SuiteResult,
  comparison: Comparison,
): Promise<Ruling | undefined> {
  const { baseline, now } = tested;
  const failed = ({ verdict, reason, failing }: Comparison, advice = ""): Ruling => ({
    verdict,
    failing,
    detail:
      reason + advice + (needsOutput(now, failing) ? `\n${endOfOutput(now.output, site.worktree)}` : ""),
    essence: reason + essenceOf(now),
  });
  if (!isAccepted(comparison.verdict)) {
    const lost = allLost(owed, now);
    const documented = work.changes
      .map((change) => change.path)
      .filter((path) => lost.some((test) => isWrittenIn(path, test)));
    const altered = [...new Set([...pathsOf(work.unallowed.filter((edit) => edit.alters)), ...documented])];
    const onlyLoses = altered.length > 0 && isAccepted(compareResults(baseline, now, true).verdict);
    // The tests that were allowed to go are not named, unless no test at all is left.
    const ofOwed = compareResults(owed, now);
    const fault = isAccepted(ofOwed.verdict) || ranIn(now).length === 0 ? comparison : ofOwed;
    if (!onlyLoses) return failed(fault);
    return { ...failed(fault, " Put them back."), needsConsent: altered };
  }
  const unmet = checkMustPass(work.mustPass, baseline, now);
  if (unmet) return failed(unmet);
  if (work.isFirstSuite) return undefined;

  // Where each test is reported, a program that the test script names is code like any other: if it stopped tests
  // from running, they would be missed.
  const edits = work.unallowed.filter(
    ({ role, isHarmless }) => !isHarmless && (role !== "program" || !baseline.tests),
  );
  const hidden = await hiddenBy(site, edits, { ...tested, baseline: owed });
  if (!hidden) return undefined;
  const ruling = needingConsent(edits, hidden.reason ?? "");
  const output = hidden.failing ? "" : `\n${endOfOutput(hidden.output, site.worktree)}`;
  return { ...ruling, failing: hidden.failing, detail: ruling.detail + output, essence: ruling.detail };
}

/** Why green tests say nothing of this change, if that is so. */
async function doubtAbout(
  site: TestSite,
  work: Examined,
  sources: string[],
  { tree, now }: Tested,
): Promise<string | undefined> {
  const { exits, testEdits } = work.findings;
  if (!now.tests && exits.length > 0) {
    return `${someOf(exits)} can end the process with success, and an exit code cannot show that the tests still ran.`;
  }
  if (!now.tests && testEdits.some((edit) => edit.role === "settings" && edit.removes)) {
    return "The test runner's settings changed, and an exit code cannot show that any test still runs.";
  }
  if (!now.tests && work.findings.runsNothing) return "No tests ran: the test script does nothing.";
  if (sources.length === 0) return undefined;
  const loaded = await loadedByTests(site, tree, sources, now);
  return loaded ? undefined : `The tests do not load ${someOf(sources)}, so they say nothing of it.`;
}

async function testChange(site: TestSite, work: Examined): Promise<Ruling> {
  const { base, tree, findings, unallowed } = work;
  const { baseline, fault } = work.isFirstSuite ? { baseline: NO_SUITE } : await baselineOf(site, base);
  const unseen = baseline.tests || fault?.isCertain ? [] : unallowed.filter((edit) => edit.removes);
  if (unseen.length > 0) {
    const why = "The test command gives an exit code only, which cannot show that no test was lost.";
    return { ...needingConsent(unseen, why), ...countsOf(baseline, baseline) };
  }

  const tests = new Set(pathsOf(findings.testEdits.filter((edit) => edit.role !== "program")));
  const sources = checkableSources(site.canary ? work.changes : []).filter((path) => !tests.has(path));
  site.report("Running the tests");
  const known = knownResult(site, tree);
  const isUsable = known && isAccepted(compareResults(baseline, known, true).verdict);
  const now =
    isUsable && !checkMustPass(work.mustPass, baseline, known)
      ? known
      : work.once
        ? await testOnce(site, tree, { watch: sources })
        : await testTree(site, tree, baseline, { watch: sources });
  const lacking = await findSetupFault(site, tree, now);
  if (fault?.isCertain && lacking?.isCertain) throw cannotTest(lacking, now);

  const tested = { tree, baseline, now };
  const evidence = countsOf(baseline, now);
  const isFree = work.grants === "all";
  const owed = isFree ? baseline : await withoutAllowedLosses(site, base, work.allowed, tested);
  const mayLoseTests = isFree
    ? findings.changedTests.length > 0
    : allLost(owed, now).length === 0 || couldBeRenames(unallowed, owed, now);
  const comparison = compareResults(baseline, now, mayLoseTests);
  const objection = await objectionOfTests(site, work, tested, owed, comparison);
  if (objection) {
    const advice = lacking?.isCertain ? `\n${lacking.advice}` : "";
    return { ...objection, ...evidence, detail: objection.detail + advice };
  }
  if (now !== known) keepResult(site, tree, now);
  if (work.once) return { ...evidence, verdict: comparison.verdict };

  const sentences = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(" ");
  if (comparison.verdict === "unverified" || lacking) {
    return { ...evidence, verdict: "unverified", detail: sentences(comparison.reason, lacking?.advice) };
  }
  const doubt = await doubtAbout(site, work, sources, tested);
  if (doubt) return { ...evidence, verdict: "unverified", detail: doubt };
  const shown = await describeProof(
    site,
    base,
    findings.testEdits.filter((edit) => edit.role !== "program"),
    tested,
  );
  const unnamed = !now.tests && work.mustPass.length > 0 && "The tests in must_pass could not be told apart.";
  const summary = sentences(`${evidence.summary}.`, shown, unnamed || undefined);
  return { ...evidence, summary, verdict: comparison.verdict, detail: comparison.reason };
}

/** A prepare command that fails on the change's own manifests is the change's fault, and not the setup's. */
function blameManifests(error: TaskloomError, { tree, changes }: Examined): Ruling {
  const manifests = changes.map((change) => change.path).filter((path) => MANIFEST.test(path));
  if (error.reason !== PREPARE_FAILED || error.details?.tree !== tree || manifests.length === 0) throw error;
  return { verdict: "failed", detail: `The work changes ${someOf(manifests)}. ${error.message}` };
}

async function withChecks(site: TestSite, { base, tree }: TreeCase, ruling: Ruling): Promise<Ruling> {
  const { broken, failingBefore } = await runChecks(site, base, tree);
  if (broken) {
    const detail = `The check ${broken.name} fails, and did not before.\n${broken.output}`;
    return { ...ruling, verdict: "failed", detail, failing: [broken.name] };
  }
  if (failingBefore.length === 0) return ruling;
  const detail =
    `Checks that failed before the change too: ${someOf(failingBefore)}. ${ruling.detail ?? ""}`.trim();
  return { ...ruling, verdict: ruling.verdict === "passed" ? "no_new_failures" : ruling.verdict, detail };
}

/** Guards and tests a change. It may leave the site's files in any state. */
export async function judgeChange(site: TestSite, work: TreeCase): Promise<Ruling> {
  const { repository, recipe } = site;
  const changes = await changesBetween(repository, work.base, work.tree);
  const paths = changes.map((change) => change.path);
  if (changes.length > MOST_CHANGED_FILES) {
    return refused(
      `The work is over the limit of ${MOST_CHANGED_FILES} changed files: ${someOf(paths, 3)}. Split it, or have git ignore what is generated.`,
    );
  }
  const findings = await guardDiff(repository, changes, await runnerAt(repository, work.base, recipe));
  const consented = paths.filter((path) => work.grants === "all" || work.grants.includes(path));
  const unallowed = findings.testEdits.filter((edit) => !consented.includes(edit.change.path));
  const allowed = { paths: consented, edits: findings.testEdits.filter((edit) => !unallowed.includes(edit)) };
  const found: Examined = { ...work, changes, findings, unallowed, allowed };
  const objection = await objectionsTo(site, found);
  if (objection) return objection;

  let ruling: Ruling;
  if (recipe.command) ruling = await testChange(site, found).catch((error) => blameManifests(error, found));
  else if (work.mustPass.length === 0)
    ruling = { verdict: "unverified", detail: "There is no test command." };
  else {
    const detail =
      "There is no test command, so the tests in must_pass cannot be run. Set verify in .taskloom.json.";
    ruling = { verdict: "failed", detail, failing: [...work.mustPass] };
  }
  if (!isAccepted(ruling.verdict)) return ruling;
  const changedTests = findings.changedTests.length > 0 ? findings.changedTests.slice(0, 50) : undefined;
  return { ...(await withChecks(site, work, ruling)), changedTests };
}
