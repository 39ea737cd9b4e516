// How a night ends: what is left, and the pull request.
import type { WireTask } from "@taskloom/tools";
import { branchTip, isAncestor } from "../../git/git.js";
import type { Project } from "../../proof/project.js";
import { someOf } from "../../refusals.js";
import type { Proposed } from "../forges/open-pull-request.js";
import { proposeBranch } from "../landing/propose-branch.js";
import { pushCommit, pushFailed, pushRemoteOf } from "../landing/target.js";
import type { Backlog } from "./backlog.js";
import type { Waiting, WorkReport } from "./options.js";
import type { Course } from "./preview.js";
import type { Roster } from "./roster.js";
import type { WorkList } from "./work-list.js";

const MOST_LISTED = 200;

export const waitingOf = (task: WireTask): Waiting => ({
  task: task.id,
  title: task.title,
  question: task.waiting_on ?? "",
  needs: task.request && task.request.text === task.waiting_on ? "allow" : "answer",
});

function whyLeft(task: WireTask, reservedFor: string | undefined, roster: Roster): string {
  if (task.status === "in_progress") return `held by ${task.assignee}`;
  if (task.state === "deferred") return `not before ${task.not_before}`;
  const awaited = [...(task.blocked_by ?? []), ...(task.paused_by ? [task.paused_by] : [])];
  if (awaited.length > 0) return `waits for ${someOf(awaited, 3)}`;
  if (task.open_subtasks) return "waits for its subtasks";
  if (reservedFor && !roster.serves(reservedFor)) return `assigned to ${reservedFor}`;
  return task.work ? "ready, with its work so far saved" : "ready";
}

/** The unfinished tasks. `filed` are those that agents have filed in this run, which are not held against it. */
export function whatIsLeft(
  backlog: Backlog,
  roster: Roster,
  filed: ReadonlySet<string>,
): Pick<WorkReport, "allLanded" | "waiting" | "waitingTotal" | "left" | "leftTotal"> {
  const tasks = [...backlog.unfinished.values()].sort((a, b) =>
    a.id.localeCompare(b.id, "en", { numeric: true }),
  );
  const [waiting, left] = [tasks.filter((task) => task.waiting_on), tasks.filter((task) => !task.waiting_on)];
  const personFor = (task: WireTask): string | undefined =>
    roster.knows(task.assigned_to) ? undefined : task.assigned_to;
  return {
    allLanded: left.length + backlog.unread === 0 && waiting.every(({ id }) => filed.has(id)),
    waiting: waiting.slice(0, MOST_LISTED).map((task) => ({ ...waitingOf(task), for: personFor(task) })),
    waitingTotal: waiting.length,
    left: left.slice(0, MOST_LISTED).map((task) => ({
      task: task.id,
      title: task.title,
      why: whyLeft(task, backlog.reservedFor(task), roster),
    })),
    leftTotal: left.length + backlog.unread,
  };
}

/** Pushes the target, and opens or updates its pull request into the user's branch. */
export async function proposeTarget(
  project: Project,
  list: WorkList,
  { target: { branch }, from = "" }: Course,
  apiUrl: string | undefined,
): Promise<Proposed> {
  const { root } = project;
  const tip = await branchTip(root, branch);
  if (!tip || (await isAncestor(root, tip, `refs/heads/${from}`)))
    return { notice: `${branch} has nothing that ${from} lacks, so there is no pull request.` };
  const remote = await pushRemoteOf(root, branch);
  const said = await pushCommit(project, { remote, branch, commit: tip });
  if (said !== undefined) throw pushFailed(remote, said);
  return proposeBranch(root, list.call, { branch, target: from, apiUrl });
}
