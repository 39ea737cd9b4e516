import { lstatSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { askGit, items } from "../../git/git.js";
import { shellWord } from "../tests/steps.js";
import type { TestResult } from "../tests/test-results.js";

const NOT_SEARCHED = [
  "node_modules",
  ".venv",
  "venv",
  "vendor",
  ".tox",
  "**/target/debug",
  "**/target/release",
];
const LARGEST_REPORT_BYTES = 200_000_000;
/** Some file systems round a file's time down. */
const CLOCK_SLACK_MS = 2000;

const JUNIT_OPTIONS: [runner: RegExp, option: string][] = [
  [/(?<=^|[;&|] *)ctest(?= |$)(?![^;&|]*--output-junit)/g, "--output-junit "],
  [/(?<=^|[;&|] *)deno test(?= |$)(?![^;&|]*--junit-path)/g, "--junit-path="],
  [/(?<=^|[;&|] *)bun test(?= |$)(?![^;&|]*--reporter)/g, "--reporter=junit --reporter-outfile="],
];

/** Has CTest, Deno and Bun write a JUnit file into the folder of reports. */
export function askForJunit(command: string, reports: string): string {
  return JUNIT_OPTIONS.reduce(
    (line, [runner, option]) =>
      line.replace(runner, (call, at) => `${call} ${option}${shellWord(join(reports, `@${at}.xml`))}`),
    command,
  );
}

const lettersOf = (name: string): string => name.replace(/[^\p{L}\p{N}]/gu, "");

/**
 * The tests in JUnit files that the command left in the worktree, as Maven, Gradle, RSpec or PHPUnit can. The files
 * are removed, so that no later run is credited with them. `known` tests were reported in another way already.
 */
export async function takeJunitFiles(
  worktree: string,
  since: number,
  known: readonly TestResult[] = [],
): Promise<TestResult[] | undefined> {
  const listing = ["ls-files", "-z", "--others", ...NOT_SEARCHED.map((name) => `--exclude=${name}`)];
  let all: TestResult[] | undefined;
  for (const path of items((await askGit(worktree, [...listing, "--", "*.xml"])) ?? "")) {
    const file = join(worktree, path);
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile() || stats.mtimeMs < since - CLOCK_SLACK_MS || stats.size > LARGEST_REPORT_BYTES)
      continue;
    const text = readFileSync(file, "utf8");
    if (!/^\s*(<[?!][^>]*>\s*)*<testsuites?[\s>/]/.test(text)) continue;
    rmSync(file);
    const tests = (await import("./read-junit.js")).readJunit(text);
    const first = lettersOf(tests[0]?.id.split(" > ").at(-1) ?? "");
    if (!known.some((test) => lettersOf(test.id).endsWith(first))) all = (all ?? []).concat(tests);
  }
  return all;
}
