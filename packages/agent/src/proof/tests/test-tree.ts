import { tailOf } from "../../process/run-command.js";
import { prepareFor } from "../clone/prepare.js";
import type { TestSite } from "../test-site.js";
import { howFailuresChanged, withVarying } from "./old-failures.js";
import { runSuite, type SuiteOptions } from "./run-suite.js";
import { failuresIn, NO_SUITE, newFailuresIn, type SuiteResult, statusesIn } from "./test-results.js";

/** More failures than this are not chance, and a second run would only delay the answer. */
const MOST_FLAKES = 10;
/** A failure may come from the machine, such as a database that is down, so it is not believed for long. */
const FAILURE_KEPT_MS = 3_600_000;

export interface TreeOptions extends SuiteOptions {
  /** The tree whose manifests decide what is installed. It is the tested tree by default. */
  dependenciesOf?: string;
}

export const knownResult = (site: TestSite, tree: string): SuiteResult | undefined =>
  site.cache.get(["tests", tree]);

/** Results are kept by tree, so accepted work is the baseline of whatever builds on it. */
export function keepResult(site: TestSite, tree: string, result: SuiteResult): void {
  const isGreen = result.ok && failuresIn(result).length === 0;
  const output = isGreen ? "" : tailOf(result.output, 20_000);
  site.cache.set(["tests", tree], { ...result, output }, isGreen ? undefined : FAILURE_KEPT_MS);
}

export async function testOnce(
  site: TestSite,
  tree: string,
  options: TreeOptions = {},
): Promise<SuiteResult> {
  await prepareFor(site, options.dependenciesOf ?? tree);
  await site.checkOut(tree);
  return runSuite(site, options);
}

/** Two runs as one, in which a test has failed only if it passed in neither. */
function merge(first: SuiteResult, again: SuiteResult): SuiteResult {
  if (again.timedOut || (first.tests && !again.tests)) return first;
  const second = { ...withVarying(again, first), seen: first.seen };
  const [earlier, later] = [statusesIn(first), statusesIn(second)];
  for (const { id } of second.redSteps ?? []) later.set(id, "failed");
  const flaky = [
    ...failuresIn(first).filter(({ id, isFile }) => later.get(id) === "passed" || (isFile && !later.has(id))),
    ...failuresIn(second).filter(({ id }) => earlier.get(id) === "passed"),
  ].map((test) => test.id);
  if (flaky.length === 0 && newFailuresIn(second, first).length > 0 && !second.redSteps) return first;
  if (flaky.length === 0) return second.ok && !first.ok ? { ...second, flaky: ["the test command"] } : second;
  const tests = second.tests?.map((test) =>
    flaky.includes(test.id) ? { id: test.id, status: "passed" as const } : test,
  );
  const onlyFlakesFailed = failuresIn(second).length > 0 && failuresIn({ ...second, tests }).length === 0;
  return { ...second, ok: second.ok || onlyFlakesFailed, tests, flaky };
}

/** Where the baseline's steps had to be run apart, those of every tree that is compared with it are too. */
export const likeBaseline = (baseline: SuiteResult): SuiteOptions => ({
  apart: !baseline.ok && baseline.redSteps !== undefined,
});

/**
 * Tests a tree, and does so once more if something fails that did not in `baseline`. The whole command runs again,
 * from clean files: a test that fails only after another would pass if it were run alone.
 */
export async function testTree(
  site: TestSite,
  tree: string,
  baseline: SuiteResult = NO_SUITE,
  given: TreeOptions = {},
): Promise<SuiteResult> {
  const options = { ...likeBaseline(baseline), ...given };
  const first = await testOnce(site, tree, options);
  const fresh = newFailuresIn(first, baseline).length + howFailuresChanged(baseline, first).worse.length;
  const mayBeChance =
    fresh > 0 ? fresh <= MOST_FLAKES : !first.ok && baseline.ok && first.tests?.length !== 0;
  if (first.timedOut || !mayBeChance) return first;
  site.report("Running the tests again, in case a failure was chance");
  // Nothing is watched this time, so that a test which coverage disturbs does not count against the work.
  return merge(first, await testOnce(site, tree, { ...options, watch: undefined }));
}

/** Tests a tree that others will be compared with. If it is red, it is tested again, with the command's steps apart. */
export async function testBase(site: TestSite, tree: string, fillsCaches: boolean): Promise<SuiteResult> {
  const first = await testOnce(site, tree, { fillsCaches });
  if (fillsCaches) await site.kept?.keepBuildCaches();
  const hasNoTests = first.exitCode === 5 && first.tests?.length === 0;
  if (first.timedOut || hasNoTests || (first.ok && failuresIn(first).length === 0)) return first;
  site.report("Running the tests again, in case a failure was chance");
  return merge(first, await testOnce(site, tree, { apart: !first.ok }));
}
