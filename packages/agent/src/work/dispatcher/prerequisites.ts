// What a task builds on has to be on the target before anybody is handed the task, or a parent is closed.

import type { WireTask } from "@taskloom/tools";
import { isAncestor, treeOf } from "../../git/git.js";
import { judge } from "../../proof/judge.js";
import { isAccepted } from "../../proof/ruling.js";
import { accountOf, verificationOf } from "../attempt.js";
import { hasCommit } from "../landing/find-patch.js";
import { landTasks } from "../landing/land-tasks.js";
import { type AttemptResult, staleness } from "./finish-task.js";
import type { Job } from "./shift.js";

const MOST_SUBTASKS = 1000;

/** A task builds on its dependencies and those of its ancestors, on their subtasks, and on its own. */
async function prerequisitesOf({ shift: { list }, held: { task, claim } }: Job): Promise<WireTask[]> {
  const ids = [...(task.depends_on ?? []), ...(claim.subtasks_total > 0 ? [task.id] : [])];
  for (const { id } of claim.context ?? []) ids.push(...((await list.find(id))?.depends_on ?? []));
  const found: WireTask[] = [];
  for (const id of new Set(ids)) {
    const each = await list.find(id);
    if (each) found.push(...(await list.read({ status: "completed", parent_id: id }, MOST_SUBTASKS)).tasks);
    if (each?.completed) found.push(each);
  }
  return found;
}

/** Lands the work of prerequisites that were completed by hand or by another agent, and that the target lacks. */
export async function landPrerequisites(job: Job): Promise<AttemptResult | undefined> {
  const { project, lander, list, signal, emit } = job.shift;
  const { branch, remote } = lander.target;
  const worked = (await prerequisitesOf(job)).filter(({ work }) => work);
  if (worked.length === 0) return undefined;
  const tip = await lander.tip();
  const ids: string[] = [];
  for (const { id, work } of worked) {
    const commit = work?.landed?.commit ?? "";
    // A commit that landed and is gone was squashed or rebased, and nothing is left to compare the target with.
    const isThere =
      commit && (!(await hasCommit(project.root, commit)) || (await isAncestor(project.root, commit, tip)));
    if (!isThere) ids.push(id);
  }
  if (ids.length === 0) return undefined;

  const { tasks } = await landTasks(
    project,
    list.call,
    { ids, into: branch, push: remote !== undefined },
    { signal },
  );
  for (const { id, title, outcome, commit, verdict = "" } of tasks)
    if (outcome === "landed") emit({ event: "landed", task: id, title, commit, verdict });
  const out = tasks.find(({ cause }) => cause !== undefined);
  if (!out) return undefined;
  // One that conflicts or fails has been reopened, and is worked first.
  const question = `It builds on ${out.id}, which is not on ${branch}. ${out.cause}\nAnswer once that has landed.`;
  return (await staleness(job.held)) ?? { outcome: "asked", question };
}

/** Completes a parent whose own `must_pass` is green on the target. If that is red, an agent gets it as the failure. */
export async function closeParent({ shift, held }: Job): Promise<AttemptResult | undefined> {
  if (held.claim.subtasks_total <= (held.task.cancelled_subtasks ?? 0) || held.task.work) return undefined;
  const { project, lander, signal } = shift;
  const commit = await lander.tip();
  const tree = await treeOf(project.root, commit);
  const ruling = await judge(
    project,
    { base: commit, tree, mustPass: held.task.must_pass ?? [], grants: [] },
    { signal },
  );
  if (!isAccepted(ruling.verdict)) {
    const why = `Its subtasks have landed, but: ${accountOf(ruling)}`;
    shift.memoryOf(held.task.id).failure = { verdict: ruling.verdict, why, failing: ruling.failing };
    return undefined;
  }
  // It has no change of its own for the tests to run, so it is as well proven as its subtasks are.
  const { total } = await shift.list.read({ status: "unproven", parent_id: held.task.id }, 1);
  const verdict = total > 0 ? "unverified" : "passed";
  const detail = `Its subtasks have landed${total > 0 ? `, ${total} of them without proof` : ""}.`;
  const readyToClose = await held.complete(
    verificationOf({ ...ruling, verdict, detail }, { commit, tree }),
    undefined,
  );
  return { outcome: "landed", verdict, readyToClose };
}
