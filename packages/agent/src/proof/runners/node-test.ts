import { pathToFileURL } from "node:url";
import { askGit } from "../../git/git.js";
import type { ReportPlaces } from "./report-places.js";

/** Node's own JUnit report names no files on Node 20, and drops the failure of a test whose subtests passed. */
export const nodeReporter = ({ reports, worktree }: ReportPlaces): string => `
import { writeFileSync } from "node:fs";
import { join, relative, resolve } from "node:path";
export default async function* report(events) {
  const [tests, names] = [[], []];
  for await (const { type, data } of events) {
    if (type === "test:start") names.splice(data.nesting, Infinity, data.name);
    if (type !== "test:pass" && type !== "test:fail") continue;
    const error = data.details?.error;
    if (error?.failureType === "subtestsFailed" && data.details.type === "suite") continue;
    if (!error && data.details?.type === "suite") continue;
    const isFile = resolve(data.name) === data.file || data.details?.type === "suite";
    const file = relative(${JSON.stringify(worktree)}, data.file ?? ".").replaceAll("\\\\", "/");
    const path = resolve(data.name) === data.file ? [] : [...names.slice(0, data.nesting), data.name];
    const status = data.skip || data.todo ? "skipped" : error ? "failed" : "passed";
    const message = error?.message ?? (typeof data.skip === "string" ? data.skip : undefined);
    tests.push({ id: [file, ...path].join(" > "), status, isFile, message, trace: error?.cause?.stack });
  }
  if (relative(${JSON.stringify(worktree)}, process.cwd()).startsWith("..")) return;
  const name = "@" + Date.now() + "-" + process.pid + ".json";
  writeFileSync(join(${JSON.stringify(reports)}, name), JSON.stringify(tests));
}
`;

/** Node wants as many destinations as reporters, counting those that the project's own scripts name. */
export async function nodeTestOptions(
  worktree: string,
  command: string,
  reporter: string,
): Promise<string[]> {
  const usesRunner = (line: string): boolean => /\b(node|tsx)\b.* --test(?![\w-])/.test(line);
  const scripts = ["*package.json", "*.sh", "*Makefile", "*justfile"];
  const found = usesRunner(command)
    ? command
    : await askGit(worktree, ["grep", "--no-color", "-h", "-e", "--test", "--", ...scripts]);
  const lines = (found ?? "").split("\n").filter(usesRunner);
  const lacking = lines.filter((line) => /--test-reporter/.test(line) && !/-destination/.test(line)).length;
  if (lines.length === 0 || (lacking > 0 && lacking < lines.length)) return [];
  const toStdout = "--test-reporter-destination=stdout";
  const ours = [`--test-reporter=${pathToFileURL(reporter)}`, "--test-reporter-destination=stderr"];
  return [...ours, ...(lacking > 0 ? [] : ["--test-reporter=spec"]), toStdout];
}
