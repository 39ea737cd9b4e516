// The user's commit hooks run on a task's work, so they run where its tests do: in a private clone.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { askGit, git, gitEnvironment, items } from "../git/git.js";
import { type CommandResult, runCommand, tailOf } from "../process/run-command.js";
import { scratchIn } from "../project/folders.js";
import { prepareFor } from "./clone/prepare.js";
import { withTestSite } from "./open-site.js";
import type { Progress, Project } from "./project.js";
import type { TestSite } from "./test-site.js";
import { pythonEnvironment } from "./tests/python-environment.js";

const COMMIT_HOOKS = ["pre-commit", "prepare-commit-msg", "commit-msg", "post-commit"];

/** A commit that is about to be made. */
export interface Draft {
  parent: string;
  tree: string;
  message: string;
}

/** The settings that give a clone the checkout's hooks and name. Undefined where it has no hook for commits. */
async function hookSettingsOf(root: string): Promise<string[] | undefined> {
  const [hooks = "", listed = ""] = await Promise.all([
    askGit(root, ["rev-parse", "--git-path", "hooks"]),
    askGit(root, ["config", "-z", "--get-regexp", "^(hook\\..*|user\\.(name|email))$"]),
  ]);
  // A relative hooks folder is often ignored, so the clone lacks it, and git would skip the hooks in silence.
  const folder = resolve(root, hooks);
  const settings = items(listed).map((entry) => entry.replace("\n", "="));
  const hasHooks =
    COMMIT_HOOKS.some((name) => existsSync(join(folder, name))) ||
    settings.some((each) => each.startsWith("hook."));
  return hasHooks ? [`core.hooksPath=${folder}`, ...settings] : undefined;
}

async function commitInClone(
  site: TestSite,
  settings: readonly string[],
  message: string,
): Promise<CommandResult> {
  const { root, home, worktree, recipe, timeoutMs, signal } = site;
  const scratch = scratchIn(home);
  const file = join(scratch, "message");
  mkdirSync(scratch, { recursive: true });
  writeFileSync(file, message);
  const python = await pythonEnvironment({ root, worktree, folder: recipe.folder, scratch });
  const commit = [
    "commit",
    "--quiet",
    "--allow-empty",
    "--no-gpg-sign",
    "--cleanup=whitespace",
    "--file",
    file,
  ];
  return runCommand(home, {
    line: ["git", ...settings.flatMap((setting) => ["-c", setting]), ...commit],
    cwd: worktree,
    env: { ...gitEnvironment(), ...python },
    timeoutMs,
    signal,
  });
}

/** The draft as the user's hooks leave it, or why they turned it down. A tree that they changed has not been judged. */
export async function runCommitHooks(
  project: Project,
  draft: Draft,
  progress: Progress,
): Promise<Draft | { rejection: string }> {
  const { root } = project;
  const { parent } = draft;
  const settings = await hookSettingsOf(root);
  if (!settings) return draft;
  return withTestSite(project, { base: parent, tree: draft.tree }, progress, async (site) => {
    const { worktree } = site;
    site.report("Running the commit hooks");
    await prepareFor(site, draft.tree);
    await site.checkOut(draft.tree);
    let result = await commitInClone(site, settings, draft.message);
    if (!result.ok && !result.timedOut) {
      // Formatters mend the files and then fail, expecting to be run again.
      await git(worktree, ["add", "--update"]);
      const isMended = (await git(worktree, ["write-tree"])) !== draft.tree;
      if (isMended) result = await commitInClone(site, settings, draft.message);
    }
    if (!result.ok) {
      const fault = result.timedOut
        ? "did not end within the time limit"
        : "was rejected by a hook or by git";
      return { rejection: `The commit ${fault}:\n${tailOf(result.output)}` };
    }
    const made = await git(worktree, ["log", "-1", "--no-show-signature", "--format=%T%x00%P%x00%B"]);
    const [tree = "", parents, message = ""] = made.split("\0");
    if (parents !== parent) return { rejection: "A hook made commits of its own, which no test has seen." };
    if (tree !== draft.tree) {
      const flags = [
        "--quiet",
        "--no-tags",
        "--no-write-fetch-head",
        "--no-recurse-submodules",
        "--no-auto-gc",
      ];
      await git(root, ["fetch", ...flags, worktree, "HEAD"]);
    }
    return { parent, tree, message };
  });
}
