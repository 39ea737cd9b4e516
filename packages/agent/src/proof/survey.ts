// What proof can and cannot see in a project, found by running its tests before any work does.
import { posix } from "node:path";
import { askGit, git, items, treeOf } from "../git/git.js";
import { conflict, someOf } from "../refusals.js";
import { isFollowed } from "./coverage/changed-lines.js";
import { isCode } from "./guards/code-text.js";
import { runnerAt } from "./guards/guard-diff.js";
import { linesRunBy } from "./guards/runner-settings.js";
import { isTestFile } from "./guards/test-files.js";
import { withTestSite } from "./open-site.js";
import type { Progress, Project } from "./project.js";
import { PROJECT_FILE } from "./recipe.js";
import { parseManifest } from "./runners/detect-verify.js";
import { skippedBySandbox } from "./sandbox/blocked.js";
import type { TestSite } from "./test-site.js";
import { couldNotRun, requireBaseline, requireNoTests, stillCannotRun } from "./tests/baseline.js";
import { failuresIn, idsOf, ranIn, type SuiteResult } from "./tests/test-results.js";

const MOST_FAILURES = 20;
const CHECKING_SCRIPT = /^(lint|type-?check|types|check)$/;

export interface Survey {
  /** Absent where the project has no tests. */
  command?: string;
  checks: string[];
  /** How many tests ran. Absent where the command gives only an exit code. */
  tests?: number;
  seconds?: number;
  /** The first 20 tests and steps that are red already. */
  failing: string[];
  failingTotal: number;
  /** What proof cannot see here, each as a sentence with what would help. */
  blind: string[];
}

async function blindSpots(site: TestSite, tree: string, baseline: SuiteResult): Promise<string[]> {
  const { repository, recipe } = site;
  const files = items(await git(repository, ["ls-tree", "-r", "-z", "--name-only", tree]));
  const runner = await runnerAt(repository, tree, recipe);
  const lines = linesRunBy(runner);
  const isSource = (path: string): boolean =>
    isCode(path) && !isTestFile(path) && !/(\.d\.[cm]?ts|sh)$/.test(path);
  const unfollowed = files.filter((path) => isSource(path) && !isFollowed(path, runner));
  const endings = [...new Set(unfollowed.map((path) => posix.extname(path)))];
  const unused = Object.entries(parseManifest(runner.manifest).scripts ?? {})
    .filter(([name, script]) => CHECKING_SCRIPT.test(name) && !lines.includes(script))
    .map(([name]) => name);
  return [
    !baseline.tests &&
      "The command gives only an exit code, so single tests cannot be told apart. Have it write JUnit XML or TAP.",
    baseline.tests &&
      ranIn(baseline).length === 0 &&
      "No test ran, so work is unverified until it brings some.",
    ...skippedBySandbox(site, baseline),
    !site.canary && "Which lines run is not checked, since --no-canary is set.",
    endings.length > 0 &&
      `Which lines run is not known for ${someOf(endings, 5)} files, so a change to them passes only with a test that is red without it.`,
    unused.length > 0 &&
      `These scripts are not run: ${someOf(unused)}. List them under checks in ${PROJECT_FILE}.`,
  ].filter((sentence) => typeof sentence === "string");
}

/** Runs the tests of HEAD, and keeps the result as the first proof's baseline. Throws `cannot_test` with the obstacle. */
export async function surveyProof(project: Project, progress: Progress = {}): Promise<Survey> {
  const base = await askGit(project.root, ["rev-parse", "--verify", "--quiet", "HEAD"]);
  if (!base) throw conflict("There is no commit to test yet.", "no_commit");
  const tree = await treeOf(project.root, base);
  const pending = await git(project.root, ["status", "--porcelain", "--", `:(glob)**/${PROJECT_FILE}`]);
  return withTestSite(project, { base, tree }, progress, async (site) => {
    const { command } = site.recipe;
    const checks = Object.keys(site.recipe.checks);
    const blind = pending ? [`${PROJECT_FILE} has changes that count only once they are committed.`] : [];
    if (!command) {
      await requireNoTests(site, tree);
      blind.push("No tests were found, so work is unverified until it brings some.");
      return { checks, failing: [], failingTotal: 0, blind };
    }
    const { baseline, fault } = await requireBaseline(site, tree);
    if (couldNotRun(baseline)) throw stillCannotRun(site, baseline, fault);
    const failing = idsOf(failuresIn(baseline));
    if (!baseline.ok && failing.length === 0 && baseline.exitCode !== 5) failing.push(command);
    return {
      command,
      checks,
      tests: baseline.tests && ranIn(baseline).length,
      seconds: Math.round((baseline.durationMs ?? 0) / 100) / 10,
      failing: failing.slice(0, MOST_FAILURES),
      failingTotal: failing.length,
      blind: [...blind, ...(fault ? [fault.advice] : []), ...(await blindSpots(site, tree, baseline))],
    };
  });
}
