// How the judge comes to a verdict, once it has a site to test in: the guards, then the tests, then the checks.
import type { TaskloomError } from "@taskloom/core";
import { changesBetween } from "../git/changes.js";
import { someOf } from "../refusals.js";
import { MANIFEST, PREPARE_FAILED } from "./clone/prepare.js";
import { isCode } from "./guards/code-text.js";
import { guardDiff, runnerAt } from "./guards/guard-diff.js";
import type { TestEdit } from "./guards/test-edits.js";
import { inputsOf } from "./guards/test-inputs.js";
import { undeclaredModules } from "./guards/undeclared-modules.js";
import { type Case, isAccepted, type Ruling, refused } from "./ruling.js";
import type { TestSite } from "./test-site.js";
import { requireNoTests } from "./tests/baseline.js";
import { runChecks } from "./tests/checks.js";
import { type Examined, needingConsent, pathsOf, testChange, unallowedIn } from "./tests/test-change.js";

const MOST_CHANGED_FILES = 2000;

async function objectionsTo(site: TestSite, work: Examined): Promise<Ruling | undefined> {
  const { findings, base, tree } = work;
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
  const own = unallowedIn(work).filter((edit) => edit.role === "project");
  return own.length > 0 ? needingConsent(own, "That file decides how later work is tested.") : undefined;
}

async function withoutCommand(site: TestSite, work: Examined): Promise<Ruling> {
  await requireNoTests(site, work.base);
  if (work.mustPass.length === 0) return { verdict: "unverified", detail: "There is no test command." };
  const detail =
    "There is no test command, so the tests in must_pass cannot be run. Set verify in .taskloom.json.";
  return { verdict: "failed", detail, failing: [...work.mustPass] };
}

/** A prepare command that fails on the change's own manifests is the change's fault, and not the setup's. */
function blameManifests(error: TaskloomError, { tree, paths }: Examined): Ruling {
  const manifests = paths.filter((path) => MANIFEST.test(path));
  if (error.reason !== PREPARE_FAILED || error.details?.tree !== tree || manifests.length === 0) throw error;
  return { verdict: "failed", detail: `The work changes ${someOf(manifests)}. ${error.message}` };
}

async function withChecks(site: TestSite, work: Examined, ruling: Ruling): Promise<Ruling> {
  async function editsTo(unread: string[]): Promise<TestEdit[]> {
    if (work.once) return [];
    // What a linter finds in a test's own lines is no secret, so tests count only where they check types.
    const known = work.findings.testEdits.filter(({ role, alters, hasTypeTests, change, suppresses }) => {
      const sways = role === "settings" || (role === "test" && (hasTypeTests || !isCode(change.path)));
      return (suppresses || ((alters || !isCode(change.path)) && sways)) && !unread.includes(change.path);
    });
    return unallowedIn(work, [...known, ...(await inputsOf(site.repository, work, { unread }))]);
  }
  const { broken, failingBefore } = await runChecks(site, { ...work, editsTo });
  if (broken) {
    const { name, output, wasRed, hiddenBy } = broken;
    const fails = wasRed ? "finds more faults than before" : "fails, and did not before";
    const detail = `The check ${name} ${fails}.`;
    const fault = hiddenBy
      ? needingConsent(hiddenBy, `With them as they were, the check ${name} ${fails}.`)
      : { verdict: "failed" as const, detail };
    return { ...ruling, ...fault, detail: `${fault.detail}\n${output}`, failing: [name] };
  }
  if (failingBefore.length === 0) return ruling;
  const detail =
    `Checks that failed before the change too: ${someOf(failingBefore)}. ${ruling.detail ?? ""}`.trim();
  return { ...ruling, verdict: ruling.verdict === "passed" ? "no_new_failures" : ruling.verdict, detail };
}

/** Guards and tests a change, whose base is a tree. It may leave the site's files in any state. */
export async function judgeChange(
  site: TestSite,
  change: Case & { isFirstSuite?: boolean },
): Promise<Ruling> {
  const { repository, recipe } = site;
  const changes = await changesBetween(repository, change.base, change.tree);
  const paths = changes.map(({ path }) => path);
  if (changes.length > MOST_CHANGED_FILES) {
    return refused(
      `The work is over the limit of ${MOST_CHANGED_FILES} changed files: ${someOf(paths, 3)}. Split it, or have git ignore what is generated.`,
    );
  }
  const findings = await guardDiff(repository, changes, await runnerAt(repository, change.base, recipe));
  const work: Examined = { ...change, paths, findings, edits: findings.testEdits };
  const objection = await objectionsTo(site, work);
  if (objection) return objection;

  const ruling = recipe.command
    ? await testChange(site, work).catch((error) => blameManifests(error, work))
    : await withoutCommand(site, work);
  if (!isAccepted(ruling.verdict)) return ruling;
  const changed = pathsOf(work.edits.filter((edit) => edit.alters && edit.role !== "program")).slice(0, 50);
  return {
    ...(await withChecks(site, work, ruling)),
    changedTests: changed.length > 0 ? changed : undefined,
  };
}
