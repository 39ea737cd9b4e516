// The target is the branch on which work lands. It only ever moves forward, and git refuses that rather than lose anything.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { hooksOffIn, type Lock, redactSecrets, takeLock } from "@taskloom/system";
import { askGit, branchTip, git, gitEnvironment, isAncestor, runGit } from "../../git/git.js";
import { endAbandonedCommand, runCommand, tailOf } from "../../process/run-command.js";
import { commonFolderOf } from "../../project/checkouts.js";
import { runPushHook } from "../../proof/commit-hooks.js";
import type { Progress, Project } from "../../proof/project.js";
import { digestOf } from "../../proof/result-cache.js";
import { confinedDrivers } from "../../proof/sandbox/git-drivers.js";
import { openSandbox } from "../../proof/sandbox/sandbox.js";
import { conflict, invalid } from "../../refusals.js";
import { stageLandedEdits } from "./stage-landed.js";

const GIT_TIMEOUT_MS = 600_000;
/** A fetch that changes nothing but the refs that it is given. */
export const FETCH = [
  "fetch",
  "--quiet",
  "--no-tags",
  "--no-write-fetch-head",
  "--no-recurse-submodules",
  "--no-auto-gc",
];

export interface Target {
  /** It is made from HEAD if there is none yet. */
  branch: string;
  /** With this, the branch on that remote is the target, and the local one follows it. */
  remote?: string;
}

/** Where a landing starts: `tip`, and the branch as it was found here and on the remote. */
export interface Start {
  tip: string;
  local?: string;
  remote?: string;
}

const folderOf = async ({ root, stateFolder }: Project, branch: string): Promise<string> =>
  join(stateFolder, "targets", digestOf([await commonFolderOf(root), branch]).slice(0, 12));

/** Waits for this machine's other landings on the target, and for a move that a killed one left running. */
export async function lockTarget(
  project: Project,
  { branch }: Target,
  { signal, report }: Progress,
): Promise<Lock> {
  const folder = await folderOf(project, branch);
  let lock = await takeLock(folder);
  if (!lock) report?.(`Waiting for another landing on ${branch}`);
  lock ??= await takeLock(folder, { patienceMs: Number.POSITIVE_INFINITY, signal });
  if (!lock) throw signal?.reason;
  await endAbandonedCommand(folder, GIT_TIMEOUT_MS);
  return lock;
}

/** The branch that is checked out in `root`, if any. */
export const currentBranch = async (root: string): Promise<string | undefined> =>
  (await askGit(root, ["symbolic-ref", "--quiet", "HEAD"]))?.replace(/^refs\/heads\//, "");

/** Where git's own settings send a push of this branch. */
export async function pushRemoteOf(root: string, branch: string): Promise<string> {
  const setting = (key: string): Promise<string | undefined> => askGit(root, ["config", "--get", key]);
  return (await setting(`branch.${branch}.pushRemote`)) ?? (await setting("remote.pushDefault")) ?? "origin";
}

/** Fetches the remote's branch, and gives its tip. Undefined where the remote has no such branch. */
async function remoteTip(
  root: string,
  remote: string,
  branch: string,
  isRetry = false,
): Promise<string | undefined> {
  const [name, options] = [`refs/heads/${branch}`, { remote: true, timeoutMs: GIT_TIMEOUT_MS }];
  const own = `refs/taskloom/fetched/${randomUUID()}`;
  const fetched = await runGit(root, [...FETCH, "--", remote, `${name}:${own}`], options);
  if (fetched.exitCode === 0) {
    const tip = await git(root, ["rev-parse", own]);
    await git(root, ["update-ref", "-d", own]);
    return tip;
  }
  const { exitCode } = await runGit(root, ["ls-remote", "--exit-code", "--", remote, name], options);
  if (exitCode === 2) return undefined;
  // Another machine may have made the branch since the fetch.
  if (exitCode === 0 && !isRetry) return remoteTip(root, remote, branch, true);
  const said = tailOf(redactSecrets(fetched.stderr.trim()));
  throw conflict(`${branch} could not be fetched from ${remote}.\n${said}`, "fetch_failed", { remote });
}

/** Reads the target's tip. With a remote it fetches, and takes whichever of the two branches is ahead. */
export async function startOf(root: string, target: Target): Promise<Start> {
  const { branch } = target;
  if (branch.startsWith("-") || (await askGit(root, ["check-ref-format", "--branch", branch])) !== branch)
    throw invalid(`${JSON.stringify(branch)} is no name for a branch.`, "bad_branch", { branch });
  const local = await branchTip(root, branch);
  const remote = target.remote && (await remoteTip(root, target.remote, branch));
  if (local && remote && !(await isAncestor(root, local, remote))) {
    if (await isAncestor(root, remote, local)) return { tip: local, local, remote };
    throw conflict(
      `${branch} and its copy on ${target.remote} each have commits that the other lacks. Pull, and try again.`,
      "target_diverged",
      { target_branch: branch },
    );
  }
  const tip = remote ?? local ?? (await askGit(root, ["rev-parse", "--verify", "--quiet", "HEAD"]));
  if (!tip)
    throw conflict(`${root} has no commit to start from. Commit the project first.`, "no_commit", { root });
  return { tip, local, remote };
}

async function checkoutOf(root: string, branch: string): Promise<string | undefined> {
  const entries = (await git(root, ["worktree", "list", "--porcelain"])).split("\n\n");
  const lines = entries
    .map((entry) => entry.split("\n"))
    .find((each) => each.includes(`branch refs/heads/${branch}`));
  return lines?.[0]?.slice("worktree ".length);
}

/** The only thing that Taskloom ever does to the user's branch or files. Gives what git said, if it refused. */
async function fastForward(project: Project, branch: string, commit: string): Promise<string | undefined> {
  const { root } = project;
  const checkout = await checkoutOf(root, branch);
  const merge = [
    "merge",
    "--quiet",
    "--ff-only",
    "--no-squash",
    "--no-autostash",
    "--no-overwrite-ignore",
    commit,
  ];
  // Unlike update-ref, fetch refuses a branch that is in the middle of a rebase.
  const fetch = [...FETCH, ".", `${commit}:refs/heads/${branch}`];
  // A post-merge hook would run the work that has just landed, such as its install scripts, outside any sandbox.
  const confining = [...(await hooksOffIn(root)), ...(await confinedDrivers(checkout ?? root))];
  const settings = confining.flatMap((setting) => ["-c", setting]);
  const move = async (): Promise<string | undefined> => {
    const { output } = await runCommand(await folderOf(project, branch), {
      line: ["git", ...settings, ...(checkout ? merge : fetch)],
      cwd: checkout ?? root,
      env: gitEnvironment(),
      timeoutMs: GIT_TIMEOUT_MS,
      mustFinish: true,
    });
    return (await isAncestor(root, commit, `refs/heads/${branch}`)) ? undefined : tailOf(output);
  };
  const said = await move();
  const unstage = said !== undefined && checkout && (await stageLandedEdits(project, checkout, commit));
  if (!unstage) return said;
  const saidAgain = await move();
  if (saidAgain !== undefined) await unstage();
  return saidAgain;
}

/**
 * Pushes with no force. A pre-push hook often runs the project's tests, so it is run first, in the sandbox. Gives what
 * git or the hook said, if the push failed.
 */
export async function pushCommit(
  project: Project,
  push: { remote: string; branch: string; commit: string; from?: string },
  progress: Progress = {},
): Promise<string | undefined> {
  const { root } = project;
  const { remote, branch, commit } = push;
  const { common, settings } = await openSandbox(project);
  const rejection = settings.isOn ? await runPushHook(project, push, progress) : undefined;
  if (rejection !== undefined) return rejection;
  // Large files are uploaded by a hook, which the real push skips.
  const hasLargeFiles = settings.isOn && existsSync(join(common, "lfs", "objects"));
  const steps = [
    ...(hasLargeFiles ? [["lfs", "push", "--", remote, commit]] : []),
    ["push", "--no-follow-tags", "--", remote, `${commit}:refs/heads/${branch}`],
  ];
  for (const args of steps) {
    const { exitCode, stdout, stderr } = await runGit(root, args, {
      remote: true,
      hooks: !settings.isOn,
      timeoutMs: GIT_TIMEOUT_MS,
    });
    if (exitCode !== 0) return tailOf(redactSecrets(`${stdout}${stderr}`.trim()));
  }
  return undefined;
}

export const pushFailed = (remote: string, said: string): Error =>
  conflict(`The push failed. Deal with what git reports, and try again.\n${said}`, "push_failed", { remote });

export const keepsMoving = ({ branch }: Target): Error =>
  conflict(`${branch} moved each time that the work had been tested on it. Try again.`, "target_not_moved", {
    target_branch: branch,
  });

/** Moves the target from `start` to `commit`. False where somebody else has moved it meanwhile. */
export async function advanceTarget(
  project: Project,
  { branch, remote }: Target,
  start: Start,
  commit: string,
  { report }: Progress,
): Promise<boolean> {
  const { root } = project;
  if (remote && commit !== start.remote) {
    report?.(`Pushing ${branch} to ${remote}`);
    const said = await pushCommit(project, { remote, branch, commit, from: start.remote }, { report });
    // Each host words a lost race in its own way, so the branch itself is asked.
    if (said !== undefined && (await remoteTip(root, remote, branch)) !== start.remote) return false;
    if (said !== undefined) throw pushFailed(remote, said);
  }
  // A branch that was reset counts as moved too: a fast-forward would bring back what it dropped.
  const hasMoved = async (): Promise<boolean> => (await branchTip(root, branch)) !== start.local;
  if (await hasMoved()) return remote !== undefined;
  if (commit === start.local) return true;
  report?.(`Moving ${branch} forward`);
  const said = await fastForward(project, branch, commit);
  // The work is on the remote's branch, which the user can pull once their files allow it.
  if (said === undefined || remote) return true;
  if (await hasMoved()) return false;
  throw conflict(
    `${branch} was not moved, and nothing was changed. Deal with what git reports, and try again.\n${said}`,
    "target_not_moved",
    { target_branch: branch },
  );
}
