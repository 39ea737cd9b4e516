import { existsSync, readdirSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { treeOf } from "../git/git.js";
import { checkoutsOf } from "../project/checkouts.js";
import { findVenv } from "../project/python.js";
import type { RunSettings } from "../settings.js";
import type { Snapshot } from "../work/prover/read-work.js";
import { copyNamedFiles, linkVenv } from "./clone/prepare.js";
import type { PrivateCheckout } from "./clone/private-clone.js";
import { readRecipe } from "./recipe.js";
import { digestOf, openCache } from "./result-cache.js";
import { detectVerify } from "./runners/detect-verify.js";
import type { Recipe, TestSite } from "./test-site.js";

export type ProverSettings = Pick<
  RunSettings,
  "verify" | "prepare" | "verifyTimeoutMs" | "canary" | "waitMs"
>;

export interface ProofRequest {
  snapshot: Snapshot;
  settings: ProverSettings;
  stateFolder: string;
  signal: AbortSignal;
  report(activity: string): void;
}

export const resultsIn = (stateFolder: string): string => join(stateFolder, "results");

/** Stands for what the recipe copies, since results depend on that too. A folder counts by its files' sizes. */
async function copiedContents(recipe: Recipe, checkouts: readonly string[]): Promise<string> {
  const contents = recipe.copy.map(async (path) => {
    const source = checkouts.map((checkout) => join(checkout, path)).find(existsSync);
    if (!source || statSync(source).isFile()) return source && readFile(source, "base64");
    const names = readdirSync(source, { recursive: true, encoding: "utf8" }).sort();
    return names.map((name) => [name, statSync(join(source, name), { throwIfNoEntry: false })?.size]);
  });
  return digestOf(await Promise.all(contents));
}

/** Sets the private checkout up for testing work that starts from `commit`. */
export async function proofSite(
  { snapshot, settings, stateFolder, signal, report }: ProofRequest,
  checkout: PrivateCheckout,
  commit: string,
): Promise<{ site: TestSite; base: string; isFirstSuite: boolean }> {
  const { root, tree } = snapshot;
  const { worktree, home, checkOut, keepFiles } = checkout;
  const [checkouts, base] = await Promise.all([checkoutsOf(root), treeOf(worktree, commit)]);
  const given = await readRecipe({ root, folder: snapshot.folder, repository: worktree }, commit, settings);
  await checkout.copyPackages(checkouts, tree, report);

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
    repository: worktree,
    worktree,
    home,
    recipe,
    timeoutMs: settings.verifyTimeoutMs,
    canary: settings.canary,
    cache: openCache(resultsIn(stateFolder), context),
    signal,
    report,
    keepFiles,
    async checkOut(each) {
      signal.throwIfAborted();
      await checkOut(each, recipe.copy.length > 0 ? () => copyNamedFiles(site, checkouts) : undefined);
      linkVenv(worktree, folder, checkouts);
    },
  };
  return { site, base, isFirstSuite: !onBase.command };
}
