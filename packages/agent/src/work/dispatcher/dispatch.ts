import { hostname } from "node:os";
import { isTaskloomError, sessionName } from "@taskloom/core";
import { takeLock } from "@taskloom/system";
import { git } from "../../git/git.js";
import { dropSpareClones } from "../../proof/clone/disk.js";
import { openProject, type Project } from "../../proof/project.js";
import { conflict, invalid } from "../../refusals.js";
import { land } from "../landing/queue.js";
import { Backlog } from "./backlog.js";
import { Dispatcher } from "./dispatcher.js";
import { dispatcherFolderOf } from "./folders.js";
import { Lander } from "./lander.js";
import { type DispatchOptions, MOST_JOBS, type Preview, WORK_DEFAULTS, type WorkReport } from "./options.js";
import { type Course, chartCourse, checkEverything, targetOf } from "./preview.js";
import { recover, wasClaimedIn } from "./recover.js";
import { proposeTarget, whatIsLeft } from "./report.js";
import { Purse, Roster, requireCountable } from "./roster.js";
import { WorkList } from "./work-list.js";

const READY_SHOWN = 20;
/** The longest that a timer can wait. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

function settingsOf(options: DispatchOptions): { jobs: number; attempts: number; timeoutMs: number } {
  const {
    editors,
    budget,
    maxTokens,
    jobs = WORK_DEFAULTS.jobs,
    attempts = WORK_DEFAULTS.attempts,
    timeoutMs = WORK_DEFAULTS.timeoutMs,
  } = options;
  const problems = [
    editors.length === 0 && "There is no editor to do the work.",
    new Set(editors.map(({ name }) => name)).size < editors.length && "Two editors have the same name.",
    !(Number.isInteger(jobs) && jobs >= 1 && jobs <= MOST_JOBS) &&
      `jobs must be a whole number from 1 to ${MOST_JOBS}.`,
    !(Number.isInteger(attempts) && attempts >= 1) && "attempts must be a whole number of 1 or more.",
    ![timeoutMs, budget ?? 1, maxTokens ?? 1].every((limit) => limit > 0) &&
      "A time limit or a budget must be above 0.",
  ];
  const problem = problems.find((each) => each !== false);
  if (problem) throw invalid(problem, "invalid_input");
  requireCountable(editors, options);
  return { jobs, attempts, timeoutMs: Math.min(timeoutMs, LONGEST_TIMEOUT_MS) };
}

/** The target is made now, since the user's branch may move or be switched in the night. */
async function openTarget(project: Project, { target, commit, local, isNew }: Course): Promise<void> {
  if (isNew && commit !== local)
    await git(project.root, ["branch", "--force", "--no-track", target.branch, commit]);
  await land(project, target, []);
}

const errorOf = (error: unknown): WorkReport["error"] => ({
  reason: isTaskloomError(error) ? error.reason : "server_error",
  message: error instanceof Error ? error.message : String(error),
});

async function dispatchIn(project: Project, folder: string, options: DispatchOptions): Promise<WorkReport> {
  const began = performance.now();
  const { jobs, attempts, timeoutMs } = settingsOf(options);
  const { editors, scope = {}, pullRequest } = options;
  const signal = AbortSignal.any(options.signal ? [options.signal] : []);
  const course = await chartCourse(project, options);
  const { target } = course;
  const workplace = {
    machine: hostname(),
    worktree: folder,
    branch: target.branch,
    process: options.process,
  };
  const list = new WorkList(options, sessionName("taskloom-work"), workplace, signal);
  const [backlog, roster, purse] = [new Backlog(list, scope), new Roster(editors), new Purse(options, jobs)];
  const lander = new Lander(project, target, signal);
  const report = (ended: WorkReport["ended"], dispatcher?: Dispatcher): WorkReport => ({
    ended,
    ...{ target: target.branch, remote: target.remote, landed: dispatcher?.landed ?? [] },
    ...whatIsLeft(backlog, roster, dispatcher?.filed ?? new Set()),
    dropped: roster.paused.filter(({ until }) => until === undefined),
    spend: { ...purse.spent, seconds: Math.round(performance.now() - began) / 1000 },
    error: dispatcher?.error === undefined ? undefined : errorOf(dispatcher.error),
  });

  await backlog.readAll();
  const unfinished = [...backlog.unfinished.values()];
  const interrupted = unfinished.filter(
    (task) => task.status === "in_progress" && wasClaimedIn(folder, task),
  );
  const ready = [
    ...new Map([...interrupted, ...backlog.ready].map((task) => [task.id, task])).values(),
  ].filter((task) => roster.serves(backlog.reservedFor(task)));
  const preview: Preview = {
    ...{
      agents: editors.map(({ name }) => name),
      jobs,
      attempts,
      target: target.branch,
      remote: target.remote,
    },
    ...(await checkEverything(project, options, course)),
    ...{
      commit: course.commit,
      madeFrom: course.isNew ? (course.from ?? "HEAD") : undefined,
      warnings: course.warnings,
    },
    ready: ready.slice(0, READY_SHOWN).map(({ id, title }) => ({ task: id, title })),
    readyTotal: ready.length,
    unfinished: unfinished.length + backlog.unread,
  };
  if (options.confirm && !(await options.confirm(preview))) return report("declined");

  await recover(project, folder, list);
  if (ready.length > 0 || options.watch) await openTarget(project, course);
  const shift = { project, folder, list, scope, lander, roster, purse, signal, timeoutMs };
  const dispatcher = new Dispatcher(
    { ...shift, testCommand: preview.testCommand, mostAttempts: attempts },
    backlog,
    jobs,
    options,
  );
  const ended = await dispatcher.run();
  let proposed: WorkReport["pullRequest"];
  try {
    await Promise.all([backlog.readAll(), dropSpareClones(project)]);
    if (pullRequest && !signal.aborted) {
      const apiUrl = pullRequest === true ? undefined : pullRequest.apiUrl;
      proposed = await proposeTarget(project, list, course, apiUrl);
    }
  } catch (error) {
    dispatcher.error ??= error;
  }
  return { ...report(dispatcher.error === undefined ? ended : "error", dispatcher), pullRequest: proposed };
}

/**
 * Has editors work a list's tasks side by side, each in a workspace of its own, and lands on one branch whatever the
 * project's tests accept. It rejects only where a check fails before the work begins. Any later error is in the report.
 *
 * @example
 * const editors = [commandEditor("./my-agent")];
 * const report = await dispatch({ catalogue, owner: "team", dir: ".", stateFolder, editors, jobs: 4 });
 */
export async function dispatch(options: DispatchOptions): Promise<WorkReport> {
  settingsOf(options);
  const project = await openProject(options);
  const { branch } = (await targetOf(project, options)).target;
  const folder = await dispatcherFolderOf(project, branch);
  const lock = await takeLock(folder);
  if (!lock)
    throw conflict(
      `Another taskloom work is landing on ${branch}. Wait for it, or choose another branch with --into.`,
      "already_working",
      { target_branch: branch },
    );
  const alive = setInterval(() => lock.progress(), 60_000).unref();
  try {
    return await dispatchIn(project, folder, options);
  } finally {
    clearInterval(alive);
    lock.release();
  }
}
