import {
  existsSync,
  lstatSync,
  mkdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { cp } from "node:fs/promises";
import { basename, dirname, join, relative } from "node:path";
import { childEnvironment } from "@taskloom/system";
import { git, items } from "../../git/git.js";
import { tailOf } from "../../process/run-command.js";
import { scratchIn } from "../../project/folders.js";
import { findVenv } from "../../project/python.js";
import { conflict } from "../../refusals.js";
import { readJson, writeJson } from "../../state/json-file.js";
import { digestOf } from "../result-cache.js";
import { sandboxAdvice } from "../sandbox/blocked.js";
import { clearWay, realPathOf } from "../sandbox/places.js";
import { runConfined } from "../sandbox/run-confined.js";
import { preparedByWorkIn } from "../sandbox/stand-ins.js";
import type { TestSite } from "../test-site.js";

/** Files that say what a project depends on. */
export const MANIFEST =
  /(^|[\t/])(package(-lock)?\.json|npm-shrinkwrap\.json|pnpm-(lock|workspace)\.yaml|[^/]+\.lockb?|pyproject\.toml|setup\.(py|cfg)|Pipfile|requirements[^/]*(\/[^/]+)?\.(txt|in)|go\.(mod|sum|work)|Cargo\.toml|Gemfile|composer\.json|pom\.xml|build\.gradle(\.kts)?|[^/]+\.csproj|mix\.exs)$/;

/** The prepare command failed, which may be the fault of the manifests that it was given. */
export const PREPARE_FAILED = "prepare_failed";

const preparedFile = (home: string): string => join(scratchIn(home), "prepared.json");

/** Has the prepare command run again, as it must when what it installed has been replaced. */
export const forgetPreparation = (home: string): void => rmSync(preparedFile(home), { force: true });

/** Copies the recipe's ignored files, each from the first of these checkouts that has it. */
export async function copyNamedFiles(
  { recipe, worktree }: TestSite,
  checkouts: readonly string[],
): Promise<void> {
  for (const path of recipe.copy) {
    const source = checkouts.map((checkout) => join(checkout, path)).find(existsSync);
    clearWay(worktree, dirname(join(worktree, path)));
    rmSync(join(worktree, path), { recursive: true, force: true });
    if (!source) continue;
    mkdirSync(dirname(join(worktree, path)), { recursive: true });
    await cp(source, join(worktree, path), { recursive: true, dereference: true, preserveTimestamps: true });
  }
}

/** False where it is missing, or is a link that a command has left in the folder's place. */
const isRealFolder = (worktree: string, folder: string): boolean =>
  existsSync(join(worktree, folder)) &&
  realPathOf(join(worktree, folder)) === join(realPathOf(worktree), folder);

/** Lends the worktree the virtual environment of the first of these checkouts that has one. */
export function linkVenv(worktree: string, folder: string, checkouts: readonly string[]): void {
  for (const each of new Set([folder, ""])) {
    const venv = findVenv(...checkouts.map((checkout) => join(checkout, each)));
    const link = venv && join(worktree, each, basename(venv));
    if (!link || existsSync(link) || !isRealFolder(worktree, each)) continue;
    rmSync(link, { force: true });
    symlinkSync(venv, link, "junction");
  }
}

/** Takes the lent environment away for a while, so that nothing can be installed into it. */
async function withoutLentVenv<Result>(site: TestSite, work: () => Promise<Result>): Promise<Result> {
  const links = [...new Set([site.recipe.folder, ""])]
    .flatMap((folder) => findVenv(join(site.worktree, folder)) ?? [])
    .filter((venv) => lstatSync(venv).isSymbolicLink())
    .map((link) => ({ link, target: realpathSync(link) }));
  for (const { link } of links) unlinkSync(link);
  try {
    return await work();
  } finally {
    for (const { link, target } of links) {
      const isFree =
        isRealFolder(site.worktree, relative(site.worktree, dirname(link))) &&
        !lstatSync(link, { throwIfNoEntry: false });
      if (isFree) symlinkSync(target, link, "junction");
    }
  }
}

/** Git's entries for the manifests in a tree. */
export const manifestsOf = async (repository: string, tree: string): Promise<string[]> =>
  items(await git(repository, ["ls-tree", "-r", "-z", tree])).filter((entry) => MANIFEST.test(entry));

/**
 * Runs the prepare command for a tree, unless its last run was for the same manifests. Other tasks are tested with what
 * it makes, so it runs on the work's files only if the work changes a manifest, and that is thrown away afterwards.
 */
export async function prepareFor(site: TestSite, tree: string): Promise<void> {
  const { recipe, home, base, timeoutMs, signal } = site;
  if (!recipe.prepare) return;
  const digestFor = async (each: string): Promise<string> =>
    digestOf([recipe.prepare, site.sandbox.settings.isOn, await manifestsOf(site.repository, each)]);
  const digest = await digestFor(tree);
  const isForBase = tree === base || digest === (await digestFor(base));
  if (readJson(preparedFile(home)) === digest) {
    if (isForBase) rmSync(preparedByWorkIn(home), { force: true });
    return;
  }
  if (existsSync(preparedByWorkIn(home))) await site.kept?.startOver(tree);
  forgetPreparation(home);
  if (!isForBase) writeFileSync(preparedByWorkIn(home), "");
  site.report("Running the prepare command");
  await site.checkOut(isForBase ? base : tree);
  const cwd = join(site.worktree, recipe.folder);
  const command = {
    line: recipe.prepare,
    cwd,
    env: { CI: "true", ...childEnvironment() },
    timeoutMs,
    signal,
    fills: "packages" as const,
  };
  const { ok, timedOut, output } = await withoutLentVenv(site, () => runConfined(site, command));
  if (!ok) {
    const fault = timedOut ? "did not end within --verify-timeout" : "failed";
    const advice = sandboxAdvice(site, output, { hadNetwork: true }) ?? "Mend it, and call again.";
    const message = `The prepare command ${fault}. ${advice}\n${tailOf(output)}`;
    throw conflict(message, PREPARE_FAILED, { command: recipe.prepare, tree });
  }
  // Those are copied anew for each run.
  await site.kept?.keepFiles((path) => !recipe.copy.includes(path.replace(/\/$/, "")));
  writeJson(preparedFile(home), digest);
}
