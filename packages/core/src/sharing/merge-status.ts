import { FIELDS, type Field, specOf } from "../model/field-table.js";
import { sameValue, valuesOf } from "../model/field-values.js";
import type { Status } from "../model/task.js";
import type { SavedTask } from "../transfer/list-snapshot.js";

/** The status and all that goes with it. They are always taken from the same side. */
export const STATUS_FIELDS = FIELDS.filter((field) => specOf(field).merge === "status");
const BESIDES_LEASE = STATUS_FIELDS.filter((field) => field !== "leaseExpiresAt");

/** The status and all that goes with it, to spread over another version of the task. */
export const statusOf = (task: SavedTask): Partial<SavedTask> =>
  Object.fromEntries(STATUS_FIELDS.map((field) => [field, task[field]]));

/** Where both sides changed the status, the further step wins. */
const RANK: Record<Status, number> = { pending: 0, in_progress: 1, cancelled: 2, completed: 3 };

const differs = (a: SavedTask | undefined, b: SavedTask, fields: readonly Field[] = BESIDES_LEASE): boolean =>
  !a || !sameValue(valuesOf(a, fields), valuesOf(b, fields));

function describe({ status, assignee, completedBy, completedAt, verification, work }: SavedTask): string {
  if (status === "in_progress") return `claimed by ${assignee ?? "someone"}`;
  if (status !== "completed") return status === "pending" ? "set back to pending" : status;
  const proof = verification ? ` (${verification.verdict}, at commit ${verification.commit})` : "";
  const saved = work ? `, with the work ${work.commit}` : "";
  return `completed${completedBy ? ` by ${completedBy}` : ""}${completedAt ? ` at ${completedAt}` : ""}${proof}${saved}`;
}

function chooseSide(base: SavedTask | undefined, ours: SavedTask, theirs: SavedTask): SavedTask {
  if (!differs(base, ours, STATUS_FIELDS)) return theirs;
  if (!differs(base, theirs, STATUS_FIELDS)) return ours;
  const [ourLease = "", theirLease = ""] = [ours.leaseExpiresAt, theirs.leaseExpiresAt];
  if (!differs(ours, theirs)) return ourLease > theirLease ? ours : theirs;
  // A renewal gives way to any real change, except to a claim that took the lease for ended and came too late.
  if (!differs(base, ours)) return theirs;
  if (!differs(base, theirs))
    return ours.status === "in_progress" && theirLease > (base?.leaseExpiresAt ?? "") ? theirs : ours;
  // Theirs was published first.
  return RANK[ours.status] > RANK[theirs.status] ? ours : theirs;
}

const placeOf = ({ workplace }: SavedTask): string =>
  `on ${workplace?.machine ?? "another machine"}${workplace?.at ? ` at ${workplace.at}` : ""}`;

/** Two clones may each have a holder named `ubuntu`. */
function namesakeRemark(side: SavedTask, loser: SavedTask): string | undefined {
  const cloneOf = ({ workplace }: SavedTask): unknown => [workplace?.machine, workplace?.clone];
  if (side.status !== "in_progress" || sameValue(cloneOf(side), cloneOf(loser))) return undefined;
  return `Two holders named ${side.assignee} claimed this. The claim made ${placeOf(side)} stands. The one who claimed it ${placeOf(loser)} no longer holds it, and should stop.`;
}

/** The side whose status stands, and a remark if the other side's work or claim gave way to it. */
export function mergeStatus(
  base: SavedTask | undefined,
  ours: SavedTask,
  theirs: SavedTask,
): { side: SavedTask; remark?: string } {
  const side = chooseSide(base, ours, theirs);
  const loser = side === ours ? theirs : ours;
  const [kept, lost] = [describe(side), describe(loser)];
  // With no base, a pending task that was edited later than the other side's may have been reopened.
  const didNothing = base
    ? !differs(base, loser)
    : loser.status === "pending" && loser.updatedAt <= side.updatedAt;
  if (didNothing) return { side };
  if (kept === lost) return { side, remark: namesakeRemark(side, loser) };
  const advice =
    loser.status === "in_progress" ? ` ${loser.assignee} no longer holds it, and should stop.` : "";
  return {
    side,
    remark: `This was ${kept} in one clone, and ${lost} in another. The first stands.${advice}`,
  };
}
