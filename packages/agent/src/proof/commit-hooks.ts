// The user's hooks run on a task's work, and often start its scripts. So they run where its tests do: in a private
// clone, in the sandbox.
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { askGit, git, gitEnvironment, items, treeOf } from "../git/git.js";
import { type CommandResult, tailOf } from "../process/run-command.js";
import { scratchIn } from "../project/folders.js";
import { prepareFor } from "./clone/prepare.js";
import { withTestSite } from "./open-site.js";
import type { Progress, Project } from "./project.js";
import { sandboxAdvice } from "./sandbox/blocked.js";
import { isWithin } from "./sandbox/places.js";
import { runConfined } from "./sandbox/run-confined.js";
import type { TestSite } from "./test-site.js";
import { pythonEnvironment } from "./tests/python-environment.js";

const COMMIT_HOOKS = ["pre-commit", "prepare-commit-msg", "commit-msg", "post-commit"];

/** A commit that is about to be made. */
export interface Draft {
  parent: string;
  tree: string;
  message: string;
}

interface Hooks {
  /** The settings that give a clone the checkout's hooks and name. */
  settings: string[];
  /** What the sandbox has to show for them to run. */
  files: string[];
}

/** Undefined where the checkout has no hook for any of these events. */
async function findHooks(root: string, events: readonly string[]): Promise<Hooks | undefined> {
  const [hooks = "", listed = ""] = await Promise.all([
    askGit(root, ["rev-parse", "--git-path", "hooks"]),
    askGit(root, ["config", "-z", "--get-regexp", "^(hook\\..*|user\\.(name|email))$"]),
  ]);
  // A relative hooks folder is often ignored, so the clone lacks it, and git would skip the hooks in silence.
  const folder = resolve(root, hooks);
  const settings = items(listed).map((entry) => entry.replace("\n", "="));
  const files = events.map((name) => join(folder, name)).filter(existsSync);
  if (files.length === 0 && !settings.some((each) => each.startsWith("hook."))) return undefined;
  // Husky's hooks in .husky/_ start the scripts in the folder above.
  const [top = ""] = relative(root, folder).split(sep);
  const around = isWithin(root, folder) && top !== ".git" ? join(root, top) : folder;
  return {
    settings: [`core.hooksPath=${folder}`, ...settings],
    files: [...(around === root ? [] : [around]), ...files],
  };
}

const exportsOf = (site: TestSite): string => join(scratchIn(site.home), "exports");

/** Checks a tree out, and gives a function that runs git on it in the sandbox. Each call goes on from the last. */
async function confinedGit(
  site: TestSite,
  hooks: Hooks,
  tree: string,
): Promise<(...args: string[]) => Promise<CommandResult>> {
  const { root, worktree, recipe, timeoutMs, signal } = site;
  await prepareFor(site, tree);
  await site.checkOut(tree);
  rmSync(exportsOf(site), { recursive: true, force: true });
  mkdirSync(exportsOf(site), { recursive: true });
  const python = await pythonEnvironment({ root, worktree, folder: recipe.folder });
  let calls = 0;
  return (...args) =>
    runConfined(site, {
      line: ["git", ...hooks.settings.flatMap((setting) => ["-c", setting]), ...args],
      cwd: worktree,
      // Git LFS uploads from its pre-push hook. That is left to the real push, which has the network.
      env: { ...gitEnvironment(), ...python, GIT_LFS_SKIP_PUSH: "1" },
      timeoutMs,
      signal,
      inputs: hooks.files,
      outputs: [exportsOf(site)],
      continues: calls++ > 0,
    });
}

function rejectionOf(site: TestSite, what: string, { timedOut, output }: CommandResult): string {
  const fault = timedOut ? "did not end within the time limit" : "was rejected by a hook or by git";
  return [`The ${what} ${fault}:`, tailOf(output), sandboxAdvice(site, output)].filter(Boolean).join("\n");
}

/** The draft as the user's hooks leave it, or why they turned it down. A tree that they changed has not been judged. */
export async function runCommitHooks(
  project: Project,
  draft: Draft,
  progress: Progress,
): Promise<Draft | { rejection: string }> {
  const { root } = project;
  const { parent } = draft;
  const hooks = await findHooks(root, COMMIT_HOOKS);
  if (!hooks) return draft;
  return withTestSite(project, { base: parent, tree: draft.tree }, progress, async (site) => {
    site.report("Running the commit hooks");
    const inClone = await confinedGit(site, hooks, draft.tree);
    const messageFile = join(scratchIn(site.home), "message");
    writeFileSync(messageFile, draft.message);
    const commit = (): Promise<CommandResult> =>
      inClone(
        "commit",
        "--quiet",
        "--allow-empty",
        "--no-gpg-sign",
        "--cleanup=whitespace",
        "--file",
        messageFile,
      );
    let result = await commit();
    if (!result.ok && !result.timedOut) {
      // Formatters mend the files and then fail, expecting to be run again.
      await inClone("add", "--update");
      if ((await inClone("write-tree")).output !== draft.tree) result = await commit();
    }
    // The commit leaves the sandbox as a bundle, which is only data. The `.git` that it is in could hold any setting.
    const bundle = join(exportsOf(site), "commit.bundle");
    if (result.ok) result = await inClone("bundle", "create", "--quiet", bundle, "HEAD", `^${parent}`);
    if (!result.ok) return { rejection: rejectionOf(site, "commit", result) };
    const [head = ""] = (await git(root, ["bundle", "unbundle", bundle])).split(" ");
    const made = await git(root, ["log", "-1", "--no-show-signature", "--format=%T%x00%P%x00%B", head, "--"]);
    const [tree = "", parents, message = ""] = made.split("\0");
    if (parents !== parent) return { rejection: "A hook made commits of its own, which no test has seen." };
    return { parent, tree, message };
  });
}

/**
 * Runs the `pre-push` hook for a push of `commit` to a branch that is at `from`, by a dry run of that push into the
 * clone itself. Gives why the hook turned it down, if it did.
 */
export async function runPushHook(
  project: Project,
  { remote, branch, commit, from }: { remote: string; branch: string; commit: string; from?: string },
  progress: Progress,
): Promise<string | undefined> {
  const hooks = await findHooks(project.root, ["pre-push"]);
  if (!hooks) return undefined;
  const tree = await treeOf(project.root, commit);
  return withTestSite(project, { base: commit, tree }, progress, async (site) => {
    site.report("Running the pre-push hook");
    const inClone = await confinedGit(site, hooks, tree);
    const [ref, name] = [`refs/heads/${branch}`, /^\w[\w.-]*$/.test(remote) ? remote : "origin"];
    await inClone("update-ref", ...(from ? [ref, from] : ["-d", ref]));
    const result = await inClone(
      "-c",
      `remote.${name}.pushurl=.`,
      "push",
      "--quiet",
      "--dry-run",
      "--force",
      name,
      `${commit}:${ref}`,
    );
    return result.ok ? undefined : rejectionOf(site, "push", result);
  });
}
