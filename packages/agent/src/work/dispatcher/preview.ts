// The checks that come before anything is changed or spent, and what the user is shown of them.
import { askGit, git, isAncestor, treeOf } from "../../git/git.js";
import { mergeCommits } from "../../git/merge.js";
import { withTestSite } from "../../proof/open-site.js";
import type { Project } from "../../proof/project.js";
import { openSandbox } from "../../proof/sandbox/sandbox.js";
import { requireBaseline } from "../../proof/tests/baseline.js";
import { failuresIn } from "../../proof/tests/test-results.js";
import { conflict, invalid } from "../../refusals.js";
import { requireIdentity } from "../landing/commits.js";
import { currentBranch, pushRemoteOf, startOf, type Target } from "../landing/target.js";
import type { DispatchOptions, Preview } from "./options.js";

export interface Course {
  target: Target;
  /** The user's branch, from which a new target is made and into which a pull request goes. */
  from: string | undefined;
  /** The commit that work starts from, and the target's tip on this machine if it has one. */
  commit: string;
  local: string | undefined;
  isNew: boolean;
  warnings: string[];
}

export async function targetOf(
  { root }: Project,
  { into, push }: DispatchOptions,
): Promise<Pick<Course, "target" | "from">> {
  const from = await currentBranch(root);
  const branch = into ?? `taskloom/${from ?? "work"}`;
  return { from, target: { branch, remote: push ? await pushRemoteOf(root, branch) : undefined } };
}

/** Taskloom's own branch starts again from the user's once that has all of its work, by a merge or a squash. */
export async function chartCourse(project: Project, options: DispatchOptions): Promise<Course> {
  const { root } = project;
  const { target, from } = await targetOf(project, options);
  if (options.pullRequest && (from === undefined || from === target.branch))
    throw invalid(
      "A pull request goes from the target into the current branch. Check out another branch than the target.",
      "no_base_branch",
    );
  if (
    options.pullRequest &&
    (await askGit(root, ["remote", "get-url", await pushRemoteOf(root, target.branch)])) === undefined
  )
    throw invalid("A pull request needs a remote to push to. Add one with git remote add.", "no_remote");
  const { tip, local, remote } = await startOf(root, target);
  const course: Course = { target, from, commit: tip, local, isNew: !local && !remote, warnings: [] };
  const head = await askGit(root, ["rev-parse", "--verify", "--quiet", "HEAD"]);
  if (options.into === undefined && head && !(await isAncestor(root, head, tip))) {
    const isSquashed = async (): Promise<boolean> =>
      (await mergeCommits(root, head, tip)).tree === (await treeOf(root, head));
    if ((await isAncestor(root, tip, head)) || (!remote && (await isSquashed())))
      Object.assign(course, { commit: head, isNew: true });
    else
      course.warnings.push(
        `${target.branch} has earlier work that is not merged, and lacks the latest commits of ${from ?? "HEAD"}.`,
      );
  }
  if (await git(root, ["status", "--porcelain", "--untracked-files=no"]))
    course.warnings.push("Your uncommitted changes are not part of what the agents start from.");
  return course;
}

/** Throws at the first thing that would make the night's work useless. */
export async function checkEverything(
  project: Project,
  options: DispatchOptions,
  { commit, warnings }: Course,
): Promise<Pick<Preview, "testCommand" | "failingBefore">> {
  const { root } = project;
  for (const editor of options.editors) await editor.check?.(project);
  await requireIdentity(root);
  if (!(await openSandbox(project)).program)
    warnings.push("The sandbox is off, so the tests and some agents can write to any of your files.");
  const tree = await treeOf(root, commit);
  const progress = { signal: options.signal, report: options.onProgress };
  return withTestSite(project, { base: commit, tree }, progress, async (site) => {
    const { command } = site.recipe;
    if (!command)
      throw conflict(
        "The project has no test command, so no work could be proven. Give one with --verify, or in .taskloom.json.",
        "no_test_command",
      );
    const { baseline, fault } = await requireBaseline(site, tree);
    if (fault) warnings.push(fault.advice);
    const failingBefore = failuresIn(baseline).map(({ id }) => id);
    if (!baseline.ok && failingBefore.length === 0)
      throw conflict(
        `${command} fails before any work, and does not say which tests do. So it could show no new failure. Mend it first.`,
        "red_baseline",
      );
    return { testCommand: command, failingBefore };
  });
}
