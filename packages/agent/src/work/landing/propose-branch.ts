// The pull request of a branch on which tasks have landed.
import type { WireTask } from "@taskloom/tools";
import { askGit, branchTip, git } from "../../git/git.js";
import { fitted, hostFor, literal, openPullRequest, type Proposed } from "../forges/open-pull-request.js";
import { pushRemoteOf } from "./target.js";
import { type CallTool, findTask } from "./waiting-tasks.js";

const MOST_TASKS_LISTED = 200;

/** The branch that the project's pull requests go to. */
export async function trunkOf(root: string): Promise<string> {
  const remote = `refs/remotes/${await pushRemoteOf(root, "HEAD")}/`;
  const head = await askGit(root, ["symbolic-ref", "--quiet", `${remote}HEAD`]);
  return (
    head?.slice(remote.length) ??
    ((await branchTip(root, "master")) && !(await branchTip(root, "main")) ? "master" : "main")
  );
}

function describeTask({ id, title, verification }: WireTask, length: number): string {
  const { verdict = "", summary } = verification ?? {};
  const evidence = summary && length >= 120 ? ` ${literal(summary, length)}` : "";
  return `- ${id} ${literal(title, length)}: **${/^\w+$/.test(verdict) ? verdict : "no verdict"}**${evidence}`;
}

/** Opens or updates the pull request of a pushed branch. It lists each task that the branch has and `target` lacks. */
export async function proposeBranch(
  root: string,
  call: CallTool,
  { branch, target, apiUrl }: { branch: string; target: string; apiUrl?: string },
): Promise<Proposed> {
  const host = await hostFor(root, target, { apiUrl });
  const range = [
    `refs/heads/${branch}`,
    `^refs/heads/${target}`,
    `^refs/remotes/${host.baseRemote}/${target}`,
  ];
  const trailers = await git(root, [
    "log",
    "--reverse",
    "--ignore-missing",
    "--no-show-signature",
    "--format=%(trailers:key=Taskloom-Task,valueonly)",
    ...range,
    "--",
  ]);
  const ids = [...new Set(trailers.match(/^T-\d+$/gm))];
  const tasks: WireTask[] = [];
  for (const id of ids.slice(0, MOST_TASKS_LISTED)) {
    const task = await findTask(call, id);
    if (task?.work?.landed) tasks.push(task);
  }
  const [first] = tasks;
  const more = Math.max(ids.length > MOST_TASKS_LISTED ? ids.length : tasks.length, 1) - 1;
  const title = (first?.title ?? branch) + (more > 0 ? `, and ${more} more` : "");
  const describe = (limit: number): string =>
    fitted(limit, (length) =>
      [
        ...tasks.map((task) => describeTask(task, length)),
        "",
        "Taskloom tested the branch with these tasks on it.",
      ].join("\n"),
    );
  return openPullRequest(host, { branch, target, title, describe });
}
