import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, join, parse } from "node:path";
import { askGit, items, LIST_IGNORED } from "../../git/git.js";
import { checkoutsOf } from "../../project/checkouts.js";
import { someOf } from "../../refusals.js";
import { declaredPackages, packageOf } from "../guards/undeclared-modules.js";
import { blockedBySandbox } from "../sandbox/blocked.js";
import type { TestSite } from "../test-site.js";
import { failuresIn, ranIn, type SuiteResult } from "./test-results.js";

/** Something that the place of testing lacks, which makes tests fail whatever the code is. */
export interface SetupFault {
  /** The programs, packages or files. */
  missing: string[];
  /** What is wrong, and what to do. */
  advice: string;
  /** False where the failures may as well have another cause. */
  isCertain: boolean;
  /** A failure names what is missing. */
  isNamed?: boolean;
}

const NO_PROGRAM =
  /([\w.+-]+): (?:command )?not found$|command not found: (\S+)|'([^']+)' is not recognized as an internal|make.*: (\S+): No such file/m;
const NO_NODE_MODULE =
  /(?:Cannot find (?:module|package)|Failed to (?:resolve import|load url)) ['"]?([\w@][^'"\s]*)/g;
const NO_PYTHON_MODULE = /No module named '?(\w+)'?(?![\w.])/g;
const NO_OWN_MODULE = /(?:Cannot find module|Failed to resolve import|No module named) ['"](?!\/)([^'"]+)/g;
const NO_DOWNLOAD =
  /missing go\.sum entry|go: .*(dial tcp|module lookup disabled)|failed to (get|download) `.*`|no matching package named `/;
const ENV_FILE = /(^|\/)\.env(\.(test|testing|local|development))*$/;
const INSTALL =
  "Install the project's dependencies in your checkout, or set prepare in .taskloom.json, and call again.";

const captured = (text: string, pattern: RegExp): string[] => [
  ...new Set([...text.matchAll(pattern)].map(([, name = ""]) => name)),
];

function missingProgram({ exitCode, tests, output }: SuiteResult): SetupFault | undefined {
  const program = NO_PROGRAM.exec(output)?.slice(1).find(Boolean);
  if (tests?.length || (!program && exitCode !== 127)) return undefined;
  return {
    missing: program ? [program] : [],
    advice: `${program ?? "A program of the test command"} was not found. If it is a dependency, install it in your checkout; if not, add its folder to the PATH that Taskloom is started with. Then call again.`,
    isCertain: true,
  };
}

/** Only a package that a manifest lists counts: a test may well import a module that its task has yet to write. */
async function missingPackages(
  { repository }: TestSite,
  tree: string,
  result: SuiteResult,
  said: string,
): Promise<SetupFault | undefined> {
  const fault = (missing: string[], isCertain: boolean): SetupFault => ({
    missing,
    advice: `The project depends on ${someOf(missing)}, which is not installed. ${INSTALL}`,
    isCertain,
  });
  if (!result.tests?.some((test) => !test.isFile) && NO_DOWNLOAD.test(said)) {
    return { missing: [], advice: `A dependency could not be downloaded. ${INSTALL}`, isCertain: true };
  }
  const wanted = captured(said, NO_NODE_MODULE).map(packageOf);
  if (wanted.length > 0) {
    const { dependencies, own } = await declaredPackages(repository, tree);
    const absent = wanted.filter((name) => dependencies.has(name) && !own.has(name));
    if (absent.length > 0) return fault([...new Set(absent)], true);
  }
  const absent: string[] = [];
  for (const name of captured(said, NO_PYTHON_MODULE).slice(0, 10)) {
    const listed = `(^|["', ])(py|python-)?${name.replaceAll("_", "[-_]")}([][<>=~!;"', ]|$)`;
    const manifests = ["*requirements*", "*pyproject.toml", "*setup.py", "*setup.cfg", "*Pipfile"];
    const lines = await askGit(repository, ["grep", "-hiE", "-e", listed, tree, "--", ...manifests]);
    const isOwnName = /^\s*name\s*=/m.test(lines ?? "");
    if (name === "pytest" || (lines && !isOwnName)) absent.push(name);
  }
  // Python projects list optional packages too, whose tests fail in many a healthy checkout.
  return absent.length > 0
    ? fault(absent, !ranIn(result).some((test) => test.status === "passed"))
    : undefined;
}

function variablesIn(file: string): string[] {
  if (!ENV_FILE.test(file.replaceAll("\\", "/")) || !statSync(file).isFile()) return [];
  return captured(readFileSync(file, "utf8"), /^\s*(?:export +)?([A-Z][A-Z\d_]{3,})\s*=/gm);
}

/** Ignored files that these checkouts have and the tests lack: those that a failure names, and any `.env`. */
async function ignoredFiles(
  checkouts: readonly string[],
  { worktree }: TestSite,
  said: string,
): Promise<{ named: string[]; likely: string[] }> {
  const words = new Set(said.match(/[\w.-]*\w/g));
  const relativeText = said.replaceAll(worktree, ".").replaceAll("\\", "/");
  const modules = new Set(captured(said, NO_OWN_MODULE).flatMap((name) => name.split(/[./\\]+/)));
  const [named, likely] = [new Set<string>(), new Set<string>()];
  for (const checkout of checkouts) {
    for (const path of items((await askGit(checkout, LIST_IGNORED)) ?? "")) {
      const file = join(checkout, path);
      if (existsSync(join(worktree, path)) || !existsSync(file)) continue;
      const isNamed = path.endsWith("/")
        ? !/node_modules|cache/.test(path) &&
          (relativeText.includes(`./${path}`) || modules.has(basename(path)))
        : modules.has(parse(path).name) ||
          [basename(path), ...variablesIn(file)].some((word) => words.has(word));
      if (isNamed) named.add(path);
      else if (ENV_FILE.test(path)) likely.add(path);
    }
  }
  return { named: [...named], likely: [...likely] };
}

const lackOf = (missing: string[]): string =>
  `The tests likely fail because they need ${someOf(missing)}, which git ignores, so the copy that is tested lacks it.`;

async function missingFiles(site: TestSite, said: string): Promise<SetupFault | undefined> {
  const { named, likely } = await ignoredFiles(await checkoutsOf(site.root), site, said);
  const missing = named.length > 0 ? named : likely;
  if (missing.length === 0) return undefined;
  return {
    missing,
    advice: `${lackOf(missing)} If it is part of the project, have git track it. If not, list it under copy in .taskloom.json, or run: git config --add taskloom.copy ${missing[0]} (for a build's output, set prepare instead).`,
    isNamed: named.length > 0,
    isCertain: named.some((path) => ENV_FILE.test(path)),
  };
}

const saidIn = (result: SuiteResult): string =>
  [result.output, ...failuresIn(result).map((test) => test.message)].join("\n");

/** For rejected work. What an editor leaves in its workspace is no fault of the setup, so it changes no verdict. */
export async function adviceOnEditorsFiles(site: TestSite, result: SuiteResult): Promise<string | undefined> {
  if (result.ok || !site.workspace || !existsSync(site.workspace)) return undefined;
  const { named } = await ignoredFiles([site.workspace], site, saidIn(result));
  if (named.length === 0) return undefined;
  return `${lackOf(named)} Move it to a path that git tracks, or take it out of .gitignore.`;
}

/** Looks for a cause of a result's failures that lies outside the tree. */
export async function findSetupFault(
  site: TestSite,
  tree: string,
  result: SuiteResult,
): Promise<SetupFault | undefined> {
  const failures = failuresIn(result);
  if (failures.length === 0 && (result.ok || result.exitCode === 5)) return undefined;
  // The tests have what they need, and some other step is red, such as an audit that wants the network.
  if (result.isTestStepGreen && failures.length === result.redSteps?.length) return undefined;
  const said = saidIn(result);
  return (
    blockedBySandbox(site, result) ??
    missingProgram(result) ??
    (await missingPackages(site, tree, result, said)) ??
    missingFiles(site, said)
  );
}
