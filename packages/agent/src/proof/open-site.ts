import { existsSync, readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { treeOf } from "../git/git.js";
import { checkoutsOf } from "../project/checkouts.js";
import { findVenv } from "../project/python.js";
import { copyNamedFiles, linkVenv } from "./clone/prepare.js";
import { type PrivateClone, withPrivateClone } from "./clone/private-clone.js";
import { type Progress, type Project, resultsIn } from "./project.js";
import { readRecipe } from "./recipe.js";
import { digestOf, openCache } from "./result-cache.js";
import type { Case } from "./ruling.js";
import { detectVerify } from "./runners/detect-verify.js";
import { openSandbox, type Sandbox } from "./sandbox/sandbox.js";
import type { Recipe, TestSite } from "./test-site.js";

/** What opening a site found out about the base. */
export interface BaseFacts {
  baseTree: string;
  /** The change brings the project's first test command, so there is nothing to run on the base. */
  isFirstSuite: boolean;
}

/** A hash of the ignored files that tests get, such as `.env`, so that editing one makes old results stale. */
async function copiedContents(recipe: Recipe, checkouts: readonly string[]): Promise<string> {
  const contents = recipe.copy.map(async (path) => {
    const source = checkouts.map((checkout) => join(checkout, path)).find(existsSync);
    if (!source || statSync(source).isFile()) return source && readFile(source, "base64");
    const names = readdirSync(source, { recursive: true, encoding: "utf8" }).sort();
    return names.map((name) => [name, statSync(join(source, name), { throwIfNoEntry: false })?.size]);
  });
  return digestOf(await Promise.all(contents));
}

async function setUp(
  { root, workspace, folder: asked, stateFolder, settings }: Project,
  { base: commit, tree }: Pick<Case, "base" | "tree">,
  { signal, report = () => {} }: Progress,
  clone: PrivateClone,
  sandbox: Sandbox,
): Promise<[TestSite, BaseFacts]> {
  const { worktree, home, checkOut } = clone;
  const [checkouts, base] = await Promise.all([checkoutsOf(root), treeOf(root, commit)]);
  const given = await readRecipe({ root, folder: asked }, commit, settings);
  await clone.moveTo(commit);
  await clone.copyPackages(tree);

  const hasVenv = findVenv(...checkouts.flatMap((each) => [join(each, given.folder), each])) !== undefined;
  const detected = openCache(resultsIn(stateFolder), [given.folder, hasVenv, process.env.PATH]);
  const detectIn = async (each: string): ReturnType<typeof detectVerify> => {
    const known = detected.get<Awaited<ReturnType<typeof detectVerify>>>(["command", each]);
    if (known) return known;
    await checkOut(each);
    linkVenv(worktree, given.folder, checkouts);
    const found = await detectVerify({ root: worktree, folder: given.folder }, undefined);
    if (found.command) detected.set(["command", each], found);
    return found;
  };
  // The base decides, so that work cannot bring an easier command of its own. Only a project's first may come so.
  const onBase = given.command ? given : await detectIn(base);
  const { command, folder } = onBase.command ? onBase : await detectIn(tree);
  const recipe = { ...given, command, folder };

  const context = [folder, command, recipe.prepare, await copiedContents(recipe, checkouts), process.version];
  const site: TestSite = {
    root,
    workspace,
    repository: worktree,
    worktree,
    home,
    base,
    recipe,
    sandbox,
    timeoutMs: settings.verifyTimeoutMs,
    canary: settings.canary,
    cache: openCache(resultsIn(stateFolder), [context, sandbox.settings]),
    signal,
    report,
    kept: clone,
    async checkOut(each) {
      signal?.throwIfAborted();
      await checkOut(each, recipe.copy.length > 0 ? () => copyNamedFiles(site, checkouts) : undefined);
      linkVenv(worktree, folder, checkouts);
    },
  };
  return [site, { baseTree: base, isFirstSuite: !onBase.command }];
}

/** Lends `work` a private clone that is set up to test `tree`, as the commit `base` says that the project is tested. */
export async function withTestSite<Result>(
  project: Project,
  change: Pick<Case, "base" | "tree">,
  progress: Progress,
  work: (site: TestSite, facts: BaseFacts) => Promise<Result>,
): Promise<Result> {
  const sandbox = await openSandbox(project);
  return withPrivateClone(project, change.tree, progress, async (clone) =>
    work(...(await setUp(project, change, progress, clone, sandbox))),
  );
}
